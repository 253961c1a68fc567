import { getSideFacts } from "../game/facts.ts";
import { cardCodes, type OpenHand, openHands } from "../game/open-hands.ts";
import { type Rules, type Side, TWENTY_ONE } from "../game/rules.ts";
import type { Score } from "../game/score.ts";
import { at } from "../support/at.ts";

/** The hands of one side. They do not depend on the pile, so one graph serves every pile. */
export interface HandGraph {
  readonly side: Side;
  readonly rules: Rules;
  /** The fewest cards that the side may stand on. */
  readonly fewestCards: number;
  /** The hands, the shortest first, starting with the empty hand. */
  readonly hands: readonly OpenHand[];
  /** The scores that the hands have. */
  readonly scores: readonly Score[];
  /** By hand: the place of its score. */
  readonly scoreOf: Int32Array;
  /** For each total, the places of the hands that have it. */
  readonly byTotal: readonly Int32Array[];
  /** A draw is a card that leads from one hand to another. They are listed hand by hand, and this is where each starts. */
  readonly firstDraw: Int32Array;
  /** By draw: the kind of card, and the hand that it leads to. */
  readonly drawKind: Int32Array;
  readonly drawTo: Int32Array;
}

/** Gives a number that only hands of the same score have. */
export function scoreKey(score: Score): number {
  return (score.cards * TWENTY_ONE + score.total) * 2 + Number(score.soft);
}

/**
 * Builds the graph of a side's hands.
 * @param draws Whether any strategy of interest draws to a hand. Unless told otherwise one always does.
 */
export function handGraph(side: Side, rules: Rules, draws?: (score: Score) => boolean): HandGraph {
  const hands = openHands(side, rules, draws);
  const codes = cardCodes(rules);
  const byCode = new Map<number, number>();
  const scores: Score[] = [];
  const scorePlaces = new Map<number, number>();
  const scoreOf = new Int32Array(hands.length);
  const byTotal = Array.from({ length: TWENTY_ONE }, (): number[] => []);
  for (let index = 0; index < hands.length; index++) {
    const hand = at(hands, index);
    const score = scoreKey(hand);
    if (!scorePlaces.has(score)) scorePlaces.set(score, scores.push(hand) - 1);
    scoreOf[index] = scorePlaces.get(score) ?? 0;
    byTotal[hand.total]?.push(index);
    byCode.set(hand.code, index);
  }
  const firstDraw = new Int32Array(hands.length + 1);
  const drawKind: number[] = [];
  const drawTo: number[] = [];
  const addDraws = ({ openKinds, code, index }: OpenHand): void => {
    for (let place = 0; place < openKinds.length; place++) {
      const kind = openKinds[place] ?? 0;
      const longer = byCode.get(code + (codes[kind] ?? 0));
      if (longer === undefined) continue;
      drawKind.push(kind);
      drawTo.push(longer);
    }
    firstDraw[index + 1] = drawTo.length;
  };
  hands.forEach(addDraws);
  return {
    side,
    rules,
    fewestCards: getSideFacts(rules, side).fewestCards,
    hands,
    scores,
    scoreOf,
    byTotal: byTotal.map((some) => new Int32Array(some)),
    firstDraw,
    drawKind: new Int32Array(drawKind),
    drawTo: new Int32Array(drawTo),
  };
}

const cache = new WeakMap<Rules, Partial<Record<Side, HandGraph>>>();

/** Gives the graph of every hand that a side can hold, which is built only once. */
export function allHands(side: Side, rules: Rules): HandGraph {
  const bySide = cache.get(rules) ?? {};
  cache.set(rules, bySide);
  bySide[side] ??= handGraph(side, rules);
  return bySide[side];
}

/** Tells whether a hand has enough cards to stand on. */
export function mayStand({ fewestCards }: HandGraph, hand: Score): boolean {
  return hand.cards >= fewestCards;
}
