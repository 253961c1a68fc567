// A pick is a number below a bound, each exactly as likely, by Lemire's method: multiply 16 random bits by the bound
// and keep the product's high half. The 65536 mod bound products with the smallest low halves are the ones that would
// favour some picks, and a vector of bits that makes one is thrown away whole.
//
// T is the type of a pick: i8 while the pack has at most two decks, and i16 beyond, where sixteen picks take two vectors.

import { bitsAt, columnKey } from "./addresses";
import { all, COLUMN, LANES, pinned, VECTOR } from "./lanes";
import { fillSifted, lowHalfUnder } from "./random";
import { waitingAt } from "./waiting";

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

const ATTEMPT: usize = memory.data(16, 16);

/** Gives each of the sixteen tables whose bits lie at `BITS` those of its first attempt that is fair to its bound. */
function makeFair<T>(column: i32, vector: usize, bounds: usize): void {
  for (let lane: usize = 0; lane < <usize>LANES; lane++) {
    const bound = <i32>load<T>(bounds + lane * sizeof<T>());
    for (let attempt = 1; isUnfair(load<u16>(lane * 2, BITS), bound); attempt++) {
      v128.store(ATTEMPT, bitsAt(columnKey(column, attempt), vector + (lane & 8)));
      store<u16>(lane * 2, load<u16>((lane & 7) * 2, ATTEMPT), BITS);
    }
  }
}

function isUnfair(bits: i32, bound: i32): bool {
  const lowHalf = (bits * bound) & 0xffff;
  return lowHalf < bound && lowHalf < 65536 % bound;
}

/**
 * Writes a column's picks for the waiting vectors of tables, each below the bound in its place at `allBounds`. Remainders
 * are slow, so they are worked out only for the rare bits that make a low half under the bound itself.
 */
export function fillPicks<T>(out: usize, allBounds: usize, column: i32, waiting: i32): void {
  const key = pinned(inline.always(columnKey(column, 0)));
  for (let index = 0; index < waiting; index++) {
    const vector = waitingAt(index);
    const bounds = allBounds + vector * sizeof<T>();
    const lower = boundsAt<T>(bounds);
    const upper = boundsAt<T>(bounds + 8 * sizeof<T>());
    let lowerBits = inline.always(bitsAt(key, vector));
    let upperBits = inline.always(bitsAt(key, vector + 8));
    if (v128.any_true(v128.or(lowHalfUnder(lowerBits, lower, lower), lowHalfUnder(upperBits, upper, upper)))) {
      v128.store(BITS, lowerBits);
      v128.store(BITS, upperBits, VECTOR);
      makeFair<T>(column, vector, bounds);
      lowerBits = v128.load(BITS);
      upperBits = v128.load(BITS, VECTOR);
    }
    const lowerPicks = highHalves(lowerBits, evenOf(lower), oddOf(lower));
    const upperPicks = highHalves(upperBits, evenOf(upper), oddOf(upper));
    const at = out + vector * sizeof<T>();
    if (sizeof<T>() === 1) {
      v128.store(at, lifted<T>(i8x16.narrow_i16x8_s(lowerPicks, upperPicks), v128.load(bounds)));
    } else {
      v128.store(at, lifted<T>(lowerPicks, lower));
      v128.store(at, lifted<T>(upperPicks, upper), VECTOR);
    }
  }
}
