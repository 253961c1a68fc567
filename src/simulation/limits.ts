import { cellCount, type Grid } from "../strategy/grid.ts";
import type { Player } from "../strategy/line-up.ts";
import { InputError } from "../support/input-error.ts";
import { formatNumber, pluralise } from "../support/numbers.ts";

/** The most games for each seat. With the most seats, a cell's counts are then still exact in a double. */
export const MAX_GAMES = 1e13;

export const MAX_SHARDS = 100_000;

const MAX_SLOTS = 20_000;

/**
 * @param grid A grid.
 * @param seats The seats in each cell.
 * @throws {InputError} If cells × seats is over the limit.
 */
export function checkSize(grid: Grid<Player>, seats: number): void {
  const cells = cellCount(grid);
  if (cells * seats <= MAX_SLOTS) return;
  throw new InputError(
    (named) =>
      `${pluralise(cells, "cell")} × ${pluralise(seats, "seat")} is over the limit of ${formatNumber(MAX_SLOTS)}. ` +
      `List fewer strategies in ${named("player")} or ${named("dealer")}, or use fewer ${named("seats")}.`,
  );
}
