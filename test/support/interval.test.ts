import { expect, test } from "vitest";
import { wilson } from "../../src/support/interval.ts";

test.each([
  [81, 263],
  [0, 20],
  [1, 29],
  [29, 29],
])("the ends for %i of %i are the rates from which it lies 1.96 standard errors", (wins, games) => {
  const rate = wins / games;
  const { low, high } = wilson(rate, games);
  expect(low).toBeLessThan(high);
  for (const end of [low, high])
    expect(Math.abs(rate - end)).toBeCloseTo(1.959964 * Math.sqrt((end * (1 - end)) / games), 6);
});
