// Finds the hands, the header and the columns in a sheet, among titles, notes and empty columns.

import { at } from "../../support/at.ts";
import { InputError, printable } from "../../support/input-error.ts";
import { refuseDealerColumns } from "./blackjack.ts";
import { cellAt, errorAt, hasAction, quoted, type SheetLine } from "./lines.ts";
import type { SheetCell, Span } from "./vocabulary.ts";

/** A column of actions. */
export interface Column extends Span {
  /** The column's place among a line's cells. */
  readonly place: number;
}

/** Where the parts of a chart lie in a sheet. */
export interface SheetLayout {
  /** The place of the hands among a line's cells. */
  readonly hands: number;
  /** The header's line. A chart of one column needs none. */
  readonly header: SheetLine | undefined;
  /** The columns, by rising number of cards. */
  readonly columns: readonly Column[];
}

/** Every hand comes to two cards, so a chart cannot start later. */
const FIRST_COLUMN = 2;

const HEADER = "hand,2 cards,3 cards,4 cards";
const HANDS_HEADING = /^(hand|total)s?$/;
const ACTION_HEADING = /^(action|move|play|decision|choice|strategy|what|do|hit.+stand|val|drag|beslut|handling)\b/;

export const WRITE_A_HAND = "Write one such as hard 14, soft 16, 16 or 17-20.";

export const headsActions = (line: SheetLine): boolean => line.cells.some((cell) => ACTION_HEADING.test(cell.text));

/** Counts the matching cells in each column. */
function countByColumn(lines: readonly SheetLine[], matches: (cell: SheetCell) => unknown): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { cells } of lines) {
    cells.forEach((cell, place) => {
      if (matches(cell)) counts.set(place, (counts.get(place) ?? 0) + 1);
    });
  }
  return counts;
}

/**
 * Finds the column of hands. That is the one headed `hand`, or else the one where most cells name a hand. A tie goes to
 * the last, as the first may hold row numbers. Where no action can be read it is the first, as the others may hold
 * digits written for actions.
 */
function findHands(lines: readonly SheetLine[]): number {
  const marked = countByColumn(lines, (cell) => HANDS_HEADING.test(cell.text) || cell.hands?.soft !== undefined);
  const counts = [...countByColumn(lines, (cell) => cell.hands)];
  const byCount = lines.some(hasAction);
  counts.sort(
    ([a, inA], [b, inB]) => Number(marked.has(b)) - Number(marked.has(a)) || (byCount ? inB - inA || b - a : a - b),
  );
  return counts[0]?.[0] ?? -1;
}

/** Lists the columns that a line would name if it were the header. */
export function columnsNamed(line: SheetLine | undefined, hands: number): Column[] {
  const columns: Column[] = [];
  line?.cells.forEach(({ cards }, place) => {
    if (cards && place !== hands) columns.push({ from: cards.from, to: cards.to, place });
  });
  return columns.sort((a, b) => a.from - b.from);
}

/** Finds the line above the rows that names the most columns. A title may name one too, as in `Dealer,16`. */
function findHeader(above: readonly SheetLine[], hands: number): SheetLine | undefined {
  const headed = above.find((line) => HANDS_HEADING.test(cellAt(line, hands).text));
  const weights = above.map((line) => {
    const named = columnsNamed(line, hands).length;
    if (named > 1) return named + 1;
    if (line === headed) return 2;
    if (cellAt(line, hands).hands) return -1;
    // A lone column may have any name, but a row in words that we do not know must not pass for its header.
    const mayBeRow = /\d/.test(cellAt(line, hands).text) && !headsActions(line);
    return named === 0 && mayBeRow ? -1 : named;
  });
  return above[weights.lastIndexOf(weights.reduce((most, weight) => Math.max(most, weight), 0))];
}

const ONE_UNDER_THE_OTHER = "Two tables, such as hard and soft hands, must go one under the other, not side by side.";

function checkSequence(file: string, header: SheetLine, columns: readonly Column[]): void {
  const nameOf = (column: Column): string => quoted(cellAt(header, column.place));
  columns.forEach((column, index) => {
    const before = columns[index - 1];
    if (before?.from === column.from && before.to === column.to) {
      throw errorAt(file, header, `the column ${nameOf(column)} comes twice. ${ONE_UNDER_THE_OTHER}`);
    }
    if (before && (before.from === column.from || (Number.isFinite(before.to) && before.to >= column.from))) {
      throw errorAt(file, header, `the columns ${nameOf(before)} and ${nameOf(column)} overlap. Keep one.`);
    }
    const expected = before ? before.to + 1 : FIRST_COLUMN;
    if (columns.length > 1 && column.from > expected) {
      throw errorAt(file, header, `there is no column for ${expected} cards, before ${nameOf(column)}.`);
    }
  });
}

function findColumns(file: string, header: SheetLine | undefined, rows: readonly SheetLine[], hands: number): Column[] {
  const named = columnsNamed(header, hands);
  const withActions = [...countByColumn(rows, (cell) => cell.action).keys()];
  const first = at(rows, 0);
  const isWide = withActions.length > 1 || (withActions.length === 0 && first.cells.length > hands + 2);
  const isBetweenActions = (place: number): boolean =>
    place > Math.min(...withActions) && withActions.includes(place + 1);
  const twoHands = rows.find((line) => line.cells.some((cell, place) => cell.hands && isBetweenActions(place)));
  if (twoHands) throw errorAt(file, twoHands, `there are two hands. ${ONE_UNDER_THE_OTHER}`);
  if (!header && isWide) throw errorAt(file, first, `the header is missing. One must come first, such as ${HEADER}.`);
  if (!header || (named.length <= 1 && withActions.length <= 1)) {
    return [{ from: FIRST_COLUMN, to: FIRST_COLUMN, place: withActions[0] ?? named[0]?.place ?? hands + 1 }];
  }
  refuseDealerColumns(file, header, rows, hands);
  const stray = withActions.find((place) => !cellAt(header, place).cards);
  if (stray === undefined) {
    checkSequence(file, header, named);
    return named;
  }
  const name = cellAt(header, stray);
  if (name.text) {
    throw errorAt(file, header, `${quoted(name)} is not a number of cards. Write a header such as ${HEADER}.`, stray);
  }
  const row = rows.find((line) => cellAt(line, stray).action) ?? header;
  const what = row.down ? "there is" : `column ${stray + 1} has`;
  throw errorAt(file, row, `${what} an action, but no number of cards in the header.`, stray);
}

/** Says why no cell of a sheet could be read as a hand, by the first line that looks most like a row. */
function noHands(file: string, lines: readonly SheetLine[]): InputError {
  const row =
    lines.find(hasAction) ?? lines.find(({ cells }) => cells.some((cell) => !cell.cards && /\d/.test(cell.text)));
  const [label, beside] = row?.cells.filter((cell) => !cell.blank) ?? [];
  if (row && label) {
    const cause = beside
      ? `is not a hand. ${WRITE_A_HAND}`
      : "was read as one cell. Put commas, semicolons, tabs, | or two spaces between a hand and each of its actions.";
    return errorAt(file, row, `${quoted(label)} ${cause}`);
  }
  const cause = lines.length === 0 ? "is empty" : "names no hands";
  return new InputError(
    `${printable(file)} ${cause}. A strategy chart has a header such as ${HEADER} and rows such as hard 14,hit,hit,hit.`,
  );
}

/**
 * Finds where the hands, the header and the columns are.
 * @throws {InputError} If there are no hands, or it is not clear how many cards a column is for.
 */
export function findLayout(file: string, lines: readonly SheetLine[]): SheetLayout {
  const hands = findHands(lines);
  const isHand = (line: SheetLine): boolean => cellAt(line, hands).hands !== undefined;
  const first =
    lines.find((line) => isHand(line) && hasAction(line)) ?? (lines.some(hasAction) ? undefined : lines.find(isHand));
  if (!first) throw noHands(file, lines);
  const above = lines.slice(0, lines.indexOf(first)).filter((line) => !hasAction(line));
  const header = findHeader(above, hands);
  const rows = lines.slice(header ? lines.indexOf(header) + 1 : 0).filter(isHand);
  return { hands, header, columns: findColumns(file, header, rows, hands) };
}
