import fc from "fast-check";
import { expect, test } from "vitest";
import { DrawPile } from "../../src/game/draw-pile.ts";
import { getFacts } from "../../src/game/facts.ts";
import { DEFAULT_RULES } from "../../src/game/rules.ts";
import { maxSeats, neverReshuffles } from "../../src/game/seat-limit.ts";
import { readCards } from "../../src/notation/cards.ts";
import { makeRules } from "../../src/notation/house-rules.ts";
import { CHASE, threshold } from "../../src/strategy/strategy.ts";
import { Random } from "../../src/support/random.ts";
import { anyDealer, anyPlayer, anyRules } from "../helpers/arbitraries.ts";
import { tableOf } from "../helpers/table.ts";

const names = (cards) => cards.map(String).sort();

test.each([
  ["a tie", "10c 8c 9c 9d", 15, 15, {}, "tie"],
  [
    "five cards beat 20 under --five-cards both",
    "10c 10d 2s 5d 7d As 4h",
    15,
    19,
    { fiveCards: "both" },
    "dealer_five_cards",
  ],
  ["and by default do not", "10c 10d 2s 5d 7d As 4h", 15, 19, {}, "player_higher"],
  ["the dealer takes two cards", "10c 2d Ks 9s", 8, 8, {}, "dealer_bust"],
  ["unless one will do", "10c 2d Ks 9s", 8, 8, { dealerMinCards: 1 }, "dealer_higher"],
  ["chase stands on a tie that it wins", "10c 8c 9c 9d 2c", 15, "chase", {}, "tie"],
  ["and draws on one that it loses", "10c 8c 9c 9d 3c", 15, "chase", { ties: "player" }, "dealer_21"],
  ["no five-card win, so a sixth card", "2c 2d 2h 2s 3c Kc", 15, 15, { fiveCards: "none" }, "player_bust"],
  ["two aces are 21", "Ac Ad", 15, 15, { twoAces: "player" }, "player_21"],
  ["only for the side that has the rule", "Ac Ad Ah As", 15, 15, { twoAces: "dealer" }, "dealer_21"],
  ["an ace and a jack of 1 are not", "Ac Jd 9h 9s", 15, 15, { twoAces: "both", courts: [1, 1, 1] }, "dealer_higher"],
  ["two fixed aces are bust", "Ac Ad", 15, 15, { fixedAce: true, ace: 11 }, "player_bust"],
  ["a fixed ace does not turn into 1", "Ac 9d", 15, 15, { fixedAce: true }, "player_bust"],
])("%s", (_, cards, player, dealer, houseRules, outcome) => {
  const rules = makeRules(houseRules);
  const cell = { player: threshold(player), dealer: dealer === "chase" ? CHASE : threshold(dealer) };
  const table = tableOf(rules, cell, (pile) => [...pile], 1, readCards(cards, rules));
  expect(table.playRound()[0].outcome).toBe(outcome);
});

test("through any draws and discards, no card is lost or doubled and the bottom card is never dealt", () => {
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.integer({ min: 1, max: 25 }), { minLength: 20 }), (seed, handSizes) => {
      const random = Random.fromSeed(seed);
      const pack = getFacts(DEFAULT_RULES).pack;
      let [held, bottom, shuffles] = [[], null, 0];
      const pile = new DrawPile(pack, (cards) => {
        expect(names([...cards, ...held])).toEqual(names(pack));
        const order = random.shuffled(cards);
        [bottom, shuffles] = [order.at(-1), shuffles + 1];
        return order;
      });
      for (const size of handSizes) {
        for (let count = 0; count < size; count++) {
          const card = pile.draw();
          if (card === bottom || held.includes(card)) expect.fail(`${card} must not be dealt`);
          held.push(card);
        }
        pile.discard(held.splice(0, Math.max(0, held.length - size)));
      }
      expect(shuffles).toBeGreaterThanOrEqual(handSizes.reduce((a, b) => a + b) / 51);
    }),
    { numRuns: 40 },
  );
});

test("at the fullest table the pile never runs out, and the dealer draws only if the player stood", () => {
  fc.assert(
    fc.property(anyRules(), anyPlayer, anyDealer, fc.nat(), (rules, player, dealer, seed) => {
      const random = Random.fromSeed(seed);
      const table = tableOf(rules, { player, dealer }, (cards) => random.shuffled(cards), maxSeats(rules));
      for (const game of [...table.playRound(), ...table.playRound()]) {
        const finished = ["player_21", "player_bust", "player_five_cards"].includes(game.outcome);
        expect(game.dealer.cards.length === 0).toBe(finished);
      }
    }),
    { numRuns: 15 },
  );
});

test.each([
  [{}, 37],
  [{ fiveCards: "none" }, 35],
  [{ courts: [1, 1, 1] }, 29],
  [{ fiveCards: "none", courts: [1, 1, 1] }, 26],
  [{ decks: 8 }, 392],
  [{ fiveCards: "both" }, 43],
])("under %j the most seats is %i", (rules, seats) => {
  expect(maxSeats(makeRules(rules))).toBe(seats);
});

test("the longest game, at the most seats, leaves just enough cards", () => {
  const longest = readCards("3c 4c 4d 9c 2c 2d 2h Ac 2s Ad Ah As 3d 3h 3s", DEFAULT_RULES);
  const others = getFacts(DEFAULT_RULES).pack.filter((card) => !longest.some((used) => used.equals(card)));
  const order = [longest[0], ...others.slice(0, 36), ...longest.slice(1)];
  // A dealer who draws to 21 but would stop on a soft one must pass it by: 2 2 2 A is soft 20, and then comes a 2.
  const cell = { player: threshold(20), dealer: threshold(21) };
  const table = tableOf(DEFAULT_RULES, cell, (pile) => [...pile], 37, order);
  const [game] = table.playRound();
  expect([game.player.cards.length, game.dealer.cards.length]).toEqual([4, 11]);
  expect(() => tableOf(DEFAULT_RULES, cell, (pile) => [...pile], 38)).toThrow(/1 to 37/);
});

test.each([
  [6, {}, true],
  [7, {}, false],
  [1, { carryPile: true }, false],
  [37, { decks: 8 }, true],
])("%i seats under %j never reshuffle: %s", (seats, rules, never) => {
  expect(neverReshuffles(seats, makeRules(rules))).toBe(never);
});
