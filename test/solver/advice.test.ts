import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { winsAmong } from "../../src/game/outcome.ts";
import { DEFAULT_RULES } from "../../src/game/rules.ts";
import { makeRules } from "../../src/notation/house-rules.ts";
import { bestPlay, cellCosts, computeGuarantee, computeWinRate, handOdds } from "../../src/solver/advice.ts";
import { bestReply, buildProblems, replyTo } from "../../src/solver/best-reply.ts";
import { playBy } from "../../src/solver/decision-problem.ts";
import { freshPile } from "../../src/solver/pile.ts";
import { strategyPolicy } from "../../src/solver/policy.ts";
import { solveGrid } from "../../src/solver/solve.ts";
import { buildChart, getChoices, missingRows } from "../../src/strategy/chart.ts";
import { CHASE, stands, threshold } from "../../src/strategy/strategy.ts";
import { anyDealer, anyPlayer, anyRules } from "../helpers/arbitraries.ts";
import { readCsv } from "../helpers/cli.ts";
import { readStrategies, readStrategy } from "../helpers/options.ts";

const dealerNamed = (name) => readStrategy(name, "dealer", DEFAULT_RULES);
const against = (opponent, rules = DEFAULT_RULES, side = "player") => ({ side, opponent, rules });
const termsOf = (rules) => ({ rules, pile: freshPile(rules), dealerSees: "nothing" });
const ranks = (text) => text.split(" ").filter(Boolean);
const having = (seen, matchup = against(threshold(16))) => ({ ...matchup, seen: ranks(seen) });
const cells = readCsv("test/reference/exact-grid.csv");

/** A strategy as a chart, with the other action in some cells. */
function changed(strategy, flips, { side, rules }) {
  const isFlipped = (score) =>
    flips.some((flip) => ["total", "soft", "cards"].every((key) => flip[key] === score[key]));
  return buildChart("changed", side, rules, (score) =>
    stands(strategy, score, side, rules) !== isFlipped(score) ? "stand" : "hit",
  );
}

describe("the best play", () => {
  test.each(readCsv("test/reference/perfect-play.csv"))("against $dealer", (row) => {
    const play = bestPlay(against(dealerNamed(row.dealer)));
    const thresholds = cells.filter((cell) => cell.dealer === row.dealer);
    const best = thresholds.reduce((leader, cell) => (Number(cell.win_rate) > Number(leader.win_rate) ? cell : leader));
    expect(Math.abs(play.perfectWinRate - Number(row.perfect_win_rate))).toBeLessThan(1e-12);
    expect(Math.abs(play.thresholdWinRate - Number(best.win_rate))).toBeLessThan(1e-12);
    expect(play.threshold).toBe(Number(best.player));
    expect(play.chartWinRate).toBeGreaterThan(Number(best.win_rate));
    expect(play.chartWinRate).toBeLessThan(Number(row.perfect_win_rate) + 1e-12);
  });

  test.each(readCsv("test/reference/perfect-dealer.csv"))("for the dealer against $player", (row) => {
    const play = bestPlay(against(threshold(Number(row.player)), DEFAULT_RULES, "dealer"));
    const thresholds = cells.filter((cell) => cell.player === row.player && cell.dealer !== "chase");
    const best = thresholds.reduce((leader, cell) => (Number(cell.win_rate) < Number(leader.win_rate) ? cell : leader));
    expect(Math.abs(play.perfectWinRate - Number(row.perfect_win_rate))).toBeLessThan(1e-12);
    expect(Math.abs(play.thresholdWinRate - Number(best.win_rate))).toBeLessThan(1e-12);
    expect(play.threshold).toBe(Number(best.dealer));
    expect(play.chartWinRate).toBeLessThan(Number(best.win_rate));
  });

  test.each([
    ["player", "dealer", anyDealer, 1],
    ["dealer", "player", anyPlayer, -1],
  ])(
    "for the %s has best threshold, best chart and perfect play in that order, under any rules",
    (side, other, anyOpponent, sign) => {
      const holds = (rules, opponent) => {
        const play = bestPlay(against(opponent, rules, side));
        const grid = { rules, [`${side}s`]: readStrategies("1-21", side, rules), [`${other}s`]: [opponent] };
        const best = Math.max(...solveGrid(grid).outcomes.map((cell) => sign * winsAmong(cell, rules)));
        expect(missingRows(play.chart, side, rules)).toEqual([]);
        expect(sign * play.thresholdWinRate).toBeCloseTo(best, 12);
        expect(sign * play.chartWinRate).toBeGreaterThan(best - 1e-13);
        // The rate of perfect play is moved to the chart's if it comes out worse, which only rounding may cause.
        const reply = bestReply(side, buildProblems(side, strategyPolicy(opponent), termsOf(rules)), termsOf(rules));
        expect(play.perfectWinRate).toBeCloseTo(reply.winRate, 11);
      };
      fc.assert(fc.property(anyRules({ carryPile: false }), anyOpponent, holds), { numRuns: 3 });
    },
  );

  test.each([
    ["player", threshold(10), {}],
    ["player", threshold(16), {}],
    ["player", CHASE, {}],
    ["dealer", threshold(15), { courts: [10, 10, 10] }],
  ])("for the %s against %j is a chart that no change improves", (side, opponent, given) => {
    const matchup = against(opponent, makeRules(given), side);
    const { chart, chartWinRate } = bestPlay(matchup);
    const [problem] = buildProblems(side, strategyPolicy(opponent), termsOf(matchup.rules));
    const sign = side === "player" ? 1 : -1;
    const gain = (flips) =>
      sign * (playBy(problem, strategyPolicy(changed(chart, flips, matchup))).worth - chartWinRate);
    const singles = getChoices(side, matchup.rules)
      .map((flip) => ({ flip, gain: gain([flip]) }))
      .sort((a, b) => b.gain - a.gain);
    // Each change alone, and the seven closest calls that matter in every combination.
    const combinations = singles
      .filter((single) => single.gain < -1e-12)
      .slice(0, 7)
      .reduce((sets, { flip }) => sets.flatMap((set) => [set, [...set, flip]]), [[]]);
    expect(Math.max(singles[0].gain, ...combinations.map(gain))).toBeCloseTo(0, 13);
  });

  test.each(readCsv("test/reference/seen-cards.csv"))("having seen $seen", (row) => {
    expect(bestPlay(having(row.seen)).perfectWinRate).toBeCloseTo(Number(row.perfect_win_rate), 9);
  });

  test("rates each first card (first-card.csv)", () => {
    expect(bestPlay(against(threshold(16))).byFirstCard).toEqual(
      readCsv("test/reference/first-card.csv").map((row) => ({
        card: row.card,
        win_rate: expect.closeTo(Number(row.win_rate), 9),
      })),
    );
  });

  test("rates only the first cards that are left, and they add up to the chart's rate", () => {
    const { byFirstCard, chartWinRate } = bestPlay(having("K K K K 5"));
    expect(byFirstCard.map(({ card }) => card)).toEqual(ranks("A 2 3 4 5 6 7 8 9 10 J Q"));
    const mean = byFirstCard.reduce((sum, { card, win_rate }) => sum + (win_rate * (card === "5" ? 3 : 4)) / 47, 0);
    expect(mean).toBeCloseTo(chartWinRate, 12);
  });

  test("tells its progress, which rises from 0 towards 1", () => {
    const shares = [];
    bestPlay(against(threshold(16)), (share) => shares.push(share));
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([shares[0], shares.at(-1)]).toEqual([0, expect.closeTo(0.99, 1)]);
  });
});

test("a threshold is sure of what the perfect opponent leaves it (perfect-dealer.csv, perfect-play.csv)", () => {
  expect(computeGuarantee(threshold(15), { side: "player", rules: DEFAULT_RULES })).toBeCloseTo(0.427784797813, 11);
  expect(computeGuarantee(threshold(12), { side: "dealer", rules: DEFAULT_RULES })).toBeCloseTo(0.514363381587, 11);
  const chased = cells.find((cell) => cell.player === "15" && cell.dealer === "chase");
  const reply = replyTo("player", strategyPolicy(threshold(15)), { ...termsOf(DEFAULT_RULES), dealerSees: "total" });
  expect(reply.winRate).toBeCloseTo(Number(chased.win_rate), 11);
});

test.each([
  ["player", 1],
  ["dealer", -1],
])("a cell of the %s's costs what solving the chart with that one change gains", (side, sign) => {
  const matchup = against(threshold(16), DEFAULT_RULES, side);
  const costs = cellCosts(threshold(15), matchup).sort((a, b) => b.cost - a.cost);
  expect(costs).toHaveLength(getChoices(side, DEFAULT_RULES).length);
  expect(costs[0].cost).toBeGreaterThan(0.001);
  for (const cell of [costs[0], costs[1], costs.at(-1)]) {
    const gain =
      computeWinRate(changed(threshold(15), [cell], matchup), matchup) - computeWinRate(threshold(15), matchup);
    expect(cell.cost).toBeCloseTo(sign * gain, 13);
  }
});

describe("a hand's odds", () => {
  test.each(readCsv("test/reference/hand-odds.csv"))("$hand against $dealer, having seen $seen", (row) => {
    const odds = handOdds(having(row.seen, against(dealerNamed(row.dealer))), ranks(row.hand));
    expect(Math.abs(odds.stand - Number(row.stand))).toBeLessThan(1e-12);
    expect(Math.abs(odds.hit - Number(row.hit))).toBeLessThan(1e-12);
    expect(odds.better).toBe(Number(row.stand) > Number(row.hit) ? "stand" : "hit");
  });

  test("over all first cards add up to perfect play (perfect-play.csv)", () => {
    const odds = ranks("A 2 3 4 5 6 7 8 9 10 J Q K").map((rank) => handOdds(against(threshold(12)), [rank]));
    expect(odds.every(({ stand, better }) => stand === null && better === "hit")).toBe(true);
    expect(odds.reduce((total, { hit }) => total + hit / 13, 0)).toBeCloseTo(0.514363381587, 11);
  });

  test("leave no chance in hitting 20 when every ace has been seen", () => {
    expect(handOdds(having("A A A A"), ranks("K 7"))).toMatchObject({ hit: 0, bust: 1 });
  });

  test.each([
    ["7 8", "", 26 / 50],
    ["7 8", "K K 2", 24 / 47],
    ["A 2", "", 0],
  ])("give the chance that the next card busts %s, having seen '%s'", (hand, seen, bust) => {
    expect(handOdds(having(seen), ranks(hand)).bust).toBeCloseTo(bust, 14);
  });

  test("tell a lone ace from a lone jack of the same value, since two aces win", () => {
    const matchup = against(threshold(16), makeRules({ ace: 11, fixedAce: true, twoAces: "player" }));
    const [ace, jack] = ["A", "J"].map((rank) => handOdds(matchup, [rank]));
    expect([ace.total, ace.soft]).toEqual([jack.total, jack.soft]);
    expect(ace.hit).toBeGreaterThan(jack.hit + 0.04);
  });

  test("of the dealer's, over all first cards, add up to the perfect dealer (perfect-dealer.csv)", () => {
    // Once the player has stood the ranks are no longer equally likely, so each is weighed by the games that it starts.
    const rules = DEFAULT_RULES;
    const [problem] = buildProblems("dealer", strategyPolicy(threshold(15)), termsOf(rules));
    const wins = ranks("A 2 3 4 5 6 7 8 9 10 J Q K").map(
      (rank, kind) => problem.drawChances[kind] * handOdds(against(threshold(15), rules, "dealer"), [rank]).hit,
    );
    expect(problem.worthBefore + problem.share * wins.reduce((a, b) => a + b)).toBeCloseTo(0.427784797813, 11);
  });

  test("are the same for ranks of equal value", () => {
    const rules = makeRules({ courts: [10, 10, 10] });
    expect(handOdds(having("Q Q", against(threshold(16), rules)), ranks("K 5"))).toEqual(
      handOdds(having("J 10", against(threshold(16), rules)), ranks("10 5")),
    );
  });
});
