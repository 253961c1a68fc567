// The rules in force, as the host sets them, and the scoring of sixteen hands at once.

import { all } from "./lanes";

export const PLAYER: i32 = 0;
export const DEALER: i32 = 1;

export const MOST_RANKS: i32 = 13;
export const SUITS: i32 = 4;

/** The longest hand: twenty aces and one card more. */
export const MOST_CARDS: i32 = 21;

// The marks of the hands that have finished.
export const TWENTY_ONE: i32 = 21;
export const BUST: i32 = 22;
export const FIVE_CARD_WIN: i32 = 23;

/** The value of each rank in the pack, from the ace as 0. Rank 13 is no card, and worth nothing. */
const VALUES: usize = memory.data(16, 16);

/** For each side, the fewest cards that it stands on, and the number that wins, which may be out of reach. */
const FEWEST_CARDS: usize = memory.data(2);
const WINNING_CARDS: usize = memory.data(2);
const TWO_ACES: usize = memory.data(2);

export let decks: i32 = 1;
export let ranks: i32 = MOST_RANKS;

/** What an ace gains by counting high. */
let aceBonus: i32 = 0;

export function setPack(deckCount: i32, rankCount: i32, bonus: i32): void {
  decks = deckCount;
  ranks = rankCount;
  aceBonus = bonus;
}

export function setValue(rank: i32, value: i32): void {
  store<u8>(VALUES + rank, value);
}

export function setSide(side: i32, fewest: i32, winning: i32, twoAces: bool): void {
  store<bool>(TWO_ACES + side, twoAces);
  store<u8>(FEWEST_CARDS + side, fewest);
  store<u8>(WINNING_CARDS + side, winning);
}

export function fewestCards(side: i32): i32 {
  return load<u8>(FEWEST_CARDS + side);
}

export function winningCards(side: i32): i32 {
  return load<u8>(WINNING_CARDS + side);
}

/** Tells whether two aces and nothing else are 21 for a side. */
export function hasTwoAces(side: i32): bool {
  return load<bool>(TWO_ACES + side);
}

/** Tells whether a place in the pack outgrows a signed byte. */
export function packIsWide(): bool {
  return decks > 2;
}

// The scoring below takes the vectors that it needs as arguments, so that a loop can fetch them once.

export function rankValues(): v128 {
  return v128.load(VALUES);
}

export function aceBonuses(): v128 {
  return all(aceBonus);
}

/** Gives the least low total at which an ace can no longer count high. An ace of one value makes no hand soft. */
export function hardTotals(): v128 {
  return all(aceBonus > 0 ? BUST - aceBonus : 0);
}

/** Gives the low totals, with aces as 1, after taking a card. They saturate, as a finished hand may be dealt on. */
export function lowWith(low: v128, rank: v128, values: v128): v128 {
  return i8x16.add_sat_s(low, i8x16.swizzle(values, rank));
}

export function isAce(rank: v128): v128 {
  return i8x16.eq(rank, i8x16.splat(0));
}

/** Gives the mask of the soft hands. */
export function softOf(low: v128, hasAce: v128, hardFrom: v128): v128 {
  return v128.and(hasAce, i8x16.lt_s(low, hardFrom));
}

/** Gives the marks of hands, the number of their cards aside. */
export function markOf(low: v128, soft: v128, bonus: v128): v128 {
  return i8x16.min_u(i8x16.add(low, v128.and(soft, bonus)), all(BUST));
}

/** Gives the marks of hands that hold the winning number of cards. */
export function withFiveCards(mark: v128): v128 {
  return i8x16.max_u(mark, v128.and(i8x16.lt_s(mark, all(TWENTY_ONE)), all(FIVE_CARD_WIN)));
}
