import { solve } from "yalps";
import { at } from "../support/at.ts";
import { sum } from "../support/numbers.ts";

/** What the simplex method takes for 0. Much less, and it divides by rounding errors. Much more, and it stops early. */
const PRECISION = 1e-11;

/** A weight below this is what rounding left of 0. */
const NEGLIGIBLE = 1e-9;

/**
 * Solves a small game by a linear program.
 * @param losses A row for each choice of the side that wants them low, and a column for each of the other side's.
 * @returns The chance of each row that makes the least of the worst column, or `undefined` if the program failed.
 */
export function safestMix(losses: readonly (readonly number[])[]): number[] | undefined {
  // Losses may agree to many digits, so they are spread over 1 to 2. The rows then get as much weight as they can, with
  // no column's weighted loss above 1. Those weights are in the proportions of the best mix.
  const least = Math.min(...losses.map((row) => Math.min(...row)));
  const spread = Math.max(...losses.map((row) => Math.max(...row))) - least || 1;
  const rows = losses.map((row) => [
    ["weight", 1] as const,
    ...row.map((loss, column) => [column, 1 + (loss - least) / spread] as const),
  ]);
  const { status, variables } = solve<number, number | string>(
    {
      direction: "maximize",
      objective: "weight",
      constraints: at(losses, 0).map((_, column) => [column, { max: 1 }] as const),
      variables: [...rows.entries()],
    },
    { precision: PRECISION, includeZeroVariables: true },
  );
  const weights = variables.map(([, weight]) => (weight < NEGLIGIBLE ? 0 : weight));
  const all = sum(weights);
  return status === "optimal" && all > 0 ? weights.map((weight) => weight / all) : undefined;
}
