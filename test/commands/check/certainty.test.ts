// When a finding is certain, and when a win rate is given.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findEarlyEnd, findLegalOrder } from "../../../src/commands/check/audit/card-order.ts";
import { DEFAULT_RULES } from "../../../src/game/rules.ts";
import { makeRules } from "../../../src/notation/house-rules.ts";
import { sized } from "../../helpers/machine.ts";
import { audited, checked, fixture, played, printed, summaryOf, textOf } from "./checking.ts";

const certaintyOf = (text) =>
  audited(`${text}\n`)
    .findings.list()
    .map(({ kind, certain }) => `${kind}${certain ? "!" : "?"}`)
    .join(" ");

describe("the order of a hand's cards", () => {
  test.each([
    ["Player: K♠ 9♦ 2♣ (24)\nDealer wins!", "overdrawn?"],
    ["Player: K♠ 9♦ 2♣ (24)\nPlayer wins!", "overdrawn? winner!"],
    ["Player: A♥ 7♣ 9♦ (17)\nDealer: -\nPlayer wins!", "overdrawn? underdrawn!"],
    ["Player: K♠ Q♦ J♣ (36)\nDealer wins!", "overdrawn!"],
    ["Player: 2♠ 2♦ 2♣ 3♠ 3♦ 3♣ (15)\nPlayer wins!", "overdrawn!"],
  ])("%j has %s", (text, findings) => expect(certaintyOf(text)).toBe(findings));

  const ordersOf = (cards) =>
    cards.length < 2
      ? [cards]
      : cards.flatMap((card, place) => ordersOf(cards.toSpliced(place, 1)).map((rest) => [card, ...rest]));

  test("is found to be legal just if one of all its orders is", () => {
    const ruleSets = [DEFAULT_RULES, makeRules({ fiveCards: "none", twoAces: "both" }), makeRules({ ace: 11 })];
    const anyCard = fc.constantFrom(..."AA2235789JK").map((rank) => ({ rank }));
    const holds = (cards, rules) => {
      const isLegal = (order) => !findEarlyEnd(order, "player", rules);
      const found = findLegalOrder(cards, "player", rules);
      expect(found !== undefined && isLegal(found)).toBe(ordersOf(cards).some(isLegal));
    };
    fc.assert(fc.property(fc.array(anyCard, { maxLength: 6 }), fc.constantFrom(...ruleSets), holds), {
      numRuns: sized(100, 3000),
    });
  });

  test("may explain both findings and an uneven shuffle, and the summary says so", async () => {
    const bySuit = (hand) => hand.split(" ").sort((a, b) => a.charCodeAt(a.length - 1) - b.charCodeAt(b.length - 1));
    const file = await checked(printed({ games: 600 }).replace(/(?<=: ).*(?= \()/g, (hand) => bySuit(hand).join(" ")));
    expect(file).toMatchObject({
      verdict: "doubtful",
      shuffle: { verdict: "uneven" },
      finding_counts: { unreadable: 0 },
    });
    expect(summaryOf(file)).toMatch(
      /Not certain: a card after .* may sort its hands.* printed sorted would explain it/,
    );
  });
});

describe("a card that two seats share", () => {
  const { games } = played({ seats: 8, games: 3 });
  const [first, second, third] = [0, 8, 16].map((from) => games.slice(from, from + 8));
  const suitless = first[0].player.cards.map((card) => card.slice(0, -1));
  // Seat 6 meets seat 1's dealer's hand again, after more cards than the largest table has before its reshuffle.
  const faulty = first.with(5, { ...first[0], seat: 6, player: { ...first[0].player, cards: suitless } });
  const CRASH = "Error: the pile is empty";
  const text = (...parts) =>
    parts.map((part) => (part === CRASH ? part : textOf({ seats: 8, games: part }))).join("\n");

  test.each([
    ["is certain in a whole round", [faulty, second], "!"],
    ["is certain if the other whole round comes first", [second, third.slice(0, 2), faulty], "!"],
    ["is not in the only round", [faulty], "?"],
    ["is not before a crash", [faulty, CRASH, second], "?"],
    ["is not if a later round has more seats", [faulty.slice(0, 7), second.slice(0, 7), third], "?"],
    ["is certain where even the largest table has no reshuffle", [[first[0], { ...first[0], seat: 2 }], CRASH], "!"],
  ])("%s", (_, parts, sign) => {
    expect(certaintyOf(text(...parts)).split(" ")[0]).toBe(`repeated_card${sign}`);
  });
});

describe("one dealer's hand for a whole table", () => {
  test("is said to be another game", async () => {
    expect(summaryOf(await fixture("one-dealer-for-all"))).toMatch(
      /^f: doubtful, since one dealer's hand seems to serve the whole table/,
    );
  });

  test("is accused of nothing, even in a round where only the last player stands", async () => {
    const { games } = played({ seats: 3, games: 60 });
    const lines = textOf({ seats: 3, games }).split("\n");
    const isKept = (line, place) => line.includes(":") && (line.startsWith("Player") || place % 12 === 9);
    const text = lines.filter(isKept).join("\n").replaceAll(": -", ": 9 8 (17)");
    expect(await checked(text)).toMatchObject({ verdict: "doubtful", one_dealer_for_all: true, win_rate: null });
  });
});

describe("there is no win rate", () => {
  const text = printed({ games: 40 });

  test.each([
    ["unreadable", text.replaceAll("Dealer wins!", "The player was beaten")],
    ["in unknown words", text.replaceAll("Dealer wins!", "The coins stay at home")],
    ["not printed", text.replaceAll("Dealer wins!", "")],
    [
      "lost with their games",
      text.replace(/.*\n.*\nDealer wins!/g, (game) => game.replaceAll("\n", " undefined ").replace(" (", " ? (")),
    ],
    ["lost with a bust's one line", text.replace(/ \((\d+)\) BUSTED!\nDealer +: -\n.*/g, " is high at $1")],
  ])("if the dealer's wins are %s", async (_, changed) => {
    const file = await checked(changed);
    expect(file).toMatchObject({ verdict: "doubtful", win_rate: null, ci_low: null });
    expect(summaryOf(file)).not.toContain("is said to win");
  });

  test("unless every winner is read, whatever else is not", async () => {
    const { win_rate: rate } = await checked(text);
    expect(await checked(text.replace(" (", " undefined ("))).toMatchObject({ verdict: "doubtful", win_rate: rate });
  });
});

test("a certain finding is listed however many uncertain ones come before it", async () => {
  const file = await checked(`${"Player: K♠ 9♦ 2♣ (24) BUST\n".repeat(10_001)}Player: K♠ Q♦ J♣ (36) BUST\n`);
  expect([file.verdict, file.findings.length, file.findings.at(-1).certain]).toEqual(["faults", 10_000, true]);
});
