// The entry point of the trace build: the kernel, and the sources of chance that the tests check on their own.

import { fillPicks, picksBelow } from "./picks";

export * from "./index";
export { randomWords, restart } from "./random";

const PICKS: usize = memory.data(16, 16);

/** Returns the address of a vector of picks, as lone deals or tables make them, in bytes or in 16 bits. */
export function samplePicks(bound: i32, wide: bool, atTables: bool): usize {
  if (atTables)
    v128.store(PICKS, wide ? picksBelow<i16>(i16x8.splat(<i16>bound)) : picksBelow<i8>(i8x16.splat(<i8>bound)));
  else if (wide) fillPicks<i16>(PICKS, 1, bound);
  else fillPicks<i8>(PICKS, 1, bound);
  return PICKS;
}
