import { type OpenHand, openHands } from "../game/open-hands.ts";
import { type Kind, kindsOf } from "../game/pack.ts";
import { type Finish, finishOf, type Rules, type Score, type Side, scoreOf, TWENTY_ONE } from "../game/rules.ts";
import { at } from "../support/at.ts";

/** A set of cards with the turn still going, and what one more card makes of it. */
export interface HandNode extends OpenHand {
  /** Its place in {@link HandGraph.hands}. */
  readonly index: number;
  /** For each kind of card, how that card finishes the hand, if it does. Hands of one score share this list. */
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

function finishesOf(hand: Score, side: Side, rules: Rules, kinds: readonly Kind[]): (Finish | undefined)[] {
  // An ace that already has to count low never counts high again, so a hard hand plays as if it had none.
  const lowTotal = hand.soft ? hand.total - (rules.ace - 1) : hand.total;
  return kinds.map((kind) =>
    finishOf(scoreOf(lowTotal + kind.value, hand.soft || kind.ace, hand.cards + 1, rules), side, rules),
  );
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
  const kinds = kindsOf(rules);
  const places = placeValues(kinds);
  const finishesByScore = new Map<number, HandNode["finishes"]>();
  const byNumber = new Map<number, HandNode & { next: (HandNode | undefined)[] }>();
  for (const hand of openHands(side, rules, draws)) {
    const { total, soft, cards, held } = hand;
    const finishes = finishesByScore.get(scoreKey(hand)) ?? finishesOf(hand, side, rules, kinds);
    finishesByScore.set(scoreKey(hand), finishes);
    const number = held.reduce((digits, count, kind) => digits + count * at(places, kind), 0);
    byNumber.set(number, { total, soft, cards, held, index: byNumber.size, finishes, next: [] });
  }
  for (const [number, hand] of byNumber) {
    hand.next = places.map((place, kind) => (hand.finishes[kind] ? undefined : byNumber.get(number + place)));
  }
  return { side, rules, hands: [...byNumber.values()] };
}
