import type { SweepRun } from "../analysis/run.ts";
import { localeOf } from "../files/csv.ts";
import { type Destination, type Folder, inNewFolder } from "../files/folder.ts";
import { runFile } from "../files/run-file.ts";
import { STREAMS } from "../simulation/blocks.ts";
import { emptyTally } from "../simulation/tally.ts";
import { messageOf } from "../support/input-error.ts";
import { VERSION } from "../support/version.ts";
import { carryOn, type WorkOptions, workersOf } from "./carry-on.ts";
import { type PlanOptions, planOf } from "./plan-options.ts";
import { checkRoom, type Written, writeRun } from "./written.ts";

/** A sweep failed, but its folder holds the last save, from which it can go on. */
export class ResumableError extends Error {
  readonly folder: string;

  /**
   * @param folder The sweep's folder.
   * @param cause What went wrong.
   */
  constructor(folder: string, cause: unknown) {
    super(messageOf(cause), { cause });
    this.folder = folder;
  }
}

/**
 * Plays the rest of a sweep and writes its files.
 * @param from The sweep so far. If it has a folder, it is saved there already.
 * @param options How to play it.
 * @param folder Its folder, if it has one.
 * @param locales The locales to add copies of the CSV files for.
 * @returns The run, which is incomplete if it was stopped.
 * @throws {Error} If a worker dies or a file cannot be written.
 */
export async function finishSweep(
  from: SweepRun,
  options: WorkOptions,
  folder: Folder | undefined,
  ...locales: (string | undefined)[]
): Promise<Written<SweepRun>> {
  try {
    const { run, speed } = await carryOn(from, options, folder);
    return { ...(await writeRun(run, folder, ...locales)), speed };
  } catch (error) {
    throw folder ? new ResumableError(folder.path, error) : error;
  }
}

/**
 * Plays a new sweep.
 * @param options What to play, how, and where to write.
 * @returns The run, which is incomplete if it was stopped.
 * @throws {InputError} For any option that is not allowed, before any work.
 */
export async function runSweep(options: PlanOptions & WorkOptions & Destination): Promise<Written<SweepRun>> {
  const plan = planOf(options);
  const work = { ...options, workers: workersOf(options.workers) };
  const locale = localeOf(options.locale);
  const progress = { blocks: 0, tally: emptyTally(plan), shortBlock: null, exact: null, complete: false };
  const run: SweepRun = { command: "sweep", version: VERSION, streams: STREAMS, ...plan, ...progress };
  return inNewFolder(options, async (folder) => {
    checkRoom(run, folder, locale);
    await folder?.replace(runFile(run));
    return finishSweep(run, work, folder, locale);
  });
}
