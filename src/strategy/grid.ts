import type { Rules } from "../game/rules.ts";
import type { Chooser } from "../game/table.ts";
import { seatStands, withoutCount } from "./counter.ts";
import { distinctStrategies, type Player, seatStrategies, strategyAt } from "./line-up.ts";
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
  return ({ turn, rules, player, dealer }, seat, count) => {
    const isStand =
      turn === "player"
        ? seatStands(strategyAt(cell.player, seat), player.score, rules, count)
        : stands(cell.dealer, dealer.score, turn, rules, player.score.total);
    return isStand ? "stand" : "hit";
  };
}

export function cellCount(grid: Grid<Player>): number {
  return grid.players.length * grid.dealers.length;
}

/**
 * Builds the grid of the strategies that the seats play by, with no count. Without line-ups and counters it is the same
 * grid.
 */
export function seatGrid({ rules, players, dealers }: Grid<Player>): Grid {
  return {
    rules,
    players: distinctStrategies(players.flatMap(seatStrategies).map(withoutCount)).map(withoutCount),
    dealers,
  };
}
