import { expect, test } from "vitest";
import { cardName, readCardNames, readCards } from "../../src/notation/cards.ts";
import { makeRules } from "../../src/notation/house-rules.ts";

const read = (text, rules = {}) => readCards(text, makeRules(rules)).join(" ");

test.each([
  ["6♣ 7♥", "6♣ 7♥"],
  ["6c,7H, 10s", "6♣ 7♥ 10♠"],
  ["♣6 h10 SK", "6♣ 10♥ K♠"],
  ["6♣\ufe0f ♥\ufe0f7 8♢", "6♣ 7♥ 8♦"],
  ["Es kn♥ KNd Dc Kh", "A♠ J♥ J♦ Q♣ K♥"],
  ["dd ds hd d6 kd", "Q♦ Q♠ Q♥ 6♦ K♦"],
  ["4 ♠, 5 ♥ kn c", "4♠ 5♥ J♣"],
  ["♠ 4 ♥ 5 ♦6", "4♠ 5♥ 6♦"],
  ["5♦3♣10♦Kn♠k♡", "5♦ 3♣ 10♦ J♠ K♥"],
  ["♦5♣Kn♦10♠K", "5♦ J♣ 10♦ K♠"],
  ["  ", ""],
])("%s is %s", (text, cards) => {
  expect(read(text)).toBe(cards);
});

test.each([
  ["6c 11c", /"11c" is not a card/],
  ["5♦11♣", /"5♦11♣" is not a card/],
  ["5♦3", /"5♦3" is not a card/],
  ["5♦ ♣", /"♣" is not a card/],
  ["1s", /"1s" is not a card/],
  ["constructor", /is not a card/],
  ["6c ♣6", /6♣ is named 2 times/],
  ["6", /needs a suit/],
])("%s is refused", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("two decks hold a card twice", () => {
  expect(read("6c 6c", { decks: 2 })).toBe("6♣ 6♣");
});

test("a rank with no suit stays a card of its own beside a whole card", () => {
  expect(readCardNames("A ♠5 7 d").map(cardName)).toEqual(["A", "5♠", "7", "Q"]);
});
