// biome-ignore-all lint/suspicious/noBitwiseOperators: with sets of values as bits, one look-up finds a kwatro

import { at } from "../support/at.ts";
import { type Interval, wilson } from "../support/interval.ts";
import type { Random } from "../support/random.ts";
import { DECK, type Kaart, PROPERTIES, VALUES } from "./kaart.ts";
import { KWATRO_LENGTH } from "./rule.ts";

/** The chance that so many random cards hold a kwatro, with its 95% interval. */
export interface KwatroOdds extends Interval {
  readonly cards: number;
  readonly chance: number;
}

const LARGEST_HAND = 24;
const CARDS = DECK.length;

// A kwatro is two pairs that complete each other. What completes a pair depends only on the values that it shows: where
// it shows one value the other pair must show that too, and where it shows two the other must show the remaining two.
// So a card or a pair is written as a set of values: a bit for each, four to a property.
const BITS = KWATRO_LENGTH;
const SETS = 2 ** (BITS * PROPERTIES.length);

/** Writes a card as a set of values. */
function valueBits(card: Kaart): number {
  const placeIn = (values: readonly unknown[], value: unknown): number => 1 << values.indexOf(value);
  return PROPERTIES.reduce((set, property) => (set << BITS) | placeIn(VALUES[property], card[property]), 0);
}

/** Gives the set of values of the pairs that make a kwatro with this pair. */
function completingPair(pair: number): number {
  return PROPERTIES.reduce((set, _, index) => {
    const all = (2 ** BITS - 1) << (BITS * index);
    const shown = pair & all;
    // Clearing the lowest bit leaves nothing if only one bit is set.
    const showsOne = (shown & (shown - 1)) === 0;
    return set | (showsOne ? shown : all ^ shown);
  }, 0);
}

/**
 * Makes a dealer who shuffles by Fisher and Yates's method, a card at a time, and stops at the first kwatro. Two pairs
 * with a card in common never complete each other, so one look-up compares a new pair with all the earlier ones.
 * The inner loop runs some 70 times a shuffle, so it reads its arrays directly.
 */
function createDealer(random: Random): () => number {
  const completions = Uint16Array.from({ length: SETS }, (_, pair) => completingPair(pair));
  const pile = Uint16Array.from(DECK, valueBits);
  // For each pair, the last shuffle that held it, so that nothing needs clearing.
  const lastHeld = new Uint32Array(SETS);
  const makesKwatro = (card: number, held: number, shuffle: number): boolean => {
    for (let other = 0; other < held; other++) {
      // A pair's set is the union of its cards' sets.
      const pair = card | (pile[other] as number);
      if (lastHeld[completions[pair] as number] === shuffle) return true;
      lastHeld[pair] = shuffle;
    }
    return false;
  };
  let shuffles = 0;
  return () => {
    const shuffle = ++shuffles;
    for (let held = 0; held < LARGEST_HAND; held++) {
      const pick = held + random.below(CARDS - held);
      const card = pile[pick] as number;
      if (makesKwatro(card, held, shuffle)) return held + 1;
      pile[pick] = pile[held] as number;
      pile[held] = card;
    }
    return Number.POSITIVE_INFINITY;
  };
}

/** Estimates the odds for hands of 4 to 24 cards, from the smallest. A shuffle serves every size, by its top cards. */
export function estimateOdds(shuffles: number, random: Random): KwatroOdds[] {
  const cardsToKwatro = createDealer(random);
  const firstAt = new Float64Array(LARGEST_HAND + 1);
  for (let shuffle = 0; shuffle < shuffles; shuffle++) {
    const cards = cardsToKwatro();
    if (cards <= LARGEST_HAND) firstAt[cards] = at(firstAt, cards) + 1;
  }
  const odds: KwatroOdds[] = [];
  for (let cards = KWATRO_LENGTH, holding = 0; cards <= LARGEST_HAND; cards++) {
    holding += at(firstAt, cards);
    odds.push({ cards, chance: holding / shuffles, ...wilson(holding / shuffles, shuffles) });
  }
  return odds;
}
