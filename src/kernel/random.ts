import { BATCH, VECTOR } from "./lanes";

/** Where the host writes a block's key: the first word of each of four generators, then their second words, and so on. */
export const KEY: usize = memory.data(64, 16);

const STATE: usize = memory.data(64, 16);
const WORDS: usize = memory.data(2 * BATCH * 16, 16);

/** Goes to the start of the block's stream. */
export function restart(): void {
  memory.copy(STATE, KEY, 4 * VECTOR);
}

function rotateLeft(words: v128, bits: i32): v128 {
  return v128.or(i32x4.shl(words, bits), i32x4.shr_u(words, 32 - bits));
}

/**
 * Steps four copies of Blackman and Vigna's xoshiro128++, one in each 32-bit lane.
 * Returns the address of so many vectors of random bits, at most two batches, which last until the next call.
 */
export function randomWords(vectors: i32): usize {
  let a = v128.load(STATE);
  let b = v128.load(STATE, 16);
  let c = v128.load(STATE, 32);
  let d = v128.load(STATE, 48);
  for (let at: usize = 0, end = <usize>vectors * VECTOR; at < end; at += VECTOR) {
    v128.store(at, i32x4.add(rotateLeft(i32x4.add(a, d), 7), a), WORDS);
    const shifted = i32x4.shl(b, 9);
    c = v128.xor(c, a);
    d = v128.xor(d, b);
    b = v128.xor(b, c);
    a = v128.xor(a, d);
    c = v128.xor(c, shifted);
    d = rotateLeft(d, 11);
  }
  v128.store(STATE, a);
  v128.store(STATE, b, 16);
  v128.store(STATE, c, 32);
  v128.store(STATE, d, 48);
  return WORDS;
}
