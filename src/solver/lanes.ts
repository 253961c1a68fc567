// The solver spends nearly all its time in this file's loops. They work on typed arrays, read with `?? 0`, which costs
// nothing, where the rest of the project uses `at`. Each works on four piles at once, side by side in lanes: the piles
// share the lookups, and their sums do not wait for each other. A pile's figures do not depend on the other three.

export const LANES = 4;

/** Splits a list into batches with an item for each lane. The last may be short. */
export function inLanes<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / LANES) }, (_, batch) =>
    items.slice(batch * LANES, (batch + 1) * LANES),
  );
}

/**
 * How to get chances from those of shorter hands. Each step holds five numbers: the places of the new chance, of the
 * shorter hand's, of the chance of one given card, and of the count of cards that will do; and how many of those cards
 * the shorter hand has taken.
 */
export type Steps = Int32Array;
const STEP = 5;

/** The chance of one order of a hand's cards, from the hand before its last card. */
export function drawCards(steps: Steps, held: Float64Array, outs: Float64Array, perCard: Float64Array): void {
  for (let step = 0; step < steps.length; step += STEP) {
    const to = steps[step] ?? 0;
    const from = steps[step + 1] ?? 0;
    const drawn = steps[step + 2] ?? 0;
    const among = steps[step + 3] ?? 0;
    const gone = steps[step + 4] ?? 0;
    held[to] = (held[from] ?? 0) * ((outs[among] ?? 0) - gone) * (perCard[drawn] ?? 0);
    held[to + 1] = (held[from + 1] ?? 0) * ((outs[among + 1] ?? 0) - gone) * (perCard[drawn + 1] ?? 0);
    held[to + 2] = (held[from + 2] ?? 0) * ((outs[among + 2] ?? 0) - gone) * (perCard[drawn + 2] ?? 0);
    held[to + 3] = (held[from + 3] ?? 0) * ((outs[among + 3] ?? 0) - gone) * (perCard[drawn + 3] ?? 0);
  }
}

/** As {@link drawCards}, for a card that finishes a hand. Stored runs keep the rounding of this order of factors. */
export function drawFinishes(steps: Steps, held: Float64Array, outs: Float64Array, perCard: Float64Array): void {
  for (let step = 0; step < steps.length; step += STEP) {
    const to = steps[step] ?? 0;
    const from = steps[step + 1] ?? 0;
    const drawn = steps[step + 2] ?? 0;
    const among = steps[step + 3] ?? 0;
    const gone = steps[step + 4] ?? 0;
    held[to] = (held[from] ?? 0) * (perCard[drawn] ?? 0) * ((outs[among] ?? 0) - gone);
    held[to + 1] = (held[from + 1] ?? 0) * (perCard[drawn + 1] ?? 0) * ((outs[among + 1] ?? 0) - gone);
    held[to + 2] = (held[from + 2] ?? 0) * (perCard[drawn + 2] ?? 0) * ((outs[among + 2] ?? 0) - gone);
    held[to + 3] = (held[from + 3] ?? 0) * (perCard[drawn + 3] ?? 0) * ((outs[among + 3] ?? 0) - gone);
  }
}

/** Some sums of chances. Each term is the chance at a place, so many times. */
export interface Sums {
  /** Where each sum's terms start, and where the last one's end. */
  readonly firstTerm: Int32Array;
  readonly places: Int32Array;
  readonly times: Float64Array;
}

export function addUp({ firstTerm, places, times }: Sums, chances: Float64Array, sums: Float64Array): void {
  for (let sum = 0, term = 0; sum + 1 < firstTerm.length; sum++) {
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (const end = firstTerm[sum + 1] ?? 0; term < end; term++) {
      const place = places[term] ?? 0;
      const count = times[term] ?? 0;
      first += count * (chances[place] ?? 0);
      second += count * (chances[place + 1] ?? 0);
      third += count * (chances[place + 2] ?? 0);
      fourth += count * (chances[place + 3] ?? 0);
    }
    sums[sum * LANES] = first;
    sums[sum * LANES + 1] = second;
    sums[sum * LANES + 2] = third;
    sums[sum * LANES + 3] = fourth;
  }
}

/** Adds each chance's lanes to its one sum. A lane with no weight is left out. */
export function addLanes(chances: Float64Array, weights: readonly number[], sums: Float64Array): void {
  const first = weights[0] ?? 0;
  const second = weights[1] ?? 0;
  const third = weights[2] ?? 0;
  const fourth = weights[3] ?? 0;
  for (let sum = 0, place = 0; sum < sums.length; sum++, place += LANES) {
    const some = first * (chances[place] ?? 0) + second * (chances[place + 1] ?? 0);
    sums[sum] = (sums[sum] ?? 0) + some + third * (chances[place + 2] ?? 0) + fourth * (chances[place + 3] ?? 0);
  }
}

export function addScaled(sums: Float64Array, figures: Float64Array, scale: number): void {
  for (let index = 0; index < sums.length; index++) sums[index] = (sums[index] ?? 0) + scale * (figures[index] ?? 0);
}

export function dot(some: ArrayLike<number>, others: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < some.length; index++) total += (some[index] ?? 0) * (others[index] ?? 0);
  return total;
}
