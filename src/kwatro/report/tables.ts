import type { Sheet } from "../../notation/csv.ts";
import { at } from "../../support/at.ts";
import { formatNumber } from "../../support/numbers.ts";
import { PROPERTIES } from "../kaart.ts";
import type { Lijn } from "../lijn.ts";
import type { KwatroOdds } from "../odds.ts";
import { getPattern } from "../rule.ts";
import type { LineCount } from "../survey.ts";
import { formatChance } from "./sentences.ts";

/** Gives a line's cards as `card1`, `card2` and so on, and for each property whether it is `same` or `different`. */
export function lineRow({ kaarten }: Lijn): Record<string, string> {
  return Object.fromEntries([
    ...kaarten.map((card, place) => [`card${place + 1}`, String(card)]),
    ...PROPERTIES.map((property) => [property, getPattern(kaarten, property)]),
  ]);
}

/** Builds the contents of `lines.csv`. */
export function linesSheet(kwatros: readonly Lijn[]): Sheet<Record<string, string>> {
  const rows = kwatros.map(lineRow);
  return { name: "lines", columns: Object.fromEntries(Object.keys(at(rows, 0)).map((name) => [name, "label"])), rows };
}

/** Builds the contents of `odds.csv`. */
export function oddsSheet(
  odds: readonly KwatroOdds[],
): Sheet<Record<"cards" | "chance" | "ci_low" | "ci_high", number>> {
  return {
    name: "odds",
    columns: { cards: "count", chance: "rate", ci_low: "rate", ci_high: "rate" },
    rows: odds.map(({ cards, chance, low, high }) => ({ cards, chance, ci_low: low, ci_high: high })),
  };
}

/** A table's text, row by row. The first row is its head. */
export type TextTable = readonly (readonly string[])[];

/** Lays out the counts for the terminal and the page. */
export function countsTable(counts: readonly LineCount[]): TextTable {
  return [
    ["Cards", "Lines", "Ordered", "1 differs", "2 differ", "3 differ", "With a given card"],
    ...counts.map(({ cards, lines, ordered, differing, throughOneCard }) => [
      ...[cards, lines, ordered].map(formatNumber),
      ...differing.map(formatNumber),
      formatNumber(throughOneCard),
    ]),
  ];
}

/** Lays out the odds for the terminal and the page. */
export function oddsTable(odds: readonly KwatroOdds[]): TextTable {
  return [
    ["Cards", "Chance", "95% low", "95% high"],
    ...odds.map(({ cards, chance, low, high }) => [String(cards), ...[chance, low, high].map(formatChance)]),
  ];
}

/**
 * Finds the odds of the smallest hand that holds a kwatro more often than not.
 * @throws {RangeError} If none does.
 */
export function firstLikely(odds: readonly KwatroOdds[]): KwatroOdds {
  return at(
    odds,
    odds.findIndex(({ chance }) => chance > 0.5),
  );
}
