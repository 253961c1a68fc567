// Deals a batch of lone games from fresh piles, once for the whole grid.
//
// In a shuffled pile any set of places is as good as any other, so the player takes the odd cards and the dealer the
// even ones, and each draws on until all of its strategies would have stopped. A strategy's hand is then the start of
// that run of cards, and the odds are those of the real order of play.
//
// The batch is dealt a card at a time, to the vectors that still need one. That keeps many vectors in flight, and
// leaves the processor no branch to guess.

import { all, BATCH, COLUMN, VECTOR } from "./lanes";
import { fillPicks } from "./picks";
import {
  aceBonus,
  aceWith,
  DEALER,
  decks,
  fewestCards,
  lowWith,
  MOST_CARDS,
  markOf,
  PLAYER,
  RANKS,
  SUITS,
  softOf,
  winningCards,
} from "./rules";
import { traceCards } from "./trace";

// For each number of cards there is a row of columns: the player's hands, the dealer's, and the picks that dealt them.
export const LOW: usize = 0;
export const HAS_ACE: usize = COLUMN;
/** The highest mark on which the hand has been able to stop so far. It is 0 before that, and past the cards dealt. */
export const PEAK: usize = 2 * COLUMN;
const HAND: usize = 3 * COLUMN;
const PICKS: usize = 2 * HAND;
const HALF: usize = 2 * COLUMN;
export const ROW: usize = PICKS + 2 * HALF;

/** Every vector has a peak for so many cards, dealt or not, so that they can be read without a loop. */
export const SHORT_HAND: i32 = 5;

const ROWS: usize = memory.data(<i32>ROW * (MOST_CARDS + 2), 64);

/** For each vector, at its offset in a column, how many cards each side was dealt. */
const DEALT: usize = memory.data(<i32>COLUMN, 16);

/** The offsets of the vectors that need another card. */
const WAITING: usize = memory.data(BATCH * 4, 4);

/** The new picks of the waiting vectors, the player's and the dealer's, until they are turned into places. */
const NEW_PLAYER: usize = memory.data(2 * <i32>COLUMN, 16);
const NEW_DEALER: usize = memory.data(2 * <i32>COLUMN, 16);

/** The address of a side's hands after so many cards. */
export function handsAt(side: i32, cards: i32): usize {
  return ROWS + <usize>cards * ROW + <usize>side * HAND;
}

export function cardsDealt(vector: usize): i32 {
  return load<i32>(vector, DEALT);
}

/** Moves a pick one place on if it has reached an earlier one, which is kept less 1 so that one compare tells. */
function past<T>(pick: v128, earlier: v128): v128 {
  return v128.sub<T>(pick, v128.gt<T>(pick, earlier));
}

/**
 * There is no shuffle. A pick counts among the cards that are left, and stepping it past each earlier pick, the latest
 * first, gives its place in the sorted pack. This does so for the two new picks at `at`, and keeps them at `kept`.
 */
function place<T>(at: usize, kept: usize, cards: i32): void {
  let player = v128.load(at, NEW_PLAYER);
  let dealer = v128.load(at, NEW_DEALER);
  const playerKept = v128.add<T>(player, all(-1));
  v128.store(kept, playerKept);
  v128.store(kept, v128.add<T>(dealer, all(-1)), COLUMN);
  dealer = past<T>(dealer, playerKept);
  for (let earlier = cards - 1; earlier > 0; earlier--) {
    kept -= ROW;
    const dealerEarlier = v128.load(kept, COLUMN);
    const playerEarlier = v128.load(kept);
    player = past<T>(past<T>(player, dealerEarlier), playerEarlier);
    dealer = past<T>(past<T>(dealer, dealerEarlier), playerEarlier);
  }
  v128.store(at, player, NEW_PLAYER);
  v128.store(at, dealer, NEW_DEALER);
}

/** The ranks at some places: place / (4 × decks). In a wide pack a multiply by 4096 / decks, rounded up, is exact. */
function ranksAt<T>(places: usize, deckCount: i32): v128 {
  if (sizeof<T>() === 1) return v128.and(i16x8.shr_u(v128.load(places), deckCount + 1), all(15));
  const scale = i16x8.splat(<i16>((4096 + deckCount - 1) / deckCount));
  const lower = i16x8.shr_u(i16x8.mul(i16x8.shr_u(v128.load(places), 2), scale), 12);
  const upper = i16x8.shr_u(i16x8.mul(i16x8.shr_u(v128.load(places, VECTOR), 2), scale), 12);
  return i8x16.narrow_i16x8_s(lower, upper);
}

/** Adds a card to the hands at `before`, writes them to the next row, and returns their peaks. */
function take(before: usize, rank: v128, bonus: v128, mayStop: bool, winsOnCards: bool): v128 {
  const low = lowWith(v128.load(before, LOW), rank);
  const hasAce = aceWith(v128.load(before, HAS_ACE), rank);
  v128.store(before, low, ROW + LOW);
  v128.store(before, hasAce, ROW + HAS_ACE);
  if (!mayStop) return all(0);
  const mark = inline.always(markOf(low, softOf(low, hasAce, bonus), bonus, winsOnCards));
  const peak = i8x16.max_u(v128.load(before, PEAK), mark);
  v128.store(before, peak, ROW + PEAK);
  return peak;
}

/** Gives both sides of each waiting vector one more card, and returns how many vectors need yet another. */
function dealCard<T>(cards: i32, waiting: i32, playerSure: v128, dealerSure: v128): i32 {
  const deckCount = decks;
  const left = deckCount * SUITS * RANKS - 2 * (cards - 1);
  fillPicks<T>(NEW_PLAYER, waiting * sizeof<T>(), left);
  fillPicks<T>(NEW_DEALER, waiting * sizeof<T>(), left - 1);
  const bonus = all(aceBonus);
  const playerMayStop = cards >= fewestCards(PLAYER);
  const dealerMayStop = cards >= fewestCards(DEALER);
  const playerWins = cards === winningCards(PLAYER);
  const dealerWins = cards === winningCards(DEALER);
  const row = handsAt(PLAYER, cards - 1);
  let stillWaiting: usize = 0;
  for (let index: usize = 0; index < <usize>waiting; index++) {
    const vector = load<usize>(index * 4, WAITING);
    const before = row + vector;
    const at = index * VECTOR * sizeof<T>();
    inline.always(place<T>(at, before + ROW + PICKS, cards));
    if (sizeof<T>() === 2) place<T>(at + VECTOR, before + ROW + PICKS + HALF, cards);
    const playerRank = inline.always(ranksAt<T>(NEW_PLAYER + at, deckCount));
    const dealerRank = inline.always(ranksAt<T>(NEW_DEALER + at, deckCount));
    traceCards(<i32>(vector / VECTOR), PLAYER, playerRank);
    traceCards(<i32>(vector / VECTOR), DEALER, dealerRank);
    const playerPeak = inline.always(take(before, playerRank, bonus, playerMayStop, playerWins));
    const dealerPeak = inline.always(take(before + HAND, dealerRank, bonus, dealerMayStop, dealerWins));
    const draws = v128.or(i8x16.lt_s(playerPeak, playerSure), i8x16.lt_s(dealerPeak, dealerSure));
    store<i32>(vector, cards, DEALT);
    store<usize>(stillWaiting * 4, vector, WAITING);
    stillWaiting += <usize>v128.any_true(draws);
  }
  return <i32>stillWaiting;
}

/** Deals so many vectors, until each side has reached the total from which all its strategies stand. */
export function dealBatch<T>(vectors: i32, playerSure: i32, dealerSure: i32): void {
  for (let index = 0; index < vectors; index++) store<usize>(index * 4, <usize>index * VECTOR, WAITING);
  for (let cards = 1, waiting = vectors; waiting > 0 || cards <= SHORT_HAND; cards++) {
    if (waiting < vectors && cards <= SHORT_HAND) {
      memory.fill(handsAt(PLAYER, cards) + PEAK, 0, COLUMN);
      memory.fill(handsAt(DEALER, cards) + PEAK, 0, COLUMN);
    }
    waiting = dealCard<T>(cards, waiting, all(playerSure), all(dealerSure));
  }
}
