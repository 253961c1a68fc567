import { at } from "../support/at.ts";
import { factsOf } from "./facts.ts";
import type { Rules, Side } from "./rules.ts";
import type { Holding, Score } from "./score.ts";
import { finishOf, NO_CARDS, scoreOf, withCard } from "./score.ts";

/** A set of cards that a side can hold without having finished. */
export interface OpenHand extends Score, Holding {
  /** How many it holds of each of the pack's kinds. */
  readonly held: readonly number[];
}

/**
 * Lists the hands on which a side can find itself with its turn still going.
 * @param side Whose hands.
 * @param rules The rules in force.
 * @param draws Whether the side draws to a hand. Unless told otherwise it always does.
 * @returns Each such set of cards once, the shortest first, starting with the empty hand.
 */
export function openHands(side: Side, rules: Rules, draws: (score: Score) => boolean = () => true): OpenHand[] {
  const { kinds } = factsOf(rules);
  const empty = { ...NO_CARDS, ...scoreOf(NO_CARDS, side, rules), held: kinds.map(() => 0) };
  const hands = new Map<string, OpenHand>([["", empty]]);
  // A map's iterator also visits what is added on the way.
  for (const hand of hands.values()) {
    if (!draws(hand)) continue;
    kinds.forEach((kind, index) => {
      const holding = withCard(hand, kind);
      const score = scoreOf(holding, side, rules);
      if (at(hand.held, index) === kind.count || finishOf(score, side, rules)) return;
      const held = hand.held.with(index, at(hand.held, index) + 1);
      const { low, aces, cards } = holding;
      hands.set(held.join(), { low, aces, cards, total: score.total, soft: score.soft, held });
    });
  }
  return [...hands.values()];
}
