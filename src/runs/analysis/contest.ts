import { probit } from "simple-statistics";
import type { Grid } from "../../strategy/grid.ts";
import type { Player } from "../../strategy/line-up.ts";
import { firstAlikeCells } from "../../strategy/plays-alike.ts";
import { at } from "../../support/at.ts";
import type { Estimate } from "../../support/interval.ts";
import { type Choice, cellIndex, maxBy, type Question, ROUNDING } from "./question.ts";
import { ALPHA, MIN_ROUNDS, type Sample } from "./sample.ts";

/** A run of the suggested length shows a gap of the measured size four times in five. */
const POWER = 0.8;

const NO_GAP: Estimate = { value: 0, stdError: 0, low: 0, high: 0 };

/** Compares the strategies of a grid. */
export class Contest {
  readonly #dealers: number;
  readonly #rates: readonly number[];
  readonly #sample: Sample | null;
  readonly #exact: boolean;
  /** For each cell, the first cell whose games are played alike. Worked out when first needed. */
  readonly #firstAlike: () => readonly number[];

  /** Ranks the strategies by `rates`, the win rate of each cell, which are `exact` or else those of `sample`. */
  constructor(grid: Grid<Player>, rates: readonly number[], exact: boolean, sample: Sample | null) {
    let firstAlike: number[] | undefined;
    this.#dealers = grid.dealers.length;
    this.#rates = rates;
    this.#exact = exact;
    this.#sample = sample;
    this.#firstAlike = () => (firstAlike ??= firstAlikeCells(grid));
  }

  /** Estimates the first cell's win rate minus the second's, if games were played. Cells that play alike differ by 0. */
  gap(first: number, second: number): Estimate | null {
    return this.#sample && (this.#alike(first, second) ? NO_GAP : this.#sample.gap(first, second));
  }

  /** Answers a question, and says how sure the answer is. */
  answer({ side, candidates, opponents }: Question): Choice {
    const cellOf = (own: number, other: number): number => cellIndex(side, own, other, this.#dealers);
    const worth = (cell: number): number => (side === "player" ? 1 : -1) * at(this.#rates, cell);
    const worstCases = candidates.map((strategy) => {
      const against = maxBy(opponents, (other) => -worth(cellOf(strategy, other)));
      return { strategy, against, cell: cellOf(strategy, against) };
    });
    const leader = maxBy(worstCases, ({ cell }) => worth(cell));
    const isEqual = ({ strategy, cell }: typeof leader): boolean =>
      this.#exact
        ? worth(leader.cell) - worth(cell) <= ROUNDING
        : opponents.every((other) => this.#alike(cellOf(leader.strategy, other), cellOf(strategy, other)));
    const equal = worstCases.filter((other) => other !== leader && isEqual(other)).map(({ strategy }) => strategy);
    const decided: Choice = { side, ...leader, equal, tooClose: [], asGood: [], gamesToDecide: null };
    const sample = this.#sample;
    if (this.#exact || !sample) return decided;

    // The leader is safer than a rival if it beats the rival's worst case whichever opponent it meets. It was picked
    // for looking best, so the risk of a wrong call is shared out among all the rivals.
    const rivals = worstCases.filter((other) => other !== leader && !isEqual(other));
    const risk = ALPHA / rivals.length;
    const doubts = rivals
      .toSorted((a, b) => worth(b.cell) - worth(a.cell))
      .flatMap(({ strategy, cell }) =>
        opponents
          .map((other) => cellOf(leader.strategy, other))
          .map((own) => (side === "player" ? sample.gap(own, cell, risk) : sample.gap(cell, own, risk)))
          .filter((gap) => gap.low <= 0 || sample.rounds < MIN_ROUNDS)
          .map((gap) => ({ strategy, games: gamesToDecide(gap, sample, risk) })),
      );
    if (doubts.length === 0) return decided;
    const tooClose = [...new Set(doubts.map(({ strategy }) => strategy))];
    return { ...decided, tooClose, gamesToDecide: maxBy(doubts, ({ games }) => games).games };
  }

  #alike(first: number, second: number): boolean {
    return at(this.#firstAlike(), first) === at(this.#firstAlike(), second);
  }
}

/**
 * Estimates how many games would show a gap to be real. A gap of less than half its standard error says nothing of its
 * true size, and is taken to be that half.
 */
function gamesToDecide(gap: Estimate, sample: Sample, risk: number): number {
  const reach = sample.reach(risk);
  const stdError = (gap.value - gap.low) / reach;
  const times = (((reach + probit(POWER)) * stdError) / Math.max(gap.value, stdError / 2)) ** 2;
  const games = Math.max(sample.rounds * times, MIN_ROUNDS);
  const unit = 10 ** Math.floor(Math.log10(games));
  return Math.ceil(games / unit) * unit;
}
