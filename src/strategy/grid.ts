import type { Rules } from "../game/rules.ts";
import type { Chooser } from "../game/table.ts";
import type { Strategy } from "./strategy.ts";
import { stands } from "./strategy.ts";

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

/** Lets a table make its choices by a cell's strategies. */
export function chooserOf(cell: Cell): Chooser {
  return (game) => {
    const { turn, rules, player } = game;
    return stands(cell[turn], game[turn].score, turn, rules, player.score.total) ? "stand" : "hit";
  };
}

export function cellCount(grid: Grid): number {
  return grid.players.length * grid.dealers.length;
}
