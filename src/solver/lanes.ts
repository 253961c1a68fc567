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

/** How to get one chance from that of a shorter hand. The first four are places in their lists. */
export interface DrawStep {
  readonly to: number;
  readonly from: number;
  /** The place of the chance of one given card, which rises with the shorter hand's length. */
  readonly drawn: number;
  /** The place of the count of cards that will do. */
  readonly among: number;
  /** How many of those cards the shorter hand has taken. */
  readonly gone: number;
}

/** Some steps, in bundles that share their factors, so that the inner loop looks up only the two chances. */
export interface DrawSteps {
  /** For each bundle: `drawn`, `among`, `gone`, and where its places end. */
  readonly bundles: Int32Array;
  /** For each step: `to` and `from`. */
  readonly places: Int32Array;
}

/** Groups steps by their factors, with the steps from shorter hands first. */
export function groupSteps(steps: readonly DrawStep[]): DrawSteps {
  const byFactors = new Map<number, DrawStep[]>();
  for (const step of steps) {
    // The three factors make one number, which sorts by `drawn` first. `among` is under 2 ** 16, and `gone` under 2 ** 5.
    const key = (step.drawn * 2 ** 16 + step.among) * 2 ** 5 + step.gone;
    const bundle = byFactors.get(key);
    if (bundle) bundle.push(step);
    else byFactors.set(key, [step]);
  }
  const bundles: number[] = [];
  const places: number[] = [];
  for (const [, bundle] of [...byFactors].sort(([a], [b]) => a - b)) {
    for (const { to, from } of bundle) places.push(to, from);
    const { drawn, among, gone } = bundle[0] as DrawStep;
    bundles.push(drawn, among, gone, places.length);
  }
  return { bundles: new Int32Array(bundles), places: new Int32Array(places) };
}

/**
 * Takes each step in turn, and writes the chance that it leads to in `held`.
 * @param isFinish Whether the cards finish their hands. The two factors then change places, because stored runs keep
 * the rounding of each order.
 */
export function drawCards(
  { bundles, places }: DrawSteps,
  held: Float64Array,
  outs: Float64Array,
  perCard: Float64Array,
  isFinish: boolean,
): void {
  const firsts = isFinish ? perCard : outs;
  const seconds = isFinish ? outs : perCard;
  for (let bundle = 0, step = 0; bundle < bundles.length; bundle += 4) {
    const first = bundles[bundle + (isFinish ? 0 : 1)] ?? 0;
    const second = bundles[bundle + (isFinish ? 1 : 0)] ?? 0;
    const lessFirst = isFinish ? 0 : (bundles[bundle + 2] ?? 0);
    const lessSecond = isFinish ? (bundles[bundle + 2] ?? 0) : 0;
    const a0 = (firsts[first] ?? 0) - lessFirst;
    const a1 = (firsts[first + 1] ?? 0) - lessFirst;
    const a2 = (firsts[first + 2] ?? 0) - lessFirst;
    const a3 = (firsts[first + 3] ?? 0) - lessFirst;
    const b0 = (seconds[second] ?? 0) - lessSecond;
    const b1 = (seconds[second + 1] ?? 0) - lessSecond;
    const b2 = (seconds[second + 2] ?? 0) - lessSecond;
    const b3 = (seconds[second + 3] ?? 0) - lessSecond;
    for (const end = bundles[bundle + 3] ?? 0; step < end; step += 2) {
      const to = places[step] ?? 0;
      const from = places[step + 1] ?? 0;
      held[to] = (held[from] ?? 0) * a0 * b0;
      held[to + 1] = (held[from + 1] ?? 0) * a1 * b1;
      held[to + 2] = (held[from + 2] ?? 0) * a2 * b2;
      held[to + 3] = (held[from + 3] ?? 0) * a3 * b3;
    }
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

export function dot(some: Float64Array, others: Float64Array): number {
  let total = 0;
  for (let index = 0; index < some.length; index++) total += (some[index] ?? 0) * (others[index] ?? 0);
  return total;
}
