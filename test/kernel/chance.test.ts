import { expect, test } from "vitest";
import { RANKS } from "../../src/game/rank.ts";
import { Random } from "../../src/support/random.ts";
import { streamKey } from "../../src/support/seed.ts";
import { plan, unevenness, zLimit, zOf } from "../helpers/plans.ts";
import { bareKernel, traceBlock } from "../helpers/trace.ts";

function startedOn(key) {
  const kernel = bareKernel();
  const address = kernel.prepare(1, 0);
  new Uint8Array(kernel.memory.buffer, address).set(key);
  kernel.restart();
  return kernel;
}

const words = (kernel, vectors) => [...new Uint32Array(kernel.memory.buffer, kernel.randomWords(vectors), 4 * vectors)];

test("each lane is the xoshiro128++ that the published vectors check", () => {
  const key = streamKey(7, 3);
  const kernel = startedOn(key);
  const lanes = [0, 1, 2, 3].map(
    (lane) => new Random([0, 1, 2, 3].map((word) => key.readInt32LE(16 * word + 4 * lane))),
  );
  const expected = Array.from({ length: 400 }, (_, index) => lanes[index % 4].next());
  expect([...words(kernel, 37), ...words(kernel, 63)]).toEqual(expected);
});

// A bias of one part in a thousand would hide from any count. So the picks are held to Lemire's method itself, whose
// evenness is a theorem.
test.each([2, 13, 47, 51, 52, 103, 104, 155, 260, 416])("picks below %i are Lemire's, rejections included", (bound) => {
  const wide = bound > 104;
  for (const atTables of [false, true]) {
    const [kernel, twin] = [startedOn(streamKey(bound, 0)), startedOn(streamKey(bound, 0))];
    const [picks, expected] = [[], []];
    let rejections = 0;
    while (picks.length < 64_000) {
      const bits = words(twin, wide ? 1 : 2).flatMap((word) => [word & 0xffff, word >>> 16]);
      if (bits.some((half) => (half * bound) % 65536 < 65536 % bound)) rejections++;
      else {
        expected.push(...bits.map((half) => (half * bound) >>> 16));
        picks.push(
          ...new (wide ? Uint16Array : Uint8Array)(
            kernel.memory.buffer,
            kernel.samplePicks(bound, wide, atTables),
            bits.length,
          ),
        );
      }
    }
    expect(picks.join()).toBe(expected.join());
    if (65536 % bound > 10) expect(rejections).toBeGreaterThan(0);
  }
});

test.each([1, 2, 3, 5, 8].flatMap((decks) => [1, 2].map((seats) => ({ decks, seats }))))(
  "draws are even from $decks decks at $seats seats, and a drawn card is gone",
  ({ decks, seats }) => {
    const { events } = traceBlock(plan({ player: 4, dealer: 4, seats, rules: { decks } }), 100_000);
    const draws = events.filter((event) => event.ranks);
    // Lone deals alternate between the sides. Two seats on 4 make eight draws a round, and the first two count here.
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
