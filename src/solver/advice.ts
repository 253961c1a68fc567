import type { Rank } from "../game/card.ts";
import type { Action } from "../game/game.ts";
import { winsAmong } from "../game/outcome.ts";
import { type Rules, TWENTY_ONE } from "../game/rules.ts";
import type { Score } from "../game/score.ts";
import { type Chart, type Strategy, threshold } from "../strategy/strategy.ts";
import { at } from "../support/at.ts";
import { bestChart } from "./best-chart.ts";
import { Duel } from "./duel.ts";
import { betterOf, perfectHit } from "./perfect-play.ts";
import { countByKind, freshPile, without } from "./pile.ts";
import { solveGrid } from "./solve.ts";

/** How best to play against one dealer, by a threshold, by a chart and by the very cards held. */
export interface BestPlay {
  readonly chart: Chart;
  readonly chartWinRate: number;
  /** Of thresholds that play alike, the highest. */
  readonly threshold: number;
  readonly thresholdWinRate: number;
  readonly perfectWinRate: number;
}

/** What to do with one hand. */
export interface HandOdds extends Score {
  /** The chance to win by standing, or `null` if the hand has too few cards for that. */
  readonly stand: number | null;
  /** The chance to win by hitting, and playing perfectly from there. */
  readonly hit: number;
  /** `undefined` if it makes no difference. */
  readonly better: Action | undefined;
}

/**
 * @param dealer What the dealer plays by.
 * @param rules The rules in force.
 * @returns The best play from a fresh pile. The chart's win rate is, to the last bit, the one that solving it gives.
 * @throws {InputError} If the pile is carried over.
 */
export function bestPlay(dealer: Strategy, rules: Rules): BestPlay {
  const duel = new Duel(dealer, rules, freshPile(rules));
  const chart = bestChart(duel);
  const chartWinRate = winsAmong(at(solveGrid({ rules, players: [chart], dealers: [dealer] }).outcomes, 0), rules);
  const best = Array.from({ length: TWENTY_ONE }, (_, index) => index + 1)
    .map((total) => ({ total, winRate: duel.winRateOf(threshold(total)) }))
    .reduce((leader, next) => (next.winRate >= leader.winRate ? next : leader));
  // Where two of the three play alike, rounding alone could put their rates in the wrong order.
  return {
    chart,
    chartWinRate,
    threshold: best.total,
    thresholdWinRate: Math.min(best.winRate, chartWinRate),
    perfectWinRate: Math.max(perfectHit(duel, at(duel.graph.hands, 0)), chartWinRate),
  };
}

/**
 * @param hand The player's cards. The turn must still be going.
 * @param seen Other cards that are out of the pile. Enough must be left for any game.
 * @param dealer What the dealer plays by.
 * @param rules The rules in force.
 * @returns The exact chance to win by each action.
 * @throws {InputError} If the pile is carried over.
 */
export function handOdds(hand: readonly Rank[], seen: readonly Rank[], dealer: Strategy, rules: Rules): HandOdds {
  const duel = new Duel(dealer, rules, without(freshPile(rules), countByKind(seen, rules)));
  const held = countByKind(hand, rules).join();
  const node = at(
    duel.graph.hands,
    duel.graph.hands.findIndex((other) => other.held.join() === held),
  );
  const { total, soft, cards } = node;
  const hit = perfectHit(duel, node);
  const stand = duel.mayStand(node) ? duel.byStanding(node) : null;
  return { total, soft, cards, stand, hit, better: stand === null ? "hit" : betterOf({ stand, hit }) };
}
