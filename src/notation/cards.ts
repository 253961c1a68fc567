import { Card, RANKS, type Rank, SUITS, type Suit } from "../game/card.ts";
import { factsOf } from "../game/facts.ts";
import type { Rules } from "../game/rules.ts";
import { InputError, quote } from "../support/input-error.ts";
import { counted } from "../support/numbers.ts";

/** A card as someone wrote it. The suit may be left out. */
export interface NamedCard {
  readonly rank: Rank;
  readonly suit: Suit | undefined;
}

/** Cards in one text, such as `"6♣ 7h"`, or one by one. */
export type CardList = string | readonly (string | number)[];

const SWEDISH_RANKS: Record<string, Rank> = { E: "A", KN: "J", D: "Q" };
const SUIT_SIGNS: Record<Suit, string> = { "♣": "♣♧C", "♦": "♦♢D", "♥": "♥♡H", "♠": "♠♤S" };

const rankNamed = (name: string): Rank | undefined => RANKS.find((rank) => rank === name) ?? SWEDISH_RANKS[name];
const suitSigned = (sign: string): Suit | undefined => SUITS.find((suit) => SUIT_SIGNS[suit].includes(sign));

/** `D` is both a Swedish queen and diamonds. Reading rank before suit first settles it: `DS` and `SD` are both Q♠. */
function readCard(word: string): NamedCard {
  const name = word.toUpperCase();
  const readings = [
    { rank: rankNamed(name.slice(0, -1)), suit: suitSigned(name.slice(-1)) },
    { rank: rankNamed(name.slice(1)), suit: suitSigned(name.slice(0, 1)) },
  ];
  const card = readings.find(({ rank, suit }) => rank && suit) ?? { rank: rankNamed(name), suit: undefined };
  if (card.rank) return { rank: card.rank, suit: card.suit };
  throw new InputError(
    `${quote(word)} is no card. Ranks are A 2 to 10 J Q K (or E Kn D K) and suits ♣ ♦ ♥ ♠ or c d h s, as in 6♣ or 6c.`,
  );
}

/** Whatever is no text or number comes out as a word that is no card, and is refused as such. */
const wordOf = (item: unknown): string => (typeof item === "object" ? JSON.stringify(item) : String(item));

/**
 * Reads a list of cards.
 * @param list Such as `6♣ 7h, ♠Kn 10`, in any letter case. Suits may be emoji.
 * @returns The cards, in order.
 * @throws {InputError} For a word that is no card.
 */
export function readCardNames(list: CardList): NamedCard[] {
  const text = typeof list === "string" ? list : Array.from(list, wordOf).join(" ");
  const words = text.replace(/\p{Variation_Selector}/gu, "").split(/[\s,]+/);
  return words.filter((word) => word !== "").map(readCard);
}

/**
 * Checks that cards can all come from one pack.
 * @param cards The cards that were named.
 * @param rules The rules in force.
 * @throws {InputError} If a card or a rank is named more often than the pack holds it.
 */
export function checkPackHolds(cards: readonly NamedCard[], rules: Rules): void {
  const check = (name: string, times: number, most: number): void => {
    if (times <= most) return;
    throw new InputError(`${name} is named ${times} times, but a pack of ${counted(rules.decks, "deck")} has ${most}.`);
  };
  const { ranks } = factsOf(rules);
  const stranger = cards.find((card) => !ranks.includes(card.rank));
  if (stranger)
    throw new InputError(`A deck of ${rules.pack} has no ${stranger.rank}. Its ranks are ${ranks.join(" ")}.`);
  for (const rank of ranks) {
    const ofRank = cards.filter((card) => card.rank === rank);
    for (const suit of SUITS) check(rank + suit, ofRank.filter((card) => card.suit === suit).length, rules.decks);
    check(rank, ofRank.length, rules.decks * SUITS.length);
  }
}

/**
 * Reads cards that are to be dealt.
 * @param list The cards, each with its suit.
 * @param rules The rules in force.
 * @returns The cards, in order.
 * @throws {InputError} For a word that is no card, a card with no suit, or more of a card than the pack holds.
 */
export function readCards(list: CardList, rules: Rules): Card[] {
  const named = readCardNames(list);
  checkPackHolds(named, rules);
  return named.map(({ rank, suit }) => {
    if (!suit) throw new InputError(`The card ${quote(rank)} needs a suit, as in ${rank}♣ or ${rank}c.`);
    return new Card(rank, suit);
  });
}
