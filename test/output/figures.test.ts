import { expect, test } from "vitest";
import { formatInterval, formatPercent, formatPoints, formatRoughly } from "../../src/output/figures.ts";
import { truncate, wrap } from "../../src/output/wrap.ts";
import { wilson } from "../../src/support/interval.ts";

test.each([
  [0.429806, 100, "43%", "34% to 53%"],
  [0.429806, 1e5, "43.0%", "42.7% to 43.3%"],
  [0.429806, 1e7, "42.98%", "42.95% to 43.01%"],
  [0.429806, 1e9, "42.981%", "42.978% to 42.984%"],
  [0, 100, "0.0%", "0.0% to 3.7%"],
  [1, 1, "100%", "21% to 100%"],
])("%d in %d games is rounded to its standard error", (value, games, rate, ends) => {
  const estimate = { value, ...wilson(value, games) };
  expect([formatPercent(estimate), formatInterval(estimate)]).toEqual([rate, ends]);
});

test("points have a true minus sign, and no negative zero", () => {
  expect([formatPoints(-0.0012, 2), formatPoints(-0.00001, 2)]).toEqual(["−0.12", "0.00"]);
});

test("large numbers are told in words, or as --games reads them", () => {
  expect([40_000, 3_241e6].map((count) => formatRoughly(count))).toEqual(["40,000", "3.24 billion"]);
  expect([40_000, 1e7, 25e8].map((count) => formatRoughly(count, "short"))).toEqual(["40000", "10M", "2.5G"]);
});

test("text wraps at spaces, and a word only if it must", () => {
  expect(wrap("stand on 15 or abcdefghijk", 8)).toEqual(["stand on", "15 or", "abcdefgh", "ijk"]);
  expect(truncate("charts/summer/old", 9)).toBe("char…/old");
});
