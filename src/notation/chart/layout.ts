import { at } from "../../support/at.ts";
import { InputError, printable, quote } from "../../support/input-error.ts";
import { faultAt, type Line } from "./lines.ts";
import { readAction, readColumnName, readRowName, readSoftness, type Span } from "./vocabulary.ts";

/** A column of actions. */
export interface Column extends Span {
  /** Its place among a line's cells. */
  readonly place: number;
}

/** Where the parts of a chart lie in a sheet. */
export interface Layout {
  /** The place of the hands among a line's cells. */
  readonly hands: number;
  /** By rising number of cards. */
  readonly columns: readonly Column[];
  /** The lines that hold a hand or an action. Titles, headings and notes are left out. */
  readonly rows: readonly Line[];
  /** For the lines that come under a heading `hard` or `soft`, whether it is `soft`. */
  readonly softUnder: ReadonlyMap<Line, boolean>;
}

/** Every hand comes to two cards, so a chart cannot start later. */
const FIRST_COLUMN = 2;

const HEADER = "hand,2 cards,3 cards,4 cards";
const ROW = "hard 14,hit,hit,hit";
const HANDS_HEADING = /^(hand|total)s?$/;

const cellAt = (line: Line | undefined, place: number): string => line?.cells[place] ?? "";

function placesOf(lines: readonly Line[], holds: (cell: string) => unknown): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { cells } of lines) {
    for (const [place, cell] of cells.entries()) if (holds(cell)) counts.set(place, (counts.get(place) ?? 0) + 1);
  }
  return counts;
}

/** The hands are under the heading `hand`, or else where most cells name one. Of equals, the first may be row numbers. */
function findHands(lines: readonly Line[]): number | undefined {
  const counts = [...placesOf(lines, readRowName)];
  const marked = placesOf(lines, (cell) => HANDS_HEADING.test(cell) || readRowName(cell)?.soft !== undefined);
  counts.sort(([a, inA], [b, inB]) => Number(marked.has(b)) - Number(marked.has(a)) || inB - inA || b - a);
  return counts[0]?.[0];
}

function namedColumns(line: Line | undefined, hands: number): Column[] {
  const columns = (line?.cells ?? []).flatMap((cell, place) => {
    const span = place === hands ? undefined : readColumnName(cell);
    return span ? [{ ...span, place }] : [];
  });
  return columns.sort((a, b) => a.from - b.from);
}

function checked(file: string, header: Line, columns: Column[]): Column[] {
  const nameOf = (column: Column): string => quote(at(header.written, column.place).trim());
  columns.forEach((column, index) => {
    const before = columns[index - 1];
    if (before && (before.from === column.from || (Number.isFinite(before.to) && before.to >= column.from))) {
      throw faultAt(file, header.number, `the columns ${nameOf(before)} and ${nameOf(column)} overlap. Keep one.`);
    }
    const expected = before ? before.to + 1 : FIRST_COLUMN;
    if (columns.length > 1 && column.from > expected) {
      throw faultAt(file, header.number, `there is no column for ${expected} cards, before ${nameOf(column)}.`);
    }
  });
  return columns;
}

/** The line above the rows that names the most columns. A title may name one too, as in `Dealer,16`. */
function findHeader(above: readonly Line[], hands: number): Line | undefined {
  const headed = above.findIndex((line) => HANDS_HEADING.test(cellAt(line, hands)));
  const weightOf = (line: Line, index: number): number => {
    const named = namedColumns(line, hands).length;
    if (named > 1) return named + 1;
    return index === headed ? 2 : readRowName(cellAt(line, hands)) ? -1 : named;
  };
  const weights = above.map(weightOf);
  return above[weights.lastIndexOf(weights.reduce((most, weight) => Math.max(most, weight), 0))];
}

function columnsOf(file: string, header: Line | undefined, rows: readonly Line[], hands: number): Column[] {
  const named = namedColumns(header, hands);
  const withActions = [...placesOf(rows, readAction).keys()];
  // A chart of one column needs no name for it.
  if (named.length <= 1 && withActions.length <= 1) {
    return [{ from: FIRST_COLUMN, to: FIRST_COLUMN, place: withActions[0] ?? named[0]?.place ?? hands + 1 }];
  }
  if (!header) throw faultAt(file, at(rows, 0).number, `a header must come first, such as ${HEADER}.`);
  const stray = withActions.find((place) => !named.some((column) => column.place === place));
  if (stray === undefined) return checked(file, header, named);
  const name = header.written[stray]?.trim();
  if (name) {
    throw faultAt(file, header.number, `${quote(name)} is no number of cards. Write a header such as ${HEADER}.`);
  }
  const line = rows.find((row) => readAction(cellAt(row, stray))) ?? header;
  throw faultAt(file, line.number, `column ${stray + 1} has an action, but no number of cards in the header.`);
}

/** A heading stands on a line of its own or left of the hands, and holds until the next one. */
function softUnderHeadings(lines: readonly Line[], hands: number): Map<Line, boolean> {
  const softUnder = new Map<Line, boolean>();
  let soft: boolean | undefined;
  for (const line of lines) {
    const headings = line.cells.slice(0, hands + 1).map(readSoftness);
    soft = headings.find((heading) => heading !== undefined) ?? soft;
    if (soft !== undefined) softUnder.set(line, soft);
  }
  return softUnder;
}

/** Whether a line only explains a letter, as `h,hit` does. */
function isLegend(line: Line): boolean {
  const [short = "", long = "", ...others] = line.cells.filter((cell) => cell !== "");
  return others.length === 0 && short !== long && readAction(short) === readAction(long);
}

/**
 * Finds the chart in a sheet, among titles, notes and empty columns.
 * @param file The sheet's path, for messages.
 * @param lines Its rows.
 * @returns Where the hands and the actions are.
 * @throws {InputError} If there are no hands, or it is not clear how many cards a column is for.
 */
export function layoutOf(file: string, lines: readonly Line[]): Layout {
  const hands = findHands(lines) ?? -1;
  const isHand = (line: Line): boolean => readRowName(cellAt(line, hands)) !== undefined;
  const first = lines.find((line) => isHand(line) && line.cells.some(readAction)) ?? lines.find(isHand);
  if (!first) {
    const cause = lines.length === 0 ? "is empty" : "names no hands";
    throw new InputError(`${printable(file)} ${cause}. A chart has a header, ${HEADER}, and rows such as ${ROW}.`);
  }
  const above = lines.slice(0, lines.indexOf(first)).filter((line) => !line.cells.some(readAction));
  const header = findHeader(above, hands);
  const body = lines.slice(header ? lines.indexOf(header) + 1 : 0);
  const columns = columnsOf(file, header, body.filter(isHand), hands);
  for (const line of body.filter((other) => !isHand(other))) {
    const again = namedColumns(line, hands);
    if (again.length > 1 && JSON.stringify(again) !== JSON.stringify(columns)) {
      throw faultAt(file, line.number, "this header differs from the first. Give all the rows the same columns.");
    }
  }
  const rows = body.filter(
    (line) => isHand(line) || (columns.some(({ place }) => readAction(cellAt(line, place))) && !isLegend(line)),
  );
  return { hands, columns, rows, softUnder: softUnderHeadings(lines, hands) };
}
