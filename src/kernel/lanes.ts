// A v128 holds sixteen games side by side, a byte each. A question about them is answered with a mask, which is -1 in
// the lanes where it holds and 0 elsewhere, so adding a mask counts down and subtracting it counts up.

export const LANES: i32 = 16;

/** The bytes in a vector. */
export const VECTOR: usize = 16;

/** How many vectors are played before they are counted: few enough for the cache, and for a count to fit in a byte. */
export const BATCH: i32 = 32;

/** The bytes that hold one value for each game of a batch. */
export const COLUMN: usize = <usize>BATCH * VECTOR;

/** The same byte in every lane. */
export function all(value: i32): v128 {
  return i8x16.splat(<i8>value);
}

/** Each lane's entry in a table of 32 bytes. A swizzle gives 0 for an index beyond its half. */
export function lookUp(table: usize, index: v128): v128 {
  const lower = i8x16.swizzle(v128.load(table), index);
  return v128.or(lower, i8x16.swizzle(v128.load(table, VECTOR), i8x16.sub(index, all(LANES))));
}

/** The vectors that so many games fill. */
export function vectorsFor(games: i32): i32 {
  return (games + LANES - 1) / LANES;
}

/** Zeroed memory that lasts as long as the instance. */
export function reserve(bytes: usize): usize {
  const start = heap.alloc(bytes);
  memory.fill(start, 0, bytes);
  return start;
}
