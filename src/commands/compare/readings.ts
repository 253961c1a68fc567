// The one figure that is taken from each run, and whether two such figures differ.

import { probit } from "simple-statistics";
import { significantDecimals } from "../../output/figures.ts";
import { ROUNDING } from "../../runs/analysis/question.ts";
import { ALPHA, MIN_ROUNDS } from "../../runs/analysis/sample.ts";
import { at } from "../../support/at.ts";
import { type Interval, stdErrorOf } from "../../support/interval.ts";
import type { ComparedRun, Rate } from "./comparison.ts";
import { luckSettings } from "./settings.ts";

/** Which strategies are compared, by their labels. */
export interface Focus {
  /** The player's strategy. Without it, each run shows its safest. */
  readonly player?: string;
  /** The dealer's strategy. Without it, each run shows the toughest for that player. */
  readonly dealer?: string;
}

/** One run's figure. An exact one has no width. */
export interface Reading extends Interval {
  readonly entry: ComparedRun;
  /** The player's place in the run's list of players. */
  readonly player: number;
  /** The dealer's place in the run's list of dealers. */
  readonly dealer: number;
  readonly rate: Rate;
  readonly value: number;
  /** The exact rate, where the figure is a simulated one that is set beside it. */
  readonly truth: number | null;
}

function findCell({ players, dealers, player, toughest }: ComparedRun, focus: Focus): number | undefined {
  const row = players.findIndex(({ label }) => label === (focus.player ?? player?.strategy.label));
  if (row < 0) return undefined;
  if (focus.dealer === undefined) return toughest[row]?.cell;
  const column = dealers.findIndex(({ label }) => label === focus.dealer);
  return column < 0 ? undefined : row * dealers.length + column;
}

/**
 * Takes the figure in focus from each run that has it. That is the exact one where it is known, unless the runs differ in
 * their luck.
 */
export function getReadings(entries: readonly ComparedRun[], focus: Focus): Reading[] {
  const isAboutLuck = luckSettings(entries).length > 0;
  return entries.flatMap((entry) => {
    const cell = findCell(entry, focus);
    if (cell === undefined) return [];
    const stored = at(entry.cells, cell);
    const truth = isAboutLuck && stored.estimate ? (stored.exact ?? stored.loneOdds ?? null) : null;
    const rate = truth === null ? stored : { ...stored, exact: null };
    const figure = rate.exact === null ? rate.estimate : { value: rate.exact, low: rate.exact, high: rate.exact };
    if (!figure) return [];
    const player = Math.floor(cell / entry.dealers.length);
    const dealer = cell % entry.dealers.length;
    return { entry, player, dealer, rate, truth, value: figure.value, low: figure.low, high: figure.high };
  });
}

export function isExact({ rate }: Reading): boolean {
  return rate.exact !== null;
}

/** Tells whether a simulated figure's interval holds the exact rate that it is set beside. */
export const holdsTruth = ({ truth, low, high }: Reading): boolean => truth !== null && low <= truth && truth <= high;

/** Gives the decimals that the difference between two figures supports: those of the rougher one. */
export function changeDecimals(a: Reading, b: Reading, exactDecimals: number): number {
  const supported = ({ rate }: Reading): number =>
    rate.exact === null && rate.estimate ? significantDecimals(rate.estimate) : exactDecimals;
  return Math.min(supported(a), supported(b));
}

/**
 * Tests whether two figures differ by more than chance explains, among all the pairs of so many. Runs that share a seed
 * may err together or in opposite ways, by an amount that is not known, so their errors are added in full.
 */
export function differSignificantly(a: Reading, b: Reading, among: number): boolean {
  if ([a, b].some((reading) => !isExact(reading) && reading.rate.rounds < MIN_ROUNDS)) return false;
  const error =
    a.entry.seed === b.entry.seed ? stdErrorOf(a) + stdErrorOf(b) : Math.hypot(stdErrorOf(a), stdErrorOf(b));
  const reach = -probit(ALPHA / Math.max(among * (among - 1), 2));
  return Math.abs(a.value - b.value) > ROUNDING + reach * error;
}
