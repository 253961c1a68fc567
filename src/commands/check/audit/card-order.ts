// Programs sort their hands, so a printout does not show which card was drawn last.

import { getFacts, getSideFacts } from "../../../game/facts.ts";
import type { Rules, Side } from "../../../game/rules.ts";
import { computeScore, type Finish, getFinish, NO_CARDS, type Score, withCard } from "../../../game/score.ts";
import type { NamedCard } from "../../../notation/cards.ts";
import { at } from "../../../support/at.ts";

type Cards = readonly NamedCard[];

export function scoreOf(cards: Cards, side: Side, rules: Rules): Score {
  const facts = getFacts(rules);
  const holding = cards.reduce((held, { rank }) => withCard(held, facts.worthOf(rank)), NO_CARDS);
  return computeScore(holding, side, rules);
}

/** Finds where a hand ended, if that was before its last card in this order. */
export function findEarlyEnd(cards: Cards, side: Side, rules: Rules): { score: Score; finish: Finish } | undefined {
  const facts = getFacts(rules);
  let holding = NO_CARDS;
  for (let held = 0; held < cards.length - 1; held++) {
    holding = withCard(holding, facts.worthOf(at(cards, held).rank));
    const score = computeScore(holding, side, rules);
    const finish = getFinish(score, side, rules);
    if (finish) return { score, finish };
  }
  return undefined;
}

/** Finds an order in which some cards could have been drawn: one in which the hand was open before each. */
export function findLegalOrder(cards: Cards, side: Side, rules: Rules): Cards | undefined {
  if (cards.length <= 1) return cards;
  if (cards.length > getSideFacts(rules, side).winningCards) return undefined;
  for (const rank of new Set(cards.map((card) => card.rank))) {
    const last = cards.findIndex((card) => card.rank === rank);
    const before = cards.toSpliced(last, 1);
    const order = !getFinish(scoreOf(before, side, rules), side, rules) && findLegalOrder(before, side, rules);
    if (order) return [...order, at(cards, last)];
  }
  return undefined;
}
