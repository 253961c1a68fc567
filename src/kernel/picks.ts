// A pick is a number below a bound, each exactly as likely, by Lemire's method: multiply 16 random bits by the bound
// and keep the product's high half. The 65536 mod bound products with the smallest low halves are the ones that would
// favour some picks, and bits that make one are thrown away: a whole vector in lone deals, and one table's at a table.
//
// T is the type of a pick: i8 while the pack has at most two decks, and i16 beyond, where sixteen picks take two vectors.

import { laterBits } from "./addresses";
import { all, COLUMN, pinned, VECTOR } from "./lanes";
import { fillSifted, lowHalfUnder } from "./random";

const BITS: usize = memory.data(2 * <i32>COLUMN, 16);
const MORE_BITS: usize = memory.data(2 * <i32>COLUMN, 16);
const EVEN_LANES: usize = memory.data<i16>([-1, 0, -1, 0, -1, 0, -1, 0], 16);

function evenOf(bounds: v128): v128 {
  return v128.and(bounds, v128.load(EVEN_LANES));
}

function oddOf(bounds: v128): v128 {
  return v128.andnot(bounds, v128.load(EVEN_LANES));
}

/**
 * Computes the high halves of eight products. WebAssembly has no such multiply, but a dot product against a zero gives
 * the whole product of every other lane. That takes the bits as signed, so half the results are one bound too low: see
 * `lifted`.
 */
function highHalves(bits: v128, evenBounds: v128, oddBounds: v128): v128 {
  const even = i32x4.shr_u(i32x4.dot_i16x8_s(bits, evenBounds), 16);
  return v128.shuffle<i16>(even, i32x4.dot_i16x8_s(bits, oddBounds), 0, 9, 2, 11, 4, 13, 6, 15);
}

/** Adds the bound to the negative picks, which read as unsigned are the larger of the two. */
function lifted<T>(picks: v128, bounds: v128): v128 {
  const raised = v128.add<T>(picks, bounds);
  return sizeof<T>() === 1 ? i8x16.min_u(picks, raised) : i16x8.min_u(picks, raised);
}

/** Writes random bits that are all fair to one bound. */
function fillFair(out: usize, bytes: usize, bound: i32): void {
  fillSifted(out, bytes, i16x8.splat(<i16>bound), i16x8.splat(<i16>(65536 % bound)));
}

/** Turns two vectors of bits into sixteen picks at `out`, where wide ones take every other vector. */
function storePicks<T>(out: usize, lower: v128, upper: v128, even: v128, odd: v128, bounds: v128): void {
  const lowerPicks = highHalves(lower, even, odd);
  const upperPicks = highHalves(upper, even, odd);
  if (sizeof<T>() === 1) {
    v128.store(out, lifted<T>(i8x16.narrow_i16x8_s(lowerPicks, upperPicks), bounds));
  } else {
    v128.store(out, lifted<T>(lowerPicks, bounds));
    v128.store(out + 2 * VECTOR, lifted<T>(upperPicks, bounds));
  }
}

/**
 * Writes picks for so many vectors of deals. A vector of picks below `bound` alternates with one below `bound` - 1.
 *
 * With one deck, 16 bits do for both picks. The low half of the first product is the second one's random bits, which
 * makes the two together Lemire's method for the product of their bounds. With more, too much would be thrown away.
 */
export function fillPickPairs<T>(out: usize, vectors: i32, bound: i32, oneDeck: bool): void {
  const bytes = <usize>vectors * 2 * VECTOR;
  fillFair(BITS, bytes, oneDeck ? bound * (bound - 1) : bound);
  if (!oneDeck) fillFair(MORE_BITS, bytes, bound - 1);
  const first = pinned(i16x8.splat(<i16>bound));
  const firstEven = pinned(i32x4.splat(bound));
  const firstOdd = pinned(i32x4.splat(bound << 16));
  const secondEven = pinned(i32x4.splat(bound - 1));
  const secondOdd = pinned(i32x4.splat((bound - 1) << 16));
  const firstBounds = sizeof<T>() === 1 ? all(bound) : first;
  const secondBounds = sizeof<T>() === 1 ? all(bound - 1) : pinned(v128.or(secondEven, secondOdd));
  for (let at: usize = 0; at < bytes; at += 2 * VECTOR, out += 2 * VECTOR * sizeof<T>()) {
    let lower = v128.load(at, BITS);
    let upper = v128.load(at, BITS + VECTOR);
    inline.always(storePicks<T>(out, lower, upper, firstEven, firstOdd, firstBounds));
    if (oneDeck) {
      lower = i16x8.mul(lower, first);
      upper = i16x8.mul(upper, first);
    } else {
      lower = v128.load(at, MORE_BITS);
      upper = v128.load(at, MORE_BITS + VECTOR);
    }
    inline.always(storePicks<T>(out + VECTOR, lower, upper, secondEven, secondOdd, secondBounds));
  }
}

/** Loads eight bounds, widened to 16 bits. */
function boundsAt<T>(bounds: usize): v128 {
  return sizeof<T>() === 1 ? v128.load8x8_u(bounds) : v128.load(bounds);
}

/**
 * Writes a vector of picks, each below its bound at `bounds`. Remainders are slow, so it only finds the rare
 * bits that make a low half under the bound itself, and returns non-zero in their lanes. `fairPick` must do those again.
 */
export function storeQuickPicks<T>(out: usize, bounds: usize, bits: usize): v128 {
  const lower = boundsAt<T>(bounds);
  const upper = boundsAt<T>(bounds + 8 * sizeof<T>());
  const lowerBits = v128.load(bits);
  const upperBits = v128.load(bits, VECTOR);
  const lowerPicks = highHalves(lowerBits, evenOf(lower), oddOf(lower));
  const upperPicks = highHalves(upperBits, evenOf(upper), oddOf(upper));
  if (sizeof<T>() === 1) {
    v128.store(out, lifted<T>(i8x16.narrow_i16x8_s(lowerPicks, upperPicks), v128.load(bounds)));
  } else {
    v128.store(out, lifted<T>(lowerPicks, lower));
    v128.store(out, lifted<T>(upperPicks, upper), VECTOR);
  }
  return i8x16.narrow_i16x8_s(lowHalfUnder(lowerBits, lower, lower), lowHalfUnder(upperBits, upper, upper));
}

/** Gives one table's pick at a place: from these bits, or else from its first later attempt that is fair to the bound. */
export function fairPick(bits: i32, bound: i32, place: i32, table: usize): i32 {
  let product = bits * bound;
  for (let attempt = 1; (product & 0xffff) < bound && (product & 0xffff) < 65536 % bound; attempt++) {
    product = laterBits(place, table, attempt) * bound;
  }
  return product >> 16;
}
