import { at } from "../support/at.ts";
import { Random } from "../support/random.ts";
import { DECK, PROPERTIES, type Property } from "./kaart.ts";
import type { Lijn } from "./lijn.ts";
import { lines } from "./lines.ts";
import { estimateOdds, type KwatroOdds } from "./odds.ts";
import { propertiesThatAre } from "./rule.ts";

/** How many lines of one length the deck holds. */
export interface LineCount {
  readonly cards: number;
  readonly lines: number;
  /** With each order of the same cards counted. */
  readonly ordered: number;
  /** The lines on which one, two and three properties differ. */
  readonly differing: readonly number[];
  /** The lines through any one card. */
  readonly throughOneCard: number;
}

/** The lines on which the same properties differ. */
export interface LineKind {
  readonly differing: readonly Property[];
  readonly lines: readonly Lijn[];
}

/** Counts the lines of 2, 3 or 4 cards by listing them. Every order of a line's cards is a line too. */
export function countLines(length: number): LineCount {
  const listed = [...lines({ length })];
  const differing = listed.map((line) => propertiesThatAre(line.kaarten, "different").length);
  const orders = Array.from({ length }, (_, index) => index + 1).reduce((product, factor) => product * factor);
  return {
    cards: length,
    lines: listed.length,
    ordered: listed.length * orders,
    differing: PROPERTIES.map((_, index) => differing.filter((count) => count === index + 1).length),
    throughOneCard: listed.filter((line) => line.kaarten.includes(at(DECK, 0))).length,
  };
}

/** Each set of properties that can differ, the commonest first. */
const KINDS: readonly (readonly Property[])[] = [
  PROPERTIES,
  ...PROPERTIES.toReversed().map((same) => PROPERTIES.filter((property) => property !== same)),
  ...PROPERTIES.map((property) => [property]),
];

/** Sorts lines of two cards or more by kind, without the kinds that have none. */
export function groupByKind(some: readonly Lijn[]): LineKind[] {
  return KINDS.map((differing) => ({
    differing,
    lines: some.filter((line) => String(propertiesThatAre(line.kaarten, "different")) === String(differing)),
  })).filter((kind) => kind.lines.length > 0);
}

const SHUFFLES = 1_000_000;

/** All that the `kwatro` command finds. Its files and its summary are functions of this. */
export interface Survey {
  readonly seed: number;
  readonly shuffles: number;
  readonly kwatros: readonly Lijn[];
  readonly counts: readonly LineCount[];
  readonly odds: readonly KwatroOdds[];
}

/** Counts the deck's lines, and estimates the odds of being dealt a kwatro from the shuffles of a seed. */
export function surveyDeck(seed: number): Survey {
  return {
    seed,
    shuffles: SHUFFLES,
    kwatros: [...lines()],
    counts: [2, 3, 4].map(countLines),
    odds: estimateOdds(SHUFFLES, Random.fromSeed(seed)),
  };
}
