import { max, min, probit } from "simple-statistics";
import { Z_95 } from "../support/interval.ts";
import { type Estimate, RISK } from "./sample.ts";

/**
 * @param seats The win rates of two or more seats.
 * @returns Whether the highest lies further above the lowest than chance explains, among so many pairs of seats.
 */
export function seatsDiffer(seats: readonly Estimate[]): boolean {
  const rates = seats.map(({ value }) => value);
  const stdError = max(seats.map(({ low, high }) => high - low)) / (2 * Z_95);
  const orderedPairs = seats.length * (seats.length - 1);
  return max(rates) - min(rates) > -probit(RISK / orderedPairs) * Math.SQRT2 * stdError;
}
