// Against a fixed opponent the game is the same problem for either side: a graph of hands, a chance for each next card,
// and a worth for each way to stop. All that follows from a problem is therefore written once, for both sides.

import type { Action } from "../game/game.ts";
import type { OpenHand } from "../game/open-hands.ts";
import type { Side } from "../game/rules.ts";
import { at } from "../support/at.ts";
import { type HandGraph, mayStand } from "./hand-graph.ts";
import type { Policy } from "./policy.ts";

/** What one side's hands are worth against one opponent. Every worth is the player's chance to win. */
export interface DecisionProblem {
  /** All of the side's hands. */
  readonly graph: HandGraph;
  /** The share of games in which the side comes to play with this problem. */
  readonly share: number;
  /** The share of games that the player has won before the side's turn. */
  readonly wonBefore: number;
  /** By hand: the worth of standing on it. */
  readonly standing: Float64Array;
  /** By the graph's draws: the chance that the hand's next card is that one. */
  readonly drawChances: Float64Array;
  /** The chance that a hand's next card busts it. */
  bustChance(hand: OpenHand): number;
  /** The worth of drawing to a hand, given the worth of each longer hand. */
  byHitting(hand: OpenHand, worths: Float64Array): number;
}

/** The player's chance to win by each action on one hand. */
export type Odds = Readonly<Record<Action, number>>;

/** Two chances that differ by less than this share are the same but for rounding. */
const ROUNDING = 1e-12;

/** What a side gains when the player's win rate rises by so much. */
export function gainFor(side: Side, rise: number): number {
  return side === "player" ? rise : -rise;
}

/** The action that is better for a side, or `undefined` if they are worth the same. */
export function betterAction({ stand, hit }: Odds, side: Side): Action | undefined {
  if (Math.abs(stand - hit) <= ROUNDING * Math.max(stand, hit)) return undefined;
  return gainFor(side, stand - hit) > 0 ? "stand" : "hit";
}

/** One way to play a problem, worked out. The lists go by hand. */
export interface Playout {
  readonly problem: DecisionProblem;
  /** The share of all games that the player wins with this problem. */
  readonly winRate: number;
  readonly standChances: Float64Array;
  /** The worth of drawing to each hand, and going on in this way. */
  readonly hitting: Float64Array;
}

/**
 * Plays a problem out, from the longest hands back to the empty one.
 * @param standChance Is asked about each hand that may stand.
 */
export function playOut(problem: DecisionProblem, standChance: (hand: OpenHand, odds: Odds) => number): Playout {
  const { graph, standing } = problem;
  const { length } = graph.hands;
  const [worths, hitting, standChances] = [
    new Float64Array(length),
    new Float64Array(length),
    new Float64Array(length),
  ];
  for (let index = length - 1; index >= 0; index--) {
    const hand = at(graph.hands, index);
    const stand = standing[index] ?? 0;
    const hit = problem.byHitting(hand, worths);
    const chance = mayStand(graph, hand) ? standChance(hand, { stand, hit }) : 0;
    hitting[index] = hit;
    standChances[index] = chance;
    worths[index] = chance * stand + (1 - chance) * hit;
  }
  return { problem, winRate: problem.wonBefore + problem.share * at(hitting, 0), standChances, hitting };
}

/** Plays by a policy that has been told `seen` of the other side's hand. */
export function playBy(problem: DecisionProblem, policy: Policy, seen = 0): Playout {
  const chances = policy.standChances(problem.graph, seen);
  return playOut(problem, (hand) => chances[hand.index] ?? 0);
}

/** Makes every choice best for the exact cards held, which is more than a chart can tell apart. */
export function playPerfectly(problem: DecisionProblem): Playout {
  return playOut(problem, (_, { stand, hit }) => (gainFor(problem.graph.side, stand - hit) > 0 ? 1 : 0));
}

export function oddsOn({ problem, hitting }: Playout, hand: OpenHand): Odds {
  return { stand: problem.standing[hand.index] ?? 0, hit: hitting[hand.index] ?? 0 };
}

/** By hand: the share of all games in which the side comes to hold it, if it stands with these chances or never. */
export function reachChances(
  { graph, share, drawChances }: DecisionProblem,
  standChances?: Float64Array,
): Float64Array {
  const { hands, firstDraw, drawTo } = graph;
  const shares = new Float64Array(hands.length).fill(share, 0, 1);
  for (let hand = 0, draw = 0; hand < hands.length; hand++) {
    const drawn = (shares[hand] ?? 0) * (1 - (standChances?.[hand] ?? 0));
    for (const end = firstDraw[hand + 1] ?? 0; draw < end; draw++) {
      const longer = drawTo[draw] ?? 0;
      shares[longer] = (shares[longer] ?? 0) + drawn * (drawChances[draw] ?? 0);
    }
  }
  return shares;
}
