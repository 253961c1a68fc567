import { getSideFacts } from "../game/facts.ts";
import type { Action } from "../game/game.ts";
import { openHands } from "../game/open-hands.ts";
import type { Rules, Side } from "../game/rules.ts";
import type { Score } from "../game/score.ts";
import { at } from "../support/at.ts";
import { type Chart, handName } from "./strategy.ts";

/**
 * The choices by rules and side. Listing them takes far longer than checking a chart, and a grid may hold thousands.
 */
const cache = new WeakMap<Rules, Partial<Record<Side, readonly Score[]>>>();

function listChoices(side: Side, rules: Rules): Score[] {
  const hands = openHands(side, rules).filter((hand) => hand.cards >= getSideFacts(rules, side).fewestCards);
  const scores = new Map(hands.map(({ total, soft, cards }) => [`${total} ${soft} ${cards}`, { total, soft, cards }]));
  return [...scores.values()].sort((a, b) => Number(a.soft) - Number(b.soft) || a.total - b.total || a.cards - b.cards);
}

/**
 * Lists each score on which a side can have to choose, in a chart's order: hard before soft, then by total, and then by
 * the number of cards.
 */
export function getChoices(side: Side, rules: Rules): readonly Score[] {
  const bySide = cache.get(rules) ?? {};
  cache.set(rules, bySide);
  bySide[side] ??= listChoices(side, rules);
  return bySide[side];
}

/** Names the hands that can occur but have no row with an action for each column, in a chart's order. */
export function missingRows(chart: Chart, side: Side, rules: Rules): string[] {
  const needed = new Set(getChoices(side, rules).map(handName));
  return [...needed].filter((name) => chart.rows[name]?.length !== chart.columns.length);
}

/** Says what keeps a chart from being played by a side, if anything, as the end of a sentence about the chart. */
export function chartFault(chart: Chart, side: Side, rules: Rules): string | undefined {
  const { columns, rows } = chart;
  const rising = columns.length > 0 && columns.every((cards, index) => cards > (columns[index - 1] ?? 0));
  if (!rising || Object.values(rows).some((row) => row.length !== columns.length)) {
    return "has columns that do not fit its rows";
  }
  const missing = missingRows(chart, side, rules);
  return missing.length > 0 ? `has no row for ${missing.join(", ")}` : undefined;
}

/**
 * Makes a chart by asking once about each score on which the side can have to choose. It has no more columns than it
 * needs, and where no hand has so many cards a row repeats the action before.
 */
export function buildChart(label: string, side: Side, rules: Rules, actionOn: (score: Score) => Action): Chart {
  const scores = getChoices(side, rules);
  const byHand = new Map<string, { cards: number; action: Action }[]>();
  let lastColumn = 0;
  for (const score of scores) {
    const row = byHand.get(handName(score)) ?? [];
    const action = actionOn(score);
    if (action !== row.at(-1)?.action) {
      row.push({ cards: score.cards, action });
      lastColumn = Math.max(lastColumn, score.cards);
    }
    byHand.set(handName(score), row);
  }
  const columns = [...new Set(scores.map((score) => score.cards))]
    .filter((cards) => cards <= lastColumn)
    .sort((a, b) => a - b);
  const rows = [...byHand].map(([name, changes]) => {
    const actions = columns.map(
      (cards) => (changes.findLast((change) => change.cards <= cards) ?? at(changes, 0)).action,
    );
    return [name, Object.freeze(actions)] as const;
  });
  return Object.freeze({
    kind: "chart",
    label,
    columns: Object.freeze(columns),
    rows: Object.freeze(Object.fromEntries(rows)),
  });
}

/** A chart as `advise` returns it. */
export type ChartValue = Pick<Chart, "columns" | "rows">;
