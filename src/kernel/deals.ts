// Deals a batch of lone games from fresh piles, once for the whole grid.
//
// In a shuffled pile any set of places is as good as any other, so the player takes the odd cards and the dealer the
// even ones, and each draws on until all of its strategies would have stopped. A strategy's hand is then the start of
// those cards, and the odds are those of the real order of play.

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
/** Where a hand's peak lies. A peak is also 0 past the cards that were dealt. */
export const PEAK: usize = 2 * COLUMN;
const HAND: usize = 3 * COLUMN;
/** The bytes in a row. The padding keeps one row's stores from seeming to clash with the loads of the row before. */
export const ROW: usize = 2 * HAND + 256;

/** The cards for which every vector has a peak, dealt or not, so that they can be read without a loop. */
export const SHORT_HAND: i32 = 5;

const ROWS: usize = memory.data(<i32>ROW * (MOST_CARDS + 1), 64);

/** For each vector, how many cards each side was dealt. */
const DEALT: usize = memory.data(<i32>COLUMN, 16);

/** The most cards that a side of any vector was dealt. */
export let mostDealt: i32 = 0;

/** Gives the address of a side's hands after so many cards. */
export function handsAt(side: i32, cards: i32): usize {
  return ROWS + <usize>cards * ROW + <usize>side * HAND;
}

export function cardsDealt(vector: usize): i32 {
  return load<i32>(vector, DEALT);
}

/**
 * The one row to which each card from the second on is written, when each side has one limit. The last peak is then the
 * end and the hands on the way do not matter, which spares the cache and the search for the ends.
 */
export const ENDS_ROW: i32 = 2;

/** Adds a card to the hands at `before`, writes them to `after`, and returns their peaks. */
function take(
  before: usize,
  after: usize,
  rank: v128,
  sure: v128,
  winsOnCards: bool,
  values: v128,
  hardFrom: v128,
  bonus: v128,
): v128 {
  const low = lowWith(v128.load(before, LOW), rank, values);
  const hasAce = v128.or(v128.load(before, HAS_ACE), isAce(rank));
  let peak = v128.load(before, PEAK);
  let mark = markOf(low, softOf(low, hasAce, hardFrom), bonus);
  if (winsOnCards) mark = withFiveCards(mark);
  peak = i8x16.max_u(peak, v128.and(mark, i8x16.lt_s(peak, sure)));
  v128.store(after, low, LOW);
  v128.store(after, hasAce, HAS_ACE);
  v128.store(after, peak, PEAK);
  return peak;
}

/** Gives both sides their new cards, and returns how many vectors have a peak that is still under its sure total. */
function takePair(
  cards: i32,
  waiting: i32,
  rowBefore: usize,
  rowAfter: usize,
  playerSure: v128,
  dealerSure: v128,
): i32 {
  const values = rankValues();
  const hardFrom = hardTotals();
  const bonus = aceBonuses();
  const playerMayWin = cards === winningCards(PLAYER);
  const dealerMayWin = cards === winningCards(DEALER);
  let kept = 0;
  for (let index = 0; index < waiting; index++) {
    const vector = waitingAt(index);
    const playerRank = v128.load(<usize>index * 2 * VECTOR, NEW_RANKS);
    const dealerRank = v128.load(<usize>index * 2 * VECTOR, NEW_RANKS + VECTOR);
    traceCards(vector, PLAYER, playerRank);
    traceCards(vector, DEALER, dealerRank);
    const before = rowBefore + vector;
    const after = rowAfter + vector;
    const player = inline.always(take(before, after, playerRank, playerSure, playerMayWin, values, hardFrom, bonus));
    const dealer = inline.always(
      take(before + HAND, after + HAND, dealerRank, dealerSure, dealerMayWin, values, hardFrom, bonus),
    );
    store<i32>(vector, cards, DEALT);
    kept = keepWaiting(kept, vector, v128.or(i8x16.lt_s(player, playerSure), i8x16.lt_s(dealer, dealerSure)));
  }
  return kept;
}

/** Starts the hands. Their peaks stay 0, but for a dealer who may stand on one card. */
function takeFirstPair(vectors: i32): void {
  const values = rankValues();
  const dealerMayStand = fewestCards(DEALER) === 1;
  for (let vector: usize = 0; vector < <usize>vectors * VECTOR; vector += VECTOR) {
    const playerRank = v128.load(vector * 2, NEW_RANKS);
    const dealerRank = v128.load(vector * 2, NEW_RANKS + VECTOR);
    traceCards(vector, PLAYER, playerRank);
    traceCards(vector, DEALER, dealerRank);
    v128.store(vector, i8x16.swizzle(values, playerRank), ROWS + ROW + LOW);
    v128.store(vector, isAce(playerRank), ROWS + ROW + HAS_ACE);
    const low = i8x16.swizzle(values, dealerRank);
    const hasAce = isAce(dealerRank);
    v128.store(vector, low, ROWS + ROW + HAND + LOW);
    v128.store(vector, hasAce, ROWS + ROW + HAND + HAS_ACE);
    if (dealerMayStand) v128.store(vector, markOf(low, hasAce, aceBonuses()), ROWS + ROW + HAND + PEAK);
  }
}

/** Makes two aces 21. Every vector is dealt a second card, so the new ranks are still in the order of the vectors. */
function countTwoAces(side: i32, vectors: i32, sure: v128): void {
  const twentyOne = all(TWENTY_ONE);
  for (let vector: usize = 0; vector < <usize>vectors * VECTOR; vector += VECTOR) {
    const first = handsAt(side, 1) + vector;
    const drawsToAce = v128.and(v128.load(first, HAS_ACE), i8x16.lt_s(v128.load(first, PEAK), sure));
    const both = v128.and(drawsToAce, isAce(v128.load(vector * 2 + <usize>side * VECTOR, NEW_RANKS)));
    v128.store(first, v128.bitselect(twentyOne, v128.load(first, ROW + LOW), both), ROW + LOW);
    v128.store(first, v128.bitselect(twentyOne, v128.load(first, ROW + PEAK), both), ROW + PEAK);
  }
}

/** Deals so many vectors, until each side has reached its sure total. With `endsOnly`, see `ENDS_ROW`. */
export function dealBatch<T>(vectors: i32, playerSure: i32, dealerSure: i32, endsOnly: bool): void {
  waitForAll(vectors);
  drawPair<T>(1, vectors);
  takeFirstPair(vectors);
  for (let cards = 2, waiting = vectors; waiting > 0 || cards <= SHORT_HAND; cards++) {
    if (!endsOnly && waiting < vectors && cards <= SHORT_HAND) {
      fillColumn(handsAt(PLAYER, cards) + PEAK, vectors, 0);
      fillColumn(handsAt(DEALER, cards) + PEAK, vectors, 0);
    }
    if (waiting === 0) continue;
    mostDealt = cards;
    drawPair<T>(cards, waiting);
    const before = handsAt(PLAYER, endsOnly ? min(cards - 1, ENDS_ROW) : cards - 1);
    const after = handsAt(PLAYER, endsOnly ? ENDS_ROW : cards);
    waiting = takePair(cards, waiting, before, after, all(playerSure), all(dealerSure));
    if (cards === 2 && hasTwoAces(PLAYER)) countTwoAces(PLAYER, vectors, all(playerSure));
    if (cards === 2 && hasTwoAces(DEALER)) countTwoAces(DEALER, vectors, all(dealerSure));
  }
}
