// Four copies of Blackman and Vigna's xoshiro128++, one in each 32-bit lane.

import { all, VECTOR } from "./lanes";

/** Where the host writes a block's key: the first word of each of the four generators, then the second, and so on. */
export const KEY: usize = memory.data(64, 16);

const STATE: usize = memory.data(64, 16);

/** Goes to the start of the block's stream. */
export function restart(): void {
  memory.copy(STATE, KEY, 4 * VECTOR);
}

function rotateLeft(words: v128, bits: i32): v128 {
  return v128.or(i32x4.shl(words, bits), i32x4.shr_u(words, 32 - bits));
}

/** Gives non-zero in the 16-bit lanes where bits times bound has a low half under `least`. */
export function lowHalfUnder(bits: v128, bounds: v128, least: v128): v128 {
  return i16x8.sub_sat_u(least, i16x8.mul(bits, bounds));
}

/** Makes many vectors of random bits in one loop, so that the state stays in registers. */
function fill(out: usize, bytes: usize, sifts: bool, bounds: v128, least: v128): void {
  let a = v128.load(STATE);
  let b = v128.load(STATE, 16);
  let c = v128.load(STATE, 32);
  let d = v128.load(STATE, 48);
  for (const stop = out + bytes; out < stop; ) {
    const bits = i32x4.add(rotateLeft(i32x4.add(a, d), 7), a);
    v128.store(out, bits);
    if (!sifts || !v128.any_true(lowHalfUnder(bits, bounds, least))) out += VECTOR;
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
}

/** Writes whole vectors of random bits, leaving out those with a low half under `least`: picks.ts says why. */
export function fillSifted(out: usize, bytes: usize, bounds: v128, least: v128): void {
  inline.always(fill(out, bytes, true, bounds, least));
}

/** Writes whole vectors of random bits, and leaves none out. */
export function fillRandom(out: usize, bytes: usize): void {
  inline.always(fill(out, bytes, false, all(0), all(0)));
}
