// Perfect play may treat two hands of one score differently, and a chart cannot. The best chart is found by branch and
// bound: settle some scores, play all other hands perfectly, and no chart that agrees on those scores can do better.
// Few scores are ever in dispute, so the search ends after some dozens of steps.

import type { Action } from "../game/game.ts";
import { chartOf } from "../strategy/chart.ts";
import type { Chart } from "../strategy/strategy.ts";
import { at } from "../support/at.ts";
import type { Duel } from "./duel.ts";
import { scoreKey } from "./hand-graph.ts";
import { betterOf, type Odds } from "./perfect-play.ts";

/** Actions by {@link scoreKey}. */
type Choices = ReadonlyMap<number, Action>;

/** For each action, how much the hands of one score that prefer it gain by it, weighted by their chances. */
type Stakes = Record<Action, number>;

/** What each action is worth on each hand, when the settled scores are played as settled and the rest perfectly. */
function oddsUnder(duel: Duel, settled: Choices): Odds[] {
  const { hands } = duel.graph;
  const odds: Odds[] = hands.map(() => ({ stand: 0, hit: 0 }));
  const worths = new Float64Array(hands.length);
  for (const hand of hands.toReversed()) {
    const own = {
      stand: duel.mayStand(hand) ? duel.byStanding(hand) : 0,
      hit: duel.byHitting(hand, (next) => worths[next.index] ?? 0),
    };
    odds[hand.index] = own;
    worths[hand.index] = own[settled.get(scoreKey(hand)) ?? betterOf(own) ?? "hit"];
  }
  return odds;
}

/** The stakes of each score that is not settled, among the hands that this play comes to, or else among all. */
function stakesUnder(duel: Duel, settled: Choices, odds: readonly Odds[], everyHand = false): Map<number, Stakes> {
  const { hands } = duel.graph;
  const chances = new Float64Array(hands.length).fill(1, 0, 1);
  const stakes = new Map<number, Stakes>();
  for (const hand of hands) {
    const [chance, own, score] = [at(chances, hand.index), at(odds, hand.index), scoreKey(hand)];
    const better = betterOf(own);
    if (better && chance > 0 && !settled.has(score)) {
      const stake = stakes.get(score) ?? { stand: 0, hit: 0 };
      stake[better] += chance * Math.abs(own.stand - own.hit);
      stakes.set(score, stake);
    }
    if (!everyHand && (settled.get(score) ?? better) === "stand") continue;
    hand.next.forEach((next, kind) => {
      if (next) chances[next.index] = (chances[next.index] ?? 0) + chance * duel.chanceOf(hand, kind);
    });
  }
  return stakes;
}

const favoured = (stake: Stakes): Action => (stake.stand > stake.hit ? "stand" : "hit");
const disputed = (stake: Stakes): number => Math.min(stake.stand, stake.hit);

function bestChoices(duel: Duel): Choices {
  let best: { winRate: number; choices: Choices } = { winRate: -1, choices: new Map() };
  const search = (settled: Choices): void => {
    const odds = oddsUnder(duel, settled);
    const winRate = at(odds, 0).hit;
    if (winRate <= best.winRate) return;
    const stakes = [...stakesUnder(duel, settled, odds)];
    const [dispute] = stakes
      .filter(([, stake]) => disputed(stake) > 0)
      .sort(([, a], [, b]) => disputed(b) - disputed(a));
    if (dispute) {
      const [score, stake] = dispute;
      const actions: Action[] = favoured(stake) === "stand" ? ["stand", "hit"] : ["hit", "stand"];
      for (const action of actions) search(new Map(settled).set(score, action));
      return;
    }
    // A score that this play never comes to still gets its best action, for a player who has strayed from the chart.
    const all = [...stakesUnder(duel, settled, odds, true), ...stakes];
    best = {
      winRate,
      choices: new Map([...all.map(([score, stake]) => [score, favoured(stake)] as const), ...settled]),
    };
  };
  search(new Map());
  return best.choices;
}

/**
 * @param duel The dealer, the rules and the pile.
 * @returns A chart that no other chart beats.
 */
export function bestChart(duel: Duel): Chart {
  const choices = bestChoices(duel);
  return chartOf("best", "player", duel.graph.rules, (score) => choices.get(scoreKey(score)) ?? "hit");
}
