import fs from "node:fs";
import path from "node:path";
import type { Run } from "../analysis/run.ts";
import { InputError, messageOf, printable, quote } from "../support/input-error.ts";
import { Folder } from "./folder.ts";
import { readJsonObject } from "./json.ts";
import { type Files, writeFiles } from "./write.ts";

/** The version of the layout of `run.json`. Every earlier one must go on opening. */
const FORMAT = 1;

const NAME = "run.json";

/**
 * @param run A run.
 * @returns Its `run.json`, with each list of numbers on one line.
 */
export function runFile(run: Run): Files {
  const { command, version, complete, ...rest } = run;
  const text = JSON.stringify({ format: FORMAT, command, version, complete, ...rest }, null, 1);
  return { [NAME]: `${text.replace(/\[\n[\d\s,.e+-]+\]/g, (numbers) => numbers.replace(/\s/g, ""))}\n` };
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
export async function readRun(given: string): Promise<Run> {
  const file = path.join(folderOf(given), NAME);
  const json = readJsonObject(file);
  if (typeof json.format === "number" && json.format > FORMAT) {
    const [name, version] = [printable(file), quote(json.version ?? "unknown")];
    throw new InputError(
      `${name} has format ${json.format}, from a newer tjugoett (${version}). This one reads format ${FORMAT}: upgrade it.`,
    );
  }
  const { parseRun } = await import("./run-schema.ts");
  try {
    if (json.format !== FORMAT) throw new Error(`format must be ${FORMAT}.`);
    return parseRun(json);
  } catch (error) {
    throw new InputError(printable(`${file} is not a valid run: ${messageOf(error)}`));
  }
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
    return await work(await readRun(given), folder);
  } finally {
    folder.release();
  }
}
