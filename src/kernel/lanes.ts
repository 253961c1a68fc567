// A v128 holds sixteen games side by side, a byte each. A question about them is answered with a mask, which is -1 in
// the lanes where it holds and 0 elsewhere, so adding a mask counts down and subtracting it counts up.
//
// Games are played in batches, and each thing known about a batch is a column of vectors. Each part of the game is a
// short loop down some columns. Its turns do not depend on each other, so the processor runs several at once.

export const LANES: i32 = 16;

/** The bytes in a vector. A vector is named by its offset in a column. */
export const VECTOR: usize = 16;

/** The most vectors in a batch: few enough for the fastest cache, and for a count to fit in a byte. */
export const BATCH: i32 = 48;

export const COLUMN: usize = <usize>BATCH * VECTOR;

const REPEATED_BYTES: usize = memory.data(256 * 16, 16);
for (let byte = 0; byte < 256; byte++) memory.fill(REPEATED_BYTES + <usize>byte * VECTOR, <u8>byte, VECTOR);

const PIN: usize = memory.data(16, 16);

// V8 works a vector out again in each turn of a loop, even a constant one, unless it was loaded from memory.

/** Puts the same byte in every lane. */
export function all(value: i32): v128 {
  return v128.load(<usize>(value & 255) * VECTOR, REPEATED_BYTES);
}

/** Gives the same vector, ready for a loop. */
export function pinned(vector: v128): v128 {
  v128.store(PIN, vector);
  return v128.load(PIN);
}

/** Looks up each lane's entry in a table of 32 bytes. A swizzle gives 0 for an index beyond its half. */
export function lookUp(table: usize, index: v128): v128 {
  const lower = i8x16.swizzle(v128.load(table), index);
  return v128.or(lower, i8x16.swizzle(v128.load(table, VECTOR), i8x16.sub(index, all(LANES))));
}

/** Counts the vectors that so many games fill. */
export function vectorsFor(games: i32): i32 {
  return (games + LANES - 1) / LANES;
}

/** Sets at least so many vectors of a column to one byte. For so little, `memory.fill` is a slow call. */
export function fillColumn(column: usize, vectors: i32, value: i32): void {
  const bytes = all(value);
  for (const stop = column + <usize>vectors * VECTOR; column < stop; column += 4 * VECTOR) {
    v128.store(column, bytes);
    v128.store(column, bytes, VECTOR);
    v128.store(column, bytes, 2 * VECTOR);
    v128.store(column, bytes, 3 * VECTOR);
  }
}

/** Reserves zeroed memory that lasts as long as the instance. */
export function reserve(bytes: usize): usize {
  const start = heap.alloc(bytes);
  memory.fill(start, 0, bytes);
  return start;
}
