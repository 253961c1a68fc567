import { at } from "../support/at.ts";
import { kindsOf } from "./pack.ts";
import { finishOf, type Rules, type Score, type Side, scoreOf } from "./rules.ts";

/** A set of cards that a side can hold without having finished. */
export interface OpenHand extends Score {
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
  const kinds = kindsOf(rules);
  const hands = new Map<string, OpenHand>([["", { ...scoreOf(0, false, 0, rules), held: kinds.map(() => 0) }]]);
  // A map's iterator also visits what is added on the way.
  for (const hand of hands.values()) {
    if (!draws(hand)) continue;
    const lowTotal = kinds.reduce((total, kind, index) => total + kind.value * at(hand.held, index), 0);
    const hasAce = kinds.some((kind, index) => kind.ace && at(hand.held, index) > 0);
    kinds.forEach((kind, index) => {
      const score = scoreOf(lowTotal + kind.value, hasAce || kind.ace, hand.cards + 1, rules);
      if (at(hand.held, index) === kind.count || finishOf(score, side, rules)) return;
      const held = hand.held.with(index, at(hand.held, index) + 1);
      hands.set(held.join(), { ...score, held });
    });
  }
  return [...hands.values()];
}
