// The random bits of a table's draws. Each draw has an address: the table, the round, the seat, the side, and the number
// of the card in that hand. The bits depend on the block and the address alone. So every cell gets the same bits for the
// same draw, whatever it drew before, and the luck of two cells mostly cancels in the gap between them.
//
// The draws of all tables at one such place are a column. A draw's bits are a hash of its table's key and its column's.

import { COLUMN, VECTOR } from "./lanes";
import { fillRandom, restart } from "./random";

const BLOCK_KEYS: usize = memory.data(2 * <i32>VECTOR, 16);

/** Two vectors for each vector of tables. A lane of 32 bits gives two tables 16 bits each. */
const TABLE_KEYS: usize = memory.data(2 * <i32>COLUMN, 16);

/** The multipliers of Chris Wellons's hash "lowbias32". */
const MULTIPLIERS: usize = memory.data<u32>(
  [0x7feb352d, 0x7feb352d, 0x7feb352d, 0x7feb352d, 0x846ca68b, 0x846ca68b, 0x846ca68b, 0x846ca68b],
  16,
);

/** 2^32 divided by the golden ratio, which sets neighbouring numbers far apart. */
const GOLDEN: i32 = <i32>0x9e3779b9;

/** Takes a block's keys from the start of its stream. */
export function chooseKeys(vectors: i32): void {
  restart();
  fillRandom(BLOCK_KEYS, 2 * VECTOR);
  fillRandom(TABLE_KEYS, <usize>vectors * 2 * VECTOR);
}

/** Numbers a column. `game` counts the seats' games from the start of the block, and `card` a hand's cards from 1. */
export function columnAt(game: i32, side: i32, card: i32): i32 {
  return (game * 2 + side) * 32 + card;
}

/** Stirs each lane so that every bit of it depends on all. No two values give the same result, so even bits stay even. */
function mix(words: v128): v128 {
  words = i32x4.mul(words, v128.load(MULTIPLIERS));
  words = i32x4.mul(v128.xor(words, i32x4.shr_u(words, 15)), v128.load(MULTIPLIERS, VECTOR));
  return v128.xor(words, i32x4.shr_u(words, 16));
}

/** Gives a column's key. A draw whose bits are thrown away tries the next `attempt`, and so moves no other draw. */
export function columnKey(column: i32, attempt: i32): v128 {
  const first = inline.always(mix(i32x4.add(v128.load(BLOCK_KEYS), i32x4.splat(column * GOLDEN))));
  return inline.always(mix(v128.xor(first, i32x4.add(v128.load(BLOCK_KEYS, VECTOR), i32x4.splat(attempt * GOLDEN)))));
}

/** Gives 16 bits for each of eight tables in a row, of which `table` is the first. */
export function bitsAt(key: v128, table: usize): v128 {
  return inline.always(mix(v128.xor(key, v128.load(table * 2, TABLE_KEYS))));
}
