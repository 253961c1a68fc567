// The figures of an evening's two plots, in coins: how the purse moves from round to round, and how the evenings end.

import { BLOCK_EVENINGS, type EveningKernel, type EveningPlan } from "../../simulation/evening-kernel.ts";
import { at } from "../../support/at.ts";
import { fromTo, greatestDivisor } from "../../support/numbers.ts";
import type { Distribution } from "./distribution.ts";
import { coinsOf } from "./evening-result.ts";

/** How the purses stand after a round: the percentiles of a row's results, and the gain in each of the first evenings. */
interface Stop {
  readonly round: number;
  readonly low: number;
  readonly median: number;
  readonly high: number;
  readonly singles: readonly number[];
}

/** The course of the first evenings, for each seat and then the bank. */
export interface Courses {
  readonly evenings: number;
  readonly byRow: readonly (readonly Stop[])[];
}

const MOST_STOPS = 40;
const SINGLES = 4;

/** The courses follow so many evenings, or as many as this number of purses allows, but at least the fewest. */
const FOLLOWED = { most: 2048, purses: 2 ** 21, fewest: 200 };

/** Plays the first evenings again, and looks at the purses on the way. To look in every evening would take longer than to play it. */
export function followEvenings(plan: EveningPlan, kernel: EveningKernel): Courses {
  const stops = Math.min(plan.rounds, MOST_STOPS);
  const rounds = fromTo(0, stops).map((stop) => Math.round((stop * plan.rounds) / stops));
  const affordable = Math.floor(FOLLOWED.purses / ((plan.seats + 1) * stops));
  const evenings = Math.min(plan.evenings, FOLLOWED.most, Math.max(FOLLOWED.fewest, affordable));
  const gains = fromTo(0, plan.seats).map(() => rounds.map(() => new Float64Array(evenings)));
  for (let first = 0; first < evenings; first += BLOCK_EVENINGS) {
    const count = Math.min(BLOCK_EVENINGS, evenings - first);
    for (const stop of fromTo(1, stops)) {
      kernel.playRounds(first / BLOCK_EVENINGS, count, at(rounds, stop - 1), at(rounds, stop));
      for (const [row, own] of gains.entries()) at(own, stop).set(kernel.purses(row, count).subarray(0, count), first);
    }
  }
  const coins = coinsOf(plan);
  const toStop = (amounts: Float64Array, stop: number): Stop => {
    const singles = [...amounts.subarray(0, SINGLES)].map(coins);
    amounts.sort();
    const percentile = (percent: number): number => coins(at(amounts, Math.ceil((percent * evenings) / 100) - 1));
    return { round: at(rounds, stop), low: percentile(5), median: percentile(50), high: percentile(95), singles };
  };
  return { evenings, byRow: gains.map((own) => own.map(toStop)) };
}

/** The evenings whose gains lie together. */
export interface Bar {
  /** Where the bar starts and ends on the axis. */
  readonly from: number;
  readonly to: number;
  /** The least and the most that its evenings gained. */
  readonly least: number;
  readonly most: number;
  readonly share: number;
}

const MOST_BARS = 50;

/** The per cent of the evenings at each end that get no bars, since those would be too low to see. */
export const TAIL_PERCENT = 0.05;

/** Gathers the gains in bars of one width, of which none holds both wins and losses. */
export function gatherBars(plan: EveningPlan, gains: Distribution): Bar[] {
  const lowest = gains.percentile(TAIL_PERCENT);
  const highest = gains.percentile(100 - TAIL_PERCENT);
  const entries = [...gains.entries()].filter(([gain]) => gain >= lowest && gain <= highest);
  // At even money, for one, only every other gain can occur.
  const step = greatestDivisor(entries.map(([gain]) => gain - lowest)) || 1;
  const width = step * Math.ceil((highest - lowest + step) / step / MOST_BARS);
  const coins = coinsOf(plan);
  const bars = new Map<number, Bar>();
  for (const [gain, count] of entries) {
    const to = width === step ? gain + step / 2 : Math.ceil(gain / width) * width;
    const { least = coins(gain), share = 0 } = bars.get(to) ?? {};
    const span = { from: coins(to - width), to: coins(to) };
    bars.set(to, { ...span, least, most: coins(gain), share: share + count / plan.evenings });
  }
  return [...bars.values()];
}
