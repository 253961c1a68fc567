import { OUTCOMES } from "../game/outcome.ts";
import { cellCount } from "../strategy/grid.ts";
import { at } from "../support/at.ts";
import { sum } from "../support/numbers.ts";
import type { Plan } from "./plan.ts";

/** Block n belongs to group n mod 32. The groups are independent, so their spread gives standard errors. */
export const GROUPS = 32;

/** The integer counts of some blocks. Its size depends on the grid and the seats, never on the number of games. */
export interface Tally {
  /** The rounds played in each group. Every cell plays them all, unless it has left a race. */
  readonly groupRounds: readonly number[];
  /** For each cell, its games by outcome, over all seats. */
  readonly outcomes: readonly (readonly number[])[];
  /** For each cell, the player's wins by seat. */
  readonly seatWins: readonly (readonly number[])[];
  /** For each cell, the player's wins by group, over all seats. */
  readonly groupWins: readonly (readonly number[])[];
}

/** A tally that is still being counted into. */
export interface OpenTally extends Tally {
  readonly groupRounds: number[];
  readonly outcomes: readonly number[][];
  readonly seatWins: readonly number[][];
  readonly groupWins: readonly number[][];
}

/**
 * @param plan A sweep's plan.
 * @returns The tally of no games.
 */
export function emptyTally(plan: Plan): OpenTally {
  const zeros = (length: number): number[] => Array<number>(length).fill(0);
  const byCell = (length: number): number[][] => Array.from({ length: cellCount(plan) }, () => zeros(length));
  return {
    groupRounds: zeros(GROUPS),
    outcomes: byCell(OUTCOMES.length),
    seatWins: byCell(plan.seats),
    groupWins: byCell(GROUPS),
  };
}

/**
 * @param first A tally.
 * @param second A tally of other blocks of the same plan.
 * @returns The tally of both.
 */
export function addTallies(first: Tally, second: Tally): Tally {
  const add = (a: readonly number[], b: readonly number[]): number[] => a.map((count, index) => count + at(b, index));
  const addCells = (key: "outcomes" | "seatWins" | "groupWins"): number[][] =>
    first[key].map((counts, cell) => add(counts, at(second[key], cell)));
  return {
    groupRounds: add(first.groupRounds, second.groupRounds),
    outcomes: addCells("outcomes"),
    seatWins: addCells("seatWins"),
    groupWins: addCells("groupWins"),
  };
}

/**
 * @param tally A tally.
 * @returns The rounds that each cell has played.
 */
export function roundsIn(tally: Pick<Tally, "groupRounds">): number {
  return sum(tally.groupRounds);
}

/** How far a sweep has come. */
export interface Progress {
  /** How many of its full blocks are done. They are always the first ones. */
  readonly blocks: number;
  /** Their counts. */
  readonly tally: Tally;
  /** The counts of a short last block, kept apart so that a longer run can play that block again in full. */
  readonly shortBlock: Tally | null;
}

/**
 * @param progress How far a sweep has come.
 * @returns The counts of all its games.
 */
export function wholeTally(progress: Progress): Tally {
  return progress.shortBlock ? addTallies(progress.tally, progress.shortBlock) : progress.tally;
}

/**
 * @param progress How far a sweep has come.
 * @returns The rounds that each cell has played in all.
 */
export function roundsDone(progress: Progress): number {
  return roundsIn(progress.tally) + (progress.shortBlock ? roundsIn(progress.shortBlock) : 0);
}

/** The games of all cells and seats together. */
export function gamesDone(progress: Progress): number {
  return sum(wholeTally(progress).outcomes.map(sum));
}
