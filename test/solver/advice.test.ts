import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { winsAmong } from "../../src/game/outcome.ts";
import { DEFAULT_RULES } from "../../src/game/rules.ts";
import { makeRules } from "../../src/notation/house-rules.ts";
import { bestPlay, handOdds } from "../../src/solver/advice.ts";
import { Duel } from "../../src/solver/duel.ts";
import { perfectHit } from "../../src/solver/perfect-play.ts";
import { freshPile } from "../../src/solver/pile.ts";
import { solveGrid } from "../../src/solver/solve.ts";
import { missingRows } from "../../src/strategy/chart.ts";
import { handName, threshold } from "../../src/strategy/strategy.ts";
import { anyDealer, anyRules } from "../helpers/arbitraries.ts";
import { readCsv } from "../helpers/cli.ts";
import { readStrategies, readStrategy } from "../helpers/options.ts";

const dealerNamed = (name) => readStrategy(name, "dealer", DEFAULT_RULES);
const ranks = (text) => text.split(" ").filter(Boolean);
const cells = readCsv("test/reference/exact-grid.csv");

describe("the best play", () => {
  test.each(readCsv("test/reference/perfect-play.csv"))("against $dealer", (row) => {
    const play = bestPlay(dealerNamed(row.dealer), DEFAULT_RULES);
    const thresholds = cells.filter((cell) => cell.dealer === row.dealer);
    const best = thresholds.reduce((leader, cell) => (Number(cell.win_rate) > Number(leader.win_rate) ? cell : leader));
    expect(Math.abs(play.perfectWinRate - Number(row.perfect_win_rate))).toBeLessThan(1e-12);
    expect(Math.abs(play.thresholdWinRate - Number(best.win_rate))).toBeLessThan(1e-12);
    expect(play.threshold).toBe(Number(best.player));
    expect(play.chartWinRate).toBeGreaterThan(Number(best.win_rate));
    expect(play.chartWinRate).toBeLessThan(Number(row.perfect_win_rate) + 1e-12);
  });

  test("has best threshold ≤ best chart ≤ perfect play, under any rules and against any dealer", () => {
    const holds = (rules, dealer) => {
      const play = bestPlay(dealer, rules);
      const players = readStrategies("1-21", "player", rules);
      const rates = solveGrid({ rules, players, dealers: [dealer] }).outcomes.map((cell) => winsAmong(cell, rules));
      expect(missingRows(play.chart, "player", rules)).toEqual([]);
      expect(play.thresholdWinRate).toBeCloseTo(Math.max(...rates), 12);
      expect(play.chartWinRate).toBeGreaterThan(Math.max(...rates) - 1e-13);
      if (play.perfectWinRate > play.chartWinRate) return;
      // The rate of perfect play is raised to the chart's if it comes out lower, which only rounding may cause.
      const duel = new Duel(dealer, rules, freshPile(rules));
      expect(play.perfectWinRate).toBe(play.chartWinRate);
      expect(play.chartWinRate).toBeLessThan(perfectHit(duel, duel.graph.hands[0]) + 1e-13);
    };
    fc.assert(fc.property(anyRules({ carryPile: false }), anyDealer, holds), { numRuns: 5 });
  });

  test.each([10, 16, "chase"])("against %s is a chart that no change improves", (name) => {
    const { chart, chartWinRate } = bestPlay(dealerNamed(name), DEFAULT_RULES);
    const duel = new Duel(dealerNamed(name), DEFAULT_RULES, freshPile(DEFAULT_RULES));
    const columns = [2, 3, 4];
    const changed = (flips) => {
      const rows = Object.entries(chart.rows).map(([hand, row]) => {
        const actions = columns.map((_, column) => row[column] ?? row.at(-1));
        const flipped = (action, column) => (action === "hit") === flips.includes(`${hand}/${column}`);
        return [hand, actions.map((action, column) => (flipped(action, column) ? "stand" : "hit"))];
      });
      return duel.winRateOf({ ...chart, columns, rows: Object.fromEntries(rows) });
    };
    const choices = duel.graph.hands.filter((hand) => hand.cards >= 2);
    const singles = [...new Set(choices.map((hand) => `${handName(hand)}/${hand.cards - 2}`))]
      .map((flip) => ({ flip, winRate: changed([flip]) }))
      .sort((a, b) => b.winRate - a.winRate);
    // Each change alone, and the seven closest calls in every combination.
    const combinations = singles
      .slice(0, 7)
      .reduce((sets, { flip }) => sets.flatMap((set) => [set, [...set, flip]]), [[]]);
    expect(Math.max(singles[0].winRate, ...combinations.map(changed))).toBeCloseTo(chartWinRate, 13);
  });
});

describe("a hand's odds", () => {
  test.each(readCsv("test/reference/hand-odds.csv"))("$hand against $dealer, having seen $seen", (row) => {
    const odds = handOdds(ranks(row.hand), ranks(row.seen), dealerNamed(row.dealer), DEFAULT_RULES);
    expect(Math.abs(odds.stand - Number(row.stand))).toBeLessThan(1e-12);
    expect(Math.abs(odds.hit - Number(row.hit))).toBeLessThan(1e-12);
    expect(odds.better).toBe(Number(row.stand) > Number(row.hit) ? "stand" : "hit");
  });

  test("over all first cards add up to perfect play (perfect-play.csv)", () => {
    const odds = ranks("A 2 3 4 5 6 7 8 9 10 J Q K").map((rank) => handOdds([rank], [], threshold(12), DEFAULT_RULES));
    expect(odds.every(({ stand, better }) => stand === null && better === "hit")).toBe(true);
    expect(odds.reduce((total, { hit }) => total + hit / 13, 0)).toBeCloseTo(0.514363381587, 11);
  });

  test("leave no chance in hitting 20 when every ace has been seen", () => {
    expect(handOdds(ranks("K 7"), ranks("A A A A"), threshold(16), DEFAULT_RULES).hit).toBe(0);
  });

  test("are the same for ranks of equal value", () => {
    const rules = makeRules({ courts: [10, 10, 10] });
    expect(handOdds(ranks("K 5"), ranks("Q Q"), threshold(16), rules)).toEqual(
      handOdds(ranks("10 5"), ranks("J 10"), threshold(16), rules),
    );
  });
});
