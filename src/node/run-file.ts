import fs from "node:fs";
import path from "node:path";
import { MAX_JSON_BYTES, readJsonObject } from "../notation/json.ts";
import type { Run } from "../record/run.ts";
import { decodeRun, encodeRun } from "../record/run-json.ts";
import type { Files } from "../support/files.ts";
import { InputError, printable, quote } from "../support/input-error.ts";
import { RUN_FILE } from "./file-names.ts";
import { USER_FILES } from "./user-files.ts";

export function runFile(run: Run): Files {
  return { [RUN_FILE]: encodeRun(run) };
}

/** People name a run by its folder, or by the file itself. */
export function findRunFolder(given: string): string {
  if (typeof given !== "string") throw new InputError(`A run is named by its folder's path, not by ${quote(given)}.`);
  const folder = path.basename(given) === RUN_FILE ? path.dirname(given) : given;
  if (fs.existsSync(path.join(folder, RUN_FILE))) return folder;
  throw new InputError(printable(`${given} holds no run: there is no ${path.join(folder, RUN_FILE)}.`));
}

/**
 * Reads and checks a `run.json`. The file is never changed.
 * @param given The run's folder, or the file.
 * @throws {InputError} If it is missing, cut short, too large, from a newer format, or does not add up.
 */
export function readRun(given: string): Run {
  const file = path.join(findRunFolder(given), RUN_FILE);
  return decodeRun(file, readJsonObject(file, USER_FILES.read(file, MAX_JSON_BYTES)));
}
