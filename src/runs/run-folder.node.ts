import fs from "node:fs";
import path from "node:path";
import { Folder } from "../node/folder.ts";
import type { Locales } from "../node/outputs.ts";
import { type RunOutline, readRunFile, runFileNames } from "../node/run-files.ts";
import type { Files } from "../notation/csv.ts";
import { chartCopies } from "../output/chart-copies.ts";
import type { Run } from "../record/run.ts";
import { encodeRun, RUN_FILE } from "../record/run-json.ts";
import { InputError, printable, quote } from "../support/input-error.ts";

export function runFile(run: Run): Files {
  return { [RUN_FILE]: encodeRun(run) };
}

/** Finds a run's folder. People name a run by its folder, or by its `run.json`. */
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
  return readRunFile(findRunFolder(given));
}

/**
 * Does some work with a stored run, while no other process can.
 * @param given The run's folder, or its `run.json`.
 * @throws {InputError} If the run cannot be read, or its folder cannot be written or is in use.
 */
export async function inRunFolder<T>(given: string, work: (run: Run, folder: Folder) => Promise<T>): Promise<T> {
  const folder = Folder.reopen(findRunFolder(given));
  try {
    return await work(readRun(given), folder);
  } finally {
    folder.release();
  }
}

/** Throws an `InputError` if one of the files that a run will write would take the place of a user's own. */
export function checkRoomForRun(folder: Folder | undefined, run: RunOutline, ...locales: Locales): void {
  folder?.checkRoomFor(runFileNames(run, ...locales), chartCopies(run));
}
