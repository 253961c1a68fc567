// A pick is a number below a bound, each exactly as likely, by Lemire's method: multiply 16 random bits by the bound
// and keep the product's high half. The 65536 mod bound products with the smallest low halves are the ones that would
// favour some picks, and a vector that holds one is thrown away whole.
//
// T is the type of a pick: i8 while the pack has at most two decks, and i16 beyond, where sixteen picks take two vectors.

import { VECTOR } from "./lanes";
import { randomWords } from "./random";

const SCRATCH: usize = memory.data(32, 16);

/**
 * The high halves of eight products. WebAssembly has no such multiply, but a dot product against a zero gives the whole
 * product of every other lane. It takes the bits as signed, so half the results are one bound too low: see `lifted`.
 */
function highHalves(words: v128, bounds: v128): v128 {
  const even = i32x4.dot_i16x8_s(words, v128.and(bounds, i32x4.splat(0xffff)));
  const odd = i32x4.dot_i16x8_s(words, v128.andnot(bounds, i32x4.splat(0xffff)));
  return v128.shuffle<i16>(i32x4.shr_u(even, 16), odd, 0, 9, 2, 11, 4, 13, 6, 15);
}

/** Adds the bound to the negative picks, which read as unsigned are the larger of the two. */
function lifted<T>(picks: v128, bounds: v128): v128 {
  const raised = v128.add<T>(picks, bounds);
  return sizeof<T>() === 1 ? i8x16.min_u(picks, raised) : i16x8.min_u(picks, raised);
}

/** Non-zero in the lanes whose product has a low half under `least`. */
function lowHalfUnder(words: v128, bounds: v128, least: v128): v128 {
  return i16x8.sub_sat_u(least, i16x8.mul(words, bounds));
}

/** Writes so many vectors of picks, all below one bound. */
export function fillPicks<T>(out: usize, vectors: i32, bound: i32): void {
  const bounds = i16x8.splat(<i16>bound);
  const least = i16x8.splat(<i16>(65536 % bound));
  const stride: usize = sizeof<T>() === 1 ? 2 * VECTOR : VECTOR;
  const end = out + <usize>vectors * VECTOR;
  while (out < end) {
    const wanted = ((end - out) / VECTOR) * stride;
    for (let at = randomWords(<i32>(wanted / VECTOR)), last = at + wanted; at < last; at += stride) {
      const words = v128.load(at);
      let picks = inline.always(highHalves(words, bounds));
      let unfair = lowHalfUnder(words, bounds, least);
      if (sizeof<T>() === 1) {
        const more = v128.load(at, VECTOR);
        picks = i8x16.narrow_i16x8_s(picks, inline.always(highHalves(more, bounds)));
        unfair = v128.or(unfair, lowHalfUnder(more, bounds, least));
      }
      v128.store(out, lifted<T>(picks, v128.splat<T>(<T>bound)));
      if (!v128.any_true(unfair)) out += VECTOR;
    }
  }
}

function isUnfair(words: v128, bounds: v128): bool {
  v128.store(SCRATCH, i16x8.mul(words, bounds));
  v128.store(SCRATCH, bounds, VECTOR);
  for (let at = SCRATCH; at < SCRATCH + VECTOR; at += 2) {
    if (<i32>load<u16>(at) < 65536 % <i32>load<u16>(at, VECTOR)) return true;
  }
  return false;
}

/** One vector of picks, each below its own lane's bound. Remainders are slow, so they wait for a low half under the bound. */
export function picksBelow<T>(bounds: v128): v128 {
  const narrow = sizeof<T>() === 1;
  const lower = narrow ? i16x8.extend_low_i8x16_u(bounds) : bounds;
  const upper = narrow ? i16x8.extend_high_i8x16_u(bounds) : bounds;
  while (true) {
    const at = randomWords(narrow ? 2 : 1);
    const words = v128.load(at);
    const more = narrow ? v128.load(at, VECTOR) : words;
    const suspect = v128.or(lowHalfUnder(words, lower, lower), lowHalfUnder(more, upper, upper));
    if (v128.any_true(suspect) && (isUnfair(words, lower) || isUnfair(more, upper))) continue;
    const picks = inline.always(highHalves(words, lower));
    return lifted<T>(narrow ? i8x16.narrow_i16x8_s(picks, inline.always(highHalves(more, upper))) : picks, bounds);
  }
}
