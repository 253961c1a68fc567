import { parse } from "csv-parse/sync";
import { InputError, printable } from "../../support/input-error.ts";
import { decodeText, MEGABYTE, readBytes } from "../read.ts";
import { readAction, readRowName, tidy } from "./words.ts";

/** A row of a spreadsheet that is not empty. */
export interface Line {
  /** Where it ends in the file, from 1. */
  readonly number: number;
  /** Its cells as they were saved, for messages. */
  readonly written: readonly string[];
  /** Its cells, tidied. */
  readonly cells: readonly string[];
}

const DELIMITERS = [",", ";", "\t"];

/** How a zip file (xlsx, ods, numbers), an old Excel file and a sheet saved as XML or as a web page start. */
const WORKBOOK = /^(?:504b0304|d0cf11e0|(?:efbbbf)?3c(?:3f786d6c|68746d6c))/;

/**
 * @param file A chart's path.
 * @param line The number of the line that is wrong.
 * @param cause What is wrong with it, as a sentence.
 * @returns The error to throw.
 */
export function faultAt(file: string, line: number, cause: string): InputError {
  return new InputError(`${printable(file)}, line ${line}: ${cause}`);
}

function split(text: string, delimiter: string, quote: boolean): Line[] {
  const lines: Line[] = [];
  parse(text, {
    delimiter,
    quote: quote ? '"' : false,
    record_delimiter: "\n",
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    on_record: (written: string[], { lines: number }) => {
      const cells = written.map(tidy);
      if (cells.some((cell) => cell !== "")) lines.push({ number, written, cells });
      return null;
    },
  });
  return lines;
}

/**
 * The ways to read a text. Quotes count for nothing in the second, which mends a quote that was never closed, and rows
 * that a spreadsheet opened as one cell each and saved in quotes.
 */
function readings(text: string, delimiter: string): Line[][] {
  if (!text.includes('"')) return [split(text, delimiter, false)];
  try {
    return [split(text, delimiter, true), split(text, delimiter, false)];
  } catch {
    return [split(text, delimiter, false)];
  }
}

const sense = (lines: readonly Line[]): number =>
  lines.flatMap((line) => line.cells).filter((cell) => readAction(cell) ?? readRowName(cell)).length;

/**
 * Reads a CSV file as a spreadsheet saved it. Its delimiter is the one under which the most cells are hands or actions,
 * so that no title or note can mislead.
 * @param file Its path.
 * @returns Its rows that are not empty.
 * @throws {InputError} If it cannot be read, is over 1 MB or is a workbook.
 */
export function readLines(file: string): Line[] {
  const bytes = readBytes(file, MEGABYTE);
  if (WORKBOOK.test(bytes.toString("hex", 0, 8))) {
    throw new InputError(`${printable(file)} is a workbook. Save its sheet as CSV, and name that file instead.`);
  }
  const saved = decodeText(bytes).replace(/\r*\n|[\r\u0085\u2028\u2029]/g, "\n");
  const [sepLine = "", declared] = /^[ "]*sep=(.).*/i.exec(saved) ?? [];
  const text = saved.slice(sepLine.length);
  const delimiters = new Set([declared ?? ",", ...DELIMITERS.filter((delimiter) => text.includes(delimiter))]);
  const scored = [...delimiters]
    .flatMap((delimiter) => readings(text, delimiter))
    .map((lines) => ({ lines, sense: sense(lines) }));
  return scored.reduce((best, reading) => (reading.sense > best.sense ? reading : best)).lines;
}
