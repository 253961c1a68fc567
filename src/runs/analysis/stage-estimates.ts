import type { Seating } from "../../simulation/plan.ts";
import { type Stage, winsAt } from "../../simulation/stages.ts";
import { GROUPS, roundsIn } from "../../simulation/tally.ts";
import { cellCount } from "../../strategy/grid.ts";
import { at } from "../../support/at.ts";
import { studentT } from "../../support/interval.ts";
import { sum } from "../../support/numbers.ts";
import { ALPHA, UNSEEN_GAMES } from "./sample.ts";

/**
 * How many comparisons, for each cell, could make an answer wrong at one look. Only those that involve a true best
 * strategy or a true worst case can: one for the player's best replies, one for the dealer's, two for each side's
 * safest strategy, and the two ends of the cell's own rate.
 */
const COMPARISONS_PER_CELL = 8;

/** Each look spends this share of the risk that is left, so any number of looks stay within it. */
const SHARE_OF_RISK = 1 / 25;

/**
 * The games as they stood when a stage ended, with margins that hold for all looks and comparisons together, by the
 * union bound. Errors come from the spread between the groups of each stage, so games may share piles and deals.
 */
export class StageEstimates {
  readonly #stages: readonly Stage[];
  /** The games of one group, at the end of each stage. */
  readonly #gamesByGroup: readonly number[];
  readonly #games: number;
  readonly #reach: number;

  constructor(table: Seating, stages: readonly Stage[]) {
    this.#stages = stages;
    this.#gamesByGroup = stages.map((stage) => (roundsIn(stage) / GROUPS) * table.seats);
    this.#games = roundsIn(at(stages, stages.length - 1)) * table.seats;
    const risk = ALPHA * SHARE_OF_RISK * (1 - SHARE_OF_RISK) ** (stages.length - 1);
    this.#reach = studentT((2 * risk) / (COMPARISONS_PER_CELL * cellCount(table)), GROUPS * stages.length - 1);
  }

  /** Says whether a cell played the latest stage. */
  has(cell: number): boolean {
    return winsAt(at(this.#stages, this.#stages.length - 1), cell) !== undefined;
  }

  rate(cell: number): number {
    return sum(this.#wins(this.#stages.length - 1, cell)) / this.#games;
  }

  /** Says how far a cell's rate, or its gap to another's, may lie from the truth. */
  margin(cell: number, other?: number): number {
    const ratio = this.rate(cell) - (other === undefined ? 0 : this.rate(other));
    let squares = 0;
    let gamesBefore = 0;
    const before = new Float64Array(GROUPS);
    for (let stage = 0; stage < this.#stages.length; stage++) {
      const wins = this.#wins(stage, cell);
      const others = other === undefined ? undefined : this.#wins(stage, other);
      const games = this.#gamesByGroup[stage] ?? 0;
      const added = games - gamesBefore;
      for (let group = 0; group < GROUPS; group++) {
        const count = (wins[group] ?? 0) - (others?.[group] ?? 0);
        squares += (count - (before[group] ?? 0) - ratio * added) ** 2 / added;
        before[group] = count;
      }
      gamesBefore = games;
    }
    const variance = squares / (GROUPS * this.#stages.length - 1) / this.#games;
    return this.#reach * Math.max(Math.sqrt(variance), UNSEEN_GAMES / this.#games);
  }

  #wins(stage: number, cell: number): readonly number[] {
    const wins = winsAt(at(this.#stages, stage), cell);
    if (!wins) throw new RangeError(`cell ${cell} did not play stage ${stage}`);
    return wins;
  }
}
