import { expect, test } from "vitest";
import { makeRules } from "../../src/notation/house-rules.ts";
import { readPosition } from "../../src/notation/position.ts";
import { InputError } from "../../src/support/input-error.ts";

const allOf = (ranks) => `${ranks} `.repeat(4);

test.each([
  ["suits and Swedish ranks", "7♣, e", "kn Ds", { ace: 11 }, { hand: ["7", "A"], seen: ["J", "Q"] }],
  [
    "five cards with no five-card win",
    "2 2 2 2 3",
    "",
    { fiveCards: "dealer" },
    { hand: ["2", "2", "2", "2", "3"], seen: [] },
  ],
  ["a fifth king from two decks", "K", allOf("K"), { decks: 2 }, { hand: ["K"], seen: ["K", "K", "K", "K"] }],
])("reads %s", (_, hand, seen, rules, position) => {
  expect(readPosition(hand, seen, makeRules(rules))).toEqual(position);
});

test.each([
  ["", "", "`hand` needs the cards"],
  ["K 9", "", "already over: 22 is bust"],
  ["A 7", "", "already over: it makes 21"],
  ["2 3 A 4 A", "", "already over: five cards under 21 win"],
  ["2 2 2 2 3 3", "", "already over: a turn ends at the fifth card"],
  ["K 2", "K K K K", "K is named 5 times, but a pack of 1 deck has only 4"],
  ["7♣ 8", "7c", "7♣ is named 2 times"],
  ["7 8", "14", '"14" is not a card'],
  ["A 2", allOf("3 4 5 6 7 8 9 10 J Q K"), "`seen` leaves 6 cards of 52"],
])("explains the hand %j with %j seen", (hand, seen, message) => {
  const read = () => readPosition(hand, seen, makeRules());
  expect(read).toThrow(InputError);
  expect(read).toThrow(message);
});
