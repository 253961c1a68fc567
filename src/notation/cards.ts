import { Card, RANKS, type Rank, SUITS, type Suit } from "../game/card.ts";
import { getFacts } from "../game/facts.ts";
import type { Rules } from "../game/rules.ts";
import { InputError, quote } from "../support/input-error.ts";
import { pluralise } from "../support/numbers.ts";

/** A card as someone wrote it. The suit may be left out. */
export interface NamedCard {
  readonly rank: Rank;
  readonly suit: Suit | undefined;
}

/** Cards in one text, such as `"6♣ 7h"`, or one by one. */
export type CardList = string | readonly (string | number)[];

const RANK_NAMES = new Map<string, Rank>([
  ...RANKS.map((rank) => [rank, rank] as const),
  ["E", "A"],
  ["KN", "J"],
  ["D", "Q"],
]);
const SUIT_SIGNS: Record<Suit, string> = { "♣": "♣♧C", "♦": "♦♢D", "♥": "♥♡H", "♠": "♠♤S" };
const SUIT_NAMES = new Map(SUITS.flatMap((suit) => [...SUIT_SIGNS[suit]].map((sign) => [sign, suit] as const)));

/** Patterns for the parts of a card, in any letter case. */
const RANK = "(?:10|kn|[2-9aejqdk])";
const SUIT_SIGN = "[♠-♧]";

/** Matches cards with no spaces between them, as in `5♦3♣10♦` or `♦5♣3`. */
const RUN_TOGETHER = new RegExp(`^(?:(?:${RANK}${SUIT_SIGN})+|(?:${SUIT_SIGN}${RANK})+)$`, "i");
const ONE_CARD = new RegExp(`${RANK}${SUIT_SIGN}|${SUIT_SIGN}${RANK}`, "gi");

/**
 * Lists every way to write a card. `D` is both a Swedish queen and diamonds: the later entry wins, so `DS` and `SD` are
 * both Q♠.
 */
function spellings(): Map<string, NamedCard> {
  const pairs = [...RANK_NAMES].flatMap(([name, rank]) =>
    [...SUIT_NAMES].map(([sign, suit]) => ({ name, sign, card: { rank, suit } })),
  );
  return new Map<string, NamedCard>([
    ...[...RANK_NAMES].map(([name, rank]) => [name, { rank, suit: undefined }] as const),
    ...pairs.map(({ name, sign, card }) => [sign + name, card] as const),
    ...pairs.map(({ name, sign, card }) => [name + sign, card] as const),
  ]);
}

const SPELLINGS = spellings();
export const lookUpCard = (word: string): NamedCard | undefined =>
  SPELLINGS.get(word) ?? SPELLINGS.get(word.toUpperCase());

/**
 * Reads words as cards. A suit on its own goes with the rank before it, or else with the one after.
 * @returns The cards, or the first word that is none.
 */
function parseCards(words: readonly string[]): NamedCard[] | string {
  const cards: NamedCard[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? "";
    if (word === "") continue;
    const card = lookUpCard(word);
    if (card) {
      cards.push(card);
      continue;
    }
    const suit = SUIT_NAMES.get(word.toUpperCase());
    if (suit) {
      const last = cards.at(-1);
      const ranked = last && !last.suit ? cards.pop() : lookUpCard(words[++index] ?? "");
      if (!ranked || ranked.suit) return word;
      cards.push({ rank: ranked.rank, suit });
      continue;
    }
    if (!RUN_TOGETHER.test(word)) return word;
    for (const [part] of word.matchAll(ONE_CARD)) cards.push(lookUpCard(part) as NamedCard);
  }
  return cards;
}

/** Writes a card as it is printed, such as `10♥`. */
export const cardName = ({ rank, suit }: NamedCard): string => rank + (suit ?? "");

/** Turns an item into a word. Anything but a text or a number gives a word that is not a card, and is refused later. */
const toWord = (item: unknown): string => (typeof item === "object" ? quote(item).slice(1, -1) : String(item));

/**
 * Reads a list of cards, such as `6♣ 7h, ♠Kn 10`, `4 ♠` or `5♦3♣`, in any letter case. Suits may be emoji.
 * @throws {InputError} For a word that is not a card.
 */
export function readCardNames(list: CardList): NamedCard[] {
  const text = typeof list === "string" ? list : Array.from(list, toWord).join(" ");
  const cards = parseCards(text.replace(/\p{Variation_Selector}/gu, "").split(/[\s,]+/));
  if (typeof cards !== "string") return cards;
  throw new InputError(
    `${quote(cards)} is not a card. Write a card as 6♣ or 6c. The ranks are A, 2 to 10, J, Q and K ` +
      "(or the Swedish E, Kn, D and K). The suits are ♣ ♦ ♥ ♠, or c d h s.",
  );
}

/**
 * Checks that cards can all come from one pack.
 * @throws {InputError} If a card or a rank is named more often than the pack holds it.
 */
export function checkPackHolds(cards: readonly NamedCard[], rules: Rules): void {
  const check = (name: string, times: number, most: number): void => {
    if (times <= most) return;
    throw new InputError(
      `${name} is named ${times} times, but a pack of ${pluralise(rules.decks, "deck")} has only ${most}.`,
    );
  };
  const { ranks } = getFacts(rules);
  const cardNotInPack = cards.find((card) => !ranks.includes(card.rank));
  if (cardNotInPack)
    throw new InputError(
      `A deck of ${rules.pack} cards has no ${cardNotInPack.rank}. Its ranks are ${ranks.join(" ")}.`,
    );
  for (const rank of ranks) {
    const ofRank = cards.filter((card) => card.rank === rank);
    for (const suit of SUITS) check(rank + suit, ofRank.filter((card) => card.suit === suit).length, rules.decks);
    check(rank, ofRank.length, rules.decks * SUITS.length);
  }
}

/**
 * Reads cards that are to be dealt, each with its suit.
 * @throws {InputError} For a word that is not a card, a card with no suit, or more of a card than the pack holds.
 */
export function readCards(list: CardList, rules: Rules): Card[] {
  const named = readCardNames(list);
  checkPackHolds(named, rules);
  return named.map(({ rank, suit }) => {
    if (!suit) throw new InputError(`The card ${quote(rank)} needs a suit, as in ${rank}♣ or ${rank}c.`);
    return new Card(rank, suit);
  });
}
