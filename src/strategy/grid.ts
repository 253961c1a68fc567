import type { Rules } from "../game/rules.ts";
import type { Chooser } from "../game/table.ts";
import { distinctStrategies, type Player, strategyAt } from "./line-up.ts";
import { type Strategy, stands } from "./strategy.ts";

/** Player strategies against dealer strategies. In every tally and file, its cells go by player and then by dealer. */
export interface Grid<Row extends Player = Strategy> {
  readonly rules: Rules;
  readonly players: readonly Row[];
  readonly dealers: readonly Strategy[];
}

/** One row of a grid against one dealer strategy. */
export interface Cell {
  readonly player: Player;
  readonly dealer: Strategy;
}

/** Lets a table make its choices by a cell's strategies. */
export function createChooser(cell: Cell): Chooser {
  return (game, seat) => {
    const { turn, rules, player } = game;
    const strategy = turn === "player" ? strategyAt(cell.player, seat) : cell.dealer;
    return stands(strategy, game[turn].score, turn, rules, player.score.total) ? "stand" : "hit";
  };
}

export function cellCount(grid: Grid<Player>): number {
  return grid.players.length * grid.dealers.length;
}

/** The grid of the strategies that the seats play by. Without line-ups it is the same grid. */
export function seatGrid({ rules, players, dealers }: Grid<Player>): Grid {
  return { rules, players: distinctStrategies(players), dealers };
}
