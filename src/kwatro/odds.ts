import { at } from "../support/at.ts";
import { type Interval, wilson } from "../support/interval.ts";
import type { Random } from "../support/random.ts";
import { DECK } from "./deck.ts";
import { lines } from "./lines.ts";
import { KWATRO_LENGTH } from "./rule.ts";

/** The chance that so many random cards hold a kwatro, with its 95% interval. */
export interface Odds extends Interval {
  readonly cards: number;
  readonly chance: number;
}

const LARGEST_HAND = 24;
const CARDS = DECK.length;
const NO_CARD = CARDS;

/** Where the completions of two cards start in the table of completions. Cards are their places in the deck. */
const rowOf = (first: number, second: number): number => (first * CARDS + second) * CARDS;

/** The card that completes any three, in any order, or `NO_CARD` where they are no line. */
function tableOfCompletions(): Uint8Array {
  const table = new Uint8Array(CARDS ** 3).fill(NO_CARD);
  for (const { kaarten } of lines({ ordered: true })) {
    const places = kaarten.map((card) => DECK.indexOf(card));
    table[rowOf(at(places, 0), at(places, 1)) + at(places, 2)] = at(places, 3);
  }
  return table;
}

/**
 * Makes a dealer who shuffles by Fisher and Yates's method, a card at a time, and stops at the first kwatro. Each new
 * card marks as wanted whatever would complete it with two earlier ones. The inner loop runs some 300 times a shuffle,
 * so it reads its arrays directly.
 */
function dealerWith(random: Random): () => number {
  const completions = tableOfCompletions();
  const pile = Uint8Array.from(DECK.keys());
  const wanted = new Uint8Array(NO_CARD + 1);
  return () => {
    wanted.fill(0);
    for (let held = 0; held < LARGEST_HAND; held++) {
      const pick = held + random.below(CARDS - held);
      const card = pile[pick] as number;
      if (wanted[card]) return held + 1;
      pile[pick] = pile[held] as number;
      pile[held] = card;
      for (let second = 1; second < held; second++) {
        const row = rowOf(card, pile[second] as number);
        for (let third = 0; third < second; third++) wanted[completions[row + (pile[third] as number)] as number] = 1;
      }
    }
    return Number.POSITIVE_INFINITY;
  };
}

/**
 * Estimates the odds for hands of 4 to 24 cards. Each shuffle serves every size: the hand is its first so many cards.
 * @param shuffles How many times to shuffle.
 * @param random The source of chance.
 * @returns The odds for each size, from the smallest.
 */
export function estimateOdds(shuffles: number, random: Random): Odds[] {
  const cardsToKwatro = dealerWith(random);
  const firstAt = new Float64Array(LARGEST_HAND + 1);
  for (let shuffle = 0; shuffle < shuffles; shuffle++) {
    const cards = cardsToKwatro();
    if (cards <= LARGEST_HAND) firstAt[cards] = at(firstAt, cards) + 1;
  }
  const odds: Odds[] = [];
  for (let cards = KWATRO_LENGTH, holding = 0; cards <= LARGEST_HAND; cards++) {
    holding += at(firstAt, cards);
    odds.push({ cards, chance: holding / shuffles, ...wilson(holding / shuffles, shuffles) });
  }
  return odds;
}
