import type { Estimate } from "../support/interval.ts";
import { formatNumber } from "../support/numbers.ts";

/** The decimals of a percentage that is known exactly. */
export const EXACT_DECIMALS = 4;

/** Formats a rate or a gap in percentage points, with a true minus sign and never a negative zero. */
export function formatPoints(fraction: number, decimals: number): string {
  return (100 * fraction)
    .toFixed(decimals)
    .replace(/^-(?=[0.]+$)/, "")
    .replace("-", "−");
}

/**
 * Counts the decimals of a percentage that an estimate supports: down to the first digit of its standard error. The
 * error is read from the interval, which keeps a width at rates of 0 and 1.
 */
export function significantDecimals({ low, high }: Estimate): number {
  return high > low ? Math.max(0, -Math.floor(Math.log10((100 * (high - low)) / 4))) : 0;
}

/** Formats a simulated rate, such as `42.98%`, or an exact one, such as `42.9806%`. */
export function formatPercent(rate: Estimate | number, exactDecimals = EXACT_DECIMALS): string {
  if (typeof rate === "number") return `${formatPoints(rate, exactDecimals)}%`;
  return `${formatPoints(rate.value, significantDecimals(rate))}%`;
}

/** Formats an estimate's interval, such as `42.95% to 43.01%`. */
export function formatInterval(estimate: Estimate, unit = "%", decimals = significantDecimals(estimate)): string {
  return [estimate.low, estimate.high].map((end) => formatPoints(end, decimals) + unit).join(" to ");
}

/** Formats a cell's win rate: the exact one where it is known, or else the estimate. */
export function formatRate(
  cell: { readonly exact: number | null; readonly estimate: Estimate | null },
  exactDecimals = EXACT_DECIMALS,
): string {
  const rate = cell.exact ?? cell.estimate;
  return rate === null ? "–" : formatPercent(rate, exactDecimals);
}

/** The decimals of an exact percentage in a summary. */
export const HEADLINE_DECIMALS = 2;

/**
 * Finds the fewest decimals, from `least` up, at which different exact rates look different, and none looks like 0% or
 * 100%.
 */
export function decimalsToTell(rates: readonly number[], least = HEADLINE_DECIMALS): number {
  const distinct = (decimals: number): number =>
    new Set([0, 1, ...rates].map((rate) => formatPoints(rate, decimals))).size;
  let decimals = least;
  while (distinct(decimals) < distinct(EXACT_DECIMALS)) decimals++;
  return decimals;
}

/** Adds the unit to a figure, as in `1 point` or `0.02 points`. */
export const withPoints = (figure: string): string => `${figure} ${figure === "1" ? "point" : "points"}`;

const MAGNITUDES = [
  [1e12, " trillion", "T"],
  [1e9, " billion", "G"],
  [1e6, " million", "M"],
] as const;

/**
 * Rounds a large number to three digits: `3.24 billion` in the long style, and `3.24G`, as `--games` reads it, in the
 * short.
 */
export function formatRoughly(count: number, style: "long" | "short" = "long"): string {
  const rounded = Number(count.toPrecision(3));
  const [size, long, short] = MAGNITUDES.find(([least]) => rounded >= least) ?? [1, "", ""];
  const digits = Number((rounded / size).toPrecision(3));
  return style === "long" ? formatNumber(digits) + long : digits + short;
}

/** Formats a tolerance in percentage points, such as `0.02`, with no unit. */
export function formatTolerance(tolerance: number): string {
  return String(Number((100 * tolerance).toPrecision(12)));
}
