// Does the seat matter? What the terminal and the page both say.

import { probit } from "simple-statistics";
import { formatPercent, formatPoints, HEADLINE_DECIMALS, significantDecimals } from "../../output/figures.ts";
import { at } from "../../support/at.ts";
import { type Estimate, stdErrorOf } from "../../support/interval.ts";
import type { Analysis, CellFigures } from "../analysis/analysis.ts";
import { MIN_ROUNDS } from "../analysis/sample.ts";
import { seatCounters } from "./counting.ts";

/** The chance that seats with the same odds are said to differ. Readers look at many cells, so it is small. */
export const SEAT_RISK = 0.001;

interface RankedSeat {
  readonly number: number;
  readonly strategy: string | null;
  readonly estimate: Estimate;
  /** What it is ranked by: its rate, or in a line-up how far that lies above its own strategy's lone rate. */
  readonly standing: number;
  readonly mayDiffer: boolean;
}

/** Tells for each seat whether anything can have moved its odds from a lone player's: a reshuffle up to its game, or its count. */
export function seatsThatMayDiffer(analysis: Analysis, cell: CellFigures): boolean[] {
  const firstReached = analysis.rules.carryPile ? 0 : cell.seats.findIndex(({ reshuffles }) => reshuffles !== 0);
  return seatCounters(analysis, cell).map(
    (counter, index) => counter !== undefined || (firstReached >= 0 && index >= firstReached),
  );
}

function rankSeats(analysis: Analysis, cell: CellFigures): RankedSeat[] {
  const mayDiffer = seatsThatMayDiffer(analysis, cell);
  const ranked = cell.seats.flatMap(({ estimate, strategy, lone }, index) => {
    if (!estimate) return [];
    const standing = estimate.value - (strategy === null ? 0 : (lone ?? 0));
    return { number: index + 1, strategy, estimate, standing, mayDiffer: at(mayDiffer, index) };
  });
  return ranked.sort((a, b) => a.standing - b.standing);
}

/** Tests whether the best seat lies further above the worst than chance explains among so many pairs of seats. */
function seatsDiffer(ranked: readonly RankedSeat[], rounds: number): boolean {
  const ends = [at(ranked, 0), at(ranked, ranked.length - 1)];
  if (rounds < MIN_ROUNDS || !ends.some(({ mayDiffer }) => mayDiffer)) return false;
  const stdError = Math.max(...ranked.map(({ estimate }) => Math.max(estimate.stdError, stdErrorOf(estimate))));
  const orderedPairs = ranked.length * (ranked.length - 1);
  return at(ends, 1).standing - at(ends, 0).standing > -probit(SEAT_RISK / orderedPairs) * Math.SQRT2 * stdError;
}

function judgeSpread(ranked: readonly RankedSeat[], rounds: number): string {
  if (!ranked.some(({ mayDiffer }) => mayDiffer)) return "No reshuffle reached any seat, so that spread is chance.";
  return seatsDiffer(ranked, rounds)
    ? "That spread is more than chance explains."
    : "This run cannot tell that spread from chance.";
}

function describeDistance({ number, strategy, estimate, standing }: RankedSeat): string {
  const points = formatPoints(Math.abs(standing), significantDecimals(estimate));
  const distance =
    Number(points) === 0 ? "about level with it" : `${points} points ${standing < 0 ? "below" : "above"}`;
  return `seat ${number} (${strategy}), ${distance}`;
}

/** Says how far a cell's seats differ, once games are played at a table of several. */
export function describeSeats(analysis: Analysis, cell: number): string | null {
  const figures = at(analysis.cells, cell);
  const ranked = rankSeats(analysis, figures);
  if (ranked.length === 0) return null;
  const least = at(ranked, 0);
  const most = at(ranked, ranked.length - 1);
  const { lone, strategy } = at(figures.seats, 0);
  const spread = judgeSpread(ranked, figures.rounds);
  if (strategy !== null) {
    if (lone === null) return "The seats play different strategies, so their rates do not show what a seat is worth.";
    return `Each seat is set against the exact rate of its own strategy, played alone. In the simulation the best is ${describeDistance(most)}, and the worst is ${describeDistance(least)}. ${spread}`;
  }
  const pair = `${at(analysis.players, figures.player).label} against ${at(analysis.dealers, figures.dealer).label}`;
  const range = `from ${formatPercent(least.estimate)} (seat ${least.number}) to ${formatPercent(most.estimate)} (seat ${most.number})`;
  const who = seatCounters(analysis, figures)[0] ? "A lone player who does not count" : "A lone player";
  const alone = lone === null ? "" : ` ${who} wins ${formatPercent(lone, HEADLINE_DECIMALS)}, by the exact odds.`;
  return `In the simulation of ${pair}, the seats win ${range}. ${spread}${alone}`;
}
