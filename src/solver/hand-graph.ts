import type { Kind } from "../game/facts.ts";
import { factsOf } from "../game/facts.ts";
import { type OpenHand, openHands } from "../game/open-hands.ts";
import { type Rules, type Side, TWENTY_ONE } from "../game/rules.ts";
import type { Finish, Score } from "../game/score.ts";
import { finishOf, scoreOf, withCard } from "../game/score.ts";
import { at } from "../support/at.ts";

/** A set of cards with the turn still going, and what one more card makes of it. */
export interface HandNode extends OpenHand {
  /** Its place in {@link HandGraph.hands}. */
  readonly index: number;
  /** For each kind of card, how that card finishes the hand, if it does. */
  readonly finishes: readonly (Finish | undefined)[];
  /** For each kind of card, the open hand that it leads to, if it does. */
  readonly next: readonly (HandNode | undefined)[];
}

/** The hands of one side. They do not depend on the pile, so one graph serves every pile. */
export interface HandGraph {
  readonly side: Side;
  readonly rules: Rules;
  /** The shortest first, starting with the empty hand. */
  readonly hands: readonly HandNode[];
}

/** Numbers each set of cards, with a digit for each kind. A digit has room for the card that finishes the hand. */
function placeValues(kinds: readonly Kind[]): number[] {
  let place = 1;
  return kinds.map((kind) => {
    const own = place;
    place *= Math.floor(TWENTY_ONE / kind.value) + 2;
    return own;
  });
}

/**
 * @param score A hand's score.
 * @returns A number that only hands of the same score have.
 */
export function scoreKey(score: Score): number {
  return (score.cards * TWENTY_ONE + score.total) * 2 + Number(score.soft);
}

/**
 * Links each hand that a side can hold to the hands that are one card longer.
 * @param side Whose hands.
 * @param rules The rules in force.
 * @param draws Whether any strategy of interest draws to a hand. Unless told otherwise one always does.
 * @returns The graph.
 */
export function handGraph(side: Side, rules: Rules, draws?: (score: Score) => boolean): HandGraph {
  const kinds = factsOf(rules).kinds;
  const places = placeValues(kinds);
  const finishesByHolding = new Map<number, HandNode["finishes"]>();
  const byNumber = new Map<number, HandNode & { next: (HandNode | undefined)[] }>();
  for (const hand of openHands(side, rules, draws)) {
    const { low, aces, total, soft, cards, held } = hand;
    const holding = (cards * TWENTY_ONE + low) * TWENTY_ONE + aces;
    const finishes =
      finishesByHolding.get(holding) ??
      kinds.map((kind) => finishOf(scoreOf(withCard(hand, kind), side, rules), side, rules));
    finishesByHolding.set(holding, finishes);
    const number = held.reduce((digits, count, kind) => digits + count * at(places, kind), 0);
    byNumber.set(number, { low, aces, total, soft, cards, held, index: byNumber.size, finishes, next: [] });
  }
  for (const [number, hand] of byNumber) {
    hand.next = places.map((place, kind) => (hand.finishes[kind] ? undefined : byNumber.get(number + place)));
  }
  return { side, rules, hands: [...byNumber.values()] };
}
