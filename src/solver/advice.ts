// The questions that advice answers, for either side. Every rate is the player's.

import type { Rank } from "../game/card.ts";
import type { Action } from "../game/game.ts";
import { winsAmong } from "../game/outcome.ts";
import { type Rules, type Side, TWENTY_ONE } from "../game/rules.ts";
import type { Score } from "../game/score.ts";
import { getChoices } from "../strategy/chart.ts";
import { type Chart, type Strategy, stands, threshold } from "../strategy/strategy.ts";
import { at } from "../support/at.ts";
import { replyTo } from "./best-reply.ts";
import { bestChart } from "./chart-search.ts";
import { dealerProblems } from "./dealer-problem.ts";
import { Dealers } from "./dealers.ts";
import {
  betterAction,
  type DecisionProblem,
  gainFor,
  oddsOn,
  playBy,
  playPerfectly,
  reachChances,
} from "./decision-problem.ts";
import { mayStand, scoreKey } from "./hand-graph.ts";
import { countByKind, freshPile, type Pile, without } from "./pile.ts";
import { playerProblem } from "./player-problem.ts";
import { type Sight, strategyPolicy } from "./policy.ts";
import { type OnProgress, stepProgress } from "./progress.ts";
import { solveGrid } from "./solve.ts";

/** A side that knows the other side's strategy. The pile must not be carried over, or an `InputError` is thrown. */
export interface Matchup {
  readonly side: Side;
  readonly opponent: Strategy;
  readonly rules: Rules;
}

/** How best to play against one opponent: by a threshold, by a chart and by the exact cards held. */
export interface BestPlay {
  readonly chart: Chart;
  /** To the last bit, the one that solving the chart gives. */
  readonly chartWinRate: number;
  /** Of thresholds that play alike, the highest. */
  readonly threshold: number;
  readonly thresholdWinRate: number;
  readonly perfectWinRate: number;
}

/** What to do with one hand. */
export interface HandOdds extends Score {
  /** The player's chance to win if it stands, or `null` if it has too few cards for that. */
  readonly stand: number | null;
  /** The player's chance to win if it hits, and is played perfectly from there. */
  readonly hit: number;
  /** `undefined` if it makes no difference. */
  readonly better: Action | undefined;
}

/** One cell of a chart, against one opponent. */
export interface CellCost extends Score {
  /** What the strategy does there. */
  readonly action: Action;
  /** The share of all games in which it comes to this choice. */
  readonly share: number;
  /** The share of all games that the side would gain by changing this cell alone. Negative where it would lose. */
  readonly cost: number;
}

function outlookOf(
  { side, opponent, rules }: Matchup,
  pile: Pile,
  onProgress?: OnProgress,
  from?: number[],
): DecisionProblem {
  return side === "player"
    ? playerProblem(Dealers.following([opponent], rules), pile, onProgress, from)
    : at(dealerProblems(strategyPolicy(opponent), "nothing", rules, pile, onProgress), 0);
}

/** The exact win rate when the side plays by a strategy. */
export function computeWinRate(
  strategy: Strategy,
  { side, opponent, rules }: Matchup,
  onProgress?: OnProgress,
): number {
  const [player, dealer] = side === "player" ? [strategy, opponent] : [opponent, strategy];
  const { outcomes } = solveGrid({ rules, players: [player], dealers: [dealer] }, undefined, onProgress);
  return winsAmong(at(outcomes, 0), rules);
}

/** The win rate of a side's strategy against the best reply to it: the least for a player, the most for a dealer. */
export function computeGuarantee(
  strategy: Strategy,
  side: Side,
  rules: Rules,
  dealerSees: Sight = "nothing",
  onProgress?: OnProgress,
): number {
  const terms = { rules, pile: freshPile(rules), dealerSees };
  return replyTo(side, strategyPolicy(strategy), terms, onProgress).winRate;
}

export function bestPlay(matchup: Matchup, onProgress?: OnProgress): BestPlay {
  const { side, rules } = matchup;
  const outlook = outlookOf(matchup, freshPile(rules), stepProgress(onProgress, 0, 3));
  const chart = bestChart(outlook, stepProgress(onProgress, 1, 3));
  const chartWinRate = computeWinRate(chart, matchup, stepProgress(onProgress, 2, 3));
  const best = Array.from({ length: TWENTY_ONE }, (_, index) => index + 1)
    .map((total) => ({ total, winRate: playBy(outlook, strategyPolicy(threshold(total))).winRate }))
    .reduce((leader, next) => (gainFor(side, next.winRate - leader.winRate) >= 0 ? next : leader));
  // Where two of the three play alike, rounding alone could put their rates in the wrong order.
  const [worse, better] = side === "player" ? [Math.min, Math.max] : [Math.max, Math.min];
  return {
    chart,
    chartWinRate,
    threshold: best.total,
    thresholdWinRate: worse(best.winRate, chartWinRate),
    perfectWinRate: better(playPerfectly(outlook).winRate, chartWinRate),
  };
}

/** Each choice that the side can have, in a chart's order, with what a threshold's or a chart's action costs there. */
export function cellCosts(strategy: Strategy, matchup: Matchup, onProgress?: OnProgress): CellCost[] {
  const { side, rules } = matchup;
  const outlook = outlookOf(matchup, freshPile(rules), onProgress);
  const playout = playBy(outlook, strategyPolicy(strategy));
  const shares = reachChances(outlook, playout.standChances);
  const cells = new Map(
    getChoices(side, rules).map((score) => {
      const action: Action = stands(strategy, score, side, rules) ? "stand" : "hit";
      return [scoreKey(score), { ...score, action, share: 0, cost: 0 }];
    }),
  );
  // A score counts the cards, so no game meets a cell twice, and what its hands would gain simply adds up.
  for (const hand of outlook.graph.hands) {
    const [cell, share] = [cells.get(scoreKey(hand)), at(shares, hand.index)];
    if (!cell) continue;
    const { stand, hit } = oddsOn(playout, hand);
    cell.share += share;
    cell.cost += share * gainFor(side, cell.action === "stand" ? hit - stand : stand - hit);
  }
  return [...cells.values()];
}

/**
 * @param hand The side's cards. The turn must still be going.
 * @param seen Other cards that are out of the pile, and in neither hand. Enough must be left for any game.
 * @returns The odds, or `undefined` for a dealer's hand that cannot follow any hand on which this player stands.
 */
export function handOdds(
  matchup: Matchup,
  hand: readonly Rank[],
  seen: readonly Rank[],
  onProgress?: OnProgress,
): HandOdds | undefined {
  const { side, rules } = matchup;
  const held = countByKind(hand, rules);
  const outlook = outlookOf(matchup, without(freshPile(rules), countByKind(seen, rules)), onProgress, held);
  const { graph } = outlook;
  const node = graph.hands.find((other) => other.held.every((count, kind) => count === held[kind]));
  if (!node || reachChances(outlook)[node.index] === 0) return undefined;
  const { total, soft, cards } = node;
  const odds = oddsOn(playPerfectly(outlook), node);
  return mayStand(graph, node)
    ? { total, soft, cards, ...odds, better: betterAction(odds, side) }
    : { total, soft, cards, stand: null, hit: odds.hit, better: "hit" };
}
