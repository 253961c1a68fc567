// A run in memory, to and from its run.json.

import type { Rules } from "../game/rules.ts";
import type { Run } from "./run.ts";
import { checkRun } from "./run-checks.ts";
import { RUN, RUNS, storedRules } from "./schema.ts";
import { RUN_UPGRADES } from "./upgrades.ts";
import { decodeStored, newestFormat, validate } from "./validate.ts";

export const RUN_FILE = "run.json";

/** Writes a run's `run.json` in the newest format, with each list of numbers on one line. */
export function encodeRun(run: Run): string {
  const fields = Object.keys(RUNS[run.command].shape).map((name) => [name, Reflect.get(run, name)]);
  const text = JSON.stringify({ format: newestFormat(RUN_UPGRADES), ...Object.fromEntries(fields) }, null, 1);
  return `${text.replace(/\[\n[\d\s,.e+-]+\]/g, (numbers) => numbers.replace(/\s+/g, ""))}\n`;
}

/**
 * Reads a run from its `run.json`.
 * @throws {InputError} If the file is from a newer format, has the wrong shape or does not add up.
 */
export function decodeRun(file: string, json: Record<string, unknown>): Run {
  return decodeStored(file, json, "run", RUN_UPGRADES, (upgraded) => {
    const run = { ...validate(RUN, upgraded), rules: storedRules(upgraded) };
    checkRun(run);
    return run;
  });
}

/** Reads the rules of a stored run, whatever the state of its counts. */
export function decodeRunRules(file: string, json: Record<string, unknown>): Rules {
  return decodeStored(file, json, "run", RUN_UPGRADES, storedRules);
}
