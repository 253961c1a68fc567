import { points } from "../../report/text/figures.ts";
import { at } from "../../support/at.ts";
import type { Kaart, Property } from "../kaart.ts";
import { inARow, Lijn } from "../lijn.ts";
import { isLine, KWATRO_LENGTH, propertiesThatAre, repeatedIn } from "../rule.ts";

const IN_ENGLISH: Record<Property, string> = { vorm: "shape", kleur: "colour", getal: "number" };
const HOW_MANY = ["no", "one", "two", "three", "four"];

/**
 * @param properties One or more properties.
 * @returns Such as `shape and colour`.
 */
export function named(properties: readonly Property[]): string {
  return new Intl.ListFormat("en-GB").format(properties.map((property) => IN_ENGLISH[property]));
}

/**
 * @param differing The properties that differ along a line.
 * @returns Such as `only the number differs` or `shape and colour differ`.
 */
export function kindInWords(differing: readonly Property[]): string {
  return differing.length === 1 ? `only the ${named(differing)} differs` : `${named(differing)} differ`;
}

/** Such as `two groen, one oranje` or `two 4s, one 1`. */
function tallyOf(cards: readonly Kaart[], property: Property): string {
  const values = cards.map((card) => card[property]);
  return [...new Set(values)]
    .map((value) => ({ value, count: values.filter((other) => other === value).length }))
    .sort((one, other) => other.count - one.count)
    .map(({ value, count }) => `${at(HOW_MANY, count)} ${value}${property === "getal" && count > 1 ? "s" : ""}`)
    .join(", ");
}

/**
 * @param cards Any cards.
 * @returns A sentence for each thing that keeps them from being a line. A line has none.
 */
export function faultsOf(cards: readonly Kaart[]): string[] {
  if (cards.length > KWATRO_LENGTH) return [`A line has at most four cards, and these are ${cards.length}.`];
  const twice = repeatedIn(cards);
  if (twice) return [`${twice} is repeated, and the cards of a line must all be different.`];
  return propertiesThatAre(cards, "mixed").map(
    (property) => `The ${IN_ENGLISH[property]} (${property}) breaks it: ${tallyOf(cards, property)}.`,
  );
}

/**
 * @param cards Any cards.
 * @returns The card that completes them, if they are a line of three.
 */
export function completionOf(cards: readonly Kaart[]): Kaart | undefined {
  return cards.length === KWATRO_LENGTH - 1 && isLine(cards) ? new Lijn(...cards).kwatro() : undefined;
}

/**
 * @param cards One or more cards.
 * @returns Sentences that say whether they form a line, and then why not or what completes it.
 */
export function verdictOn(cards: readonly Kaart[]): string[] {
  if (!isLine(cards)) return [`${inARow(cards)} is no line.`, ...faultsOf(cards)];
  if (cards.length === 1) return [`${inARow(cards)} is a line of one card.`];
  const what = cards.length === KWATRO_LENGTH ? "a kwatro" : "a line";
  const verdict = `${inARow(cards)} is ${what}: ${kindInWords(propertiesThatAre(cards, "different"))}.`;
  const last = completionOf(cards);
  return last ? [verdict, `${last} (${last.vorm}, ${last.kleur}, ${last.getal}) completes it.`] : [verdict];
}

/**
 * @param chance An estimate from the shuffles, or an end of its interval.
 * @returns It as a percentage. No estimate is shown as a certainty.
 */
export function percent(chance: number): string {
  return chance > 0.9999 ? ">99.99%" : `${points(chance, 2)}%`;
}
