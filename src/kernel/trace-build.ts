// The entry point of the trace build: the kernel, and the sources of chance that the tests check on their own.

import { bitsAt, columnKey } from "./addresses";
import { LANES } from "./lanes";
import { fillPickPairs, fillPicks } from "./picks";
import { waitForAll } from "./waiting";

export { chooseKeys, columnAt } from "./addresses";
export * from "./index";
export { fillRandom, restart } from "./random";

/** Room for the tests' bounds and picks. */
export const SCRATCH: usize = memory.data(4096, 16);

export function samplePicks(out: usize, bounds: usize, column: i32, wide: bool): void {
  waitForAll(1);
  if (wide) fillPicks<i16>(out, bounds, column, 1);
  else fillPicks<i8>(out, bounds, column, 1);
}

/** Writes the bits of a column's draws at so many vectors of tables. */
export function sampleBits(out: usize, column: i32, attempt: i32, vectors: i32): void {
  const key = columnKey(column, attempt);
  for (let table: usize = 0; table < <usize>(vectors * LANES); table += 8)
    v128.store(out + 2 * table, bitsAt(key, table));
}

export function samplePickPairs(out: usize, bound: i32, wide: bool, oneDeck: bool): void {
  if (wide) fillPickPairs<i16>(out, 1, bound, oneDeck);
  else fillPickPairs<i8>(out, 1, bound, oneDeck);
}
