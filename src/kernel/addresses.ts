// The random bits of a table's draws. Each draw has an address: the table, the round, the seat, the side, and the number
// of the card in that hand. The bits depend on the block and the address alone. So every cell gets the same bits for the
// same draw, whatever it drew before, and the luck of two cells mostly cancels in the gap between them.
//
// A place is an address less the table, so all the tables draw at one place together. A draw's bits are a hash of its
// table's key and its place's.

import { COLUMN, pinned, reserve, VECTOR } from "./lanes";
import { fillRandom, restart } from "./random";
import { waitingAt } from "./waiting";

const BLOCK_KEY: usize = memory.data(16, 16);

/** Two vectors for each vector of tables. A lane of 32 bits gives two tables 16 bits each. */
const TABLE_KEYS: usize = memory.data(2 * <i32>COLUMN, 16);

/** The multipliers of Chris Wellons's hash "lowbias32". */
const MULTIPLIERS: usize = memory.data<u32>(
  [0x7feb352d, 0x7feb352d, 0x7feb352d, 0x7feb352d, 0x846ca68b, 0x846ca68b, 0x846ca68b, 0x846ca68b],
  16,
);

/** 2^32 divided by the golden ratio, which sets neighbouring numbers far apart. */
const GOLDEN: i32 = <i32>0x9e3779b9;

/** The places that a hand has, which is more than it can have cards. */
const HAND: i32 = 32;

/** What each later attempt adds to a place. No table plays the million games that would reach it. */
const ATTEMPT: i32 = 1 << 26;

/** Numbers a place. `game` counts a table's games from the start of the block, and `card` a hand's cards from 1. */
export function placeOf(game: i32, side: i32, card: i32): i32 {
  return (game * 2 + side) * HAND + card;
}

/** Stirs each lane so that every bit of it depends on all. No two values give the same result, so fair bits stay fair. */
function mix(words: v128): v128 {
  words = i32x4.mul(words, v128.load(MULTIPLIERS));
  words = i32x4.mul(v128.xor(words, i32x4.shr_u(words, 15)), v128.load(MULTIPLIERS, VECTOR));
  return v128.xor(words, i32x4.shr_u(words, 16));
}

function placeKey(place: i32): v128 {
  return pinned(inline.always(mix(i32x4.add(v128.load(BLOCK_KEY), i32x4.splat(place * GOLDEN)))));
}

/** Writes 16 bits for each of a vector's tables, where they belong in the double column at `out`. */
function hashVector(out: usize, key: v128, vector: usize): void {
  const at = vector * 2;
  v128.store(out + at, inline.always(mix(v128.xor(key, v128.load(at, TABLE_KEYS)))));
  v128.store(out + at, inline.always(mix(v128.xor(key, v128.load(at, TABLE_KEYS + VECTOR)))), VECTOR);
}

const BITS: usize = memory.data(2 * <i32>COLUMN, 16);
const LATER_BITS: usize = memory.data(2 * <i32>COLUMN, 16);

/** Gives a table's bits at a later attempt, which a draw takes if its bits are thrown away. That moves no other draw. */
export function laterBits(place: i32, table: usize, attempt: i32): i32 {
  hashVector(LATER_BITS, placeKey(place + attempt * ATTEMPT), table & ~(VECTOR - 1));
  return load<u16>(table * 2, LATER_BITS);
}

// Cells that play a round one after the other hash it only once. Each of the first cards of each hand has a shelf, which
// holds the number of a place, and then its bits.
const SHELVED_CARDS: i32 = 6;
const SHELF: usize = VECTOR + 2 * COLUMN;
let shelves: usize = 0;
let shelfCount: i32 = 0;

/** The vectors of tables on a shelf, or 0 while the shelves are not in use. */
let shelvedVectors: i32 = 0;

export function reserveShelves(seats: i32): void {
  shelfCount = seats * 2 * SHELVED_CARDS;
  shelves = reserve(<usize>shelfCount * SHELF);
}

/** Takes a block's keys from the start of its stream. With `isShared`, several cells are going to play each round. */
export function chooseKeys(vectors: i32, isShared: bool): void {
  restart();
  fillRandom(BLOCK_KEY, VECTOR);
  fillRandom(TABLE_KEYS, <usize>vectors * 2 * VECTOR);
  shelvedVectors = isShared ? vectors : 0;
  for (let shelf = 0; isShared && shelf < shelfCount; shelf++) store<i32>(shelves + <usize>shelf * SHELF, 0);
}

/** Gives the address of a place's bits, 16 for each table. Those of the waiting vectors are there, at least. */
export function bitsAt(place: i32, waiting: i32): usize {
  const card = place & (HAND - 1);
  if (shelvedVectors === 0 || card > SHELVED_CARDS) {
    const key = inline.always(placeKey(place));
    for (let index = 0; index < waiting; index++) inline.always(hashVector(BITS, key, waitingAt(index)));
    return BITS;
  }
  const shelf = shelves + <usize>(((place / HAND) * SHELVED_CARDS + card - 1) % shelfCount) * SHELF;
  if (load<i32>(shelf) !== place) {
    store<i32>(shelf, place);
    const key = inline.always(placeKey(place));
    for (let vector: usize = 0; vector < <usize>shelvedVectors * VECTOR; vector += VECTOR) {
      inline.always(hashVector(shelf + VECTOR, key, vector));
    }
  }
  return shelf + VECTOR;
}
