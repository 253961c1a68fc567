// Against a fixed opponent the game is the same problem for either side: a graph of hands, a chance for each next card,
// and a worth for each way to stop. All that follows from a problem is therefore written once, for both sides.

import type { Action } from "../game/game.ts";
import type { OpenHand } from "../game/open-hands.ts";
import type { Side } from "../game/rules.ts";
import { at } from "../support/at.ts";
import { type HandGraph, mayStand } from "./hand-graph.ts";
import type { Policy } from "./policy.ts";

/**
 * What one side's hands are worth against one opponent. A worth is the player's chance to win, weighted by what
 * each win pays, as payouts.ts explains.
 */
export interface DecisionProblem {
  /** All of the side's hands. */
  readonly graph: HandGraph;
  /** The share of games in which the side comes to play with this problem. */
  readonly share: number;
  /** What the games that end before the side's turn add to the worth of the whole game. */
  readonly worthBefore: number;
  /** By hand: the worth of standing on it. */
  readonly standing: Float64Array;
  /** By the graph's draws: the chance that the hand's next card is that one. */
  readonly drawChances: Float64Array;
  /** Gives the chance that a hand's next card busts it. */
  bustChance(hand: OpenHand): number;
  readonly hits: Hits;
}

/** What drawing to each hand is worth: `outright`, and for each of its cards the chance times the worth that it leads to. */
interface Hits {
  readonly outright: Float64Array;
  /** Where each hand's cards start, and where the last one's end. */
  readonly firstCard: Int32Array;
  readonly chances: Float64Array;
  /** A longer hand, or for a card that wins at once a place in `wins`, counted on from the last hand. */
  readonly leadsTo: Int32Array;
  /** The worth of each way to win at once. */
  readonly wins: readonly number[];
}

/** The worth of each action on one hand. */
export type ActionWorths = Readonly<Record<Action, number>>;

/** Two worths that differ by less than this share are the same but for rounding. */
const ROUNDING = 1e-12;

/** Tells whether two worths are the same. It is not for gains, which lose their digits near 0. */
export const isTie = (stand: number, hit: number, rounding = ROUNDING): boolean =>
  Math.abs(stand - hit) <= rounding * Math.max(Math.abs(stand), Math.abs(hit));

/** Gives what a side gains when the player's worth, win rate or money rises by so much. */
export function gainFor(side: Side, rise: number): number {
  return side === "player" ? rise : -rise;
}

/** Picks the action that is better for a side, or `undefined` if they are worth the same. */
export function betterAction({ stand, hit }: ActionWorths, side: Side): Action | undefined {
  if (isTie(stand, hit)) return undefined;
  return gainFor(side, stand - hit) > 0 ? "stand" : "hit";
}

/** One way to play a problem, worked out. The lists go by hand. */
export interface Playout {
  readonly problem: DecisionProblem;
  /** What this problem adds to the worth of the whole game. At even money that is a share of games won. */
  readonly worth: number;
  readonly standChances: Float64Array;
  /** The worth of drawing to each hand, and going on in this way. */
  readonly hitting: Float64Array;
}

/**
 * Plays a problem out, from the longest hands back to the empty one. The searches spend much of their time here.
 * @param given By hand, the chance to stand, or NaN where the better action is to be taken.
 * @param onTie By hand, the chance to stand where neither is better. Without it the side hits.
 */
export function playOut(
  problem: DecisionProblem,
  given?: Float64Array,
  onTie?: Float64Array,
  rounding = ROUNDING,
): Playout {
  const { graph, standing } = problem;
  const { outright, firstCard, chances, leadsTo, wins } = problem.hits;
  const { length } = graph.hands;
  const worths = new Float64Array(length + wins.length);
  worths.set(wins, length);
  const hitting = new Float64Array(length);
  const standChances = new Float64Array(length);
  const firstToStand = graph.hands.findIndex((hand) => mayStand(graph, hand));
  const sign = gainFor(graph.side, 1);
  for (let hand = length - 1; hand >= 0; hand--) {
    const stand = standing[hand] ?? 0;
    let hit = outright[hand] ?? 0;
    for (let card = firstCard[hand] ?? 0, end = firstCard[hand + 1] ?? 0; card < end; card++) {
      hit += (chances[card] ?? 0) * (worths[leadsTo[card] ?? 0] ?? 0);
    }
    let chance = given ? (given[hand] ?? 0) : Number.NaN;
    if (hand < firstToStand || firstToStand < 0) chance = 0;
    if (Number.isNaN(chance)) {
      if (isTie(stand, hit, rounding)) chance = onTie ? (onTie[hand] ?? 0) : 0;
      else chance = sign * (stand - hit) > 0 ? 1 : 0;
    }
    hitting[hand] = hit;
    standChances[hand] = chance;
    worths[hand] = chance * stand + (1 - chance) * hit;
  }
  return { problem, worth: problem.worthBefore + problem.share * at(hitting, 0), standChances, hitting };
}

/** Plays by a policy that has been told `seen` of the other side's hand. */
export function playBy(problem: DecisionProblem, policy: Policy, seen = 0): Playout {
  return playOut(problem, policy.standChances(problem.graph, seen));
}

/** Makes every choice best for the exact cards held, which is more than a chart can tell apart. */
export function playPerfectly(problem: DecisionProblem): Playout {
  return playOut(problem, undefined, undefined, 0);
}

export function worthsOf({ problem, hitting }: Playout, hand: OpenHand): ActionWorths {
  return { stand: problem.standing[hand.index] ?? 0, hit: hitting[hand.index] ?? 0 };
}

/** Computes the share of all games in which the side comes to each hand, if it stands with these chances or never. */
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
