import { at } from "../../support/at.ts";
import { formatNumber } from "../../support/numbers.ts";
import type { LineCount } from "../counts.ts";
import type { Odds } from "../odds.ts";
import { formatChance } from "./sentences.ts";

/** A table's text, row by row. The first row is its head. */
export type Table = readonly (readonly string[])[];

/** Them as terminal and page show them. */
export function countsTable(counts: readonly LineCount[]): Table {
  return [
    ["Cards", "Lines", "Ordered", "1 differs", "2 differ", "3 differ", "Through one card"],
    ...counts.map(({ cards, lines, ordered, differing, throughOneCard }) => [
      ...[cards, lines, ordered].map(formatNumber),
      ...differing.map(formatNumber),
      formatNumber(throughOneCard),
    ]),
  ];
}

/** Them as terminal and page show them. */
export function oddsTable(odds: readonly Odds[]): Table {
  return [
    ["Cards", "Chance", "95% low", "95% high"],
    ...odds.map(({ cards, chance, low, high }) => [String(cards), ...[chance, low, high].map(formatChance)]),
  ];
}

/**
 * @param odds The odds for each size of hand.
 * @returns Those of the smallest hand that holds a kwatro more often than not.
 * @throws {RangeError} If none does.
 */
export function firstLikely(odds: readonly Odds[]): Odds {
  return at(
    odds,
    odds.findIndex(({ chance }) => chance > 0.5),
  );
}
