// Deals a batch of lone games from fresh piles, once for the whole grid.
//
// In a shuffled pile any set of places is as good as any other, so the player takes the odd cards and the dealer the
// even ones, and each draws on until all of its strategies would have stopped. A strategy's hand is then the start of
// that run of cards, and the odds are those of the real order of play.

import { drawPair, NEW_RANKS } from "./fresh-piles";
import { all, COLUMN, fillColumn, VECTOR } from "./lanes";
import {
  aceBonuses,
  DEALER,
  fewestCards,
  hardTotals,
  hasTwoAces,
  isAce,
  lowWith,
  MOST_CARDS,
  markOf,
  PLAYER,
  rankValues,
  softOf,
  TWENTY_ONE,
  winningCards,
  withFiveCards,
} from "./rules";
import { traceCards } from "./trace";
import { keepWaiting, waitForAll, waitingAt } from "./waiting";

// For each number of cards there is a row of columns, the player's hands and then the dealer's.
export const LOW: usize = 0;
export const HAS_ACE: usize = COLUMN;
/** A peak is also 0 past the cards that were dealt. */
export const PEAK: usize = 2 * COLUMN;
const HAND: usize = 3 * COLUMN;
/** The padding keeps one row's stores from seeming to clash with the loads of the row before. */
export const ROW: usize = 2 * HAND + 256;

/** Every vector has a peak for so many cards, dealt or not, so that they can be read without a loop. */
export const SHORT_HAND: i32 = 5;

const ROWS: usize = memory.data(<i32>ROW * (MOST_CARDS + 1), 64);

/** For each vector, how many cards each side was dealt. */
const DEALT: usize = memory.data(<i32>COLUMN, 16);

/** The most cards that a side of any vector was dealt. */
export let mostDealt: i32 = 0;

/** The address of a side's hands after so many cards. */
export function handsAt(side: i32, cards: i32): usize {
  return ROWS + <usize>cards * ROW + <usize>side * HAND;
}

export function cardsDealt(vector: usize): i32 {
  return load<i32>(vector, DEALT);
}

/** Adds a card to the hands at `before`, writes them to the next row, and returns their peaks. */
function take(before: usize, rank: v128, values: v128, hardFrom: v128, bonus: v128): v128 {
  const low = lowWith(v128.load(before, LOW), rank, values);
  const hasAce = v128.or(v128.load(before, HAS_ACE), isAce(rank));
  const peak = i8x16.max_u(v128.load(before, PEAK), markOf(low, softOf(low, hasAce, hardFrom), bonus));
  v128.store(before, low, ROW + LOW);
  v128.store(before, hasAce, ROW + HAS_ACE);
  v128.store(before, peak, ROW + PEAK);
  return peak;
}

/** Gives both sides their new cards, and returns how many vectors have a peak that is still under its goal. */
function takePair(cards: i32, waiting: i32, playerGoal: v128, dealerGoal: v128): i32 {
  const values = rankValues();
  const hardFrom = hardTotals();
  const bonus = aceBonuses();
  const row = handsAt(PLAYER, cards - 1);
  let kept = 0;
  for (let index = 0; index < waiting; index++) {
    const vector = waitingAt(index);
    const playerRank = v128.load(<usize>index * 2 * VECTOR, NEW_RANKS);
    const dealerRank = v128.load(<usize>index * 2 * VECTOR, NEW_RANKS + VECTOR);
    traceCards(vector, PLAYER, playerRank);
    traceCards(vector, DEALER, dealerRank);
    const playerPeak = inline.always(take(row + vector, playerRank, values, hardFrom, bonus));
    const dealerPeak = inline.always(take(row + vector + HAND, dealerRank, values, hardFrom, bonus));
    store<i32>(vector, cards, DEALT);
    kept = keepWaiting(kept, vector, v128.or(i8x16.lt_s(playerPeak, playerGoal), i8x16.lt_s(dealerPeak, dealerGoal)));
  }
  return kept;
}

/** The same for the first cards, where no hand may stop on one. Their peaks stay 0. */
function takeFirstPair(vectors: i32): void {
  const values = rankValues();
  for (let vector: usize = 0; vector < <usize>vectors * VECTOR; vector += VECTOR) {
    const playerRank = v128.load(vector * 2, NEW_RANKS);
    const dealerRank = v128.load(vector * 2, NEW_RANKS + VECTOR);
    traceCards(vector, PLAYER, playerRank);
    traceCards(vector, DEALER, dealerRank);
    v128.store(vector, i8x16.swizzle(values, playerRank), ROWS + ROW + LOW);
    v128.store(vector, isAce(playerRank), ROWS + ROW + HAS_ACE);
    v128.store(vector, i8x16.swizzle(values, dealerRank), ROWS + ROW + HAND + LOW);
    v128.store(vector, isAce(dealerRank), ROWS + ROW + HAND + HAS_ACE);
  }
}

// The rules that turn on the number of cards are applied to whole rows, which keeps them out of the loop above.

function goalOf(side: i32, cards: i32, sure: i32): v128 {
  if (cards < fewestCards(side)) return all(i8.MAX_VALUE);
  return all(cards >= winningCards(side) ? 0 : sure);
}

/** Every vector is dealt a second card, so the new ranks are still in the order of the vectors. */
function countTwoAces(side: i32, vectors: i32): void {
  const twentyOne = all(TWENTY_ONE);
  for (let vector: usize = 0; vector < <usize>vectors * VECTOR; vector += VECTOR) {
    const first = handsAt(side, 1) + vector;
    const both = v128.and(v128.load(first, HAS_ACE), isAce(v128.load(vector * 2 + <usize>side * VECTOR, NEW_RANKS)));
    v128.store(first, v128.bitselect(twentyOne, v128.load(first, ROW + LOW), both), ROW + LOW);
    v128.store(first, v128.bitselect(twentyOne, v128.load(first, ROW + PEAK), both), ROW + PEAK);
  }
}

function applyCardRules(side: i32, cards: i32, vectors: i32): void {
  if (cards === 2 && hasTwoAces(side)) countTwoAces(side, vectors);
  const peaks = handsAt(side, cards) + PEAK;
  if (cards < fewestCards(side)) fillColumn(peaks, vectors, 0);
  if (cards !== winningCards(side)) return;
  for (let vector: usize = 0; vector < <usize>vectors * VECTOR; vector += VECTOR) {
    const peak = v128.load(peaks + vector);
    // A vector that was not dealt this card has no such hand.
    v128.store(peaks + vector, v128.and(withFiveCards(peak), i8x16.gt_s(peak, all(0))));
  }
}

/** Deals so many vectors, until each side has reached the total from which all its strategies stand. */
export function dealBatch<T>(vectors: i32, playerSure: i32, dealerSure: i32): void {
  waitForAll(vectors);
  for (let cards = 1, waiting = vectors; waiting > 0 || cards <= SHORT_HAND; cards++) {
    if (waiting < vectors && cards <= SHORT_HAND) {
      fillColumn(handsAt(PLAYER, cards) + PEAK, vectors, 0);
      fillColumn(handsAt(DEALER, cards) + PEAK, vectors, 0);
    }
    if (waiting === 0) continue;
    mostDealt = cards;
    drawPair<T>(cards, waiting);
    if (cards < fewestCards(DEALER)) {
      takeFirstPair(vectors);
      continue;
    }
    waiting = takePair(cards, waiting, goalOf(PLAYER, cards, playerSure), goalOf(DEALER, cards, dealerSure));
    applyCardRules(PLAYER, cards, vectors);
    applyCardRules(DEALER, cards, vectors);
  }
}
