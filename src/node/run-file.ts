import fs from "node:fs";
import path from "node:path";
import { MOST_JSON_BYTES, readJsonObject } from "../notation/json.ts";
import type { Run } from "../record/run.ts";
import { decodeRun, encodeRun } from "../record/run-json.ts";
import type { Files } from "../support/files.ts";
import { InputError, printable, quote } from "../support/input-error.ts";
import { Folder } from "./folder.ts";
import { USER_FILES } from "./user-files.ts";
import { writeFiles } from "./write.ts";

const NAME = "run.json";

export function runFile(run: Run): Files {
  return { [NAME]: encodeRun(run) };
}

/**
 * Saves a run's `run.json` and leaves its other files alone.
 * @param folder The run's folder.
 * @param run The run as it stands.
 * @throws {Error} If it cannot be written. The last save then stands.
 */
export function saveRun(folder: string, run: Run): Promise<void> {
  return writeFiles(folder, runFile(run));
}

/** People name a run by its folder, or by the file itself. */
function folderOf(given: string): string {
  if (typeof given !== "string") throw new InputError(`A run is named by its folder's path, not by ${quote(given)}.`);
  const folder = path.basename(given) === NAME ? path.dirname(given) : given;
  if (fs.existsSync(path.join(folder, NAME))) return folder;
  throw new InputError(printable(`${given} holds no run: there is no ${path.join(folder, NAME)}.`));
}

/**
 * Reads and checks a `run.json`. The file is never changed.
 * @param given The run's folder, or the file.
 * @returns The run.
 * @throws {InputError} If it is missing, cut short, too large, from a newer format, or does not add up.
 */
export function readRun(given: string): Run {
  const file = path.join(folderOf(given), NAME);
  return decodeRun(file, readJsonObject(file, USER_FILES.read(file, MOST_JSON_BYTES)));
}

/**
 * Does some work with a stored run, while no other process can.
 * @param given The run's folder, or its `run.json`.
 * @param work What to do with it.
 * @returns What the work returns.
 * @throws {InputError} If the run cannot be read, or its folder cannot be written or is in use.
 */
export async function inRunFolder<T>(given: string, work: (run: Run, folder: Folder) => Promise<T>): Promise<T> {
  const folder = Folder.open(folderOf(given));
  try {
    return await work(readRun(given), folder);
  } finally {
    folder.release();
  }
}
