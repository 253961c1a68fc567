// Runs and studies in their folders. src/record/ has what their JSON holds.

import fs from "node:fs";
import path from "node:path";
import type { Files } from "../notation/csv.ts";
import { MAX_JSON_BYTES, readJsonObject } from "../notation/json.ts";
import { chartCopies } from "../output/chart-copies.ts";
import type { Run } from "../record/run.ts";
import { decodeRun, encodeRun, RUN_FILE } from "../record/run-json.ts";
import { decodeStudy, type Part, STUDY_FILE, type Study } from "../record/study.ts";
import { InputError, printable, quote } from "../support/input-error.ts";
import { type Destination, Folder } from "./folder.ts";
import { USER_FILES } from "./local-files.ts";
import { checkUsable } from "./lock.ts";
import { OUTPUTS } from "./outputs.ts";

const readJson = (file: string): Record<string, unknown> => readJsonObject(file, USER_FILES.read(file, MAX_JSON_BYTES));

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
  const file = path.join(findRunFolder(given), RUN_FILE);
  return decodeRun(file, readJson(file));
}

/**
 * Reads a run in order to write its files again.
 * @throws {InputError} If it cannot be read, or its folder cannot be written or is in use.
 */
export function openRun(given: string): { run: Run; folder: Folder } {
  const found = findRunFolder(given);
  // What is read while a sweep is at work would soon be out of date.
  checkUsable(found);
  const run = readRun(given);
  return { run, folder: Folder.forStored(run.command, found) };
}

/** Gets ready to write a new run, as {@link Folder.forNew} does. */
export function folderForRun(task: Part["task"], destination: Destination): Folder | undefined {
  const hasSeats = task.command === "sweep" && task.seats > 1;
  const names = OUTPUTS[task.command].names.filter((name) => hasSeats || !name.includes("seats."));
  return Folder.forNew(task.command, destination, { names, known: chartCopies(task) });
}

/** Finds a study's folder, if the path is that folder or its `study.json`. */
export function findStudyFolder(given: string): string | undefined {
  if (typeof given !== "string") return undefined;
  const folder = path.basename(given) === STUDY_FILE ? path.dirname(given) : given;
  const has = (name: string): boolean => fs.existsSync(path.join(folder, name));
  return has(STUDY_FILE) && !has(RUN_FILE) ? folder : undefined;
}

/** Reads and checks a folder's `study.json`. Throws an `InputError` that says what is wrong with it. */
export function readStudy(folder: string): Study {
  const file = path.join(folder, STUDY_FILE);
  return decodeStudy(file, readJson(file));
}

/** Tells whether a subfolder of a study holds a run. */
export function isStarted(studyFolder: string, subfolder: string): boolean {
  return fs.existsSync(path.join(studyFolder, subfolder, RUN_FILE));
}
