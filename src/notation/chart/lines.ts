import { bytesToHex } from "@noble/hashes/utils.js";
import { parse } from "#csv-parse";
import { InputError, printable } from "../../support/input-error.ts";
import { decodeText } from "../text.ts";
import { readAction, readRowName, tidy } from "./vocabulary.ts";

/** A row of a spreadsheet that is not empty. */
export interface Line {
  /** Where it ends in the file, from 1. */
  readonly number: number;
  /** Its cells as they were saved, for messages. */
  readonly written: readonly string[];
  /** Its cells, tidied. */
  readonly cells: readonly string[];
}

/** How a text is split into cells. */
interface Dialect {
  readonly delimiter: string;
  /** Ignoring quotes mends rows that a spreadsheet opened as one cell each, and saved in quotes. */
  readonly quotes: boolean;
}

const DELIMITERS = [",", ";", "\t"];

/** How much of a text shows its dialect: many times any chart, and yet quick to try in each. */
const SAMPLE_LENGTH = 50_000;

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

/** Quotes count for nothing in a text where one is never closed. */
function splitLeniently(text: string, { delimiter, quotes }: Dialect): Line[] {
  try {
    return split(text, delimiter, quotes);
  } catch {
    return split(text, delimiter, false);
  }
}

const sense = (lines: readonly Line[]): number =>
  lines.flatMap((line) => line.cells).filter((cell) => readAction(cell) ?? readRowName(cell)).length;

/** The dialect under which the most cells are hands or actions, so that no title or note can mislead. */
function dialectOf(text: string, declared = ","): Dialect {
  const sample = text.replace(/^[\s,;]*\n/, "").slice(0, SAMPLE_LENGTH);
  const dialects = [...new Set([declared, ...DELIMITERS])].flatMap((delimiter) =>
    [true, false].map((quotes) => ({ delimiter, quotes, sense: sense(splitLeniently(sample, { delimiter, quotes })) })),
  );
  return dialects.reduce((best, dialect) => (dialect.sense > best.sense ? dialect : best));
}

/**
 * Reads a CSV file as a spreadsheet saved it.
 * @param file Its path.
 * @returns Its rows that are not empty.
 * @throws {InputError} If it is a workbook.
 */
export function readLines(file: string, bytes: Uint8Array): Line[] {
  if (WORKBOOK.test(bytesToHex(bytes.subarray(0, 8)))) {
    throw new InputError(`${printable(file)} is a workbook. Save its sheet as CSV, and name that file instead.`);
  }
  const saved = decodeText(bytes).replace(/\r*\n|[\r\u0085\u2028\u2029]/g, "\n");
  const [sepLine = "", declared] = /^[ "]*sep=(.).*/i.exec(saved) ?? [];
  const text = saved.slice(sepLine.length);
  return splitLeniently(text, dialectOf(text, declared));
}
