// The questions that advice answers, for either side. Every rate is the player's.

import type { Rank } from "../game/card.ts";
import { getFacts } from "../game/facts.ts";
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
  playBy,
  playPerfectly,
  reachChances,
  worthsOf,
} from "./decision-problem.ts";
import { mayStand, scoreKey } from "./hand-graph.ts";
import { countByKind, freshPile, type Pile, without } from "./pile.ts";
import { playerProblem } from "./player-problem.ts";
import { strategyPolicy } from "./policy.ts";
import { type OnProgress, stepProgress } from "./progress.ts";
import { solveGrid } from "./solve.ts";

/** A side that knows the other side's strategy. The pile must not be carried over, or an `InputError` is thrown. */
export interface Matchup {
  readonly side: Side;
  readonly opponent: Strategy;
  readonly rules: Rules;
  /** Cards that are out of the pile, and in neither hand. Enough must be left for any game. */
  readonly seen?: readonly Rank[];
}

/** The chance to win with one first card. */
export interface FirstCard {
  readonly card: Rank;
  readonly win_rate: number;
}

const pileLeft = ({ rules, seen = [] }: Pick<Matchup, "rules" | "seen">): Pile =>
  without(freshPile(rules), countByKind(seen, rules));

/** How best to play against one opponent: by a threshold, by a chart and by the exact cards held. */
export interface BestPlay {
  readonly chart: Chart;
  /** The chart's win rate: to the last bit, the one that solving the chart gives. */
  readonly chartWinRate: number;
  /** The best threshold, and of several that play alike the highest. */
  readonly threshold: number;
  readonly thresholdWinRate: number;
  readonly perfectWinRate: number;
  /** For the player, the chart's chances with each rank that the pile holds. */
  readonly byFirstCard?: readonly FirstCard[];
}

/** What to do with one hand. */
export interface HandOdds extends Score {
  /** The player's chance to win if it stands, or `null` if it has too few cards for that. */
  readonly stand: number | null;
  /** The player's chance to win if it hits, and is played perfectly from there. */
  readonly hit: number;
  /** The chance that the next card busts it. */
  readonly bust: number;
  /** The better action, or `undefined` if it makes no difference. */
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

function buildProblem(matchup: Matchup, onProgress?: OnProgress, from?: number[]): DecisionProblem {
  const { side, opponent, rules } = matchup;
  return side === "player"
    ? playerProblem(Dealers.following([opponent], rules), pileLeft(matchup), onProgress, from)
    : at(dealerProblems(strategyPolicy(opponent), "nothing", rules, pileLeft(matchup), onProgress), 0);
}

/** Computes a player's chance to win with each first card that the pile holds. */
export function rateFirstCards(strategy: Strategy, matchup: Matchup, problem = buildProblem(matchup)): FirstCard[] {
  const { ranks, kinds, pack } = getFacts(matchup.rules);
  const { hitting } = playBy(problem, strategyPolicy(strategy));
  const isLeft = (rank: Rank): boolean =>
    (matchup.seen ?? []).filter((card) => card === rank).length < pack.length / ranks.length;
  return ranks.filter(isLeft).map((card) => {
    const kind = kinds.findIndex((other) => other.ranks.includes(card));
    return {
      card,
      win_rate: at(
        hitting,
        problem.graph.hands.findIndex(({ cards, held }) => cards === 1 && held[kind] === 1),
      ),
    };
  });
}

/** Computes the exact win rate when the side plays by a strategy. */
export function computeWinRate(
  strategy: Strategy,
  { side, opponent, rules, seen }: Matchup,
  onProgress?: OnProgress,
): number {
  const [player, dealer] = side === "player" ? [strategy, opponent] : [opponent, strategy];
  const { outcomes } = solveGrid(
    { rules, players: [player], dealers: [dealer] },
    pileLeft({ rules, seen }),
    onProgress,
  );
  return winsAmong(at(outcomes, 0), rules);
}

/** Computes a strategy's win rate against the best reply to it: the least for a player, the most for a dealer. */
export function computeGuarantee(
  strategy: Strategy,
  matchup: Omit<Matchup, "opponent">,
  onProgress?: OnProgress,
): number {
  const terms = { rules: matchup.rules, pile: pileLeft(matchup), dealerSees: "nothing" } as const;
  return replyTo(matchup.side, strategyPolicy(strategy), terms, onProgress).winRate;
}

/** Finds the best chart and the best threshold, and rates them beside perfect play. */
export function bestPlay(matchup: Matchup, onProgress?: OnProgress): BestPlay {
  const { side } = matchup;
  const problem = buildProblem(matchup, stepProgress(onProgress, 0, 3));
  const chart = bestChart(problem, stepProgress(onProgress, 1, 3));
  const chartWinRate = computeWinRate(chart, matchup, stepProgress(onProgress, 2, 3));
  const best = Array.from({ length: TWENTY_ONE }, (_, index) => index + 1)
    .map((total) => ({ total, winRate: playBy(problem, strategyPolicy(threshold(total))).winRate }))
    .reduce((leader, next) => (gainFor(side, next.winRate - leader.winRate) >= 0 ? next : leader));
  // Where two of the three play alike, rounding alone could put their rates in the wrong order.
  const [worse, better] = side === "player" ? [Math.min, Math.max] : [Math.max, Math.min];
  return {
    chart,
    chartWinRate,
    threshold: best.total,
    thresholdWinRate: worse(best.winRate, chartWinRate),
    perfectWinRate: better(playPerfectly(problem).winRate, chartWinRate),
    byFirstCard: side === "player" ? rateFirstCards(chart, matchup, problem) : undefined,
  };
}

/** Lists each choice that the side can have, in a chart's order, with what the strategy's action costs there. */
export function cellCosts(strategy: Strategy, matchup: Matchup, onProgress?: OnProgress): CellCost[] {
  const { side, rules } = matchup;
  const problem = buildProblem(matchup, onProgress);
  const playout = playBy(problem, strategyPolicy(strategy));
  const shares = reachChances(problem, playout.standChances);
  const cells = new Map(
    getChoices(side, rules).map((score) => {
      const action: Action = stands(strategy, score, side, rules) ? "stand" : "hit";
      return [scoreKey(score), { ...score, action, share: 0, cost: 0 }];
    }),
  );
  // A score counts the cards, so no game meets a cell twice, and what its hands would gain simply adds up.
  for (const hand of problem.graph.hands) {
    const cell = cells.get(scoreKey(hand));
    if (!cell) continue;
    const share = at(shares, hand.index);
    const { stand, hit } = worthsOf(playout, hand);
    cell.share += share;
    cell.cost += share * gainFor(side, cell.action === "stand" ? hit - stand : stand - hit);
  }
  return [...cells.values()];
}

/**
 * Computes the odds of standing and of hitting on a hand whose turn is still going.
 * @returns `undefined` if no game comes to the hand, such as a dealer's that cannot follow any stand of this player's.
 */
export function handOdds(matchup: Matchup, hand: readonly Rank[], onProgress?: OnProgress): HandOdds | undefined {
  const { side, rules } = matchup;
  const held = countByKind(hand, rules);
  const problem = buildProblem(matchup, onProgress, held);
  const { graph } = problem;
  const node = graph.hands.find((other) => other.held.every((count, kind) => count === held[kind]));
  if (!node || reachChances(problem)[node.index] === 0) return undefined;
  const { total, soft, cards } = node;
  const odds = worthsOf(playPerfectly(problem), node);
  const bust = problem.bustChance(node);
  return mayStand(graph, node)
    ? { total, soft, cards, bust, ...odds, better: betterAction(odds, side) }
    : { total, soft, cards, bust, stand: null, hit: odds.hit, better: "hit" };
}
