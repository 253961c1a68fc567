import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RANKS } from "../../src/game/card.ts";
import { getFacts } from "../../src/game/facts.ts";
import { OUTCOMES, winsAmong } from "../../src/game/outcome.ts";
import { computeScore, NO_CARDS, withCard } from "../../src/game/score.ts";
import { makeRules } from "../../src/notation/house-rules.ts";
import { bestPlay, handOdds } from "../../src/solver/advice.ts";
import { evenMoney } from "../../src/solver/payouts.ts";
import { countByKind } from "../../src/solver/pile.ts";
import { solveGrid } from "../../src/solver/solve.ts";
import { stands, threshold } from "../../src/strategy/strategy.ts";
import { fromTo, sum } from "../../src/support/numbers.ts";
import { anyDealer, anyPlayer, anyRules } from "../helpers/arbitraries.ts";
import { everyGame } from "../helpers/tiny-game.ts";

/** What an outcome pays, written apart from the solver's worths. */
const paid = (outcome, pays) =>
  ({ player_21: pays[21], player_five_cards: pays["five-cards"], dealer_bust: 1, player_higher: 1, tie: pays.tie })[
    outcome
  ] ?? -1;

const scoreOf = (cards, side, rules) => computeScore(cards.reduce(withCard, NO_CARDS), side, rules);

/** The share of all pairs of the pack's cards that make 21. */
function naturalChance(rules) {
  const { kinds, pack } = getFacts(rules);
  const pairs = kinds.flatMap((first) =>
    kinds
      .filter((second) => scoreOf([first, second], "player", rules).total === 21)
      .map((second) => first.count * (second.count - Number(first === second))),
  );
  return sum(pairs) / (pack.length * (pack.length - 1));
}

const payout = fc.oneof(
  fc.constant(1),
  fc.integer({ min: 2, max: 20 }).map((halves) => halves / 2),
);
const anyPays = fc.record({
  21: payout,
  natural: payout,
  "five-cards": payout,
  tie: fc.constantFrom(-1, 0, 1),
  "bank-natural": fc.constant(1),
});

test.each([
  ["player", "dealer", anyDealer, 1],
  ["dealer", "player", anyPlayer, -1],
])("the %s's gains and win rates follow from the solved outcomes", (side, other, anyOpponent, sign) => {
  const holds = (rules, opponent, pays) => {
    const play = bestPlay({ side, opponent, rules, pays });
    const own = [play.chart, ...fromTo(1, 21).map(threshold)];
    const { outcomes } = solveGrid({ rules, [`${side}s`]: own, [`${other}s`]: [opponent] });
    const bonus = (pays.natural - pays[21]) * naturalChance(rules);
    const gains = outcomes.map((cell) => bonus + sum(OUTCOMES.map((outcome, i) => cell[i] * paid(outcome, pays))));
    expect(play.gains.chart).toBeCloseTo(gains[0], 11);
    expect(play.gains.threshold).toBeCloseTo(gains[play.threshold], 11);
    expect(sign * play.gains.threshold).toBeCloseTo(Math.max(...gains.slice(1).map((gain) => sign * gain)), 11);
    expect(sign * play.gains.perfect).toBeGreaterThanOrEqual(sign * play.gains.chart);
    expect(play.chartWinRate).toBeCloseTo(winsAmong(outcomes[0], rules), 12);
    expect(play.thresholdWinRate).toBeCloseTo(winsAmong(outcomes[play.threshold], rules), 12);
    const firsts = play.gains.by_first_card;
    expect(sum(firsts.map(({ gain }) => gain)) / firsts.length).toBeCloseTo(gains[0], 11);
  };
  fc.assert(fc.property(anyRules({ carryPile: false }), anyOpponent, anyPays, holds), { numRuns: 4 });
});

describe.each([
  ["A A 7 7 7 10 10 10 10", { twoAces: "both" }, { "bank-natural": 10 }],
  ["A A 7 7 8 8 K K K", { dealerMinCards: 1 }, { natural: 2, "bank-natural": 2.5 }],
  ["A A 7 7 7 10 10 10 10", { twoAces: "both" }, { 21: 2, natural: 5, tie: 0 }],
  ["2 2 2 2 6 K K K K", {}, { 21: 1.5, "five-cards": 10 }],
  ["5 6 6 10 10 10 10", { ties: "player", dealerMinCards: 1 }, { 21: 3, tie: -1 }],
])("on the pile %s, under %j and paying %j", (cards, given, changes) => {
  const rules = makeRules(given);
  const { kinds } = getFacts(rules);
  const pays = { ...evenMoney(rules), ...changes };
  const left = cards.split(" ");
  const seen = RANKS.flatMap((rank) => Array(4 - left.filter((card) => card === rank).length).fill(rank));
  const opponent = threshold(rules.dealerMinCards === 1 && changes["bank-natural"] ? 13 : 15);
  const gainOf = ({ outcome, player, dealer }) => {
    if (outcome === "player_21" && player.length === 0) return pays.natural;
    const isBankNatural = outcome === "dealer_21" && dealer.length === 2 - rules.dealerMinCards;
    return isBankNatural ? -pays["bank-natural"] : paid(outcome, pays);
  };

  test.each([
    ["player", "dealer", Math.max],
    ["dealer", "player", Math.min],
  ])("no chart of the %s's gains more than the one that is found", (side, other, best) => {
    const scoreAt = ({ held }, who) =>
      scoreOf(
        held.split(",").flatMap((count, kind) => Array(Number(count)).fill(kinds[kind])),
        who,
        rules,
      );
    const games = everyGame({ rules, pile: countByKind(left, rules), dealerSees: "nothing" })
      .filter((game) => game[other].every((c) => c.stands === stands(opponent, scoreAt(c, other), other, rules)))
      .map((game) => ({
        choices: game[side].map((choice) => [JSON.stringify(scoreAt(choice, side)), choice.stands]),
        gain: game.chance * gainOf(game),
      }));
    // Charts are tried a cell at a time, the shortest hands first, with only the games that agree so far.
    const search = (agreeing, decided) => {
      const open = agreeing.flatMap(({ choices }) => choices.find(([cell]) => !decided.includes(cell))?.[0] ?? []);
      const [next] = open.sort((a, b) => JSON.parse(a).cards - JSON.parse(b).cards);
      if (!next) return sum(agreeing.map(({ gain }) => gain));
      const agreeWith = (action) =>
        agreeing.filter(({ choices }) => choices.every(([cell, stood]) => cell !== next || stood === action));
      return best(...[true, false].map((action) => search(agreeWith(action), [...decided, next])));
    };
    expect(bestPlay({ side, opponent, rules, seen, pays }).gains.chart).toBeCloseTo(search(games, []), 12);
  });
});

describe("a side that plays for money", () => {
  const rules = makeRules({});
  const toWin = { side: "player", opponent: threshold(16), rules };
  const forMoney = { ...toWin, pays: { ...evenMoney(rules), "five-cards": 10 } };

  test("may have a chart that wins fewer games than its threshold, and neither rate is moved", () => {
    const play = bestPlay(forMoney);
    const { outcomes } = solveGrid({ rules, players: [threshold(play.threshold)], dealers: [toWin.opponent] });
    expect(play.thresholdWinRate).toBeCloseTo(winsAmong(outcomes[0], rules), 12);
    expect(play.thresholdWinRate).toBeGreaterThan(play.chartWinRate);
    expect(play.perfectWinRate).toBe(bestPlay(toWin).perfectWinRate);
  });

  test("keeps the chances of a hand that plays to win, and is advised by the gains", () => {
    const [usual, odds] = [toWin, forMoney].map((matchup) => handOdds(matchup, ["2", "3", "4", "8"]));
    expect([usual.better, odds.better]).toEqual(["stand", "hit"]);
    expect([odds.stand, odds.hit]).toEqual([usual.stand, usual.hit]);
  });

  test("is given the highest of the thresholds that gain alike but for rounding", () => {
    const seen = "K 4 K K 2 K Q Q Q 9 8 Q J J J J 10 10 10 9 10 9 9 8 8 8 7 7 7 5 7 4 6 4 6 6".split(" ");
    const under = makeRules({ ace: 11, ties: "player", fiveCards: "none", dealerMinCards: 1 });
    // A two-card 21 cannot come from this pile, so the worths are those of even money, which rounding sets apart.
    const pays = { ...evenMoney(under), natural: 2 };
    expect(bestPlay({ side: "player", opponent: threshold(4), rules: under, seen, pays }).threshold).toBe(16);
  });
});
