import { blockRounds } from "../simulation/blocks.ts";
import { MAX_GAMES, playsAlone, type Seating } from "../simulation/plan.ts";
import { GROUPS } from "../simulation/tally.ts";
import { InputError, quote } from "../support/input-error.ts";
import { Z_95 } from "../support/interval.ts";

/**
 * Where games share a pile, the variance is itself estimated, from 32 groups. With Student's t it comes out more than
 * this many times too large in about one cell of 25,000.
 */
const MARGIN = 2.5;

function parsePrecision(value: number | string, option: string): number {
  const [, digits = "", percent] = /^±?\s*([\d.,]+(?:e-?\d+)?)\s*(%?)$/i.exec(String(value).trim()) ?? [];
  const precision = Number(digits.replace(",", ".")) / (percent ? 100 : 1);
  if (precision > 0 && precision < 0.5) return precision;
  throw new InputError(
    (named) => `${named(option)} must be above 0 and under 50%, such as 0.01%, not ${quote(value)}.`,
  );
}

/**
 * Works out how many games each seat needs for no interval to reach further to either side than `value`, such as
 * `0.01%`. The number is fixed beforehand, for a win rate of one half, where intervals are widest: stopping as soon as
 * the intervals looked narrow enough would make them miss too often.
 */
export function gamesForPrecision(value: number | string, table: Seating): number {
  const independent = (Z_95 / (2 * parsePrecision(value, "precision"))) ** 2;
  const pooled = MARGIN * independent;
  // Until every group has a block, an interval may have to rest on the number of rounds alone.
  const shared = Math.max(pooled / table.seats, Math.min(pooled, GROUPS * blockRounds(table)));
  const games = Math.ceil(playsAlone(table) ? independent : shared);
  if (games <= MAX_GAMES) return games;
  throw new InputError(
    (named) => `${named("precision")} ${quote(value)} needs ${games.toExponential(1)} games, and the limit is 1e13.`,
  );
}

export const DEFAULT_TOLERANCE = "0.02%";

/** The smallest tolerance, at which two equal strategies at a table need some hundred billion games in each cell. */
const MIN_TOLERANCE = 1e-5;

/** Reads the option `settle`, which is written like a precision. */
export function parseTolerance(value: true | number | string): number {
  const tolerance = Number(parsePrecision(value === true ? DEFAULT_TOLERANCE : value, "settle").toPrecision(12));
  if (tolerance >= MIN_TOLERANCE) return tolerance;
  throw new InputError((named) => `${named("settle")} must be at least ${100 * MIN_TOLERANCE}%, not ${quote(value)}.`);
}
