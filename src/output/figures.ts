import type { Estimate } from "../support/interval.ts";
import { formatNumber } from "../support/numbers.ts";

/** The decimals of a percentage that is known exactly. */
export const EXACT_DECIMALS = 4;

/**
 * @param fraction A rate or a gap.
 * @param decimals How many to show.
 * @returns It in percentage points, with a true minus sign and never a negative zero.
 */
export function formatPoints(fraction: number, decimals: number): string {
  return (100 * fraction)
    .toFixed(decimals)
    .replace(/^-(?=[0.]+$)/, "")
    .replace("-", "−");
}

/**
 * @param estimate A simulated figure.
 * @returns The decimals of a percentage that it supports: down to the first digit of its standard error. That is read
 * from the interval, which keeps a width at rates of 0 and 1.
 */
export function significantDecimals({ low, high }: Estimate): number {
  return high > low ? Math.max(0, -Math.floor(Math.log10((100 * (high - low)) / 4))) : 0;
}

/**
 * @param rate A simulated rate, or an exact one.
 * @returns Such as `42.98%` or `42.9806%`.
 */
export function formatPercent(rate: Estimate | number, exactDecimals = EXACT_DECIMALS): string {
  return `${typeof rate === "number" ? formatPoints(rate, exactDecimals) : formatPoints(rate.value, significantDecimals(rate))}%`;
}

/**
 * @param estimate A simulated figure.
 * @param unit What follows each end.
 * @returns Its interval, such as `42.95% to 43.01%`.
 */
export function formatInterval(estimate: Estimate, unit = "%"): string {
  return [estimate.low, estimate.high]
    .map((end) => formatPoints(end, significantDecimals(estimate)) + unit)
    .join(" to ");
}

/**
 * @param cell A cell's figures.
 * @returns The win rate that decides: the exact one where it is known.
 */
export function formatRate(
  cell: { readonly exact: number | null; readonly estimate: Estimate | null },
  exactDecimals = EXACT_DECIMALS,
): string {
  const rate = cell.exact ?? cell.estimate;
  return rate === null ? "–" : formatPercent(rate, exactDecimals);
}

/** The decimals of an exact percentage in a summary. */
export const HEADLINE_DECIMALS = 2;

/** The fewest decimals, from `least` up, at which exact rates that differ are shown to, and none looks like 0 or 100%. */
export function decimalsToTell(rates: readonly number[], least = HEADLINE_DECIMALS): number {
  const distinct = (decimals: number): number =>
    new Set([0, 1, ...rates].map((rate) => formatPoints(rate, decimals))).size;
  let decimals = least;
  while (distinct(decimals) < distinct(EXACT_DECIMALS)) decimals++;
  return decimals;
}

/** Such as `1 point` or `0.02 points`. */
export const withPoints = (figure: string): string => `${figure} ${figure === "1" ? "point" : "points"}`;

const MAGNITUDES = [
  [1e12, " trillion", "T"],
  [1e9, " billion", "G"],
  [1e6, " million", "M"],
] as const;

/**
 * @param count A large number.
 * @param style Whether in words or as `--games` reads it.
 * @returns It to three digits, such as `3.24 billion` or `3.24G`.
 */
export function formatRoughly(count: number, style: "long" | "short" = "long"): string {
  const rounded = Number(count.toPrecision(3));
  const [size, long, short] = MAGNITUDES.find(([least]) => rounded >= least) ?? [1, "", ""];
  const digits = Number((rounded / size).toPrecision(3));
  return style === "long" ? formatNumber(digits) + long : digits + short;
}

/** A tolerance in percentage points, such as `0.02`, with no unit. */
export function formatTolerance(tolerance: number): string {
  return String(Number((100 * tolerance).toPrecision(12)));
}
