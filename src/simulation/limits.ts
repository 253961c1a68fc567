import { cellCount, type Grid } from "../strategy/grid.ts";
import type { Player } from "../strategy/line-up.ts";
import { InputError } from "../support/input-error.ts";
import { counted, grouped } from "../support/numbers.ts";

/** The most games for each seat. With the most seats, a cell's counts are then still exact in a double. */
export const MOST_GAMES = 1e13;

export const MOST_SHARDS = 100_000;

const MOST_SLOTS = 20_000;

/**
 * @param grid A grid.
 * @param seats The seats in each cell.
 * @throws {InputError} If cells × seats is over the limit.
 */
export function checkSize(grid: Grid<Player>, seats: number): void {
  const cells = cellCount(grid);
  if (cells * seats <= MOST_SLOTS) return;
  throw new InputError(
    (named) =>
      `${counted(cells, "cell")} × ${counted(seats, "seat")} is over the limit of ${grouped(MOST_SLOTS)}. ` +
      `List fewer strategies in ${named("player")} or ${named("dealer")}, or use fewer ${named("seats")}.`,
  );
}
