import { TWENTY_ONE } from "../game/rules.ts";
import type { Score } from "../game/score.ts";
import { type Strategy, seesPlayer, stands } from "../strategy/strategy.ts";
import { at } from "../support/at.ts";
import type { HandGraph } from "./hand-graph.ts";
import { addScaled } from "./lanes.ts";
import { countOrders } from "./orders.ts";

/** What the dealer can learn of a hand that stood. */
export const SIGHTS = ["nothing", "count", "total"] as const;

/** What the dealer learns of a hand that stood: nothing, its number of cards, or its total. */
export type Sight = (typeof SIGHTS)[number];

/** Gives what a dealer with that sight is told of the player's hand: a number under 21, which is 0 for nothing. */
export function observe(hand: Score, sight: Sight): number {
  if (sight === "nothing") return 0;
  return sight === "count" ? hand.cards : hand.total;
}

/** Lists every number that {@link observe} may give, each at its own place. */
export function listObservations(sight: Sight): number[] {
  return [...Array(sight === "nothing" ? 1 : TWENTY_ONE).keys()];
}

/** How a side plays. Unlike a strategy, it may tell two hands of one score apart, and may choose by chance. */
export interface Policy {
  /** What the side sees of the other's hand. For the player that is nothing. */
  readonly sight: Sight;
  /** Gives the chance to stand on each hand, when told `seen` of the other side's. The list must not be changed. */
  readonly standChances: (graph: HandGraph, seen: number) => Float64Array;
}

/** Spreads a figure for each of a graph's scores over its hands. */
export function byHand({ scoreOf }: HandGraph, byScore: Float64Array): Float64Array {
  const spread = new Float64Array(scoreOf.length);
  for (let hand = 0; hand < spread.length; hand++) spread[hand] = byScore[scoreOf[hand] ?? 0] ?? 0;
  return spread;
}

/** Makes a policy that goes by the score alone, and never by chance. */
export function scorePolicy(sight: Sight, standsOn: (score: Score, graph: HandGraph, seen: number) => boolean): Policy {
  return {
    sight,
    standChances: (graph, seen) =>
      byHand(graph, new Float64Array(graph.scores.map((score) => (standsOn(score, graph, seen) ? 1 : 0)))),
  };
}

export function strategyPolicy(strategy: Strategy): Policy {
  return scorePolicy(seesPlayer(strategy) ? "total" : "nothing", (score, { side, rules }, seen) =>
    stands(strategy, score, side, rules, seen),
  );
}

/** Makes a policy from chances to stand, by what is seen and then by hand. It fits only the graph of all hands. */
export function listedPolicy(sight: Sight, chances: readonly Float64Array[]): Policy {
  return { sight, standChances: (_, seen) => at(chances, seen) };
}

/** Some policies of one side, of which one is drawn by lot before the game. */
export interface Mix {
  readonly policies: readonly Policy[];
  readonly chances: readonly number[];
}

/** Makes the one policy that plays like a mix: on each hand, as the policies that come to it do between them. */
export function policyOfMix({ policies, chances }: Mix, graph: HandGraph, sight: Sight): Policy {
  const likeliest = at(policies, chances.indexOf(Math.max(...chances)));
  const byView = listObservations(sight).map((seen) => {
    const stood = new Float64Array(graph.hands.length);
    const drawn = new Float64Array(graph.hands.length);
    policies.forEach((policy, index) => {
      if (at(chances, index) === 0) return;
      const orders = countOrders(graph, policy.standChances(graph, seen));
      addScaled(stood, orders.stood, at(chances, index));
      addScaled(drawn, orders.drawn, at(chances, index));
    });
    return likeliest.standChances(graph, seen).map((otherwise, hand) => {
      const reached = (stood[hand] ?? 0) + (drawn[hand] ?? 0);
      return reached > 0 ? (stood[hand] ?? 0) / reached : otherwise;
    });
  });
  return listedPolicy(sight, byView);
}
