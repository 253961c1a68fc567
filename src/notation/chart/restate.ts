// Restates a sheet in the form of a saved chart: plain words, a line for each hand, and one table.

import { at } from "../../support/at.ts";
import { memoize } from "../../support/memoize.ts";
import { cellAt, hasAction, type SheetLine } from "./lines.ts";
import { inPlainWords } from "./synonyms.ts";
import { EMPTY, type SheetCell } from "./vocabulary.ts";

/** Cells are moved only in a sheet of at most this area, since a ragged one could grow to its length squared. */
const LARGEST_AREA = 200_000;

/** A header that starts a column this high names totals, and no numbers of cards. */
const HIGH_TOTAL = 12;

const highest = (cells: readonly SheetCell[]): number =>
  cells.reduce((most, cell) => Math.max(most, cell.hands?.from ?? 0), 0);
const firstCell = (line: SheetLine): SheetCell => line.cells.find((cell) => !cell.blank) ?? EMPTY;
const sheetWidth = (lines: readonly SheetLine[]): number =>
  lines.reduce((most, line) => Math.max(most, line.cells.length), 0);
const count = (line: SheetLine, matches: (cell: SheetCell) => unknown): number => line.cells.filter(matches).length;

/** Turns a table that has its hands along the top. Titles and notes stay as they are. */
function transposeIfNeeded(lines: readonly SheetLine[]): readonly SheetLine[] {
  const top = lines
    .slice(0, Math.max(lines.findIndex(hasAction), 0))
    .findLast((line) => count(line, (cell) => cell.hands) > 1);
  if (!top) return lines;
  const namesTotals = highest(top.cells) >= HIGH_TOTAL || top.cells.some((cell) => cell.hands?.soft !== undefined);
  if (!namesTotals || highest(top.cells) <= highest(lines.filter(hasAction).map(firstCell))) return lines;
  const inTable = (line: SheetLine): boolean =>
    line === top ||
    count(line, (cell) => cell.soft !== undefined) > 1 ||
    (line.number > top.number && (hasAction(line) || firstCell(line).cards !== undefined));
  const table = lines.filter(inTable);
  const down = table.map((line) => line.number);
  const turned = Array.from({ length: sheetWidth(table) }, (_, place) => ({
    number: place + 1,
    cells: table.map((line) => cellAt(line, place)),
    down,
  }));
  const others = lines.filter((line) => !inTable(line));
  return [
    ...others.filter((line) => line.number < top.number),
    ...turned,
    ...others.filter((line) => line.number > top.number),
  ];
}

/** Moves a table that goes on under the same heading with more cards, as a wide one from `advise` does, to the right. */
function sideBySide(lines: readonly SheetLine[]): readonly SheetLine[] {
  const namedIn = (line: SheetLine): SheetCell[] => (hasAction(line) ? [] : line.cells.filter((cell) => cell.cards));
  const top = lines.slice(0, Math.max(lines.findIndex(hasAction), 0)).findLast((line) => namedIn(line).length > 1);
  if (!top) return lines;
  const firstColumn = top.cells.findIndex((cell) => cell.cards);
  const header = { ...top, cells: top.cells.slice(0, top.cells.findLastIndex((cell) => cell.cards) + 1) };
  const goesOn = (line: SheetLine): boolean =>
    line.number > top.number &&
    cellAt(line, firstColumn - 1).text === cellAt(top, firstColumn - 1).text &&
    cellAt(line, firstColumn).cards?.from === (header.cells.at(-1)?.cards?.to ?? 0) + 1;
  if (!lines.some(goesOn)) return lines;
  let gap: SheetCell[] = [];
  return lines.flatMap((line) => {
    if (line === top) return header;
    if (!goesOn(line)) return { ...line, cells: line.cells.toSpliced(firstColumn, 0, ...gap) };
    gap = header.cells.slice(firstColumn).fill(EMPTY);
    header.cells = header.cells.concat(
      line.cells.slice(firstColumn, line.cells.findLastIndex((cell) => cell.cards) + 1),
    );
    return [];
  });
}

/** Takes in a column that says hard or soft, on whichever side of the totals it is. */
function withKind(line: SheetLine): SheetLine {
  const kinds = line.cells.filter((cell) => cell.soft !== undefined);
  return kinds.length === 1 ? { ...line, soft: at(kinds, 0).soft === true } : line;
}

/** Restates a sheet in the form of a saved chart. A line in which nothing changes stays the same object. */
export function normaliseSheet(lines: readonly SheetLine[]): readonly SheetLine[] {
  const plainOf = memoize(inPlainWords);
  const plain = lines.map((line) =>
    line.cells.every((cell) => plainOf(cell) === cell) ? line : { ...line, cells: line.cells.map(plainOf) },
  );
  const isSmall = plain.length * sheetWidth(plain) <= LARGEST_AREA;
  return (isSmall ? sideBySide(transposeIfNeeded(plain)) : plain).map(withKind);
}
