// The questions that advice answers, for either side. Every rate and every gain is the player's.

import type { Rank } from "../game/card.ts";
import { getFacts } from "../game/facts.ts";
import type { Action } from "../game/game.ts";
import type { OpenHand } from "../game/open-hands.ts";
import { winsAmong } from "../game/outcome.ts";
import { type Rules, type Side, TWENTY_ONE } from "../game/rules.ts";
import type { Score } from "../game/score.ts";
import { getChoices } from "../strategy/chart.ts";
import { type Chart, type Strategy, stands, threshold } from "../strategy/strategy.ts";
import { at } from "../support/at.ts";
import { fromTo } from "../support/numbers.ts";
import { replyTo } from "./best-reply.ts";
import { bestChart } from "./chart-search.ts";
import { dealerProblems } from "./dealer-problem.ts";
import { Dealers } from "./dealers.ts";
import {
  betterAction,
  type DecisionProblem,
  gainFor,
  isTie,
  playBy,
  playPerfectly,
  reachChances,
  worthsOf,
} from "./decision-problem.ts";
import { allHands, mayStand, scoreKey } from "./hand-graph.ts";
import { countOrders } from "./orders.ts";
import { isEvenMoney, type Pays, toGain } from "./payouts.ts";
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
  /** What a stake wins. {@link bestPlay} and {@link handOdds} then advise for the most money, not the most wins. */
  readonly pays?: Pays;
}

/** The chance to win with one first card. */
export interface FirstCard {
  readonly card: Rank;
  readonly win_rate: number;
}

/** The player's mean gain on a stake of 1, with one first card. */
export interface FirstCardGain {
  readonly card: Rank;
  readonly gain: number;
}

/** The player's mean gain on a stake of 1, by each way for the advised side to play. */
export interface ChartGains {
  readonly chart: number;
  readonly threshold: number;
  /** When the side decides on the exact cards held, and for the most money. */
  readonly perfect: number;
  /** When the side plays by the chart: the gain with each first card of the player's that the pile holds. */
  readonly by_first_card: readonly FirstCardGain[];
}

/** The player's mean gain on a stake of 1, by each action on the advised side's hand. */
export interface HandGains {
  /** If the hand stands, or `null` for a single card that must draw. */
  readonly stand: number | null;
  /** If the hand hits, and is played for the most money from there. */
  readonly hit: number;
}

const pileLeft = ({ rules, seen = [] }: Pick<Matchup, "rules" | "seen">): Pile =>
  without(freshPile(rules), countByKind(seen, rules));

/** How to gain most against one opponent: by a threshold, by a chart and by the exact cards held. */
export interface BestPlay {
  readonly chart: Chart;
  /** The chart's win rate: to the last bit, the one that solving the chart gives. */
  readonly chartWinRate: number;
  /** The best threshold, and of several that gain alike the highest. */
  readonly threshold: number;
  readonly thresholdWinRate: number;
  /** The win rate of a side that decides on the exact cards held, and plays to win whatever the payouts. */
  readonly perfectWinRate: number;
  /** For the player, the chart's chances with each rank that the pile holds. */
  readonly byFirstCard?: readonly FirstCard[];
  readonly gains: ChartGains;
}

/** What to do with one hand. */
export interface HandOdds extends Score {
  /** The player's chance to win if it stands, or `null` if it has too few cards for that. */
  readonly stand: number | null;
  /** The player's chance to win if it hits, and is played to win from there. */
  readonly hit: number;
  /** The chance that the next card busts it. */
  readonly bust: number;
  readonly gains: HandGains;
  /** The action that gains more, or `undefined` if it makes no difference. */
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

/** Builds the side's problem at even money, unless `pays` is given. `from` has the cards that a player holds already. */
function buildProblem(matchup: Matchup, onProgress?: OnProgress, from: number[] = [], pays?: Pays): DecisionProblem {
  const { side, opponent, rules } = matchup;
  const follows = ({ held }: OpenHand): boolean => from.every((count, kind) => at(held, kind) >= count);
  return side === "player"
    ? playerProblem(Dealers.following([opponent], rules), pileLeft(matchup), onProgress, follows, pays)
    : at(dealerProblems(strategyPolicy(opponent), "nothing", rules, pileLeft(matchup), onProgress, pays), 0);
}

/** Builds the problem of winning most games and that of gaining most money. At even money they are one. */
function buildBothProblems(
  matchup: Matchup,
  onProgress?: OnProgress,
  from?: number[],
): { forWins: DecisionProblem; forMoney: DecisionProblem } {
  const { pays, rules } = matchup;
  if (!pays || isEvenMoney(pays, rules)) {
    const problem = buildProblem(matchup, onProgress, from);
    return { forWins: problem, forMoney: problem };
  }
  return {
    forWins: buildProblem(matchup, stepProgress(onProgress, 0, 2), from),
    forMoney: buildProblem(matchup, stepProgress(onProgress, 1, 2), from, pays),
  };
}

/** Computes the worth of each first card that the pile holds, to a player who goes on by a strategy. */
function firstCardWorths(
  strategy: Strategy,
  { rules, seen = [] }: Pick<Matchup, "rules" | "seen">,
  problem: DecisionProblem,
): { card: Rank; worth: number }[] {
  const { ranks, kinds, pack } = getFacts(rules);
  const { hitting } = playBy(problem, strategyPolicy(strategy));
  const isLeft = (rank: Rank): boolean => seen.filter((card) => card === rank).length < pack.length / ranks.length;
  return ranks.filter(isLeft).map((card) => {
    const kind = kinds.findIndex((other) => other.ranks.includes(card));
    const hand = problem.graph.hands.findIndex(({ cards, held }) => cards === 1 && held[kind] === 1);
    return { card, worth: at(hitting, hand) };
  });
}

/** Computes a player's gain with each first card that the pile holds, when both sides' strategies are given. */
export function gainsByFirstCard(
  player: Strategy,
  dealer: Strategy,
  terms: Omit<Matchup, "side" | "opponent">,
  onProgress?: OnProgress,
): FirstCardGain[] {
  const { rules, pays } = terms;
  const graph = allHands("player", rules);
  const { stood } = countOrders(graph, strategyPolicy(player).standChances(graph, 0));
  const isStoodOn = ({ index }: OpenHand): boolean => at(stood, index) > 0;
  const problem = playerProblem(Dealers.following([dealer], rules), pileLeft(terms), onProgress, isStoodOn, pays);
  return firstCardWorths(player, terms, problem).map(({ card, worth }) => ({ card, gain: toGain(worth) }));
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

const worthOf = (strategy: Strategy, problem: DecisionProblem): number =>
  playBy(problem, strategyPolicy(strategy)).worth;

/** Finds the threshold that is worth most to the side, and of several that are worth the same the highest. */
function bestThreshold(problem: DecisionProblem): { total: number; worth: number } {
  return fromTo(1, TWENTY_ONE)
    .map((total) => ({ total, worth: worthOf(threshold(total), problem) }))
    .reduce((leader, next) => {
      const isAsGood = isTie(next.worth, leader.worth) || gainFor(problem.graph.side, next.worth - leader.worth) > 0;
      return isAsGood ? next : leader;
    });
}

/** Finds the chart and the threshold that gain most, and rates them beside perfect play. */
export function bestPlay(matchup: Matchup, onProgress?: OnProgress): BestPlay {
  const isPlayer = matchup.side === "player";
  const { forWins, forMoney } = buildBothProblems(matchup, stepProgress(onProgress, 0, 3));
  const isSameAim = forWins === forMoney;
  const chart = bestChart(forMoney, stepProgress(onProgress, 1, 3));
  const chartWinRate = computeWinRate(chart, matchup, stepProgress(onProgress, 2, 3));
  const best = bestThreshold(forMoney);

  // Where two of the three play alike, rounding alone could put their worths in the wrong order.
  const [worse, better] = isPlayer ? [Math.min, Math.max] : [Math.max, Math.min];
  const chartWorth = isSameAim ? chartWinRate : worthOf(chart, forMoney);
  const thresholdWorth = worse(best.worth, chartWorth);
  const perfectWorth = better(playPerfectly(forMoney).worth, chartWorth);
  // Under other payouts the threshold may truly win more games than the chart.
  const thresholdWinRate = isSameAim ? thresholdWorth : worthOf(threshold(best.total), forWins);
  const perfectWinRate = isSameAim
    ? perfectWorth
    : better(playPerfectly(forWins).worth, chartWinRate, thresholdWinRate);

  const gains = {
    chart: toGain(chartWorth),
    threshold: toGain(thresholdWorth),
    perfect: toGain(perfectWorth),
    by_first_card: isPlayer
      ? firstCardWorths(chart, matchup, forMoney).map(({ card, worth }) => ({ card, gain: toGain(worth) }))
      : gainsByFirstCard(matchup.opponent, chart, matchup),
  };
  const play = { chart, chartWinRate, threshold: best.total, thresholdWinRate, perfectWinRate, gains };
  if (!isPlayer) return play;
  const byFirstCard = firstCardWorths(chart, matchup, forWins).map(({ card, worth }) => ({ card, win_rate: worth }));
  return { ...play, byFirstCard };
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
  const { forWins, forMoney } = buildBothProblems(matchup, onProgress, held);
  const { graph } = forWins;
  const node = graph.hands.find((other) => other.held.every((count, kind) => count === held[kind]));
  if (!node || reachChances(forWins)[node.index] === 0) return undefined;
  const { total, soft, cards } = node;
  const chances = worthsOf(playPerfectly(forWins), node);
  const worths = forMoney === forWins ? chances : worthsOf(playPerfectly(forMoney), node);
  const gains = { stand: toGain(worths.stand), hit: toGain(worths.hit) };
  const odds = { total, soft, cards, bust: forWins.bustChance(node), ...chances, gains };
  return mayStand(graph, node)
    ? { ...odds, better: betterAction(worths, side) }
    : { ...odds, stand: null, gains: { ...gains, stand: null }, better: "hit" };
}
