// Gives every line of a sheet a part: it is a row, a header or a heading, or it is refused, or it is named as skipped.

import type { Action } from "../../game/game.ts";
import { TWENTY_ONE } from "../../game/rules.ts";
import { columnsNamed, headsActions, type SheetLayout, WRITE_A_HAND } from "./layout.ts";
import { cellAt, errorAt, quoted, type SheetLine } from "./lines.ts";
import type { Span } from "./vocabulary.ts";

/** What a line says about some totals. */
export interface SheetRow extends Span {
  readonly line: SheetLine;
  /** Whether the totals are soft, or `undefined` for bare totals under no heading. */
  readonly soft: boolean | undefined;
  /** An action for each column. A blank cell gives `undefined`. */
  readonly actions: readonly (Action | undefined)[];
}

const BUST = /^(bust(ed)?|tjock)\b/;

function actionsOn(file: string, line: SheetLine, { columns }: SheetLayout): SheetRow["actions"] {
  return columns.map(({ place }) => {
    const cell = cellAt(line, place);
    if (cell.blank || cell.action) return cell.action;
    throw errorAt(file, line, `${quoted(cell)} is not an action. Write hit (h, draw) or stand (s).`, place);
  });
}

/** Tells whether a line only explains a letter, as `h,hit` does. */
function isLegend(line: SheetLine): boolean {
  const [short, long, other] = line.cells.filter((cell) => cell.text !== "");
  return !other && short?.action !== undefined && short.action === long?.action && short.text !== long.text;
}

function isHeaderAgain(file: string, line: SheetLine, { hands, header, columns }: SheetLayout): boolean {
  const named = columnsNamed(line, hands);
  if (named.length <= 1 || named[0]?.from === named[1]?.from) {
    return columns.every(
      ({ place }) => !cellAt(line, place).blank && cellAt(line, place).text === cellAt(header, place).text,
    );
  }
  if (JSON.stringify(named) === JSON.stringify(columns)) return true;
  throw errorAt(file, line, "this header differs from the first. Give all the rows the same columns.");
}

/**
 * Tells whether a line that names no hand could still be meant as a row. It could if it has an action, a number in its
 * first cell and something beside it, or every column of actions filled. Above the header, where titles go, it needs
 * both of the last two.
 */
function couldBeRow(line: SheetLine, { hands, columns }: SheetLayout, isAbove: boolean): boolean {
  const cells = columns.map(({ place }) => cellAt(line, place));
  if (!isAbove && cells.some((cell) => cell.action)) return !isLegend(line);
  const first = cellAt(line, hands).blank ? line.cells.findIndex((cell) => !cell.blank) : hands;
  const label = cellAt(line, first);
  const number = Number(/\d+/.exec(label.text)?.[0]);
  if (number >= TWENTY_ONE || BUST.test(label.text)) return false;
  const hasBeside = line.cells.some(
    (cell, place) => !cell.blank && place !== first && (place > first || cells.includes(cell)),
  );
  const isNumbered = number >= 0 && hasBeside;
  // Any remark fills a lone column.
  const isRemark = cells.length === 1 && (label.text.endsWith(":") || label.soft !== undefined || !hasBeside);
  const isFilled = !isRemark && cells.every((cell) => !cell.blank);
  return isAbove ? isNumbered && isFilled && !headsActions(line) : isNumbered || isFilled;
}

function noHand(file: string, line: SheetLine, hands: number): Error {
  const label = cellAt(line, hands);
  const first = line.cells.find((cell) => !cell.blank) ?? label;
  const cause = label.blank ? `the row names no hand, only ${quoted(first)}` : `${quoted(label)} is not a hand`;
  return errorAt(file, line, `${cause}. ${WRITE_A_HAND} If the line is a note, put it all in one cell.`, hands);
}

/**
 * Sorts a sheet's lines into rows and skipped lines.
 * @throws {InputError} For the first line that could be a row and cannot be read.
 */
export function parseRows(
  file: string,
  lines: readonly SheetLine[],
  layout: SheetLayout,
): { rows: SheetRow[]; skipped: SheetLine[] } {
  const rows: SheetRow[] = [];
  const skipped: SheetLine[] = [];
  let isAbove = layout.header !== undefined;
  let softBelow: boolean | undefined;
  for (const line of lines) {
    // A heading stands on a line of its own or left of the hands, and holds until the next one.
    const heading = line.cells.find((cell, place) => place <= layout.hands && cell.soft !== undefined);
    softBelow = heading?.soft ?? softBelow;
    const { hands } = cellAt(line, layout.hands);
    if (line === layout.header) isAbove = false;
    else if (hands && !isAbove) {
      // From 21 up there is no choice, whatever the row says.
      if (hands.from >= TWENTY_ONE) continue;
      const soft = hands.soft ?? line.soft ?? softBelow;
      rows.push({ from: hands.from, to: hands.to, line, soft, actions: actionsOn(file, line, layout) });
    } else if (line.cells.every((cell) => cell.blank) || (!isAbove && isHeaderAgain(file, line, layout))) continue;
    else if (couldBeRow(line, layout, isAbove)) {
      throw hands ? errorAt(file, line, "this row comes before the header.") : noHand(file, line, layout.hands);
    } else if (!heading) skipped.push(line);
  }
  return { rows, skipped };
}
