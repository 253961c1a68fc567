import { formatPoints } from "../../output/figures.ts";
import { joinPhrases } from "../../output/naming.ts";
import { at } from "../../support/at.ts";
import type { Kaart, Kleur, Property, Vorm } from "../kaart.ts";
import { formatLine, Lijn } from "../lijn.ts";
import { findRepeated, followsRule, KWATRO_LENGTH, propertiesThatAre } from "../rule.ts";

const IN_ENGLISH: Record<Property, string> = { vorm: "shape", kleur: "colour", getal: "number" };
const HOW_MANY = ["no", "one", "two", "three", "four"];

/** Lists properties in English, such as `shape and colour`. */
export function formatProperties(properties: readonly Property[]): string {
  return joinPhrases(
    properties.map((property) => IN_ENGLISH[property]),
    "and",
  );
}

/** Describes a kind of line, such as `only the number differs` or `shape and colour differ`. */
export function describeKind(differing: readonly Property[]): string {
  return differing.length === 1
    ? `only the ${formatProperties(differing)} differs`
    : `${formatProperties(differing)} differ`;
}

/** Each shape and colour in English. */
export const MEANINGS: Record<Vorm | Kleur, string> = {
  cirkel: "circle",
  driehoek: "triangle",
  vierkant: "square",
  kruis: "cross",
  groen: "green",
  oranje: "orange",
  blauw: "blue",
  rood: "red",
};

/** How sentences speak of cards. */
interface CardWording {
  property(property: Property): string;
  /** Names the value that so many cards have in common. */
  value(card: Kaart, property: Property, count: number): string;
  card(card: Kaart): string;
}

/** The Dutch names that the library and the JSON use. */
const BY_NAME: CardWording = {
  property: (property) => `${IN_ENGLISH[property]} (${property})`,
  value: (card, property, count) => `${card[property]}${property === "getal" && count > 1 ? "s" : ""}`,
  card: ({ vorm, kleur, getal }) => `${vorm}, ${kleur}, ${getal}`,
};

function shapes(vorm: Vorm, count: number): string {
  if (count === 1) return MEANINGS[vorm];
  return vorm === "kruis" ? "crosses" : `${MEANINGS[vorm]}s`;
}

/** English alone, for the page. */
export const BY_MEANING: CardWording = {
  property: (property) => IN_ENGLISH[property],
  value(card, property, count) {
    if (property === "vorm") return shapes(card.vorm, count);
    return property === "kleur" ? MEANINGS[card.kleur] : BY_NAME.value(card, property, count);
  },
  card: ({ vorm, kleur, getal }) => `${at(HOW_MANY, getal)} ${MEANINGS[kleur]} ${shapes(vorm, getal)}`,
};

/** Counts a property's values in words, such as `two green, one orange` or `two 4s, one 1`. */
function describeValues(cards: readonly Kaart[], property: Property, words: CardWording): string {
  return [...new Set(cards.map((card) => card[property]))]
    .map((value) => cards.filter((card) => card[property] === value))
    .sort((one, other) => other.length - one.length)
    .map((alike) => `${at(HOW_MANY, alike.length)} ${words.value(at(alike, 0), property, alike.length)}`)
    .join(", ");
}

/** Gives a sentence for each thing that keeps some cards from being a line. A line has none. */
export function describeFaults(cards: readonly Kaart[], words: CardWording = BY_NAME): string[] {
  if (cards.length > KWATRO_LENGTH) return [`A line has at most four cards, but there are ${cards.length}.`];
  const twice = findRepeated(cards);
  if (twice) return [`${twice} is repeated, and the cards of a line must all be different.`];
  return propertiesThatAre(cards, "mixed").map(
    (property) => `The ${words.property(property)} breaks the rule: ${describeValues(cards, property, words)}.`,
  );
}

/** Finds the card that completes some cards, if they are a line of three. */
export function findCompletion(cards: readonly Kaart[]): Kaart | undefined {
  return cards.length === KWATRO_LENGTH - 1 && followsRule(cards) ? new Lijn(...cards).kwatro() : undefined;
}

/** Says whether some cards form a line, and then why not or what completes it. */
export function describeLine(cards: readonly Kaart[], words: CardWording = BY_NAME): string[] {
  if (!followsRule(cards)) return [`${formatLine(cards)} is not a line.`, ...describeFaults(cards, words)];
  if (cards.length === 1) return [`${formatLine(cards)} is a line of one card.`];
  const what = cards.length === KWATRO_LENGTH ? "a kwatro" : "a line";
  const sentence = `${formatLine(cards)} is ${what}: ${describeKind(propertiesThatAre(cards, "different"))}.`;
  const last = findCompletion(cards);
  return last ? [sentence, `${last} (${words.card(last)}) completes it.`] : [sentence];
}

/** Formats a chance as a percentage. No estimate is shown as a certainty. */
export function formatChance(chance: number): string {
  return chance > 0.9999 ? ">99.99%" : `${formatPoints(chance, 2)}%`;
}
