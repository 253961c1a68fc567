import { expect, test } from "vitest";
import { Card } from "../../src/game/card.ts";
import { Hand } from "../../src/game/hand.ts";
import { getFinish } from "../../src/game/score.ts";
import { makeRules } from "../../src/notation/house-rules.ts";

function scoreOf(ranks, rules, side = "player") {
  const hand = new Hand(side, makeRules(rules));
  for (const rank of ranks.split(" ")) hand.take(new Card(rank, "♠"));
  return hand.score;
}

test.each([
  ["A A", 15, true],
  ["A 7", 21, true],
  ["A 9", 10, false],
  ["A A 7", 9, false],
  ["A A 6", 21, true],
  ["A A A 4", 20, true],
  ["5 A A 5", 12, false],
  ["J Q", 23, false],
  ["K A", 14, false],
  ["A K", 21, true, { ace: 11, courts: [10, 10, 10] }],
  ["A A", 12, true, { ace: 11 }],
  ["J Q K", 3, false, { courts: [1, 1, 1] }],
])("%s is %i (soft: %s)", (ranks, total, soft, rules = {}) => {
  expect(scoreOf(ranks, rules)).toMatchObject({ total, soft });
});

test.each([
  ["2 3 A 4 A", "player", "player", "five_cards"],
  ["2 3 A 4 A", "dealer", "player", undefined],
  ["2 3 A 4 A", "dealer", "dealer", "five_cards"],
  ["2 3 A 4 A", "player", "dealer", undefined],
  ["2 3 A 4 A", "player", "none", undefined],
  ["2 3 4 5 7", "player", "player", "21"],
  ["2 3 4 5 8", "player", "player", "bust"],
])("%s for the %s, with five cards for %s, finishes as %s", (ranks, side, fiveCards, finish) => {
  expect(getFinish(scoreOf(ranks, {}), side, makeRules({ fiveCards }))).toBe(finish);
});

test("a card is made by a constructor function, has prototype methods and cannot be changed", () => {
  const card = new Card("10", "♥");
  expect(Function.prototype.toString.call(Card)).toMatch(/^function/);
  expect(Object.getPrototypeOf(card)).toBe(Card.prototype);
  expect(`${card}`).toBe("10♥");
  expect(() => Object.assign(card, { rank: "A" })).toThrow(TypeError);
  expect(() => new Card("11", "♥")).toThrow(RangeError);
});
