// What the terminal and the page both say of counting cards.

import { probit } from "simple-statistics";
import { getFacts } from "../../game/facts.ts";
import { TWENTY_ONE } from "../../game/rules.ts";
import { hasSoftHands } from "../../output/chart-table.ts";
import { formatPercent, formatPoints, HEADLINE_DECIMALS, significantDecimals } from "../../output/figures.ts";
import { describeSide } from "../../output/naming.ts";
import { at } from "../../support/at.ts";
import { type Estimate, stdErrorOf, Z_95 } from "../../support/interval.ts";
import type { Analysis, CellFigures, CounterName } from "../analysis/analysis.ts";
import { ALPHA, MIN_ROUNDS } from "../analysis/sample.ts";
import type { BestChart } from "../best-chart.ts";

/** More counters than this are told only in the tables. */
const MAX_GAINS = 6;

/** No two cards make less than 4. */
const LOWEST_EXAMPLE = 4;

/** Gives the counter at each of a cell's seats, or `undefined` where a seat keeps no count. */
export function seatCounters({ counters, players }: Analysis, cell: CellFigures): (CounterName | undefined)[] {
  const own = at(players, cell.player).label;
  const labels = cell.seats.length > 0 ? cell.seats.map(({ strategy }) => strategy ?? own) : [own];
  return labels.map((label) => counters.find((counter) => counter.label === label));
}

/** Says how a counter's play moves with the count. The examples by totals are given only where all can be stood on. */
function describeShift({ label, base, step }: CounterName): string {
  const total = Number(base.label);
  if (base.kind === "threshold" && total > LOWEST_EXAMPLE && total + 2 < TWENTY_ONE) {
    return `With ${label} you stand on ${total}, but on ${total + 1} at a count of +${step}, on ${total + 2} at +${2 * step}, and on ${total - 1} at −${step}.`;
  }
  return `With ${label} you play your total as if it were 1 lower at a count of +${step}, 2 lower at +${2 * step}, and 1 higher at −${step}.`;
}

/** Says how to keep the count and how to play by it, if anyone in the run counts: for the cell's counter, or else the first. */
export function describeCount(analysis: Analysis, cell: number): string | null {
  const { counters, rules } = analysis;
  const counter = seatCounters(analysis, at(analysis.cells, cell)).find(Boolean) ?? counters[0];
  if (!counter) return null;
  const { ranks, countValues } = getFacts(rules);
  const worth = (value: number): string => ranks.filter((rank) => countValues[rank] === value).join(" ");
  return [
    `To count, start from 0 at each shuffle. Add 1 for each ${worth(1)} that is turned up, and take 1 off for each ${worth(-1)}.`,
    describeShift(counter),
    ...(counters.some(({ step }) => step !== counter.step)
      ? ["A number after a colon is another step of the count."]
      : []),
    ...(hasSoftHands(rules) ? [`Do this only with a hard hand: one in which no ace counts ${rules.ace}.`] : []),
  ].join(" ");
}

/** Formats a gain in games per thousand, to the decimals that it supports. */
function perThousand(share: number, gain: Estimate): string {
  const figure = formatPoints(10 * share, Math.min(1, Math.max(0, significantDecimals(gain) - 1)));
  return Number(figure) > 0 ? `+${figure}` : figure;
}

/** What one counter gains over the same play with no count. */
interface Gain {
  readonly sentence: string;
  /** For each seat that counts, its number and its gain. A gain that may be chance is marked with a `?`. */
  readonly bySeat: readonly (readonly [seat: string, gain: string])[];
}

function describeGain(analysis: Analysis, counter: CellFigures, base: CellFigures, gain: Estimate): Gain {
  const mayBeChance = ({ low, high }: Estimate): boolean =>
    Math.min(counter.rounds, base.rounds) < MIN_ROUNDS || (low <= 0 && high >= 0);
  const counters = seatCounters(analysis, counter);
  // The intervals are wide enough to hold for all the seats at once.
  const reach = probit(1 - ALPHA / (2 * counters.length));
  const bySeat = counter.seats.flatMap(({ estimate }, index) => {
    const plain = at(base.seats, index).estimate;
    if (!counters[index] || !estimate || !plain) return [];
    const value = estimate.value - plain.value;
    const stdError = Math.hypot(stdErrorOf(estimate), stdErrorOf(plain));
    const within = (z: number): Estimate => ({
      value,
      stdError,
      low: value - z * stdError,
      high: value + z * stdError,
    });
    return [[String(index + 1), perThousand(value, within(Z_95)) + (mayBeChance(within(reach)) ? "?" : "")] as const];
  });
  const pair = `${at(analysis.players, counter.player).label} over ${at(analysis.players, base.player).label}`;
  const [value, low, high] = [gain.value, gain.low, gain.high].map((share) => perThousand(share, gain));
  const loss = gain.high < 0 ? ", a loss" : "";
  const remark = mayBeChance(gain) ? ", which may be chance" : loss;
  return {
    sentence: `${pair}: ${value} (${low} to ${high})${bySeat.length > 0 ? " for the average seat" : ""}${remark}.`,
    bySeat,
  };
}

/** Says what a run needs in order to show what a counter gains. */
function describeMissingBase({ players, counters }: Analysis): string {
  if (at(players, 0).kind === "lineup")
    return "To see what counting gains, add the same line-up without +count, as another --lineup.";
  const { base, label } = at(counters, 0);
  const example = base.kind === "threshold" ? `, as in --player ${base.label},${label}` : "";
  return `To see what counting gains, add the same strategy without +count${example}.`;
}

/** Says what counting gains against a cell's dealer, for each counter whose grid has the same play with no count. */
export function describeGains(analysis: Analysis, cell: number): { lead: string; gains: Gain[] } | null {
  const { cells, dealers, counters, rounds } = analysis;
  if (counters.length === 0 || rounds === 0) return null;
  const { dealer } = at(cells, cell);
  const all = cells.flatMap((counter) =>
    counter.counting && counter.dealer === dealer ? { ...counter.counting, counter } : [],
  );
  if (all.length === 0) return { lead: describeMissingBase(analysis), gains: [] };
  const ranked = all.toSorted((a, b) => b.gain.value - a.gain.value);
  // The lowest stays, since counting can do harm.
  const shown = [...ranked.slice(0, MAX_GAINS - 1), ranked.at(-1)];
  const gains = all
    .filter((one) => shown.includes(one))
    .map(({ counter, base, gain }) => describeGain(analysis, counter, at(cells, base), gain));
  const which =
    all.length > MAX_GAINS ? ` Of ${all.length}, these are the ${MAX_GAINS - 1} highest and the lowest.` : "";
  const key = gains.some(({ bySeat }) => bySeat.some(([, gain]) => gain.endsWith("?")))
    ? " A seat's gain with a ? may be chance."
    : "";
  const lead = `What counting gains in the simulation against ${describeSide("dealer", at(dealers, dealer))}, in games won per 1,000, with 95% intervals.${which}${key}`;
  return { lead, gains };
}

/** Sets the best chart beside a run's counters, if it has any. */
export function describeChartBeside({ counters }: Analysis, best: BestChart | null | undefined): string | null {
  if (counters.length === 0 || !best) return null;
  const rate = formatPercent(best.winRate, HEADLINE_DECIMALS);
  return `With no counting at all, a lone player's best strategy chart wins ${rate} against ${describeSide("dealer", best.dealer)}, by the exact odds.`;
}
