import { expect, test } from "vitest";
import { getFacts } from "../../src/game/facts.ts";
import { Random, streamKey } from "../../src/support/random.ts";
import { sized } from "../helpers/machine.ts";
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
    /** Eight picks, from the next bits that are fair. */
    picks(bounds) {
      const bits = eightLanes(twin);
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

test("a table's bits are a hash of the block's keys and the draw's address", () => {
  const [kernel, twin] = [startedOn(streamKey(5, 2)), startedOn(streamKey(5, 2))];
  kernel.chooseKeys(1, false);
  const keys = words(twin, 3);
  const mix = (word) => {
    const once = Math.imul(word, 0x7feb352d);
    const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
    return twice ^ (twice >>> 16);
  };
  const expected = (place) =>
    keys.slice(4).flatMap((tableKey, lane) => {
      const word = mix(tableKey ^ mix(keys[lane % 4] + Math.imul(place, 0x9e3779b9)));
      return [word & 0xffff, word >>> 16];
    });
  for (const [game, side, card] of [
    [0, 0, 1],
    [7, 1, 21],
    [400_000, 0, 3],
  ]) {
    const place = kernel.placeOf(game, side, card);
    expect(place).toBe((2 * game + side) * 32 + card);
    const bits = [...new Uint16Array(kernel.memory.buffer, kernel.sampleBits(place, 1), 16)];
    expect(bits).toEqual(expected(place));
    expect(bits.map((_, table) => kernel.laterBits(place, table, 2))).toEqual(expected(place + 2 * 2 ** 26));
  }
});

test.each([2, 3, 37, 52, 104, 105, 255, 416])("at a table, every 16 bits give Lemire's pick below %i", (bound) => {
  const Type = bound > 104 ? Uint16Array : Uint8Array;
  const [kernel, wrong] = [startedOn(streamKey(bound, 0)), []];
  const scratch = kernel.SCRATCH.value;
  kernel.chooseKeys(1, false);
  const isFair = (bits) => (bits * bound) % 65536 >= 65536 % bound;
  const [picks, bounds, allBits] = [
    view(kernel, Type, 16),
    view(kernel, Type, 16, 32),
    view(kernel, Uint16Array, 16, 64),
  ];
  bounds.fill(bound);
  for (let first = 0; first < 65536; first += 16) {
    allBits.set(Array.from({ length: 16 }, (_, table) => first + table));
    const doubts = kernel.sampleQuickPicks(scratch, scratch + 32, scratch + 64, bound > 104);
    for (let table = 0; table < 16; table++) {
      let bits = first + table;
      const fair = kernel.fairPick(bits, bound, first, table);
      for (let attempt = 1; !isFair(bits); attempt++) bits = kernel.laterBits(first, table, attempt);
      const pick = (doubts >> table) & 1 ? fair : picks[table];
      if (fair !== (bits * bound) >>> 16 || pick !== fair) wrong.push(first + table);
    }
  }
  expect(wrong).toEqual([]);
});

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

/** Yields the first cards of many piles: the four that a lone deal always has, or the first card of each of twenty seats. */
function* firstCards(rules, seats) {
  const thePlan = plan({ player: 4, dealer: 4, seats, rules });
  const { blocks, rounds, cards } =
    seats === 1 ? { blocks: 1, rounds: sized(125_000, 250_000), cards: 4 } : { blocks: 16, rounds: 512, cards: seats };
  for (let block = 0; block < blocks; block++) {
    const byVector = [];
    for (const { vector, ranks } of traceBlock(thePlan, rounds, block).events) {
      if (!ranks) continue;
      byVector[vector] ??= [];
      byVector[vector].push(ranks);
    }
    for (const draws of byVector) {
      // At a table, the later cards come from the same pile.
      for (let first = 0; first < (seats === 1 ? draws.length : 1); first += cards) {
        const piles = draws.slice(first, first + cards);
        for (let lane = 0; lane < 16; lane++) yield piles.map((ranks) => ranks[lane]);
      }
    }
  }
}

const PACKS = [...[1, 2, 3, 5, 8].map((decks) => [decks, 52]), [1, 32], [2, 36], [3, 32], [7, 36]];

test.each(PACKS.flatMap(([decks, pack]) => [1, 20].map((seats) => ({ decks, pack, seats }))))(
  "draws are even from $decks decks of $pack at $seats seats, and a drawn card is gone",
  ({ decks, pack, seats }) => {
    const counts = new Map(getFacts(plan({ rules: { pack } }).rules).ranks.map((rank) => [rank, 0]));
    let [alike, pairs] = [0, 0];
    for (const cards of firstCards({ decks, pack }, seats)) {
      counts.set(cards[0], counts.get(cards[0]) + 1);
      for (let later = 1; later < cards.length; later++) {
        for (let earlier = 0; earlier < later; earlier++) alike += Number(cards[earlier] === cards[later]);
        pairs += later;
      }
    }
    expect(counts.size).toBe(pack / 4);
    expect(unevenness([...counts.values()])).toBeLessThan(zLimit(40));
    expect(zOf(alike, pairs, (4 * decks - 1) / (pack * decks - 1))).toBeLessThan(zLimit(40));
    // What cards that were put back would give must be ruled out.
    expect(zOf(alike, pairs, 4 / pack)).toBeGreaterThan(zLimit(40));
  },
);

test("a hand that outlasts its half of the pack goes bust on the next card", () => {
  // A deck of 32 does this once in some 300 million deals. One of four aces worth 1 and four cards worth 20 does it once in 70.
  const kernel = bareKernel();
  kernel.setPack(1, 2, 0);
  for (const [rank, value] of [1, 20].entries()) kernel.setValue(rank, value);
  kernel.setGrid(1, 1, 1);
  for (const side of [0, 1]) {
    kernel.setSide(side, 2, 22, false);
    kernel.setTraits(kernel.strategyAt(side, 0), false, 21);
  }
  new Uint8Array(kernel.memory.buffer, kernel.prepare(1, 16, 0)).set(streamKey(1, 0));
  const [twentyOne, , , , bust] = new Uint32Array(kernel.memory.buffer, kernel.playBlock(100_000, 1), 9);
  expect(twentyOne + bust).toBe(100_000);
  expect(zOf(twentyOne, 100_000, 4 / 7)).toBeLessThan(zLimit(1));
});
