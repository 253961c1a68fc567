import { expect, test } from "vitest";
import { makeRules } from "../../src/notation/house-rules.ts";
import { firstAlike, neverStands } from "../../src/strategy/plays-alike.ts";
import { CHASE, threshold } from "../../src/strategy/strategy.ts";

/** Stands on 15, but for the rows given. Its columns are two cards, and three or more. */
function fifteenBut(changes) {
  const totals = Array.from({ length: 20 }, (_, index) => index + 1);
  const rows = ["hard", "soft"].flatMap((kind) =>
    totals.map((total) => [`${kind} ${total}`, Array(2).fill(total >= 15 ? "stand" : "hit")]),
  );
  return { kind: "chart", label: "chart", columns: [2, 3], rows: { ...Object.fromEntries(rows), ...changes } };
}

const [one, four, five, fifteen] = [1, 4, 5, 15].map(threshold);

test.each([
  ["no two cards make less than 4", "player", {}, [one, five, four], [0, 1, 0]],
  ["two courts worth 1 do", "player", { courts: [1, 1, 1] }, [one, four], [0, 1]],
  ["so does a dealer's single card", "dealer", { dealerMinCards: 1 }, [one, four], [0, 1]],
  ["a threshold written as a chart", "player", {}, [fifteen, fifteenBut({})], [0, 0]],
  [
    "a chart that differs on three cards only",
    "player",
    {},
    [fifteen, fifteenBut({ "hard 15": ["stand", "hit"] })],
    [0, 1],
  ],
  [
    "soft 16 on three cards lies behind a stand on A A",
    "player",
    {},
    [fifteen, fifteenBut({ "soft 16": ["stand", "hit"] })],
    [0, 0],
  ],
  ["chase is like no other", "dealer", {}, [threshold(21), CHASE, one], [0, 1, 2]],
])("%s", (_, side, rules, strategies, first) => {
  expect(firstAlike(strategies, side, makeRules(rules))).toEqual(first);
});

test("only a player who draws to the end never stands", () => {
  const late = { ...fifteenBut({}), rows: { "hard 20": ["hit", "stand"] } };
  const players = [threshold(21), threshold(20), late];
  expect(players.map((player) => neverStands(player, makeRules()))).toEqual([true, false, false]);
});
