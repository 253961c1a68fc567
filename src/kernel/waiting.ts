// The vectors of a batch that need another card. A vector leaves the list when its last lane has stopped, which spares
// the work on idle lanes and leaves the processor no branch to guess.

import { BATCH, VECTOR } from "./lanes";

const WAITING: usize = memory.data(BATCH * 4, 4);

export function waitForAll(vectors: i32): void {
  for (let index = 0; index < vectors; index++) store<usize>(index * 4, <usize>index * VECTOR, WAITING);
}

export function waitingAt(index: i32): usize {
  return load<usize>(index * 4, WAITING);
}

/** Rewrites the list as it is read: adds a vector after the `kept` so far if any lane draws, and returns the new count. */
export function keepWaiting(kept: i32, vector: usize, draws: v128): i32 {
  store<usize>(kept * 4, vector, WAITING);
  return kept + ((i8x16.bitmask(draws) + 0xffff) >> 16);
}
