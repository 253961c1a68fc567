import { type PlanOptions, readPlan } from "../../commands/options/plan.ts";
import type { Host, WatchOptions } from "../../commands/sweep.ts";
import { newSweep, playSweep } from "../../commands/sweep.ts";
import { parseLocale } from "../../notation/csv.ts";
import type { SweepRun } from "../../record/run.ts";
import { errorMessage } from "../../support/input-error.ts";
import { chartInputs } from "../chart-inputs.ts";
import type { Locales } from "../file-names.ts";
import { type Destination, type Folder, inNewFolder } from "../folder.ts";
import { Pool, parseWorkers } from "../pool.ts";
import { runFile } from "../run-file.ts";
import { loadVega } from "../vega.ts";
import { isHeldOpen } from "../write.ts";
import { type WrittenRun, writeRun } from "./write-run.ts";

const SAVE_EVERY_MS = 2_000;

/** How a sweep is played. None of it changes a count. */
export interface WorkOptions extends WatchOptions {
  /** The number of worker threads. The default, and the most that are started, is one for each core. */
  readonly workers?: number | string;
}

/** Plays on worker threads, and saves the progress now and then if there is a folder. */
function createHost(workers: number, folder: Folder | undefined): Host {
  let saved = performance.now();
  return {
    startRunner(plan, mostWorkers) {
      const pool = new Pool(plan, Math.min(workers, mostWorkers));
      // Once the first tasks are out, this thread has time to spare.
      if (folder) setImmediate(loadVega);
      return pool;
    },
    async onStep(run) {
      if (!folder || performance.now() - saved < SAVE_EVERY_MS) return;
      saved = performance.now();
      await folder.update(runFile(run)).catch((error: Error) => {
        // The next save may find the file free.
        if (!isHeldOpen(error.cause)) throw error;
      });
    },
  };
}

/** A sweep failed, but its folder holds the last save, from which it can go on. */
export class ResumableError extends Error {
  readonly folder: string;

  constructor(folder: string, cause: unknown) {
    super(errorMessage(cause), { cause });
    this.folder = folder;
  }
}

/**
 * Plays the rest of a sweep and writes its files.
 * @param from The sweep so far. If it has a folder, it is saved there already.
 * @returns The run, which is incomplete if it was stopped.
 * @throws {Error} If a worker dies or a file cannot be written.
 */
export async function finishSweep(
  from: SweepRun,
  options: WorkOptions,
  folder: Folder | undefined,
  ...locales: Locales
): Promise<WrittenRun<SweepRun>> {
  try {
    const { run, speed } = await playSweep(from, options, createHost(parseWorkers(options.workers), folder));
    return { ...(await writeRun(run, folder, ...locales)), speed };
  } catch (error) {
    throw folder ? new ResumableError(folder.path, error) : error;
  }
}

/** As {@link finishSweep}, for a sweep that takes the place of whatever its folder holds. */
export async function startSweep(
  run: SweepRun,
  options: WorkOptions,
  folder: Folder | undefined,
  ...locales: Locales
): Promise<WrittenRun<SweepRun>> {
  folder?.checkRoomForRun(run, ...locales);
  await folder?.replace(runFile(run));
  return finishSweep(run, options, folder, ...locales);
}

/**
 * Plays a new sweep.
 * @param options What to play, how, and where to write.
 * @returns The run, which is incomplete if it was stopped.
 * @throws {InputError} For any option that is not allowed, before any work.
 */
export async function sweepCommand(options: PlanOptions & WorkOptions & Destination): Promise<WrittenRun<SweepRun>> {
  const { files, inputs } = chartInputs();
  const run = newSweep(readPlan(options, files));
  const work = { ...options, workers: parseWorkers(options.workers) };
  const locale = parseLocale(options.locale);
  return inNewFolder({ ...options, inputs }, (folder) => startSweep(run, work, folder, locale));
}
