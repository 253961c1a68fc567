import { expect, test } from "vitest";
import { RANKS } from "../../src/game/card.ts";
import { Random } from "../../src/support/random.ts";
import { streamKey } from "../../src/support/seed.ts";
import { plan, unevenness, zLimit, zOf } from "../helpers/plans.ts";
import { bareKernel, traceBlock } from "../helpers/trace.ts";

function startedOn(key) {
  const kernel = bareKernel();
  const address = kernel.prepare(1, 16, 0);
  new Uint8Array(kernel.memory.buffer, address).set(key);
  kernel.restart();
  return kernel;
}

const view = (kernel, Type, length, offset = 0) =>
  new Type(kernel.memory.buffer, kernel.SCRATCH.value + offset, length);

function words(kernel, vectors) {
  kernel.fillRandom(kernel.SCRATCH.value, 16 * vectors);
  return [...view(kernel, Uint32Array, 4 * vectors)];
}

const eightLanes = (kernel) => words(kernel, 1).flatMap((word) => [word & 0xffff, word >>> 16]);

test("each lane is the xoshiro128++ that the published vectors check", () => {
  const key = streamKey(7, 3);
  const kernel = startedOn(key);
  const lanes = [0, 1, 2, 3].map(
    (lane) => new Random([0, 1, 2, 3].map((word) => Buffer.from(key).readInt32LE(16 * word + 4 * lane))),
  );
  const expected = Array.from({ length: 400 }, (_, index) => lanes[index % 4].next());
  expect([...words(kernel, 37), ...words(kernel, 63)]).toEqual(expected);
});

// A bias of one part in a thousand would hide from any count. So the picks are held to Lemire's method itself, whose
// evenness is a theorem.
function lemire(twin) {
  const method = {
    rejections: 0,
    /** Eight picks, from these bits or else from the first that follow and are fair. */
    picks(bounds, bits = eightLanes(twin)) {
      if (bits.every((half, lane) => (half * bounds[lane]) % 65536 >= 65536 % bounds[lane])) {
        return bits.map((half, lane) => (half * bounds[lane]) >>> 16);
      }
      method.rejections++;
      return method.picks(bounds);
    },
    sixteen: (bound) => [0, 1].flatMap(() => method.picks(Array(8).fill(bound))),
  };
  return method;
}

test.each([52, 104, 156, 260, 416])(
  "at tables, picks from up to %i cards are Lemire's, rejections included",
  (pack) => {
    const Type = pack > 104 ? Uint16Array : Uint8Array;
    const [kernel, twin] = [startedOn(streamKey(pack, 0)), startedOn(streamKey(pack, 0))];
    const [random, method, picks, expected] = [Random.fromSeed(pack), lemire(twin), [], []];
    for (let vector = 0; vector < 5000; vector++) {
      const bounds = Array.from({ length: 16 }, () => 1 + random.below(pack));
      view(kernel, Type, 16, 32).set(bounds);
      kernel.samplePicks(kernel.SCRATCH.value, kernel.SCRATCH.value + 32, pack > 104);
      picks.push(...view(kernel, Type, 16));
      const [lower, upper] = [eightLanes(twin), eightLanes(twin)];
      expected.push(...method.picks(bounds.slice(0, 8), lower), ...method.picks(bounds.slice(8), upper));
    }
    expect(picks.join()).toBe(expected.join());
    expect(method.rejections).toBeGreaterThan(0);
  },
);

test.each([12, 48, 52, 104, 156, 260, 416])(
  "in lone deals, picks from %i cards are Lemire's, rejections included",
  (left) => {
    const [wide, oneDeck] = [left > 104, left <= 52];
    const [kernel, twin] = [startedOn(streamKey(left, 0)), startedOn(streamKey(left, 0))];
    const [method, picks, expected] = [lemire(twin), [], []];
    for (let vector = 0; vector < 2000; vector++) {
      kernel.samplePickPairs(kernel.SCRATCH.value, left, wide, oneDeck);
      const written = [...view(kernel, wide ? Uint16Array : Uint8Array, 32)];
      picks.push(...(wide ? [0, 2, 1, 3].flatMap((part) => written.slice(8 * part, 8 * part + 8)) : written));
      // With one deck, the two picks are the digits of a single pick among all the pairs.
      const pairs = oneDeck && method.sixteen(left * (left - 1));
      if (oneDeck)
        expected.push(...pairs.map((pair) => Math.floor(pair / (left - 1))), ...pairs.map((pair) => pair % (left - 1)));
      else expected.push(...method.sixteen(left), ...method.sixteen(left - 1));
    }
    expect(picks.join()).toBe(expected.join());
    expect(method.rejections).toBeGreaterThan(0);
  },
);

test.each([1, 2, 3, 5, 8].flatMap((decks) => [1, 2].map((seats) => ({ decks, seats }))))(
  "draws are even from $decks decks at $seats seats, and a drawn card is gone",
  ({ decks, seats }) => {
    const { events } = traceBlock(plan({ player: 4, dealer: 4, seats, rules: { decks } }), 100_000);
    // In lone deals the sides take turns. Two seats on 4 make eight draws a round, and the first two count here.
    const byVector = Array.from({ length: 48 }, (_, vector) => events.filter((event) => event.vector === vector));
    const draws = byVector.flat();
    const starts = draws.map((_, index) => index).filter((index) => index % (seats === 1 ? 2 : 8) === 0);
    const counts = RANKS.map(() => 0);
    let [pairs, trials] = [0, 0];
    for (const start of starts) {
      draws[start].ranks.forEach((rank, lane) => {
        counts[RANKS.indexOf(rank)]++;
        pairs += Number(rank === draws[start + 1].ranks[lane]);
        trials++;
      });
    }
    expect(unevenness(counts)).toBeLessThan(zLimit(20));
    expect(zOf(pairs, trials, (4 * decks - 1) / (52 * decks - 1))).toBeLessThan(zLimit(20));
  },
);
