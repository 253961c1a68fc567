import { probit } from "simple-statistics";
import { type Plan, playsAlone } from "../simulation/plan.ts";
import { roundsIn, type Tally } from "../simulation/tally.ts";
import { at } from "../support/at.ts";
import { type Interval, wilson, Z_95 } from "../support/interval.ts";
import { sum } from "../support/numbers.ts";
import { studentT } from "./student.ts";

/** The chance that a 95% interval misses. */
export const RISK = 0.05;

/** The fewest groups whose spread is trusted to give a standard error. */
const FEWEST_GROUPS = 8;

/** A gap's standard error is never put below this many games, so that a difference too rare to be seen yet is allowed for. */
const UNSEEN_GAMES = 2;

/** A simulated figure, with its standard error and its confidence interval. */
export interface Estimate extends Interval {
  readonly value: number;
  readonly stdError: number;
}

function proportion(rate: number, trials: number, reach: number): Estimate {
  return { value: rate, stdError: Math.sqrt((rate * (1 - rate)) / trials), ...wilson(rate, trials, reach) };
}

/** The games of a sweep, and what can be estimated from them. */
export class Sample {
  /** The rounds that each cell has played. */
  readonly rounds: number;
  /** The games that each cell has played, over all seats. */
  readonly games: number;
  /** Whether there are enough groups for paired gaps, and for the errors of games that share a pile. */
  readonly paired: boolean;
  readonly #plan: Plan;
  readonly #tally: Tally;
  readonly #groups: readonly number[];
  readonly #quantiles = new Map<number, number>();

  /**
   * @param plan A sweep's plan.
   * @param tally Its counts, of one round at least.
   */
  constructor(plan: Plan, tally: Tally) {
    this.#plan = plan;
    this.#tally = tally;
    this.#groups = tally.groupRounds.flatMap((rounds, group) => (rounds > 0 ? [group] : []));
    this.rounds = roundsIn(tally);
    this.games = this.rounds * plan.seats;
    this.paired = this.#groups.length >= FEWEST_GROUPS;
  }

  /**
   * @param cell A cell's number.
   * @returns Its win rate over all seats, with Wilson's interval.
   */
  winRate(cell: number): Estimate {
    const trials = this.#effectiveGames(cell);
    if (trials === undefined) return proportion(this.#rate(cell), this.rounds, Z_95);
    return proportion(this.#rate(cell), trials, this.reach(RISK));
  }

  /**
   * @param cell A cell's number.
   * @returns The win rate of each seat. One seat's games are independent unless the pile is carried.
   */
  seatRates(cell: number): Estimate[] {
    const trials = this.#plan.rules.carryPile ? this.#effectiveGames(cell) : undefined;
    const designEffect = Math.max(1, this.games / (trials ?? this.games));
    return at(this.#tally.seatWins, cell).map((wins) =>
      proportion(wins / this.rounds, this.rounds / designEffect, Z_95),
    );
  }

  /**
   * @param first A cell's number.
   * @param second Another's.
   * @param risk The chance that the interval may miss.
   * @returns The first's win rate less the second's: paired by group, or else with Newcombe's unpaired interval.
   */
  gap(first: number, second: number, risk: number = RISK): Estimate {
    const [winsA, winsB] = [at(this.#tally.groupWins, first), at(this.#tally.groupWins, second)];
    const value = (sum(winsA) - sum(winsB)) / this.games;
    const reach = this.reach(risk);
    if (this.paired) {
      const variance = this.#variance((group) => at(winsA, group) - at(winsB, group), value);
      const stdError = Math.max(Math.sqrt(variance), UNSEEN_GAMES / this.games);
      return { value, stdError, low: value - reach * stdError, high: value + reach * stdError };
    }
    const a = proportion(this.#rate(first), this.rounds, reach);
    const b = proportion(this.#rate(second), this.rounds, reach);
    return {
      value,
      stdError: Math.hypot(a.stdError, b.stdError),
      low: value - Math.hypot(a.value - a.low, b.high - b.value),
      high: value + Math.hypot(a.high - a.value, b.value - b.low),
    };
  }

  /**
   * @param risk The chance that a gap's interval may miss.
   * @returns How many standard errors it reaches to each side.
   */
  reach(risk: number): number {
    const reach =
      this.#quantiles.get(risk) ?? (this.paired ? studentT(risk, this.#groups.length - 1) : probit(1 - risk / 2));
    this.#quantiles.set(risk, reach);
    return reach;
  }

  #rate(cell: number): number {
    return sum(at(this.#tally.seatWins, cell)) / this.games;
  }

  /** How many independent games would be as precise as a cell's, where games share a pile and the groups can tell. */
  #effectiveGames(cell: number): number | undefined {
    if (playsAlone(this.#plan) || !this.paired) return undefined;
    const rate = this.#rate(cell);
    const variance = this.#variance((group) => at(at(this.#tally.groupWins, cell), group), rate);
    return variance > 0 ? (rate * (1 - rate)) / variance : undefined;
  }

  /**
   * The variance of a ratio of counts to games. A group's count varies in proportion to its size, so dividing each
   * squared residual by that size keeps the estimate unbiased however unequal the groups are.
   */
  #variance(countIn: (group: number) => number, ratio: number): number {
    let squares = 0;
    for (const group of this.#groups) {
      const games = at(this.#tally.groupRounds, group) * this.#plan.seats;
      squares += (countIn(group) - ratio * games) ** 2 / games;
    }
    return squares / (this.#groups.length - 1) / this.games;
  }
}
