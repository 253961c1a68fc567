import { openHands } from "./open-hands.ts";
import { fewestCards, type Rules, type Score, type Side } from "./rules.ts";
import { type Chart, handName } from "./strategy.ts";

/** Listing the hands takes far longer than checking a chart, and a grid may hold thousands of charts. */
const known = new WeakMap<Rules, Partial<Record<Side, readonly Score[]>>>();

function listChoices(side: Side, rules: Rules): Score[] {
  const hands = openHands(side, rules).filter((hand) => hand.cards >= fewestCards(side, rules));
  const scores = new Map(hands.map(({ total, soft, cards }) => [`${total} ${soft} ${cards}`, { total, soft, cards }]));
  return [...scores.values()].sort((a, b) => Number(a.soft) - Number(b.soft) || a.total - b.total || a.cards - b.cards);
}

/**
 * @param side Whose hands.
 * @param rules The rules in force.
 * @returns Each score on which that side can have to choose, in a chart's order: hard before soft, then by total, and
 * then by the number of cards.
 */
export function choicesOf(side: Side, rules: Rules): readonly Score[] {
  const bySide = known.get(rules) ?? {};
  known.set(rules, bySide);
  bySide[side] ??= listChoices(side, rules);
  return bySide[side];
}

/**
 * @param chart A chart.
 * @param side Who is to play by it.
 * @param rules The rules in force.
 * @returns The names of the hands that can occur but have no row with an action for each column, in a chart's order.
 */
export function missingRows(chart: Chart, side: Side, rules: Rules): string[] {
  const needed = new Set(choicesOf(side, rules).map(handName));
  return [...needed].filter((name) => chart.rows[name]?.length !== chart.columns.length);
}
