// The entry point of the trace build: the kernel, and the sources of chance that the tests check on their own.

import { fillPickPairs, fillPicks } from "./picks";

export * from "./index";
export { fillRandom, restart } from "./random";

/** Room for the tests' bounds and picks. */
export const SCRATCH: usize = memory.data(4096, 16);

export function samplePicks(out: usize, bounds: usize, wide: bool): void {
  if (wide) fillPicks<i16>(out, bounds, 1);
  else fillPicks<i8>(out, bounds, 1);
}

export function samplePickPairs(out: usize, bound: i32, wide: bool, oneDeck: bool): void {
  if (wide) fillPickPairs<i16>(out, 1, bound, oneDeck);
  else fillPickPairs<i8>(out, 1, bound, oneDeck);
}
