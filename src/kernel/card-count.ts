// The count that a counting player keeps, for a batch of tables: game/table.ts defines it. Eight decks can take it past a
// byte, so each table has 16 bits.

import { all, COLUMN, VECTOR } from "./lanes";
import { TWENTY_ONE } from "./rules";

const CARD_COUNTS: usize = memory.data(2 * <i32>COLUMN, 16);

/** What each rank adds. Rank 13 is no card, and adds nothing. */
const COUNT_VALUES: usize = memory.data(16, 16);

/** The two vectors that divide by a step. */
const DIVISOR: usize = memory.data(32, 16);

export function setCountValue(rank: i32, value: i32): void {
  store<i8>(COUNT_VALUES + rank, value);
}

export function clearCardCounts(vectors: i32): void {
  memory.fill(CARD_COUNTS, 0, <usize>vectors * VECTOR * 2);
}

export function clearCardCount(table: usize): void {
  store<i16>(table * 2, 0, CARD_COUNTS);
}

/** Counts a vector of cards that are turned up. */
export function turnUp(vector: usize, ranks: v128): void {
  const values = i8x16.swizzle(v128.load(COUNT_VALUES), ranks);
  const at = vector * 2;
  v128.store(at, i16x8.add(v128.load(at, CARD_COUNTS), i16x8.extend_low_i8x16_s(values)), CARD_COUNTS);
  v128.store(
    at,
    i16x8.add(v128.load(at, CARD_COUNTS + VECTOR), i16x8.extend_high_i8x16_s(values)),
    CARD_COUNTS + VECTOR,
  );
}

export function useStep(step: i32): void {
  v128.store(DIVISOR, i16x8.splat(<i16>(1 - step)));
  v128.store(DIVISOR, i16x8.splat(<i16>((16384 + step / 2) / step)), VECTOR);
}

/**
 * Divides each count's size by the step, rounding down. That is (2n + 1 − step) / (2 step) rounded to the nearest,
 * which is never within 1/40 of a half, while the reciprocal errs by under 1/100 for any count that a pack allows.
 */
function wholeSteps(counts: v128): v128 {
  const size = i16x8.abs(counts);
  return i16x8.q15mulr_sat_s(i16x8.add(i16x8.add(size, size), v128.load(DIVISOR)), v128.load(DIVISOR, VECTOR));
}

/** Gives the totals that a counter plays some hands as, from 0 to 21. A soft hand keeps its own. */
export function shiftedTotals(vector: usize, mark: v128, soft: v128): v128 {
  const lower = v128.load(vector * 2, CARD_COUNTS);
  const upper = v128.load(vector * 2, CARD_COUNTS + VECTOR);
  const size = v128.andnot(
    i8x16.narrow_i16x8_s(inline.always(wholeSteps(lower)), inline.always(wholeSteps(upper))),
    soft,
  );
  const isNegative = i8x16.lt_s(i8x16.narrow_i16x8_s(lower, upper), all(0));
  return v128.bitselect(i8x16.min_u(i8x16.add(mark, size), all(TWENTY_ONE)), i8x16.sub_sat_u(mark, size), isNegative);
}
