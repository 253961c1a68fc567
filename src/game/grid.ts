import type { Rules } from "./rules.ts";
import type { Strategy } from "./strategy.ts";

/** Player strategies against dealer strategies. In every tally and file, its cells go by player and then by dealer. */
export interface Grid {
  readonly rules: Rules;
  readonly players: readonly Strategy[];
  readonly dealers: readonly Strategy[];
}

/** One player strategy against one dealer strategy. */
export interface Cell {
  readonly player: Strategy;
  readonly dealer: Strategy;
}

/**
 * @param grid A grid.
 * @returns The number of its cells.
 */
export function cellCount(grid: Grid): number {
  return grid.players.length * grid.dealers.length;
}
