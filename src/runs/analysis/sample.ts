import { probit } from "simple-statistics";
import type { Rules } from "../../game/rules.ts";
import type { SweepRun } from "../../record/run.ts";
import { playsAlone } from "../../simulation/plan.ts";
import { sharedBlocks } from "../../simulation/stages.ts";
import { GROUPS, roundsIn, type Tally } from "../../simulation/tally.ts";
import { at } from "../../support/at.ts";
import { type Estimate, studentT, wilson, Z_95 } from "../../support/interval.ts";
import { sum } from "../../support/numbers.ts";

/** The chance that a 95% interval misses. */
export const ALPHA = 0.05;

/** The fewest groups whose spread is trusted to give a standard error. */
const MIN_GROUPS = 8;

/** A gap's standard error is never put below this many games, so that a difference too rare to be seen yet is allowed for. */
export const UNSEEN_GAMES = 2;

function proportion(rate: number, trials: number, reach: number): Estimate {
  return { value: rate, stdError: Math.sqrt((rate * (1 - rate)) / trials), ...wilson(rate, trials, reach) };
}

/** With fewer rounds than this the intervals are too rough to call anything better than anything else. */
export const MIN_ROUNDS = 30;

/** The games of a sweep, and what can be estimated from them. Cells are given by their numbers. */
export class Sample {
  /** The rounds that the longest cell has played. All have, unless the sweep settles. */
  readonly rounds: number;
  /** Whether there are enough groups for paired gaps, and for the errors of games that share a pile. */
  readonly paired: boolean;
  readonly #run: SweepRun;
  readonly #tally: Tally;
  readonly #groups: readonly number[];
  readonly #quantiles = new Map<number, number>();

  /** Takes a sweep and its counts, which must cover at least one round. */
  constructor(run: SweepRun, tally: Tally) {
    this.#run = run;
    this.#tally = tally;
    this.#groups = tally.groupRounds.flatMap((rounds, group) => (rounds > 0 ? [group] : []));
    this.rounds = roundsIn(tally);
    this.paired = this.#groups.length >= MIN_GROUPS;
  }

  roundsOf(cell: number): number {
    return sum(at(this.#tally.outcomes, cell)) / this.#run.seats;
  }

  /** Estimates a cell's win rate over all seats, with Wilson's interval. */
  winRate(cell: number): Estimate {
    const trials = this.#effectiveGames(cell);
    if (trials === undefined) return proportion(this.#rate(cell), this.roundsOf(cell), Z_95);
    return proportion(this.#rate(cell), trials, this.reach(ALPHA));
  }

  /** Estimates the win rate of each seat. One seat's games are independent unless the pile is carried. */
  seatRates(cell: number): Estimate[] {
    const rounds = this.roundsOf(cell);
    const games = rounds * this.#run.seats;
    const trials = this.#run.rules.carryPile ? this.#effectiveGames(cell) : undefined;
    const designEffect = Math.max(1, games / (trials ?? games));
    return at(this.#tally.seatWins, cell).map((wins) => proportion(wins / rounds, rounds / designEffect, Z_95));
  }

  /**
   * Estimates the first cell's win rate minus the second's, on the blocks that both played: paired by group, or else
   * with Newcombe's unpaired interval. `risk` is the chance that the interval misses.
   */
  gap(first: number, second: number, risk: number = ALPHA): Estimate {
    const shared = sharedBlocks(this.#run, this.#tally, [first, second]);
    const winsA = at(shared.groupWins, 0);
    const winsB = at(shared.groupWins, 1);
    const games = roundsIn(shared) * this.#run.seats;
    const value = (sum(winsA) - sum(winsB)) / games;
    const reach = this.reach(risk);
    if (this.paired) {
      const variance = this.#variance(shared.groupRounds, (group) => at(winsA, group) - at(winsB, group), value);
      const stdError = Math.max(Math.sqrt(variance), UNSEEN_GAMES / games);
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

  /** Says how many standard errors a gap's interval reaches to each side, if it is to miss with this chance. */
  reach(risk: number): number {
    const reach =
      this.#quantiles.get(risk) ?? (this.paired ? studentT(risk, this.#groups.length - 1) : probit(1 - risk / 2));
    this.#quantiles.set(risk, reach);
    return reach;
  }

  #rate(cell: number): number {
    return sum(at(this.#tally.seatWins, cell)) / sum(at(this.#tally.outcomes, cell));
  }

  /** Estimates how many independent games would be as precise as a cell's, if they share a pile and fill enough groups. */
  #effectiveGames(cell: number): number | undefined {
    if (playsAlone(this.#run) || !this.paired) return undefined;
    const rate = this.#rate(cell);
    const { groupRounds, groupWins } = sharedBlocks(this.#run, this.#tally, [cell]);
    const variance = this.#variance(groupRounds, (group) => at(at(groupWins, 0), group), rate);
    return variance > 0 ? (rate * (1 - rate)) / variance : undefined;
  }

  /**
   * Estimates the variance of a ratio of counts to games. A group's count varies in proportion to its size, so dividing
   * each squared residual by that size keeps the estimate unbiased however unequal the groups are.
   */
  #variance(groupRounds: readonly number[], countIn: (group: number) => number, ratio: number): number {
    let squares = 0;
    for (const group of this.#groups) {
      const games = at(groupRounds, group) * this.#run.seats;
      squares += (countIn(group) - ratio * games) ** 2 / games;
    }
    return squares / (this.#groups.length - 1) / (sum(groupRounds) * this.#run.seats);
  }
}

/** A cell's games, as they stood when some of its groups had been added. */
interface RunningEstimate {
  readonly games: number;
  readonly wins: number;
  readonly estimate: Estimate;
}

/**
 * Adds a cell's groups in turn. The games so far are worth their share of the independent games that all of them are worth,
 * so the last interval is the cell's own. The run must have enough groups to be `paired`.
 */
export function runningEstimates(
  run: { readonly seats: number; readonly rules: Rules; readonly groupRounds: readonly number[] },
  cell: { readonly rounds: number; readonly groupWins: readonly number[]; readonly estimate: Estimate | null },
): RunningEstimate[] {
  // A cell that has left a race did so at the end of a stage, where all groups are equal.
  const hasLeft = cell.rounds < sum(run.groupRounds);
  const groups = run.groupRounds
    .map((rounds, group) => ({ rounds: hasLeft ? cell.rounds / GROUPS : rounds, wins: at(cell.groupWins, group) }))
    .filter(({ rounds }) => rounds > 0);
  const { value = 0, stdError = 0 } = cell.estimate ?? {};
  const trials = stdError > 0 ? (value * (1 - value)) / stdError ** 2 : cell.rounds;
  const reach = playsAlone(run) || stdError === 0 ? Z_95 : studentT(ALPHA, groups.length - 1);
  let rounds = 0;
  let wins = 0;
  return groups.map((group) => {
    rounds += group.rounds;
    wins += group.wins;
    const games = rounds * run.seats;
    return { games, wins, estimate: proportion(wins / games, (trials * rounds) / cell.rounds, reach) };
  });
}
