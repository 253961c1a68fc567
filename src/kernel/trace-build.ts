// The entry point of the trace build: the kernel, and the sources of chance that the tests check on their own.

import { bitsAt } from "./addresses";
import { fillPickPairs, storeQuickPicks } from "./picks";
import { waitForAll } from "./waiting";

export { chooseKeys, laterBits, placeOf } from "./addresses";
export * from "./index";
export { fairPick } from "./picks";
export { fillRandom, restart } from "./random";

/** Room for the tests' bounds and picks. */
export const SCRATCH: usize = memory.data(4096, 16);

/** Gives the address of a place's bits at so many vectors of tables. */
export function sampleBits(place: i32, vectors: i32): usize {
  waitForAll(vectors);
  return bitsAt(place, vectors);
}

/** Writes sixteen quick picks, and returns a bit for each that is in doubt. */
export function sampleQuickPicks(out: usize, bounds: usize, bits: usize, wide: bool): i32 {
  const doubts = wide ? storeQuickPicks<i16>(out, bounds, bits) : storeQuickPicks<i8>(out, bounds, bits);
  return i8x16.bitmask(i8x16.gt_s(doubts, i8x16.splat(0)));
}

export function samplePickPairs(out: usize, bound: i32, wide: bool, oneDeck: bool): void {
  if (wide) fillPickPairs<i16>(out, 1, bound, oneDeck);
  else fillPickPairs<i8>(out, 1, bound, oneDeck);
}
