import fc from "fast-check";
import { mean, sampleStandardDeviation } from "simple-statistics";
import { expect, test } from "vitest";
import { Distribution } from "../../../src/commands/evening/distribution.ts";

const blocksOf = (most) =>
  fc.array(fc.array(fc.integer({ min: -most, max: most }), { minLength: 2, maxLength: 40 }), {
    minLength: 1,
    maxLength: 5,
  });

function filled(blocks, bins) {
  const distribution = new Distribution(bins);
  for (const block of blocks) distribution.add(Float64Array.from(block));
  return distribution;
}

const leastNotExceeded = (amounts, percent) =>
  amounts.toSorted((a, b) => a - b)[Math.ceil((percent * amounts.length) / 100) - 1];

test("percentiles are exact while there is room", () => {
  const holds = (blocks, percent) => {
    const distribution = filled(blocks, 10_001);
    expect([distribution.percentile(percent), distribution.digits]).toEqual([
      leastNotExceeded(blocks.flat(), percent),
      null,
    ]);
  };
  fc.assert(fc.property(blocksOf(5000), fc.constantFrom(5, 50, 95), holds));
});

test("without room they keep three digits or more, and the mean and the spread keep all", () => {
  const holds = (blocks, percent, bins) => {
    const [distribution, amounts] = [filled(blocks, bins), blocks.flat()];
    const [shown, exact] = [distribution.percentile(percent), leastNotExceeded(amounts, percent)];
    const digits = distribution.digits ?? 15;
    expect(digits).toBeGreaterThanOrEqual(3);
    const lastDigit = 10 ** Math.max(0, String(Math.abs(exact)).length - digits);
    expect(shown).toBe(Math.sign(exact) * Math.ceil(Math.abs(exact) / lastDigit) * lastDigit);
    expect(distribution.share((amount) => amount > 0)).toBe(
      amounts.filter((amount) => amount > 0).length / amounts.length,
    );
    expect(distribution.mean).toBeCloseTo(mean(amounts), 3);
    expect(distribution.spread).toBeCloseTo(sampleStandardDeviation(amounts), 3);
  };
  fc.assert(fc.property(blocksOf(2e9), fc.constantFrom(5, 50, 95), fc.constantFrom(10, 200_000), holds), {
    numRuns: 40,
  });
});
