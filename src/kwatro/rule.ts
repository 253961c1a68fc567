import { isSameCard, type Kaart, PROPERTIES, type Property } from "./kaart.ts";

/** The number of cards in a kwatro, the longest line. */
export const KWATRO_LENGTH = 4;

/** How one property varies along some cards. A line has no `mixed` property. */
type Pattern = "same" | "different" | "mixed";

/** Tells whether a property is the same on all cards, different on all, or neither. */
export function getPattern(cards: readonly Kaart[], property: Property): Pattern {
  let someMatch = false;
  let someDiffer = false;
  for (let second = 1; second < cards.length; second++) {
    for (let first = 0; first < second; first++) {
      if (cards[first]?.[property] === cards[second]?.[property]) someMatch = true;
      else someDiffer = true;
    }
  }
  if (!someDiffer) return "same";
  return someMatch ? "mixed" : "different";
}

/** Lists the properties that have a pattern on some cards. */
export function propertiesThatAre(cards: readonly Kaart[], pattern: Pattern): Property[] {
  return PROPERTIES.filter((property) => getPattern(cards, property) === pattern);
}

/** Finds the first card that is there twice, if one is. */
export function findRepeated(cards: readonly Kaart[]): Kaart | undefined {
  return cards.find((card, place) => cards.findIndex((other) => isSameCard(card, other)) < place);
}

/** Applies the rule of Kwatro: at most four different cards, with each property the same on all or different on all. */
export function followsRule(cards: readonly Kaart[]): boolean {
  return (
    cards.length <= KWATRO_LENGTH &&
    PROPERTIES.every((property) => getPattern(cards, property) !== "mixed") &&
    findRepeated(cards) === undefined
  );
}
