import { expect, test } from "vitest";
import { makeRules } from "../../src/notation/house-rules.ts";
import { missingRows } from "../../src/strategy/chart.ts";

const named = (kind, from, to) => Array.from({ length: to - from + 1 }, (_, step) => `${kind} ${from + step}`);
const chartWith = (rows) => ({ kind: "chart", label: "gaps", columns: [2, 3], rows });

test.each([
  ["player", {}, 4, 15],
  ["dealer", {}, 4, 15],
  ["player", { ace: 11 }, 4, 12],
  ["player", { courts: [1, 1, 1] }, 2, 15],
  ["player", { dealerMinCards: 1 }, 4, 15],
  ["dealer", { dealerMinCards: 1 }, 2, 14],
])("the %s under %j needs rows from hard %i and soft %i", (side, rules, hard, soft) => {
  const needed = [...named("hard", hard, 20), ...named("soft", soft, 20)];
  expect(missingRows(chartWith({}), side, makeRules(rules))).toEqual(needed);
});

test("a row that lacks a column counts as missing", () => {
  const rows = Object.fromEntries(
    [...named("hard", 4, 20), ...named("soft", 15, 20)].map((hand) => [hand, ["hit", "hit"]]),
  );
  expect(missingRows(chartWith({ ...rows, "soft 17": ["hit"] }), "player", makeRules())).toEqual(["soft 17"]);
});
