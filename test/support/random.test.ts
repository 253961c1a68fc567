import { expect, test } from "vitest";
import { Random } from "../../src/support/random.ts";
import { unevenness, zLimit } from "../helpers/plans.ts";

test("xoshiro128++ gives the output of Blackman and Vigna's reference program, as rand_xoshiro records it", () => {
  const random = new Random([1, 2, 3, 4]);
  expect(Array.from({ length: 10 }, () => random.next())).toEqual([
    641, 1573767, 3222811527, 3517856514, 836907274, 4247214768, 3867114732, 1355841295, 495546011, 621204420,
  ]);
});

test("draws are even at a bound where a plain remainder would favour the first third twofold", () => {
  const random = Random.fromSeed(1);
  const thirds = [0, 0, 0];
  for (let draw = 0; draw < 30_000; draw++) thirds[Math.floor(random.below(3 * 2 ** 30) / 2 ** 30)]++;
  expect(unevenness(thirds)).toBeLessThan(zLimit(1));
});

test("every order of five cards is shuffled to as often", () => {
  const random = Random.fromSeed(1);
  const counts = new Map();
  for (let shuffle = 0; shuffle < 120_000; shuffle++) {
    const order = random.shuffled([..."abcde"]).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(120);
  expect(unevenness([...counts.values()])).toBeLessThan(zLimit(1));
});
