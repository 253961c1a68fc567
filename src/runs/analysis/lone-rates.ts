// What each seat of a table would win alone, from a fresh pile and with no count. No file stores it: it follows from the
// rules and the strategies.

import { winsAmong } from "../../game/outcome.ts";
import { solveWithinBudget } from "../../solver/solve.ts";
import { type SeatStrategy, withoutCount } from "../../strategy/counter.ts";
import { type Grid, seatGrid } from "../../strategy/grid.ts";
import type { Player } from "../../strategy/line-up.ts";
import { at } from "../../support/at.ts";

/** Gives a strategy's exact win rate against the dealer at a place in the grid, or `null` if the rules make solving slow. */
type LoneRate = (strategy: SeatStrategy, dealer: number) => number | null;

/** The runs of a study mostly follow each other with one grid, and so do the figures of a sweep in play. */
let latest: { readonly key: string; readonly rateOf: LoneRate } | undefined;

export function loneRates(table: Grid<Player>): LoneRate {
  const grid = { ...seatGrid(table), rules: { ...table.rules, carryPile: false } };
  const key = JSON.stringify(grid);
  if (latest?.key === key) return latest.rateOf;
  const rates = solveWithinBudget(grid)?.outcomes.map((chances) => winsAmong(chances, grid.rules));
  const rows = new Map(grid.players.map(({ label }, row) => [label, row]));
  const rateOf: LoneRate = (strategy, dealer) =>
    rates ? at(rates, (rows.get(withoutCount(strategy).label) ?? 0) * grid.dealers.length + dealer) : null;
  latest = { key, rateOf };
  return rateOf;
}
