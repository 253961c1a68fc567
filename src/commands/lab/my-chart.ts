// The reader's chart outlives the rules that it was made under, so it may lack rows that others need, or have rows to spare.

import type { Action } from "../../game/game.ts";
import { FIVE_CARDS, type Rules, TWENTY_ONE } from "../../game/rules.ts";
import type { HandTotal, Score } from "../../game/score.ts";
import { EXACT_DECIMALS, formatPoints } from "../../output/figures.ts";
import type { CellCost } from "../../solver/advice.ts";
import { buildChart, type ChartValue } from "../../strategy/chart.ts";
import { type Chart, handName } from "../../strategy/strategy.ts";
import { fromTo } from "../../support/numbers.ts";
import { DEFAULT_THRESHOLD } from "../play/play.ts";

/** Where a chart has no row, and before there is a chart, the player stands on this total. */
export const FALLBACK = DEFAULT_THRESHOLD;

/** The hands of any rules, from two cards worth 1, and from one such card with an ace at 11. */
export const ANY_HAND: readonly HandTotal[] = [
  ...fromTo(2, TWENTY_ONE - 1).map((total) => ({ total, soft: false })),
  ...fromTo(12, TWENTY_ONE - 1).map((total) => ({ total, soft: true })),
];

const MAX_MARKED = 5;

export function actionOn(chart: ChartValue | undefined, score: Score): Action {
  const column = Math.max(0, chart?.columns.findLastIndex((cards) => cards <= score.cards) ?? 0);
  return chart?.rows[handName(score)]?.[column] ?? (score.total >= FALLBACK ? "stand" : "hit");
}

/** Builds the chart with just the rows and the columns that these rules need. */
export function playable(chart: ChartValue | undefined, rules: Rules): Chart {
  return buildChart("mine", "player", rules, (score) => actionOn(chart, score));
}

/** Builds the chart with a row for each of some hands, and columns for the numbers of cards that a player can choose on. */
export function wholeChart(chart: ChartValue | undefined, hands = ANY_HAND): ChartValue {
  const columns = fromTo(2, TWENTY_ONE - 1).filter((cards) => cards === 2 || chart?.columns.includes(cards));
  const rows = hands.map((hand) => [handName(hand), columns.map((cards) => actionOn(chart, { ...hand, cards }))]);
  return { columns, rows: Object.fromEntries(rows) };
}

export function thresholdChart(threshold: number): ChartValue {
  const rows = ANY_HAND.map((hand) => [handName(hand), [hand.total >= threshold ? "stand" : "hit"]]);
  return { columns: [2], rows: Object.fromEntries(rows) };
}

/** A cell of the chart as it is shown: a hand, and the number of cards at which its column starts. */
export type ChartCell = Score;

export const cellKey = (cell: ChartCell): string => `${handName(cell)} ${cell.cards}`;

/** The chart as it is shown under some rules. */
export interface Layout {
  /** The number of cards at which each column starts. */
  readonly columns: readonly number[];
  /** The heading of each column, such as `3` or `5+`. */
  readonly spans: readonly string[];
  /** The cells of each row, by the hand's name. A cell is `undefined` where no hand has so many cards. */
  readonly rows: ReadonlyMap<string, readonly (ChartCell | undefined)[]>;
}

/** Finds the cell that decides on a score. */
function findCell({ total, soft, cards }: Score, columns: readonly number[]): ChartCell {
  return { total, soft, cards: columns.findLast((start) => start <= cards) ?? cards };
}

/** Lays out a chart with a cell for each of `choices`, the scores on which the player can have to choose. */
export function editorLayout(chart: ChartValue | undefined, choices: readonly Score[]): Layout {
  const lengths = [...new Set(choices.map(({ cards }) => cards))].sort((a, b) => a - b);
  const columns = lengths.filter((cards) => cards <= FIVE_CARDS || chart?.columns.includes(cards));
  const rows = new Map<string, (ChartCell | undefined)[]>();
  for (const score of choices) {
    const cell = findCell(score, columns);
    const row = rows.get(handName(score)) ?? columns.map(() => undefined);
    rows.set(handName(score), row.with(columns.indexOf(cell.cards), cell));
  }
  const spans = columns.map((start, index) => {
    const next = columns[index + 1];
    if (next === undefined) return Math.max(...lengths) > start ? `${start}+` : `${start}`;
    return next > start + 1 ? `${start}–${next - 1}` : `${start}`;
  });
  return { columns, spans, rows };
}

/** Changes the action in one cell, and adds a row for each hand that is shown. The rest of the chart stays. */
export function flipped(chart: ChartValue | undefined, layout: Layout, cell: ChartCell): ChartValue {
  const columns = [...new Set([...layout.columns, ...(chart?.columns ?? [])])].sort((a, b) => a - b);
  const other = actionOn(chart, cell) === "stand" ? "hit" : "stand";
  const rows = [...new Set([...layout.rows.keys(), ...Object.keys(chart?.rows ?? {})])].map((name) => {
    const hand = { total: Number(name.split(" ")[1]), soft: name.startsWith("soft") };
    const isCell = (cards: number): boolean => name === handName(cell) && cards === cell.cards;
    return [name, columns.map((cards) => (isCell(cards) ? other : actionOn(chart, { ...hand, cards })))];
  });
  return { columns, rows: Object.fromEntries(rows) };
}

/**
 * Finds the cells that cost most, by their keys, each with the points that changing it alone would gain. A hand's cards
 * only add up, so no game comes to a row twice, and the gains of a column's lengths add up too.
 */
export function costliest(costs: readonly CellCost[], columns: readonly number[]): Map<string, string> {
  const gains = new Map<string, number>();
  for (const { cost, ...score } of costs) {
    const key = cellKey(findCell(score, columns));
    gains.set(key, (gains.get(key) ?? 0) + cost);
  }
  const marked = [...gains]
    .filter(([, gain]) => 100 * gain >= 10 ** -EXACT_DECIMALS)
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_MARKED);
  // To two decimals, or as many more as it takes to show a digit.
  return new Map(
    marked.map(([key, gain]) => [key, formatPoints(gain, Math.max(2, -Math.floor(Math.log10(100 * gain))))]),
  );
}
