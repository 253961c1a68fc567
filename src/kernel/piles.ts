// The piles of a batch of tables. A pile is not shuffled but counted: for each rank, how many cards of that rank or
// lower it holds. To draw is to pick a place among the cards that are left and to count that card out.
//
// The discards need no count. At a reshuffle the new pile is the pack less the cards that are held.

import { all, COLUMN, fillColumn, reserve, VECTOR } from "./lanes";
import { fillPicks } from "./picks";
import { decks, MOST_CARDS, MOST_RANKS, ranks, SUITS } from "./rules";
import { traceCards } from "./trace";
import { waitingAt } from "./waiting";

const NO_CARD: i32 = MOST_RANKS;

/** A column of counts for each rank, twice as long where they are i16. The last holds the piles' sizes. */
const RANK: usize = 2 * COLUMN + 64;
const COUNTS: usize = memory.data(MOST_RANKS * <i32>RANK, 64);
const SIZES: usize = COUNTS + <usize>(MOST_RANKS - 1) * RANK;

/** For each waiting vector in turn, its piles' sizes and the picks below them. */
const BOUNDS: usize = memory.data(2 * <i32>COLUMN, 16);
const PICKS: usize = memory.data(2 * <i32>COLUMN, 16);

/** Columns of ranks: each seat's first card, then the game in play. Those from `firstHeld` to `afterHeld` are held. */
let dealt: usize = 0;
let firstHeld: usize = 0;
let afterHeld: usize = 0;

/** For a reshuffle, which turns one table sideways: a lane for each rank, and how many of each the table does not hold. */
const EACH_RANK: usize = memory.data<u8>([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], 16);
const LEFT_OF_RANK: usize = memory.data(16, 16);

/** How many cards of each rank the pack has: none of the last ranks, if it is short. */
const PACK: usize = memory.data(16, 16);

export function preparePiles(seats: i32): void {
  dealt = reserve(<usize>(seats + 2 * MOST_CARDS) * COLUMN);
  memory.fill(PACK, <u8>(SUITS * decks), ranks);
}

/** Puts a full pack in every pile. */
export function fillPiles<T>(vectors: i32): void {
  for (let rank = 0; rank < MOST_RANKS; rank++) {
    const count = v128.splat<T>(<T>(min(rank + 1, ranks) * SUITS * decks));
    const column = COUNTS + <usize>rank * RANK;
    for (let at: usize = 0; at < <usize>vectors * VECTOR * sizeof<T>(); at += VECTOR) v128.store(column + at, count);
  }
}

/** Discards all but the first cards of the seats from `seat` up to `seats`. Returns the column of that seat's card. */
export function holdFirstCards(seat: i32, seats: i32): usize {
  firstHeld = dealt + <usize>seat * COLUMN;
  afterHeld = dealt + <usize>seats * COLUMN;
  return firstHeld;
}

function reshuffle<T>(table: usize): void {
  const eachRank = v128.load(EACH_RANK);
  let left = v128.load(PACK);
  for (let at = firstHeld + table, stop = afterHeld; at < stop; at += COLUMN) {
    left = i8x16.add(left, i8x16.eq(eachRank, v128.load8_splat(at)));
  }
  v128.store(LEFT_OF_RANK, left);
  let count = 0;
  for (let rank: usize = 0, at = table * sizeof<T>(); rank < <usize>MOST_RANKS; rank++, at += RANK) {
    count += <i32>load<u8>(rank, LEFT_OF_RANK);
    store<T>(at, <T>count, COUNTS);
  }
}

function onBottomCard<T>(vector: usize): v128 {
  if (sizeof<T>() === 1) return i8x16.eq(v128.load(vector, SIZES), all(1));
  return i8x16.eq(i8x16.narrow_i16x8_s(v128.load(2 * vector, SIZES), v128.load(2 * vector, SIZES + VECTOR)), all(1));
}

/** Reshuffles each pile that is to give a card and has only its bottom card, and gathers the piles' sizes. */
function readyPiles<T>(wanted: usize, waiting: i32): void {
  for (let index = 0; index < waiting; index++) {
    const vector = waitingAt(index);
    let lanes = i8x16.bitmask(v128.and(v128.load(wanted + vector), onBottomCard<T>(vector)));
    for (; lanes !== 0; lanes &= lanes - 1) inline.always(reshuffle<T>(vector + <usize>ctz(lanes)));
  }
  for (let index = 0; index < waiting; index++) {
    const sizes = SIZES + waitingAt(index) * sizeof<T>();
    const at = <usize>index * VECTOR * sizeof<T>();
    v128.store(at, v128.load(sizes), BOUNDS);
    if (sizeof<T>() === 2) v128.store(at, v128.load(sizes, VECTOR), BOUNDS + VECTOR);
  }
}

/** Counts the picked card out of one rank's count, and returns the mask of the lanes where it was among them. */
function countOut<T>(counts: usize, pick: v128): v128 {
  const count = v128.load(counts, COUNTS);
  const among = v128.gt<T>(count, pick);
  v128.store(counts, v128.add<T>(count, among), COUNTS);
  return among;
}

function countOutOfFour<T>(counts: usize, pick: v128): v128 {
  const lower = v128.add<T>(countOut<T>(counts, pick), countOut<T>(counts + RANK, pick));
  return v128.add<T>(lower, v128.add<T>(countOut<T>(counts + 2 * RANK, pick), countOut<T>(counts + 3 * RANK, pick)));
}

/** Takes the cards at one vector of picks. A lane that wants none picks the place past its last, and gets no card. */
function takeOut<T>(counts: usize, at: usize, wanted: v128): v128 {
  const pick = v128.bitselect(v128.load(at, PICKS), v128.load(at, BOUNDS), wanted);
  let rank = v128.add<T>(v128.splat<T>(<T>NO_CARD), countOut<T>(counts + 12 * RANK, pick));
  rank = v128.add<T>(rank, inline.always(countOutOfFour<T>(counts, pick)));
  rank = v128.add<T>(rank, inline.always(countOutOfFour<T>(counts + 4 * RANK, pick)));
  return v128.add<T>(rank, inline.always(countOutOfFour<T>(counts + 8 * RANK, pick)));
}

/** Draws a card at each table of the waiting vectors that the column of masks `wanted` names. Returns their column. */
export function draw<T>(wanted: usize, waiting: i32, vectors: i32): usize {
  readyPiles<T>(wanted, waiting);
  fillPicks<T>(PICKS, BOUNDS, waiting);
  const cards = afterHeld;
  afterHeld += COLUMN;
  if (waiting < vectors) fillColumn(cards, vectors, NO_CARD);
  for (let index = 0; index < waiting; index++) {
    const vector = waitingAt(index);
    const wants = v128.load(wanted + vector);
    const at = <usize>index * VECTOR * sizeof<T>();
    const drawn =
      sizeof<T>() === 1
        ? inline.always(takeOut<T>(vector, at, wants))
        : i8x16.narrow_i16x8_s(
            inline.always(takeOut<T>(2 * vector, at, i16x8.extend_low_i8x16_s(wants))),
            inline.always(takeOut<T>(2 * vector + VECTOR, at + VECTOR, i16x8.extend_high_i8x16_s(wants))),
          );
    v128.store(cards + vector, drawn);
    traceCards(vector, 0, drawn);
  }
  return cards;
}
