import { type Destination, FOLDER_OPTIONS, type Folder, type FolderOptions } from "../../node/folder.ts";
import { chartInputs } from "../../node/local-files.ts";
import type { Locales } from "../../node/outputs.ts";
import { folderForRun, runFile } from "../../node/stored-runs.ts";
import { parseWorkers } from "../../node/threads.ts";
import { loadVega } from "../../node/vega.ts";
import { isHeldOpen } from "../../node/write.ts";
import { parseLocale } from "../../notation/csv.ts";
import type { SolveRun, SweepRun } from "../../record/run.ts";
import { GRID_OPTIONS, type GridOptions, PLAN_OPTIONS, type PlanOptions, readPlan } from "../../runs/plan-options.ts";
import { Pool, startRunner } from "../../runs/runners/pool.node.ts";
import { readSolvableGrid, solveRun } from "../../runs/solve.ts";
import { LiveSweep, newSweep, WATCH_OPTIONS, type WatchOptions } from "../../runs/sweep.ts";
import { dataFiles, type WrittenRun, writeRun } from "../../runs/write-run.node.ts";
import type { Runner } from "../../simulation/play-blocks.ts";
import type { OnProgress } from "../../solver/progress.ts";
import { cellCount } from "../../strategy/grid.ts";
import { errorMessage } from "../../support/input-error.ts";
import { TYPES } from "../../support/validate-options.ts";

const SAVE_EVERY_MS = 2_000;

/** How a sweep is played. None of it changes a count. */
export interface WorkOptions extends WatchOptions {
  /** The number of worker threads. The default, and the most that are started, is one for each core. */
  readonly workers?: number | string;
}

export const WORK_OPTIONS = { workers: TYPES.number, ...WATCH_OPTIONS };

/** The options of `sweep`. */
export interface SweepOptions extends PlanOptions, WorkOptions, FolderOptions {}

/** The options of `solve`. */
export interface SolveOptions extends GridOptions, FolderOptions {}

export const SWEEP_OPTIONS = { ...PLAN_OPTIONS, ...WORK_OPTIONS, ...FOLDER_OPTIONS };
export const SOLVE_OPTIONS = { ...GRID_OPTIONS, ...FOLDER_OPTIONS };

/** Lets the command line print the answer before the plots are drawn. */
export interface AnswerOptions {
  /** Is given the run as soon as it is known, with the folder that it is about to be written to. */
  readonly onAnswer?: (run: WrittenRun) => Promise<void>;
}

/** How a sweep is played and written. */
export interface SweepWork extends WorkOptions, AnswerOptions {
  /** Whether to leave out the page and the plots, which `report` can add later. */
  readonly withoutPage?: boolean;
}

/** The failure of a sweep whose folder holds the last save, from which it can go on. */
export class ResumableError extends Error {
  readonly folder: string;

  constructor(folder: string, cause: unknown) {
    super(errorMessage(cause), { cause });
    this.folder = folder;
  }
}

/** Plays a sweep to its end, and saves it as it goes. */
async function playAndSave(live: LiveSweep, runner: Runner, watch: WatchOptions, folder?: Folder): Promise<void> {
  let savedAt = performance.now();
  for await (const _ of live.play(runner, watch, { staysOpen: true })) {
    if (!folder || performance.now() - savedAt < SAVE_EVERY_MS) continue;
    savedAt = performance.now();
    await folder.save(runFile(live.run)).catch((error) => {
      // The next save may find the file free.
      if (!isHeldOpen(error)) throw error;
    });
  }
}

/**
 * Plays what is left of a sweep, and writes its files.
 * @param firstSave Puts the sweep so far in its folder. By default it takes the place of whatever run is there.
 * @returns The run, which is incomplete if it was stopped.
 * @throws {Error} If a worker dies or a file cannot be written.
 */
export async function playSweep(
  from: SweepRun,
  options: SweepWork,
  folder: Folder | undefined,
  locales: Locales,
  firstSave: () => unknown = () => folder?.replace(runFile(from)),
): Promise<WrittenRun<SweepRun>> {
  const live = new LiveSweep(from);
  const games = from.tolerance ? Number.POSITIVE_INFINITY : from.games * from.seats * cellCount(from);
  // The workers start while the first save waits for the disk.
  const runner = startRunner(live.plan, games, Math.min(parseWorkers(options.workers), live.maxWorkers));
  const hasPage = folder && !options.withoutPage;

  async function playAndWrite(): Promise<WrittenRun<SweepRun>> {
    // Once the first tasks are out, this thread has time to spare.
    if (hasPage) setImmediate(loadVega);
    await playAndSave(live, runner, options, folder);
    const { run, speed } = live;
    await options.onAnswer?.({ run, speed, folder: folder?.path });
    if (!hasPage) {
      await folder?.replace({ ...dataFiles(run, locales), ...runFile(run) });
      return { run, speed, folder: folder?.path };
    }
    // An idle worker finds the page's chart while this thread draws. Stopping a sweep has ended its workers.
    const findChart =
      runner instanceof Pool && !options.signal?.aborted ? runner.findBestChart.bind(runner) : undefined;
    return { ...(await writeRun(run, folder, locales, findChart)), speed };
  }

  try {
    if (!folder) return await playAndWrite();
    return await folder.whileLocked(async () => {
      await firstSave();
      return playAndWrite().catch((error) => {
        throw new ResumableError(folder.path, error);
      });
    });
  } finally {
    await runner.close();
  }
}

/**
 * Plays a new sweep.
 * @returns The run, which is incomplete if it was stopped.
 * @throws {InputError} For any option that is not allowed, before any work.
 */
export async function sweepCommand(
  options: PlanOptions & WorkOptions & AnswerOptions & Destination,
): Promise<WrittenRun<SweepRun>> {
  const { files, inputs } = chartInputs();
  const run = newSweep(readPlan(options, files));
  const work = { ...options, workers: parseWorkers(options.workers) };
  const locale = parseLocale(options.locale);
  return playSweep(run, work, folderForRun(run, { ...options, inputs }), [locale]);
}

/**
 * Solves a grid exactly.
 * @throws {InputError} For any option that is not allowed, before any work.
 */
export async function solveCommand(
  options: GridOptions & AnswerOptions & Destination,
  onProgress?: OnProgress,
): Promise<WrittenRun<SolveRun>> {
  const { files, inputs } = chartInputs();
  const grid = readSolvableGrid(options, files);
  const locale = parseLocale(options.locale);
  const folder = folderForRun({ command: "solve", ...grid }, { ...options, inputs });
  const run = solveRun(grid, onProgress);
  await options.onAnswer?.({ run, folder: folder?.path });
  return writeRun(run, folder, [locale]);
}
