import type { Sheet } from "../../notation/csv.ts";
import { at } from "../../support/at.ts";
import { PROPERTIES } from "../kaart.ts";
import type { Lijn } from "../lijn.ts";
import type { Odds } from "../odds.ts";
import { getPattern } from "../rule.ts";

/** Its cards as `card1`, `card2` and so on, and for each property whether it is `same` or `different`. */
export function lineRow({ kaarten }: Lijn): Record<string, string> {
  return Object.fromEntries([
    ...kaarten.map((card, place) => [`card${place + 1}`, String(card)]),
    ...PROPERTIES.map((property) => [property, getPattern(kaarten, property)]),
  ]);
}

/** The contents of `lines.csv`. */
export function linesSheet(kwatros: readonly Lijn[]): Sheet<Record<string, string>> {
  const rows = kwatros.map(lineRow);
  return { name: "lines", columns: Object.fromEntries(Object.keys(at(rows, 0)).map((name) => [name, "label"])), rows };
}

/** The contents of `odds.csv`. */
export function oddsSheet(odds: readonly Odds[]): Sheet<Record<"cards" | "chance" | "ci_low" | "ci_high", number>> {
  return {
    name: "odds",
    columns: { cards: "count", chance: "rate", ci_low: "rate", ci_high: "rate" },
    rows: odds.map(({ cards, chance, low, high }) => ({ cards, chance, ci_low: low, ci_high: high })),
  };
}
