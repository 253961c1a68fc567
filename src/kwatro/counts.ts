import { at } from "../support/at.ts";
import { DECK } from "./deck.ts";
import { PROPERTIES, type Property } from "./kaart.ts";
import type { Lijn } from "./lijn.ts";
import { lines } from "./lines.ts";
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
export interface Kind {
  readonly differing: readonly Property[];
  readonly lines: readonly Lijn[];
}

/**
 * Counts lines by listing them.
 * @param length 2, 3 or 4.
 * @returns The counts for that length.
 */
export function countLines(length: number): LineCount {
  const differing = [...lines({ length })].map((line) => propertiesThatAre(line.kaarten, "different").length);
  return {
    cards: length,
    lines: differing.length,
    ordered: [...lines({ length, ordered: true })].length,
    differing: PROPERTIES.map((_, index) => differing.filter((count) => count === index + 1).length),
    throughOneCard: [...lines({ length, containing: [at(DECK, 0)] })].length,
  };
}

/** Each set of properties that can differ, the commonest first. */
const KINDS: readonly (readonly Property[])[] = [
  PROPERTIES,
  ...PROPERTIES.toReversed().map((same) => PROPERTIES.filter((property) => property !== same)),
  ...PROPERTIES.map((property) => [property]),
];

/**
 * @param some Lines of two cards or more.
 * @returns Them by kind, without the kinds that have none.
 */
export function kindsOf(some: readonly Lijn[]): Kind[] {
  return KINDS.map((differing) => ({
    differing,
    lines: some.filter((line) => String(propertiesThatAre(line.kaarten, "different")) === String(differing)),
  })).filter((kind) => kind.lines.length > 0);
}
