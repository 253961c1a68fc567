import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DEFAULT_RULES } from "../../src/game/rules.ts";
import { makeRules, RULE_SETS } from "../../src/notation/house-rules.ts";
import { computeGuarantee, computeWinRate } from "../../src/solver/advice.ts";
import { replyTo } from "../../src/solver/best-reply.ts";
import { haveMet, solveEquilibrium } from "../../src/solver/equilibrium.ts";
import { allHands } from "../../src/solver/hand-graph.ts";
import { countByKind, freshPile } from "../../src/solver/pile.ts";
import { strategyPolicy } from "../../src/solver/policy.ts";
import { safestChart } from "../../src/solver/safest-chart.ts";
import { solveWholeGame } from "../../src/solver/whole-game.ts";
import { buildChart, getChoices } from "../../src/strategy/chart.ts";
import { stands } from "../../src/strategy/strategy.ts";
import { readCsv } from "../helpers/cli.ts";
import { sized } from "../helpers/machine.ts";
import { everyGame, everyWinRate } from "../helpers/tiny-game.ts";

const termsOf = (rules, dealerSees = "nothing") => ({ rules, pile: freshPile(rules), dealerSees });
const tinyTerms = (cards, given, dealerSees) => {
  const rules = makeRules(given);
  return { rules, pile: countByKind(cards.split(" "), rules), dealerSees };
};

function rulesIn(flags) {
  const [flag, value] = flags.split(" ");
  return flag === "--rules" ? RULE_SETS.get(value) : makeRules(flag ? { [flag]: value } : {});
}

describe("the value", () => {
  test.each(readCsv("test/reference/equilibrium.csv"))("with $flags and a dealer who sees $dealer_sees", (row) => {
    const { lower, upper } = solveEquilibrium(termsOf(rulesIn(row.flags), row.dealer_sees));
    expect(upper - lower).toBeLessThan(1e-10);
    expect(Math.abs(lower - Number(row.value))).toBeLessThan(2e-10);
  });

  test("against a dealer who sees the total is perfect play against chase (perfect-play.csv)", () => {
    const chase = readCsv("test/reference/perfect-play.csv").find((row) => row.dealer === "chase");
    expect(solveEquilibrium(termsOf(DEFAULT_RULES, "total")).lower).toBeCloseTo(Number(chase.perfect_win_rate), 11);
  });

  test("is proven under the named rules that need most rounds", () => {
    expect(haveMet(solveEquilibrium(termsOf(RULE_SETS.get("eenentwintigen"), "count"), undefined, 30))).toBe(true);
  });

  test("lies between bounds that hold when the search is cut short, and at every step", () => {
    const terms = termsOf(makeRules({ ties: "player" }));
    const told = [];
    const found = solveEquilibrium(terms, (bounds) => told.push(bounds), 2);
    expect(haveMet(found)).toBe(false);
    expect([...told, found].filter(({ lower, upper }) => !(lower < 0.4924109526 && upper > 0.4924109527))).toEqual([]);
    expect(replyTo("player", found.player, terms).winRate).toBe(found.lower);
    expect(replyTo("dealer", found.dealer, terms).winRate).toBe(found.upper);
  });
});

describe("on a tiny pile", () => {
  test.each([
    ["6 6 7 7 7 9 9 9", {}, "count"],
    ["5 5 5 8 8 8 10 10 10", { ties: "player" }, "nothing"],
    ["A A 6 6 9 9 9 K K", { twoAces: "dealer" }, "nothing"],
    ["4 4 4 9 9 9 J J J", { dealerMinCards: 1 }, "nothing"],
    ["A A 4 4 J J J 8 8", { ace: 11, fixedAce: true, twoAces: "both", dealerMinCards: 1 }, "nothing"],
  ])("%s, %j, seeing %s: the bounds are the best of every pure strategy", (cards, given, dealerSees) => {
    const terms = tinyTerms(cards, given, dealerSees);
    const found = solveEquilibrium(terms);
    const games = everyGame(terms);
    const against = (side) => {
      const graph = allHands(side, terms.rules);
      const places = new Map(graph.hands.map((hand) => [hand.held.join(), hand.index]));
      const standChance = ({ seen, held }) => found[side].standChances(graph, seen)[places.get(held)];
      return everyWinRate(games, side === "player" ? "dealer" : "player", standChance).sort();
    };
    expect(against("player")[0]).toBeCloseTo(found.lower, 12);
    expect(against("dealer").at(-1)).toBeCloseTo(found.upper, 12);
    expect(haveMet(found)).toBe(true);
  });

  test.each(["player", "dealer"])("no chart of the %s's is sure of more than the one that is found", (side) => {
    const terms = tinyTerms("7 7 7 8 8 8 9 9 10", { ties: "player", pack: 32 }, "nothing");
    const other = side === "player" ? "dealer" : "player";
    const { guarantee } = safestChart(side, solveEquilibrium(terms)[other], terms);
    // Three of these cards make 21 or more, so only two cards of 14 to 19 ever choose.
    const guarantees = Array.from({ length: 2 ** 6 }, (_, bits) => {
      const chart = buildChart("any", side, terms.rules, ({ total }) => ((bits >> (total - 14)) & 1 ? "stand" : "hit"));
      return replyTo(side, strategyPolicy(chart), terms).winRate;
    });
    expect(guarantee).toBeCloseTo(side === "player" ? Math.max(...guarantees) : Math.min(...guarantees), 12);
  });
});

describe("the whole game", () => {
  const rules = RULE_SETS.get("ochko");
  const told = [];
  const game = solveWholeGame(rules, "nothing", (progress) => told.push(progress));
  const { lower, upper } = game.bounds.nothing;

  test.each([
    ["player", "dealer", 1],
    ["dealer", "player", -1],
  ])("no random chart beats the guarantee of the %s's, or is sure of more", (side, other, sign) => {
    // Charts near the best are the ones that might, so each is that side's own with a few cells changed.
    const anyChartOf = (who) =>
      fc
        .subarray([...getChoices(who, rules)], { maxLength: 4 })
        .map((flips) =>
          buildChart("near", who, rules, (score) =>
            stands(game.charts[who].chart, score, who, rules) !== flips.includes(score) ? "stand" : "hit",
          ),
        );
    const { chart, guarantee } = game.charts[side];
    const holds = (opponent, rival) => {
      expect(sign * (computeWinRate(chart, { side, opponent, rules }) - guarantee)).toBeGreaterThan(-1e-13);
      expect(sign * (computeGuarantee(rival, { side, rules }) - guarantee)).toBeLessThan(1e-9);
    };
    fc.assert(fc.property(anyChartOf(other), anyChartOf(side), holds), { numRuns: sized(10, 30) });
    expect(computeGuarantee(chart, { side, rules })).toBe(guarantee);
    expect(sign * (lower - guarantee)).toBeGreaterThan(0);
  });

  test("the more the dealer sees, the less the player wins", () => {
    expect(game.bounds.count.upper).toBeLessThan(lower);
    expect(game.bounds.total.upper).toBeLessThan(game.bounds.count.lower);
  });

  test("both sides leave some choices to chance, and the player's two cards come up as they are dealt", () => {
    const byChance = game.choices.filter(({ standChance }) => standChance > 0 && standChance < 1);
    expect(new Set(byChance.map(({ side }) => side))).toEqual(new Set(["player", "dealer"]));
    const dealt = game.choices.find(({ side, ranks }) => side === "player" && ranks.join() === "7,8");
    expect(dealt.share).toBeCloseTo((2 * 4 * 4) / (36 * 35), 15);
  });

  test("its progress never falls, and its bounds hold the value", () => {
    const shares = told.map(({ share }) => share);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
    const early = told.filter(({ task }) => task === "nothing").map(({ bounds }) => bounds);
    expect(early.filter((bounds) => bounds.lower > upper + 1e-12 || bounds.upper < lower - 1e-12)).toEqual([]);
  });
});
