// What the terminal and the page both say of counting cards.

import { probit } from "simple-statistics";
import { getFacts } from "../../game/facts.ts";
import { hasSoftHands } from "../../output/chart-table.ts";
import { formatPercent, formatPoints, HEADLINE_DECIMALS, significantDecimals } from "../../output/figures.ts";
import { describeSide } from "../../output/naming.ts";
import { DEFAULT_STEP } from "../../strategy/counter.ts";
import { at } from "../../support/at.ts";
import { type Estimate, stdErrorOf } from "../../support/interval.ts";
import type { Analysis, CellFigures } from "../analysis/analysis.ts";
import { maxBy } from "../analysis/question.ts";
import { ALPHA, MIN_ROUNDS } from "../analysis/sample.ts";
import type { BestChart } from "../best-chart.ts";

/** More counters than this are told only in the tables. */
const MAX_GAINS = 6;

/** Says how to keep the count under a run's rules and how to play by it, if anyone in the run counts. */
export function describeCount({ countSteps, rules }: Analysis): string | null {
  if (countSteps.length === 0) return null;
  const { ranks, countValues } = getFacts(rules);
  const worth = (value: number): string => ranks.filter((rank) => countValues[rank] === value).join(" ");
  const step = countSteps.includes(DEFAULT_STEP) ? DEFAULT_STEP : at(countSteps, 0);
  const sentences = [
    `To count, start from 0 at each shuffle. Add 1 for each ${worth(1)} that is turned up, and take 1 off for each ${worth(-1)}.`,
    `A player who would stand on 15 then stands on 16 at a count of +${step}, on 17 at +${2 * step}, and on 14 at −${step}.`,
  ];
  if (countSteps.length > 1) sentences.push(`That is for a step of ${step}; a number after a colon is another step.`);
  if (hasSoftHands(rules)) {
    sentences.push(`Do this only with a hard hand: one in which no ace counts ${rules.ace}.`);
  }
  return sentences.join(" ");
}

/** Formats a gain in games per thousand, with its interval. */
function perThousand(gain: Estimate): string {
  const decimals = Math.min(1, Math.max(0, significantDecimals(gain) - 1));
  const [value, low, high] = [gain.value, gain.low, gain.high].map((share) => formatPoints(10 * share, decimals));
  return `${value} (${low} to ${high})`;
}

/**
 * Finds the counting seat that gained most. The best of many looks better than it is, so its interval is wide enough to
 * hold for all the seats at once.
 */
function findBestSeat(counter: CellFigures, base: CellFigures): { seat: number; gain: Estimate } | undefined {
  const reach = probit(1 - ALPHA / (2 * counter.seats.length));
  const seats = counter.seats.flatMap(({ estimate, strategy }, index) => {
    const plain = at(base.seats, index);
    const counts = strategy === null || strategy !== plain.strategy;
    if (!counts || !estimate || !plain.estimate) return [];
    const value = estimate.value - plain.estimate.value;
    const stdError = Math.hypot(stdErrorOf(estimate), stdErrorOf(plain.estimate));
    return {
      seat: index + 1,
      gain: { value, stdError, low: value - reach * stdError, high: value + reach * stdError },
    };
  });
  return seats.length > 0 ? maxBy(seats, ({ gain }) => gain.value) : undefined;
}

function describeGain(analysis: Analysis, counter: CellFigures, base: CellFigures, gain: Estimate): string {
  const isRough = Math.min(counter.rounds, base.rounds) < MIN_ROUNDS;
  const remark = ({ low, high }: Estimate): string => {
    if (isRough || (low <= 0 && high >= 0)) return ", which may be chance";
    return high < 0 ? ", a loss" : "";
  };
  const pair = `${at(analysis.players, counter.player).label} over ${at(analysis.players, base.player).label}`;
  const best = findBestSeat(counter, base);
  if (!best) return `${pair}: ${perThousand(gain)}${remark(gain)}.`;
  const average = `${perThousand(gain)} for the average seat${remark(gain)}`;
  return `${pair}: ${average}; ${perThousand(best.gain)} for seat ${best.seat}, this run's best${remark(best.gain)}.`;
}

/** Says what counting gains against a cell's dealer: a lead, and a line for each counter whose grid has the same play with no count. */
export function describeGains(analysis: Analysis, cell: number): string[] {
  const { cells, dealers } = analysis;
  const { dealer } = at(cells, cell);
  const gains = cells.flatMap((counter) =>
    counter.counting && counter.dealer === dealer ? { ...counter.counting, counter } : [],
  );
  if (gains.length === 0) return [];
  const ranked = gains.toSorted((a, b) => b.gain.value - a.gain.value);
  // The lowest stays, since counting can do harm.
  const shown = [...ranked.slice(0, MAX_GAINS - 1), ranked.at(-1)];
  const lines = gains
    .filter((one) => shown.includes(one))
    .map(({ counter, base, gain }) => describeGain(analysis, counter, at(cells, base), gain));
  const which = gains.length > MAX_GAINS ? `. Of ${gains.length}, the ${MAX_GAINS - 1} highest and the lowest` : "";
  const lead = `What counting gains against ${describeSide("dealer", at(dealers, dealer))}, in games won per 1,000, with 95% intervals${which}:`;
  return [lead, ...lines];
}

/** Sets the best chart beside a run's counters, if it has any. */
export function describeChartBeside({ countSteps }: Analysis, best: BestChart | null | undefined): string | null {
  if (countSteps.length === 0 || !best) return null;
  const rate = formatPercent(best.winRate, HEADLINE_DECIMALS);
  return `With no counting at all, a lone player's best strategy chart wins ${rate} against ${describeSide("dealer", best.dealer)}.`;
}
