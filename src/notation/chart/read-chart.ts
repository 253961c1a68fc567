import type { Action } from "../../game/game.ts";
import { type Rules, type Side, TWENTY_ONE } from "../../game/rules.ts";
import type { Score } from "../../game/score.ts";
import { choicesOf, missingRows } from "../../strategy/chart.ts";
import { type Chart, handName } from "../../strategy/strategy.ts";
import { at } from "../../support/at.ts";
import { InputError, printable, quote } from "../../support/input-error.ts";
import { counted } from "../../support/numbers.ts";
import { MEGABYTE } from "../text.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { faultAt, type Line, readLines } from "./lines.ts";
import { isBlank, readAction, readRowName } from "./vocabulary.ts";

export const MOST_CHART_BYTES = MEGABYTE;

/** What a line says about one hand. A blank cell gives `undefined`. */
interface Row {
  readonly line: number;
  readonly actions: readonly (Action | undefined)[];
}

function actionsOn(file: string, line: Line, layout: Layout): Row["actions"] {
  return layout.columns.map(({ place }) => {
    const cell = line.cells[place] ?? "";
    if (isBlank(cell) || readAction(cell)) return readAction(cell);
    const written = quote(at(line.written, place).trim());
    throw faultAt(file, line.number, `${written} is no action. Write hit (h, draw) or stand (s).`);
  });
}

function addRow(file: string, rows: Map<string, Row>, name: string, row: Row): void {
  const earlier = rows.get(name) ?? row;
  if (row.actions.some((action, column) => action && action !== (earlier.actions[column] ?? action))) {
    throw faultAt(file, row.line, `this row and line ${earlier.line} disagree about ${name}. Keep one of them.`);
  }
  rows.set(name, {
    line: earlier.line,
    actions: row.actions.map((action, column) => action ?? earlier.actions[column]),
  });
}

/** The rows by {@link handName}. A bare total also gives the soft hand, unless that has a row of its own. */
function rowsOf(file: string, layout: Layout): Map<string, Row> {
  const own = new Map<string, Row>();
  const implied = new Map<string, Row>();
  for (const line of layout.rows) {
    const name = readRowName(line.cells[layout.hands] ?? "");
    if (!name) {
      const written = line.written[layout.hands]?.trim();
      const cause = written ? `${quote(written)} is no hand` : "the row names no hand";
      throw faultAt(file, line.number, `${cause}. Write one such as hard 14, soft 16, 16 or 17-20.`);
    }
    // From 21 up there is no choice, whatever the row says.
    if (name.from >= TWENTY_ONE) continue;
    const soft = name.soft ?? layout.softUnder.get(line);
    const row = { line: line.number, actions: actionsOn(file, line, layout) };
    for (let total = name.from; total <= Math.min(name.to, TWENTY_ONE - 1); total++) {
      addRow(file, own, handName({ total, soft: soft ?? false }), row);
      if (soft === undefined) addRow(file, implied, handName({ total, soft: true }), row);
    }
  }
  return new Map([...implied, ...own]);
}

/** A cell may be blank only where no such hand exists, such as hard 4 with three cards. */
function filled(file: string, row: Row, hand: Score, columns: readonly number[]): readonly Action[] {
  const column = Math.max(
    columns.findLastIndex((cards) => cards <= hand.cards),
    0,
  );
  const action = row.actions[column];
  if (action) return Object.freeze(row.actions.map((other) => other ?? action));
  throw faultAt(
    file,
    row.line,
    `${handName(hand)} has no action for ${counted(hand.cards, "card")}. Write hit or stand.`,
  );
}

/**
 * Reads a chart as people write it and as spreadsheets save it.
 * @param file What messages call it.
 * @param bytes Its contents.
 * @param label What the results call it.
 * @param side Who is to play by it.
 * @param rules The rules in force, which decide the hands that can occur.
 * @returns The chart, frozen, with a row for each of those hands.
 * @throws {InputError} If the file holds no such chart. The message has the file, the line and the cause.
 */
export function readChart(file: string, bytes: Uint8Array, label: string, side: Side, rules: Rules): Chart {
  const layout = layoutOf(file, readLines(file, bytes));
  const written = rowsOf(file, layout);
  const columns = Object.freeze(layout.columns.map((column) => column.from));
  const rows: Record<string, readonly Action[]> = {};
  for (const hand of choicesOf(side, rules)) {
    const row = written.get(handName(hand));
    if (row) rows[handName(hand)] = filled(file, row, hand, columns);
  }
  const chart: Chart = Object.freeze({ kind: "chart", label, columns, rows: Object.freeze(rows) });
  const missing = missingRows(chart, side, rules);
  if (missing.length === 0) return chart;
  const [first, last] = [at(layout.rows, 0).number, at(layout.rows, layout.rows.length - 1).number];
  const where = `${printable(file)}, ${first === last ? `line ${first}` : `lines ${first} to ${last}`}`;
  throw new InputError(
    `${where}: there is no row for ${missing.join(", ")}, which the ${side} can hold under these rules.`,
  );
}
