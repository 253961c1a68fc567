import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Card } from "../../src/game/card.ts";
import { OUTCOMES, winsAmong } from "../../src/game/outcome.ts";
import { readCardNames } from "../../src/notation/cards.ts";
import { makeRules, RULE_SETS } from "../../src/notation/house-rules.ts";
import { countByKind } from "../../src/solver/pile.ts";
import { solveGrid, solveWithinBudget } from "../../src/solver/solve.ts";
import { getChoices } from "../../src/strategy/chart.ts";
import { CHASE, handName, threshold } from "../../src/strategy/strategy.ts";
import { InputError } from "../../src/support/input-error.ts";
import { sum } from "../../src/support/numbers.ts";
import { anyDealer, anyPlayer, anyRules } from "../helpers/arbitraries.ts";
import { readCsv } from "../helpers/cli.ts";
import { sized } from "../helpers/machine.ts";
import { readStrategies } from "../helpers/options.ts";
import { cellsOf } from "../helpers/plans.ts";
import { tableOf } from "../helpers/table.ts";

function readGrid(players, dealers, given = {}) {
  const rules = makeRules(given);
  return {
    rules,
    players: readStrategies(players, "player", rules),
    dealers: readStrategies(dealers, "dealer", rules),
  };
}

const winRates = (grid) => solveGrid(grid).outcomes.map((outcomes) => winsAmong(outcomes, grid.rules));
const furthest = (some, others) => Math.max(...some.map((value, index) => Math.abs(value - others[index])));
const freshRules = anyRules({ carryPile: false });

const LONGEST_HANDS = { decks: 8, ace: 11, courts: [1, 1, 1], fiveCards: "none", dealerMinCards: 1 };

describe("reference figures", () => {
  test("every outcome of every cell is within 1e-12 of exact-grid.csv", () => {
    const grid = readGrid("4-21", "4-21,chase");
    const { outcomes } = solveGrid(grid);
    const rows = readCsv("test/reference/exact-grid.csv");
    expect(rows).toHaveLength(outcomes.length);
    cellsOf(grid).forEach(({ player, dealer }, cell) => {
      const row = rows.find((other) => other.player === player.label && other.dealer === dealer.label);
      const expected = ["win_rate", ...OUTCOMES].map((column) => Number(row[column]));
      expect(furthest([winsAmong(outcomes[cell], grid.rules), ...outcomes[cell]], expected)).toBeLessThan(1e-12);
    });
  });

  test.each(readCsv("test/reference/exact-house-rules.csv"))("$flags, $player against $dealer", (row) => {
    const [flag, value] = row.flags.split(" ");
    const rates = winRates(readGrid(row.player, row.dealer, { [flag]: value }));
    expect(furthest(rates, [Number(row.win_rate)])).toBeLessThan(1e-12);
  });

  test.each(readCsv("test/reference/exact-more-rules.csv"))("$flags, $player against $dealer", (row) => {
    const [flag, value = true] = row.flags.split(" ");
    const rates = winRates(
      readGrid(row.player, row.dealer, flag === "--rules" ? RULE_SETS.get(value) : { [flag]: value }),
    );
    expect(furthest(rates, [Number(row.win_rate)])).toBeLessThan(1e-12);
  });

  // The Wizard of Odds: one deck, the dealer stands on soft 17, given no two-card 21.
  test("a blackjack dealer ends as published", () => {
    const published = { 17: 0.153225, 18: 0.145065, 19: 0.141657, 20: 0.184722, 21: 0.077364, bust: 0.297967 };
    const twoCard21 = (2 * 4 * 16) / (52 * 51);
    const [ends] = solveGrid(readGrid(17, 17, { ace: 11, courts: [10, 10, 10] })).dealerEnds;
    expect(ends.map((end) => String(end.endsOn))).toEqual(Object.keys(published));
    const given = ends.map((end) => (end.probability - (end.endsOn === 21 ? twoCard21 : 0)) / (1 - twoCard21));
    expect(furthest(given, Object.values(published))).toBeLessThan(1e-6);
  });
});

describe("the readable table, on every order of a tiny pile", () => {
  function ordersOf(ranks) {
    if (ranks.length === 0) return [[]];
    return [...new Set(ranks)].flatMap((rank) =>
      ordersOf(ranks.toSpliced(ranks.indexOf(rank), 1)).map((rest) => [new Card(rank, "♣"), ...rest]),
    );
  }

  function expectSameOdds(cards, rules, player, dealer) {
    const ranks = readCardNames(cards).map((card) => card.rank);
    const orders = ordersOf(ranks);
    const played = orders.map((order) => tableOf(rules, { player, dealer }, () => order).playRound()[0].outcome);
    const shares = OUTCOMES.map((outcome) => played.filter((other) => other === outcome).length / orders.length);
    const [solved] = solveGrid({ rules, players: [player], dealers: [dealer] }, countByKind(ranks, rules)).outcomes;
    expect(furthest(solved, shares)).toBeLessThan(1e-14);
    expect(solved.map((chance) => Object.is(chance, 0))).toEqual(shares.map((share) => share === 0));
  }

  test.each([
    ["soft hands", "A 4 6 8 10 Q K", {}, threshold(16), threshold(18)],
    ["five cards on both sides", "A 2 3 4 5 K K K", { fiveCards: "both" }, threshold(15), threshold(20)],
    ["two aces and a chasing dealer", "A A 3 4 7 K K K", { ties: "player" }, threshold(17), CHASE],
    [
      "two aces are 21, an ace and a jack of 1 are not",
      "A A J J 10 10 10 10 10",
      { twoAces: "both", courts: [1, 1, 1] },
      threshold(16),
      threshold(16),
    ],
    [
      "a fixed ace and a jack of 11",
      "A A J 7 9 10",
      { twoAces: "dealer", fixedAce: true, ace: 11 },
      threshold(16),
      threshold(17),
    ],
  ])("%s", (_, cards, rules, player, dealer) => expectSameOdds(cards, makeRules(rules), player, dealer));

  test("random rules and strategies", () => {
    // Each pile holds over 40 without its highest card, so the table never comes to the last card and reshuffles.
    const piles = fc.constantFrom("A A 2 9 9 10 10 10", "A 3 J 9 9 9 9 10", "2 2 2 5 10 10 10 10");
    fc.assert(fc.property(piles, anyRules({ carryPile: false, pack: 52 }), anyPlayer, anyDealer, expectSameOdds), {
      numRuns: sized(5, 12),
    });
    const short = fc.constantFrom("A A J 9 9 10 10 10", "A A A 9 9 Q 10 10 10");
    fc.assert(fc.property(short, freshRules, anyPlayer, anyDealer, expectSameOdds), { numRuns: sized(5, 12) });
  });
});

describe("any grid", () => {
  test("has outcomes that sum to 1, none negative, and cells that do not depend on each other", () => {
    const holds = (rules, players, dealers) => {
      const { outcomes, dealerEnds } = solveGrid({ rules, players, dealers });
      for (const cell of outcomes) {
        expect(sum(cell)).toBeCloseTo(1, 12);
        expect(cell.some((chance) => chance < 0 || Object.is(chance, -0))).toBe(false);
      }
      dealerEnds.forEach((ends, dealer) => {
        expect(sum(ends.map((end) => end.probability))).toBeCloseTo(dealers[dealer] === CHASE ? 0 : 1, 12);
      });
      const [alone] = solveGrid({ rules, players: [players[1]], dealers: [dealers[1]] }).outcomes;
      expect(furthest(alone, outcomes[3])).toBeLessThan(1e-13);
    };
    fc.assert(fc.property(freshRules, fc.tuple(anyPlayer, anyPlayer), fc.tuple(anyDealer, anyDealer), holds), {
      numRuns: sized(4, 8),
    });
  });

  test("gives a threshold written as a chart that threshold's odds", () => {
    const grid = readGrid("8,15,21", "8,17");
    const asChart = ({ threshold: least }) => {
      const rows = getChoices("player", grid.rules).map((hand) => [
        handName(hand),
        [hand.total < least ? "hit" : "stand"],
      ]);
      return { kind: "chart", label: "same", columns: [2], rows: Object.fromEntries(rows) };
    };
    const charts = { ...grid, players: grid.players.map(asChart), dealers: grid.dealers.map(asChart) };
    expect(solveGrid(charts)).toEqual(solveGrid(grid));
  });
});

describe("house rules", () => {
  test.each([
    { decks: 2 },
    { ace: 11 },
    { courts: [11, 12, 12] },
    { ties: "player" },
    { fiveCards: "dealer" },
    { fiveCards: "both" },
    { fiveCards: "none" },
    { dealerMinCards: 1 },
  ])("%j changes the win rates", (rule) => {
    expect(furthest(winRates(readGrid(15, "8,15", rule)), winRates(readGrid(15, "8,15")))).toBeGreaterThan(1e-6);
  });

  test("with the longest hands and both sides on 21, only a 21 or a bust can happen", () => {
    const { outcomes, dealerEnds } = solveGrid(readGrid(21, 21, LONGEST_HANDS));
    expect(OUTCOMES.filter((_, index) => outcomes[0][index] !== 0)).toEqual(["player_21", "player_bust"]);
    expect(sum(outcomes[0])).toBeCloseTo(1, 12);
    expect(dealerEnds[0]).toEqual([
      { endsOn: 21, probability: expect.closeTo(outcomes[0][OUTCOMES.indexOf("player_21")], 12) },
      { endsOn: "bust", probability: expect.closeTo(outcomes[0][OUTCOMES.indexOf("player_bust")], 12) },
    ]);
  });

  test("a carried pile has no exact solution", () => {
    const grid = readGrid(15, 15, { carryPile: true });
    expect(() => solveGrid(grid)).toThrow(InputError);
    expect(solveWithinBudget(grid)).toBeNull();
  });
});

describe("the budget", () => {
  test.each([{}, { decks: 8, fiveCards: "none", ace: 11 }, { courts: [1, 1, 1] }])(
    "covers the default grid with %j",
    (rules) => {
      expect(solveWithinBudget(readGrid("4-21", "4-21", rules))?.outcomes).toHaveLength(324);
    },
  );

  test("changes no figure", () => {
    const grid = readGrid("12,16", "15,chase");
    expect(solveWithinBudget(grid)).toEqual(solveGrid(grid));
  });

  test("does not cover the default grid with the longest hands", () => {
    expect(solveWithinBudget(readGrid("4-21", "4-21", LONGEST_HANDS))).toBeNull();
  });
});
