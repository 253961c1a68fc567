// Joins a run in memory to the formats of run.json.

import type { Rules } from "../game/rules.ts";
import * as format1 from "./format-1.ts";
import * as format2 from "./format-2.ts";
import * as format3 from "./format-3.ts";
import type { Run } from "./run.ts";
import { checkRun } from "./run-checks.ts";
import { decodeStored } from "./validate.ts";

export const RUN_FILE = "run.json";

type Json = Record<string, unknown>;

interface Format {
  encode(run: Run): object | undefined;
  decode(json: Json): Run;
  decodeRules(json: Json): Rules;
}

/** The formats, from 1 up. Every one must go on opening. */
const FORMATS: readonly Format[] = [format1, format2, format3];

/** Writes a run's `run.json` in the oldest format that can express it, with each list of numbers on one line. */
export function encodeRun(run: Run): string {
  for (const [index, format] of FORMATS.entries()) {
    const fields = format.encode(run);
    if (!fields) continue;
    const text = JSON.stringify({ format: index + 1, ...fields }, null, 1);
    return `${text.replace(/\[\n[\d\s,.e+-]+\]/g, (numbers) => numbers.replace(/\s+/g, ""))}\n`;
  }
  throw new RangeError("No format of run.json can express this run.");
}

/**
 * Reads a run from its `run.json`.
 * @throws {InputError} If the file is from a newer format, has the wrong shape or does not add up.
 */
export function decodeRun(file: string, json: Json): Run {
  return decodeStored(file, json, "run", FORMATS, (format) => {
    const run = format.decode(json);
    checkRun(run);
    return run;
  });
}

/** Reads the rules of a stored run, whatever the state of its counts. */
export function decodeRunRules(file: string, json: Json): Rules {
  return decodeStored(file, json, "run", FORMATS, (format) => format.decodeRules(json));
}
