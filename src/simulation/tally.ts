import { OUTCOMES } from "../game/outcome.ts";
import { cellCount } from "../strategy/grid.ts";
import { at } from "../support/at.ts";
import { sum } from "../support/numbers.ts";
import type { Task } from "./blocks.ts";
import type { Seating } from "./plan.ts";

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
  /**
   * For each cell, by seat, the games during which the pile was reshuffled. It is `null` for one seat, and if some of the
   * games come from a version that did not count them.
   */
  readonly seatReshuffles: readonly (readonly number[])[] | null;
}

/**
 * Gives the length of a cell's flat row, in which counts go between threads: its outcomes, its wins by group, its
 * wins by seat, and its reshuffles by seat.
 */
export const countsPerCell = ({ seats }: Seating): number => OUTCOMES.length + GROUPS + 2 * seats;

/** Adds up the results of tasks in place. A `Tally` of its counts is made only when one is asked for. */
export class TallyBuilder {
  readonly #width: number;
  readonly #seats: number;
  readonly #hasReshuffles: boolean;
  readonly #counts: Float64Array;
  readonly #groupRounds = Array<number>(GROUPS).fill(0);

  constructor(table: Seating, from?: Tally) {
    this.#width = countsPerCell(table);
    this.#seats = table.seats;
    this.#hasReshuffles = table.seats > 1 && (!from || from.seatReshuffles !== null || roundsIn(from) === 0);
    this.#counts = new Float64Array(cellCount(table) * this.#width);
    if (!from) return;
    this.#groupRounds = [...from.groupRounds];
    for (const [cell, outcomes] of from.outcomes.entries()) {
      const bySeat = [...at(from.seatWins, cell), ...(from.seatReshuffles?.[cell] ?? [])];
      this.#counts.set([...outcomes, ...at(from.groupWins, cell), ...bySeat], cell * this.#width);
    }
  }

  addRounds({ first, stride, blocks, rounds }: Task): void {
    for (let block = 0; block < blocks; block++) {
      const group = (first + block * stride) % GROUPS;
      this.#groupRounds[group] = at(this.#groupRounds, group) + rounds;
    }
  }

  /** Adds one row of a task's counts to a cell's. */
  addRow(cell: number, counts: Float64Array, row: number): void {
    const own = this.#counts;
    const width = this.#width;
    for (let to = cell * width, from = row * width, end = to + width; to < end; to++, from++)
      own[to] = (own[to] ?? 0) + (counts[from] ?? 0);
  }

  get tally(): Tally {
    const columns = (from: number, to: number): number[][] => {
      const rows: number[][] = [];
      for (let row = 0; row < this.#counts.length; row += this.#width) {
        const counts: number[] = [];
        for (let place = row + from; place < row + to; place++) counts.push(this.#counts[place] ?? 0);
        rows.push(counts);
      }
      return rows;
    };
    const seatsFrom = OUTCOMES.length + GROUPS;
    return {
      groupRounds: [...this.#groupRounds],
      outcomes: columns(0, OUTCOMES.length),
      seatWins: columns(seatsFrom, seatsFrom + this.#seats),
      groupWins: columns(OUTCOMES.length, seatsFrom),
      seatReshuffles: this.#hasReshuffles ? columns(seatsFrom + this.#seats, this.#width) : null,
    };
  }
}

/** Makes the tally of no games. */
export const emptyTally = (table: Seating): Tally => new TallyBuilder(table).tally;

/** Adds up the tallies of different blocks of one plan. */
export function addTallies(first: Tally, second: Tally): Tally {
  if (roundsIn(first) === 0) return second;
  if (roundsIn(second) === 0) return first;
  const add = (a: readonly number[], b: readonly number[]): number[] => a.map((count, index) => count + at(b, index));
  const addCells = (a: Tally["outcomes"], b: Tally["outcomes"]): number[][] =>
    a.map((counts, cell) => add(counts, at(b, cell)));
  return {
    groupRounds: add(first.groupRounds, second.groupRounds),
    outcomes: addCells(first.outcomes, second.outcomes),
    seatWins: addCells(first.seatWins, second.seatWins),
    groupWins: addCells(first.groupWins, second.groupWins),
    seatReshuffles:
      first.seatReshuffles && second.seatReshuffles && addCells(first.seatReshuffles, second.seatReshuffles),
  };
}

/** Counts the rounds that each cell has played in a tally. */
export function roundsIn(tally: Pick<Tally, "groupRounds">): number {
  return sum(tally.groupRounds);
}

/** How far a sweep has come. */
export interface Progress {
  /** How many of its full blocks are done. They are always the first ones. */
  readonly blocks: number;
  /** The counts of those blocks. */
  readonly tally: Tally;
  /** The counts of a short last block, kept apart so that a longer run can play that block again in full. */
  readonly shortBlock: Tally | null;
}

/** Gives the counts of all the games so far, with those of the short block. */
export function wholeTally(progress: Progress): Tally {
  return progress.shortBlock ? addTallies(progress.tally, progress.shortBlock) : progress.tally;
}

/** Counts the rounds that each cell has played so far, with those of the short block. */
export function roundsDone(progress: Progress): number {
  return roundsIn(progress.tally) + (progress.shortBlock ? roundsIn(progress.shortBlock) : 0);
}

/** Counts the games of all cells and seats together. */
export function gamesDone(progress: Progress): number {
  return sum(wholeTally(progress).outcomes.map(sum));
}
