// The piles of a batch of tables. A pile is not shuffled but counted: for each rank, how many cards of that rank or
// lower it holds. To draw is to pick one of the cards that are left, by its number, and to count that card out.
//
// The discards need no count. At a reshuffle the new pile is the pack less the cards that are held.

import { bitsAt } from "./addresses";
import { clearCardCount } from "./card-count";
import { all, BATCH, COLUMN, fillColumn, LANES, reserve, VECTOR } from "./lanes";
import { fairPick, storeQuickPicks } from "./picks";
import { decks, MOST_CARDS, MOST_RANKS, ranks, SUITS } from "./rules";
import { traceCards } from "./trace";
import { waitingAt } from "./waiting";

const NO_CARD: i32 = MOST_RANKS;

/** With up to so many ranks, the four counts before the last all equal the pile's size, and are not kept up. */
const SHORT_PACK: i32 = 9;

/** A column of counts for each rank, twice as long where they are i16. The last holds the piles' sizes. */
const RANK: usize = 2 * COLUMN + 64;
const COUNTS: usize = memory.data(MOST_RANKS * <i32>RANK, 64);
const SIZES: usize = COUNTS + <usize>(MOST_RANKS - 1) * RANK;

const PICKS: usize = memory.data(2 * <i32>COLUMN, 16);

/** Columns of ranks: each seat's first card, then the game in play. Those from `firstHeld` to `afterHeld` are held. */
let dealt: usize = 0;
let firstHeld: usize = 0;
let afterHeld: usize = 0;

/** The waiting tables whose pick must be made on its own, a bit each. */
const EXCEPTIONS: usize = memory.data(2 * BATCH + 8, 8);

// A reshuffle turns one table sideways, with a lane of T for each rank: the next rank in every byte, the counts of a full
// pack, and those of the new pile.
const NEXT_RANKS: usize = memory.data(32, 16);
const PACK: usize = memory.data(32, 16);
const NEW_PILE: usize = memory.data(32, 16);

export function preparePiles<T>(seats: i32): void {
  dealt = reserve(<usize>(seats + 2 * MOST_CARDS) * COLUMN);
  for (let rank = 0; rank < MOST_RANKS; rank++) {
    memory.fill(NEXT_RANKS + rank * sizeof<T>(), <u8>(rank + 1), sizeof<T>());
    store<T>(rank * sizeof<T>(), <T>(min(rank + 1, ranks) * SUITS * decks), PACK);
  }
}

/** Puts a full pack in every pile. */
export function fillPiles<T>(vectors: i32): void {
  for (let rank: usize = 0; rank < <usize>MOST_RANKS; rank++) {
    const count = v128.load_splat<T>(rank * sizeof<T>(), PACK);
    const column = COUNTS + rank * RANK;
    for (let at: usize = 0; at < <usize>vectors * VECTOR * sizeof<T>(); at += VECTOR) v128.store(column + at, count);
  }
}

const SAVED_COUNTS: usize = memory.data(MOST_RANKS * <i32>RANK, 64);

function copyPiles<T>(to: usize, from: usize, vectors: i32): void {
  for (let column: usize = 0; column < <usize>MOST_RANKS * RANK; column += RANK) {
    memory.copy(to + column, from + column, <usize>vectors * VECTOR * sizeof<T>());
  }
}

export function savePiles<T>(vectors: i32): void {
  copyPiles<T>(SAVED_COUNTS, COUNTS, vectors);
}

/** Goes back to the piles that were saved after the seats' first cards. Those still lie where they were dealt. */
export function restorePiles<T>(vectors: i32): void {
  copyPiles<T>(COUNTS, SAVED_COUNTS, vectors);
}

/** Discards all but the first cards of the seats from `seat` up to `seats`. Returns the column of that seat's card. */
export function holdFirstCards(seat: i32, seats: i32): usize {
  firstHeld = dealt + <usize>seat * COLUMN;
  afterHeld = dealt + <usize>seats * COLUMN;
  return firstHeld;
}

/** Counts the cards that a table does not hold, for one vector of ranks. */
function countNewPile<T>(table: usize, part: usize): void {
  const nextRanks = v128.load(part, NEXT_RANKS);
  let counts = v128.load(part, PACK);
  for (let at = firstHeld + table, stop = afterHeld; at < stop; at += COLUMN) {
    counts = v128.add<T>(counts, i8x16.gt_s(nextRanks, v128.load8_splat(at)));
  }
  v128.store(part, counts, NEW_PILE);
}

function setFourCounts<T>(counts: usize, from: usize): void {
  store<T>(counts, load<T>(from, NEW_PILE), COUNTS);
  store<T>(counts, load<T>(from + sizeof<T>(), NEW_PILE), COUNTS + RANK);
  store<T>(counts, load<T>(from + 2 * sizeof<T>(), NEW_PILE), COUNTS + 2 * RANK);
  store<T>(counts, load<T>(from + 3 * sizeof<T>(), NEW_PILE), COUNTS + 3 * RANK);
}

/** Gives a table its new pile, and returns that pile's size. */
function reshuffle<T>(table: usize): i32 {
  inline.always(countNewPile<T>(table, 0));
  if (sizeof<T>() === 2) inline.always(countNewPile<T>(table, VECTOR));
  const counts = table * sizeof<T>();
  inline.always(setFourCounts<T>(counts, 0));
  inline.always(setFourCounts<T>(counts + 4 * RANK, 4 * sizeof<T>()));
  if (ranks > SHORT_PACK) inline.always(setFourCounts<T>(counts + 8 * RANK, 8 * sizeof<T>()));
  const size = load<T>(12 * sizeof<T>(), NEW_PILE);
  store<T>(counts, size, SIZES);
  clearCardCount(table);
  return <i32>size;
}

/** Gives the mask of the piles that have only their bottom card. */
function onBottomCard<T>(vector: usize): v128 {
  const sizes = v128.load(vector * sizeof<T>(), SIZES);
  return i8x16.eq(
    sizeof<T>() === 1 ? sizes : i8x16.narrow_i16x8_s(sizes, v128.load(vector * 2, SIZES + VECTOR)),
    all(1),
  );
}

/**
 * Picks a card in each pile that is to give a card. All tables are done at once, and then the few exceptions one by one:
 * those whose bits may be unfair, and those that need a reshuffle first, which get a 1 in the column `marks`.
 */
function pickCards<T>(place: i32, wanted: usize, waiting: i32, marks: usize): void {
  const bits = bitsAt(place, waiting);
  for (let index = 0; index < waiting; index++) {
    const vector = waitingAt(index);
    const at = vector * sizeof<T>();
    const doubts = inline.always(storeQuickPicks<T>(PICKS + at, SIZES + at, bits + vector * 2));
    const exceptions = v128.or(i8x16.gt_s(doubts, all(0)), inline.always(onBottomCard<T>(vector)));
    store<u16>(index * 2, i8x16.bitmask(v128.and(v128.load(wanted + vector), exceptions)), EXCEPTIONS);
  }
  store<u64>(waiting * 2, 0, EXCEPTIONS);
  for (let index = 0; index < waiting; index += 4) {
    for (let lanes = load<u64>(index * 2, EXCEPTIONS); lanes !== 0; lanes &= lanes - 1) {
      const lane = index * LANES + <i32>ctz(lanes);
      const table = waitingAt(lane >> 4) + <usize>(lane & 15);
      let size = <i32>load<T>(table * sizeof<T>(), SIZES);
      if (size === 1) {
        size = inline.always(reshuffle<T>(table));
        store<u8>(marks + table, 1);
      }
      store<T>(table * sizeof<T>(), <T>inline.always(fairPick(load<u16>(bits + table * 2), size, place, table)), PICKS);
    }
  }
}

/** Counts the picked card out of four ranks' counts, and returns minus the number of those counts that it was among. */
function countOutOfFour<T>(counts: usize, pick: v128): v128 {
  const first = v128.load(counts, COUNTS);
  const second = v128.load(counts, COUNTS + RANK);
  const third = v128.load(counts, COUNTS + 2 * RANK);
  const fourth = v128.load(counts, COUNTS + 3 * RANK);
  const inFirst = v128.gt<T>(first, pick);
  const inSecond = v128.gt<T>(second, pick);
  const inThird = v128.gt<T>(third, pick);
  const inFourth = v128.gt<T>(fourth, pick);
  v128.store(counts, v128.add<T>(first, inFirst), COUNTS);
  v128.store(counts, v128.add<T>(second, inSecond), COUNTS + RANK);
  v128.store(counts, v128.add<T>(third, inThird), COUNTS + 2 * RANK);
  v128.store(counts, v128.add<T>(fourth, inFourth), COUNTS + 3 * RANK);
  return v128.add<T>(v128.add<T>(inFirst, inSecond), v128.add<T>(inThird, inFourth));
}

/**
 * Takes the cards at one vector of picks, and returns their ranks less `NO_CARD`. A lane that wants none picks a number
 * past its last, and gets no card.
 */
function takeOut<T>(counts: usize, wanted: v128, short: bool): v128 {
  const sizes = v128.load(counts, SIZES);
  const pick = v128.or(v128.load(counts, PICKS), v128.andnot(sizes, wanted));
  v128.store(counts, v128.add<T>(sizes, wanted), SIZES);
  let rank = v128.add<T>(wanted, inline.always(countOutOfFour<T>(counts, pick)));
  rank = v128.add<T>(rank, inline.always(countOutOfFour<T>(counts + 4 * RANK, pick)));
  if (short) return v128.add<T>(rank, v128.and(wanted, sizeof<T>() === 1 ? all(-4) : i16x8.splat(-4)));
  return v128.add<T>(rank, inline.always(countOutOfFour<T>(counts + 8 * RANK, pick)));
}

/** Takes the picked cards out of a vector's piles, and gives their ranks. They are held in the column `cards`. */
export function takeCards<T>(vector: usize, wants: v128, cards: usize): v128 {
  const short = ranks <= SHORT_PACK;
  const offsets =
    sizeof<T>() === 1
      ? inline.always(takeOut<T>(vector, wants, short))
      : i8x16.narrow_i16x8_s(
          inline.always(takeOut<T>(2 * vector, i16x8.extend_low_i8x16_s(wants), short)),
          inline.always(takeOut<T>(2 * vector + VECTOR, i16x8.extend_high_i8x16_s(wants), short)),
        );
  const drawn = i8x16.add(offsets, all(NO_CARD));
  v128.store(cards + vector, drawn);
  traceCards(vector, 0, drawn);
  return drawn;
}

/**
 * Picks a card at each table of the waiting vectors that the column of masks `wanted` names. Returns the column that is to
 * hold them, for `takeCards` to fill.
 * @param reshuffled A column in which each table that is reshuffled gets a 1.
 */
export function startDraw<T>(place: i32, wanted: usize, waiting: i32, vectors: i32, reshuffled: usize): usize {
  inline.always(pickCards<T>(place, wanted, waiting, reshuffled));
  const cards = afterHeld;
  afterHeld += COLUMN;
  if (waiting < vectors) fillColumn(cards, vectors, NO_CARD);
  return cards;
}
