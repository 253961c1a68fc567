import type { Action } from "../../game/game.ts";
import { type Rules, type Side, TWENTY_ONE } from "../../game/rules.ts";
import type { HandTotal, Score } from "../../game/score.ts";
import { getChoices, missingRows } from "../../strategy/chart.ts";
import { type Chart, handName } from "../../strategy/strategy.ts";
import { InputError, printable, quote } from "../../support/input-error.ts";
import { pluralise } from "../../support/numbers.ts";
import { MEGABYTE } from "../text.ts";
import { refuseDealerCardList } from "./blackjack.ts";
import { findLayout } from "./layout.ts";
import { describePosition, errorAt, readLines, type SheetLine } from "./lines.ts";
import { normaliseSheet } from "./restate.ts";
import { parseRows, type SheetRow } from "./rows.ts";

export const MAX_CHART_BYTES = MEGABYTE;

/** Further skipped lines are only counted. */
const MAX_NOTICES = 20;

/** The rows that are known so far, indexed by total. */
type RowsByTotal = (SheetRow | undefined)[];

function addRow(file: string, rows: RowsByTotal, hand: HandTotal, row: SheetRow): void {
  const earlier = rows[hand.total] ?? row;
  if (row.actions.some((action, column) => action && action !== (earlier.actions[column] ?? action))) {
    const both = `this ${row.line.down ? "column" : "row"} and ${describePosition(earlier.line)}`;
    throw errorAt(file, row.line, `${both} disagree about ${handName(hand)}. Keep one of them.`);
  }
  const addsMore = row.actions.some((action, column) => action && !earlier.actions[column]);
  rows[hand.total] = addsMore
    ? { ...earlier, actions: row.actions.map((action, column) => action ?? earlier.actions[column]) }
    : earlier;
}

/** Finds each hand's row. A bare total also gives the soft hand, unless that has a row of its own. */
function rowFinder(file: string, rows: readonly SheetRow[]): (hand: HandTotal) => SheetRow | undefined {
  const hard: RowsByTotal = [];
  const soft: RowsByTotal = [];
  const implied: RowsByTotal = [];
  for (const row of rows) {
    for (let total = row.from; total <= Math.min(row.to, TWENTY_ONE - 1); total++) {
      addRow(file, row.soft ? soft : hard, { total, soft: row.soft ?? false }, row);
      if (row.soft === undefined) addRow(file, implied, { total, soft: true }, row);
    }
  }
  return ({ total, soft: isSoft }) => (isSoft ? (soft[total] ?? implied[total]) : hard[total]);
}

/** Fills a row's blank cells. A cell may be blank only where no such hand exists, such as hard 4 with three cards. */
function fillBlanks(file: string, row: SheetRow, hand: Score, columns: readonly number[]): readonly Action[] {
  const column = columns.findLastIndex((cards) => cards <= hand.cards);
  const action = row.actions[Math.max(column, 0)];
  if (action) return Object.freeze(row.actions.map((other) => other ?? action));
  const cards = pluralise(hand.cards, "card");
  throw errorAt(file, row.line, `${handName(hand)} has no action for ${cards}. Write hit or stand.`);
}

function parseChart(
  file: string,
  lines: readonly SheetLine[],
  label: string,
  side: Side,
  rules: Rules,
  spare: readonly HandTotal[],
): [Chart, SheetLine[]] {
  const layout = findLayout(file, lines);
  const { rows: written, skipped } = parseRows(file, lines, layout);
  const rowOf = rowFinder(file, written);
  const columns = Object.freeze(layout.columns.map((column) => column.from));
  const rows: Record<string, readonly Action[]> = {};
  for (const hand of getChoices(side, rules)) {
    const row = rowOf(hand);
    if (row) rows[handName(hand)] = fillBlanks(file, row, hand, columns);
  }
  for (const hand of spare) {
    const actions = rowOf(hand)?.actions ?? [];
    const first = actions.find((action) => action);
    if (first) rows[handName(hand)] ??= actions.map((action) => action ?? first);
  }
  const chart: Chart = Object.freeze({ kind: "chart", label, columns, rows: Object.freeze(rows) });
  const missing = missingRows(chart, side, rules);
  if (missing.length === 0) return [chart, skipped];
  const first = written[0]?.line;
  const last = written.at(-1)?.line;
  const range =
    first && last && first !== last ? `${describePosition(first).replace(" ", "s ")} to ${last.number}` : undefined;
  const where = first ? `, ${range ?? describePosition(first)}` : "";
  throw new InputError(
    `${printable(file)}${where}: there is no row for ${missing.join(", ")}, which the ${side} can hold under these rules.`,
  );
}

function skippedNotices(file: string, skipped: readonly SheetLine[]): string[] {
  const named = skipped.slice(0, MAX_NOTICES).map((line) => {
    const text = line.cells.flatMap((cell) => (cell.text ? cell.written.trim() : [])).join(", ");
    return `${printable(file)}, ${describePosition(line)}: skipped ${quote(text)}, which is not a row of the chart.`;
  });
  const more = skipped.length - named.length;
  return more > 0 ? [...named, `${printable(file)}: skipped ${pluralise(more, "more line")}.`] : named;
}

/**
 * Reads a chart as people write it and as spreadsheets save it.
 * @param file The file's name in messages.
 * @param label The chart's name in results.
 * @param onNotice Is given a sentence for each line that was skipped, such as a title or a note.
 * @param spare More hands, whose rows are kept if the file has them.
 * @returns The chart, frozen, with a row for each hand on which the side can have to choose.
 * @throws {InputError} If the file holds no such chart. The message has the file, the line and the cause.
 */
export function readChart(
  file: string,
  bytes: Uint8Array,
  label: string,
  side: Side,
  rules: Rules,
  onNotice?: (text: string) => void,
  spare: readonly HandTotal[] = [],
): Chart {
  const lines = readLines(file, bytes);
  let read: [Chart, SheetLine[]];
  try {
    // In a chart that is whole as it stands, a word such as "stay" or "mjuk" is part of a note.
    read = parseChart(file, lines, label, side, rules, spare);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refuseDealerCardList(file, lines);
    const plain = normaliseSheet(lines);
    if (plain.every((line, index) => line === lines[index])) throw error;
    read = parseChart(file, plain, label, side, rules, spare);
  }
  const [chart, skipped] = read;
  for (const notice of skippedNotices(file, skipped)) onNotice?.(notice);
  return chart;
}
