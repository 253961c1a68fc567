import type { Rules } from "./rules.ts";
import type { Strategy } from "./strategy.ts";

/** Player strategies against dealer strategies, under one set of rules. */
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
 * @returns Its cells by player and then by dealer, which is the order of every tally and every file.
 */
export function cellsOf(grid: Grid): Cell[] {
  return grid.players.flatMap((player) => grid.dealers.map((dealer) => ({ player, dealer })));
}

/**
 * @param grid A grid.
 * @returns The number of its cells.
 */
export function cellCount(grid: Grid): number {
  return grid.players.length * grid.dealers.length;
}
