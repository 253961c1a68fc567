// A sweep that settles is played in stages. Every cell plays the first, and a cell that has left the race never comes
// back, so each cell's blocks are the first so many of the sweep.

import { at } from "../support/at.ts";
import { memoizeWeakly } from "../support/memoize.ts";
import { sum } from "../support/numbers.ts";
import { blockRounds } from "./blocks.ts";
import type { Seating } from "./plan.ts";
import { GROUPS, roundsIn, type Tally } from "./tally.ts";

/** What some cells had counted when a stage ended, from the start of the sweep. */
export interface Stage extends Pick<Tally, "groupRounds" | "groupWins"> {
  /** The cells that played the stage, rising. `groupWins` has a row for each. */
  readonly cells: readonly number[];
}

/** Each stage adds a quarter to the games. Smaller steps would overshoot less, but every look has its price. */
const GROWTH = 1.25;

/**
 * Gives the rounds that a cell has played when a stage ends. Stages count from 0, and add as many blocks to every
 * group.
 */
export function stageEnd(table: Seating, stage: number): number {
  let perGroup = 1;
  for (let step = 0; step < stage; step++) perGroup = Math.ceil(perGroup * GROWTH);
  return perGroup * GROUPS * blockRounds(table);
}

const getPlaces = memoizeWeakly(({ cells }: Stage) => new Map(cells.map((cell, place) => [cell, place])));

/** Gives a cell's wins by group when a stage ended, if the cell played that stage. */
export function winsAt(stage: Stage, cell: number): readonly number[] | undefined {
  return stage.groupWins[getPlaces(stage).get(cell) ?? -1];
}

/**
 * Finds the blocks that some cells have all played: all of a tally's, unless one of them has left the race.
 * @returns The rounds of those blocks by group, and each cell's wins in them.
 */
export function sharedBlocks(
  { seats, stages = [] }: { readonly seats: number; readonly stages?: readonly Stage[] },
  tally: Tally,
  cells: readonly number[],
): Pick<Tally, "groupRounds" | "groupWins"> {
  const hasLeft = (cell: number): boolean => sum(at(tally.outcomes, cell)) < roundsIn(tally) * seats;
  const last =
    stages.length > 0 && cells.some(hasLeft) && stages.findLast((stage) => cells.every((cell) => winsAt(stage, cell)));
  return {
    groupRounds: (last || tally).groupRounds,
    groupWins: cells.map((cell) => (last && winsAt(last, cell)) || at(tally.groupWins, cell)),
  };
}
