import { neverReshuffles } from "../game/seat-limit.ts";
import { cellCount, type Grid } from "../strategy/grid.ts";
import { hasCounter, type Player } from "../strategy/line-up.ts";
import { InputError } from "../support/input-error.ts";
import { formatNumber, pluralise } from "../support/numbers.ts";

/** One of several processes that share a sweep: number `index` of `count`, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** A grid, and the seats at each of its tables. */
export interface Seating extends Grid<Player> {
  readonly seats: number;
}

/** Everything that decides a sweep's counts. */
export interface Plan extends Seating {
  /**
   * The games that each seat plays in each cell, which is also the number of rounds. It covers all shards.
   * In a sweep that settles, it is where the latest stage ends.
   */
  readonly games: number;
  readonly seed: number;
  /** The share of the blocks to play, or `null` for all. */
  readonly shard: Shard | null;
  /** If the sweep is to settle: by how much an answer may fall short of the best. */
  readonly tolerance?: number;
}

/**
 * Tells whether each game is one seat's on a fresh pile. Such games are independent, all cells see the same deals, and
 * the solver's figures apply.
 */
export function playsAlone(plan: Pick<Plan, "seats" | "rules">): boolean {
  return plan.seats === 1 && !plan.rules.carryPile;
}

/** Tells whether every seat has a lone player's odds, so that the solver's figures hold for the table. */
export function hasLoneOdds(plan: Seating): boolean {
  return !hasCounter(plan.players) && (playsAlone(plan) || neverReshuffles(plan.seats, plan.rules));
}

/** The most games for each seat. With the most seats, a cell's counts are then still exact in a double. */
export const MAX_GAMES = 1e13;

export const MAX_SHARDS = 100_000;

const MAX_SLOTS = 20_000;

/**
 * Checks that a grid is not too large for its number of seats.
 * @throws {InputError} If cells × seats is over the limit.
 */
export function checkSize(grid: Grid<Player>, seats: number): void {
  const cells = cellCount(grid);
  if (cells * seats <= MAX_SLOTS) return;
  throw new InputError(
    (named) =>
      `${pluralise(cells, "cell")} × ${pluralise(seats, "seat")} is over the limit of ${formatNumber(MAX_SLOTS)}. ` +
      "A cell is one player strategy against one dealer strategy. " +
      `List fewer strategies in ${named("player")} or ${named("dealer")}, or use fewer ${named("seats")}.`,
  );
}
