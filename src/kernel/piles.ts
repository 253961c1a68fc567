// The piles of sixteen tables. A pile is not shuffled but counted: for each rank, how many cards of that rank or lower
// it holds. To draw is to pick a place among the cards that are left and to count that card out.
//
// The discards need no count. At a reshuffle the new pile is the pack less the cards that are held.

import { all, LANES, VECTOR } from "./lanes";
import { picksBelow } from "./picks";
import { decks, MOST_CARDS, RANKS, SUITS } from "./rules";
import { traceCards } from "./trace";

const MOST_SEATS: i32 = 8 * SUITS * RANKS;

/** The bytes of one rank's counts: one vector of i8, or two of i16. */
const RANK: usize = 2 * VECTOR;
const SIZE: usize = <usize>(RANKS - 1) * RANK;
const COUNTS: usize = memory.data(RANKS * <i32>RANK, 16);

/** The ranks that are held: the first cards of the seats that have yet to finish, then the rest of the game in play. */
const HELD: usize = memory.data((MOST_SEATS + 2 * MOST_CARDS) * 16, 16);
let firstHeld: usize = HELD;
let endOfHeld: usize = HELD;

/** How many of each rank one table holds, and of the rank that is no card. */
const HELD_OF_RANK: usize = memory.data(16, 16);

/** Puts a full pack in every pile. */
export function fillPiles<T>(): void {
  for (let rank = 0; rank < RANKS; rank++) {
    const count = v128.splat<T>(<T>((rank + 1) * SUITS * decks));
    v128.store(COUNTS + <usize>rank * RANK, count);
    v128.store(COUNTS + <usize>rank * RANK, count, VECTOR);
  }
}

/** Discards all but the first cards of the seats from `seat` up to `seats`. */
export function holdFirstCards(seat: i32, seats: i32): void {
  firstHeld = HELD + <usize>seat * VECTOR;
  endOfHeld = HELD + <usize>seats * VECTOR;
}

/** The first card of the seat whose turn it is. */
export function firstCard(): v128 {
  return v128.load(firstHeld);
}

function reshuffle<T>(lane: usize): void {
  v128.store(HELD_OF_RANK, all(0));
  for (let at = firstHeld + lane; at < endOfHeld; at += VECTOR) {
    const rank = <usize>load<u8>(at);
    store<u8>(rank, load<u8>(rank, HELD_OF_RANK) + 1, HELD_OF_RANK);
  }
  const copies = SUITS * decks;
  let count = 0;
  for (let rank: usize = 0; rank < <usize>RANKS; rank++) {
    count += copies - <i32>load<u8>(rank, HELD_OF_RANK);
    store<T>(rank * RANK + lane * sizeof<T>(), <T>count, COUNTS);
  }
}

/** Counts the picked card out of one rank's count, and returns the mask of the lanes where it was among them. */
function countOut<T>(at: usize, rank: i32, pick: v128): v128 {
  const count = v128.load(at + <usize>rank * RANK);
  const among = v128.gt<T>(count, pick);
  v128.store(at + <usize>rank * RANK, v128.add<T>(count, among));
  return among;
}

function countOutOfFour<T>(at: usize, rank: i32, pick: v128): v128 {
  const lower = v128.add<T>(inline.always(countOut<T>(at, rank, pick)), inline.always(countOut<T>(at, rank + 1, pick)));
  const upper = v128.add<T>(
    inline.always(countOut<T>(at, rank + 2, pick)),
    inline.always(countOut<T>(at, rank + 3, pick)),
  );
  return v128.add<T>(lower, upper);
}

/** Draws for one vector of counts. A lane that takes no card picks the place past its last, and so gets rank 13. */
function drawFrom<T>(at: usize, wanted: v128): v128 {
  const left = v128.load(at, SIZE);
  const pick = v128.bitselect(inline.always(picksBelow<T>(left)), left, wanted);
  let rank = v128.add<T>(v128.splat<T>(<T>RANKS), inline.always(countOut<T>(at, 12, pick)));
  rank = v128.add<T>(rank, inline.always(countOutOfFour<T>(at, 0, pick)));
  rank = v128.add<T>(rank, inline.always(countOutOfFour<T>(at, 4, pick)));
  return v128.add<T>(rank, inline.always(countOutOfFour<T>(at, 8, pick)));
}

function onBottomCard<T>(): v128 {
  const lower = v128.eq<T>(v128.load(COUNTS, SIZE), v128.splat<T>(<T>1));
  if (sizeof<T>() === 1) return lower;
  return i8x16.narrow_i16x8_s(lower, i16x8.eq(v128.load(COUNTS, SIZE + VECTOR), i16x8.splat(1)));
}

/** Draws a card in each lane of a mask, reshuffling where only the bottom card is left, and returns the ranks. */
export function draw<T>(wanted: v128): v128 {
  for (let lanes = i8x16.bitmask(v128.and(wanted, onBottomCard<T>())); lanes !== 0; lanes &= lanes - 1) {
    reshuffle<T>(<usize>ctz(lanes));
  }
  const ranks =
    sizeof<T>() === 1
      ? inline.always(drawFrom<T>(COUNTS, wanted))
      : i8x16.narrow_i16x8_s(
          drawFrom<T>(COUNTS, i16x8.extend_low_i8x16_s(wanted)),
          drawFrom<T>(COUNTS + VECTOR, i16x8.extend_high_i8x16_s(wanted)),
        );
  v128.store(endOfHeld, ranks);
  endOfHeld += <usize>LANES;
  traceCards(0, 0, ranks);
  return ranks;
}
