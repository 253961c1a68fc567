// The trace build (`--use TRACE=1`) reports every card and every end, so that a test can deal the same cards to the
// readable table. In the product's build these calls compile to nothing.

const LANE_BYTES: usize = memory.data(32, 16);

declare function onCards(vector: i32, side: i32, ranks: usize): void;
declare function onEnds(slot: i32, ends: usize): void;

/** Reports a card for each lane: to one side of a vector of lone deals, or from the piles of a vector of tables. */
export function traceCards(vector: usize, side: i32, ranks: v128): void {
  if (!TRACE) return;
  v128.store(LANE_BYTES, ranks);
  onCards(<i32>(vector / 16), side, LANE_BYTES);
}

/** Reports the ends of a vector of games, as they are counted. */
export function traceEnds(slot: i32, playerEnds: v128, dealerEnds: v128): void {
  if (!TRACE) return;
  v128.store(LANE_BYTES, playerEnds);
  v128.store(LANE_BYTES, dealerEnds, 16);
  onEnds(slot, LANE_BYTES);
}
