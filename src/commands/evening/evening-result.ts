import { mean } from "simple-statistics";
import type { Rank } from "../../game/card.ts";
import { getFacts } from "../../game/facts.ts";
import type { Rules } from "../../game/rules.ts";
import type { Sheet } from "../../notation/csv.ts";
import { MIN_ROUNDS } from "../../runs/analysis/sample.ts";
import { FALSE_ALARMS } from "../../runs/analysis/self-check.ts";
import { type EveningPlan, inUnits } from "../../simulation/evening-kernel.ts";
import { hasLoneOdds } from "../../simulation/plan.ts";
import { endGains, type Pays } from "../../solver/payouts.ts";
import { solveWithinBudget } from "../../solver/solve.ts";
import { seatGrid } from "../../strategy/grid.ts";
import { strategyAt } from "../../strategy/line-up.ts";
import { at } from "../../support/at.ts";
import { sum } from "../../support/numbers.ts";
import { loneGains, type StakedPlan } from "./evening-options.ts";
import type { Purses } from "./play-evenings.ts";

/** How the evenings went for one seat or for the bank. All of it is simulated. */
export interface EveningRow {
  /** The seat's number, or `bank`. */
  readonly who: string;
  /** The label of its strategy. */
  readonly strategy: string;
  /** The mean gain of an evening. */
  readonly mean: number;
  /** The error of that mean. It and `sd` are `null` after a single evening. */
  readonly std_error: number | null;
  /** The spread between evenings. */
  readonly sd: number | null;
  /** The share of evenings that end above 0. */
  readonly ahead: number;
  /** The share that end below 0. */
  readonly behind: number;
  /** The least gain that 5% of the evenings do not exceed. */
  readonly low: number;
  /** The same for 50%. */
  readonly median: number;
  /** The same for 95%. */
  readonly high: number;
  /** The least purse that covers the deepest loss so far, after any game, in 95% of the evenings. */
  readonly bring: number;
}

/** Some simulated evenings, as `evening --json` prints them. */
export interface EveningResult {
  readonly command: "evening";
  readonly rules: Rules;
  readonly pays: Pays;
  readonly seats: number;
  readonly rounds: number;
  readonly evenings: number;
  readonly seed: number;
  /** The stakes as they were asked for. */
  readonly stakes_option: string;
  /** For each seat, its stake on each first card. */
  readonly stakes: readonly Readonly<Partial<Record<Rank, number>>>[];
  /** A row for each seat, and then one for the bank. */
  readonly results: readonly EveningRow[];
  /** The exact mean of each row, where every seat has a lone player's odds. */
  readonly exact_means: readonly number[] | null;
  /** Whether the means lie as near to those as chance explains. It takes 30 evenings. */
  readonly self_check: { readonly passed: boolean } | null;
  /** The digits that the percentiles were rounded to, away from 0, or `null` if they are exact. */
  readonly rounded_to_digits: number | null;
}

export const BANK = "bank";

/** Computes the mean gain of each seat and of the bank, if the solver's figures hold for the table and are quick to find. */
export function exactMeans(plan: EveningPlan): number[] | null {
  if (!hasLoneOdds(plan) || !solveWithinBudget(seatGrid(plan))) return null;
  const bySeat = loneGains(plan).map(
    (gains, seat) => plan.rounds * mean(gains.map((gain, rank) => gain * at(at(plan.stakes, seat), rank))),
  );
  return [...bySeat, -sum(bySeat)];
}

/**
 * Tests whether every mean lies within Bernstein's bound of the exact one. Beside the standard error, that bound allows for
 * rare large payouts, which a short run may not have met.
 */
function meansHold(plan: EveningPlan, results: readonly EveningRow[], exact: readonly number[]): boolean {
  const payouts = Object.values(endGains(plan.pays));
  const widestGame = Math.max(...plan.stakes.flat()) * (Math.max(...payouts) - Math.min(...payouts));
  const logRisk = Math.log((2 * results.length) / FALSE_ALARMS);
  return results.every((row, index) => {
    const widestRound = widestGame * (row.who === BANK ? plan.seats : 1);
    const reach = Math.sqrt(2 * logRisk) * (row.std_error ?? 0) + ((7 / 3) * logRisk * widestRound) / plan.evenings;
    return Math.abs(row.mean - at(exact, index)) <= reach;
  });
}

/** Makes a function that turns an amount in the kernel's units into coins. */
export function coinsOf(plan: EveningPlan): (units: number) => number {
  const { hundredths } = inUnits(plan);
  return (units) => (units * hundredths) / 100;
}

export function eveningResult(plan: StakedPlan, purses: readonly Purses[], exact: number[] | null): EveningResult {
  const { rules, pays, seats, rounds, evenings, seed } = plan;
  const coins = coinsOf(plan);
  const results = purses.map(({ gains, deepestLosses }, row) => {
    const sd = gains.spread === null ? null : coins(gains.spread);
    return {
      who: row < seats ? String(row + 1) : BANK,
      strategy: (row < seats ? strategyAt(at(plan.players, 0), row) : at(plan.dealers, 0)).label,
      mean: coins(gains.mean),
      std_error: sd === null ? null : sd / Math.sqrt(evenings),
      sd,
      ahead: gains.share((gain) => gain > 0),
      behind: gains.share((gain) => gain < 0),
      low: coins(gains.percentile(5)),
      median: coins(gains.percentile(50)),
      high: coins(gains.percentile(95)),
      bring: coins(deepestLosses.percentile(95)),
    };
  });
  const { ranks } = getFacts(rules);
  const digits = purses.flatMap(({ gains, deepestLosses }) => [gains.digits ?? [], deepestLosses.digits ?? []].flat());
  return {
    command: "evening",
    ...{ rules, pays, seats, rounds, evenings, seed },
    stakes_option: plan.stakesOption,
    stakes: plan.stakes.map((own) => Object.fromEntries(ranks.map((rank, index) => [rank, at(own, index)]))),
    results,
    exact_means: exact,
    self_check: exact && evenings >= MIN_ROUNDS ? { passed: meansHold(plan, results, exact) } : null,
    rounded_to_digits: digits.length > 0 ? Math.min(...digits) : null,
  };
}

export function eveningSheet({ results }: EveningResult): Sheet<EveningRow> {
  return {
    name: "evening",
    columns: {
      ...({ who: "label", strategy: "label" } as const),
      ...({ mean: "rate", std_error: "rate", sd: "rate", ahead: "rate", behind: "rate" } as const),
      ...({ low: "count", median: "count", high: "count", bring: "count" } as const),
    },
    rows: results,
  };
}
