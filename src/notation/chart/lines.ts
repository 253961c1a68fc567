// The first step: a file's bytes become lines of cells.

import { bytesToHex } from "@noble/hashes/utils.js";
import { InputError, printable, quote } from "../../support/input-error.ts";
import { memoize } from "../../support/memoize.ts";
import { decodeText } from "../text.ts";
import { splitCells } from "./split-cells.ts";
import { inPlainWords, restoreLetters } from "./synonyms.ts";
import { EMPTY, readCell, type SheetCell } from "./vocabulary.ts";

/** A row of a sheet that is not empty. */
export interface SheetLine {
  /** Where the line ends in the file, from 1. */
  readonly number: number;
  readonly cells: readonly SheetCell[];
  /** For a column of a transposed table, which `number` then counts: the line of each cell. */
  readonly down?: readonly number[];
  /** What a column for hard or soft says of the line. */
  readonly soft?: boolean;
}

const CSV_DELIMITERS = [",", ";", "\t"];
const MARKDOWN = "|";

/** Stands for the gaps in a table that is laid out with spaces. */
const GAP = "  ";

/** The lines that `advise` prints under its table have gaps too, but are no part of it. */
const UNDER_ADVICE =
  /^ *(Rules|Chart|Card|Seen|First card|You win, %|You gain|This chart|The best threshold:|Perfect play,) |\d%$/;

/** How much of a text shows its dialect: many times any chart, and yet quick to try in each. */
const SAMPLE_LENGTH = 50_000;

/** How a zip file (xlsx, ods, numbers), an old Excel file and a sheet saved as XML or as a web page start. */
const WORKBOOK = /^(?:504b0304|d0cf11e0|(?:efbbbf)?3c(?:3f786d6c|68746d6c))/;

export const cellAt = (line: SheetLine | undefined, place: number): SheetCell => line?.cells[place] ?? EMPTY;
export const hasAction = (line: SheetLine): boolean => line.cells.some((cell) => cell.action);
export const quoted = (cell: SheetCell): string => quote(cell.written.trim());

/** Says where a line is in the file, or where the cell at a place in that line is. */
export function describePosition({ number, down }: SheetLine, place = -1): string {
  if (!down) return `line ${number}`;
  return down[place] ? `line ${down[place]}, column ${number}` : `column ${number}`;
}

/** Makes an error that names the file and the line. `cause` is a sentence that says what is wrong. */
export function errorAt(file: string, line: SheetLine, cause: string, place?: number): InputError {
  return new InputError(`${printable(file)}, ${describePosition(line, place)}: ${cause}`);
}

function splitAtGaps(text: string): string {
  const lines = text
    .replace(/\u00a0|(?<![\d\ufffd])\ufffd+|\ufffd+(?![\d\ufffd])/g, (spaces) => " ".repeat(spaces.length))
    .split("\n");
  return lines.map((line) => (UNDER_ADVICE.test(line) ? line : line.trim().replace(/\s{2,}/g, "\t"))).join("\n");
}

function split(text: string, delimiter: string, quotes: boolean, cellOf: (written: string) => SheetCell): SheetLine[] {
  if (delimiter === GAP) return split(splitAtGaps(text), "\t", quotes, cellOf);
  const lines: SheetLine[] = [];
  const closed = splitCells(text, delimiter, quotes, (written, number) => {
    const cells = written.map(cellOf);
    if (cells.some((cell) => cell.text !== "")) lines.push({ number, cells });
  });
  // Quotes count for nothing in a text where one is never closed.
  return closed ? lines : split(text, delimiter, false, cellOf);
}

/**
 * Counts the cells that are hands or actions. A cell that is torn out of its quotes, as `2"` from `"A,2"`, counts
 * against.
 */
function scoreDialect(lines: readonly SheetLine[]): number {
  let sense = 0;
  for (const { cells } of lines) {
    const quotedWhole = /^\s*"[^"]*$/.test(cells[0]?.written ?? "");
    const mayClose = quotedWhole ? cells.findLastIndex((cell) => cell.text !== "") : -1;
    cells.forEach(({ action, hands, written }, place) => {
      if (!/^[^"]+"+$/.test(written)) sense += (action ?? hands) ? 1 : 0;
      else if (place !== mayClose) sense--;
      else if (action) sense++;
    });
  }
  return sense;
}

/**
 * Finds the way to split a text that makes the most sense, so that no title or note can mislead. Ignoring quotes mends
 * rows that a spreadsheet opened as one cell each, and saved in quotes.
 */
function detectDialect(text: string, declared = ","): { readonly delimiter: string; readonly quotes: boolean } {
  const sample = text.replace(/^[\s,;]*\n/, "").slice(0, SAMPLE_LENGTH);
  const cellOf = memoize((written: string) => inPlainWords(readCell(written)));
  const bestOf = (delimiters: readonly string[]) =>
    delimiters
      .flatMap((delimiter) => [true, false].map((quotes) => ({ delimiter, quotes })))
      .map((dialect) => {
        const lines = split(sample, dialect.delimiter, dialect.quotes, cellOf);
        const hasRow = lines.some((line) => hasAction(line) && line.cells.some((cell) => cell.hands));
        return { ...dialect, hasRow, sense: scoreDialect(lines) };
      })
      .reduce((best, dialect) => (dialect.sense > best.sense ? dialect : best));
  const csv = bestOf([...new Set([declared, ...CSV_DELIMITERS])]);
  return csv.hasRow ? csv : bestOf([csv.delimiter, MARKDOWN, GAP]);
}

/**
 * Reads a CSV file as a spreadsheet saved it, a Markdown table, or a table laid out with spaces.
 * @throws {InputError} If it is a workbook.
 */
export function readLines(file: string, bytes: Uint8Array): SheetLine[] {
  if (WORKBOOK.test(bytesToHex(bytes.subarray(0, 8)))) {
    throw new InputError(`${printable(file)} is a workbook. Save its sheet as CSV, and name that file instead.`);
  }
  const saved = restoreLetters(decodeText(file, bytes)).replace(/\r+\n?|[\u0085\u2028\u2029]/g, (end) =>
    end.endsWith("\n") ? "\n" : "\n".repeat(end.length),
  );
  const [sepLine = "", declared] = /^[ "]*sep=(.).*/i.exec(saved) ?? [];
  const text = saved.slice(sepLine.length);
  const { delimiter, quotes } = detectDialect(text, declared);
  const cellOf = memoize((written: string) => readCell(written));
  return split(text, delimiter, quotes, cellOf);
}
