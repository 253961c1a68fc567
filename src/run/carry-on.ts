import os from "node:os";
import type { SweepRun } from "../analysis/run.ts";
import type { Folder } from "../files/folder.ts";
import { saveRun } from "../files/run-file.ts";
import type { Speed } from "../report/summary.ts";
import { loadVega } from "../report/vega.ts";
import { shareOf } from "../simulation/blocks.ts";
import { MOST_WORKERS } from "../simulation/limits.ts";
import { playsAlone } from "../simulation/plan.ts";
import { playBlocks } from "../simulation/play-blocks.ts";
import { Pool } from "../simulation/pool.ts";
import { roundsDone } from "../simulation/tally.ts";
import { wholeNumber } from "../support/numbers.ts";

const SAVE_EVERY_MS = 2_000;

/** How a sweep is played. None of it changes a count. */
export interface WorkOptions {
  /** The number of worker threads. The default is one for each core. */
  readonly workers?: number | string;
  /** Stops the sweep early. What was played is saved and returned, with `complete: false`. */
  readonly signal?: AbortSignal;
  /** Called at the start and as the sweep goes, with the games that each seat has played and is to play in a cell. */
  readonly onProgress?: (played: number, games: number) => void;
}

/**
 * @param value The number of workers that was asked for, if any.
 * @returns That number, or else one for each core.
 * @throws {InputError} If it is no whole number from 1 to the limit.
 */
export function workersOf(value: WorkOptions["workers"]): number {
  return wholeNumber("--workers", value ?? Math.min(os.availableParallelism(), MOST_WORKERS), 1, MOST_WORKERS);
}

/**
 * Plays a sweep on from where it stands, to its end or until it is stopped, and saves its progress on the way.
 * @param from The sweep so far.
 * @param options How to play it.
 * @param folder Where its `run.json` is kept, if anywhere.
 * @returns The sweep as it then stands, and how fast it went.
 * @throws {Error} If a worker dies or a save fails. The last save then stands, marked as incomplete.
 */
export async function carryOn(
  from: SweepRun,
  options: WorkOptions,
  folder?: Folder,
): Promise<{ run: SweepRun; speed: Speed }> {
  const { rules, players, dealers, seats, games, seed, shard } = from;
  const plan = { rules, players, dealers, seats, games, seed, shard };
  const { rounds, fullBlocks } = shareOf(plan);
  let run: SweepRun = { ...from, complete: false };
  options.onProgress?.(roundsDone(run), rounds);

  const started = performance.now();
  let [played, saved] = [started, started];
  const pool = new Pool(plan, Math.min(workersOf(options.workers), fullBlocks - from.blocks + 1));
  const stop = (): void => void pool.close();
  options.signal?.addEventListener("abort", stop);
  try {
    options.signal?.throwIfAborted();
    const solved = (from.exact || !playsAlone(plan) ? Promise.resolve(from.exact) : pool.solve()).then((exact) => {
      run = { ...run, exact };
    });
    // It is awaited later, where a failure is met.
    solved.catch(() => {});
    // The workers are starting, so this thread has time to spare.
    if (folder) loadVega();
    for await (const { blocks, tally, shortBlock } of playBlocks(plan, from, pool)) {
      run = { ...run, blocks, tally, shortBlock };
      played = performance.now();
      options.onProgress?.(roundsDone(run), rounds);
      if (folder && played - saved > SAVE_EVERY_MS) {
        saved = played;
        await saveRun(folder.path, run);
      }
    }
    await solved;
    run = { ...run, complete: true };
  } catch (error) {
    if (!options.signal?.aborted) throw error;
  } finally {
    options.signal?.removeEventListener("abort", stop);
    await pool.close();
  }
  const speed = {
    rounds: roundsDone(run) - roundsDone(from),
    seconds: (played - started) / 1000,
    workers: pool.workers,
  };
  return { run, speed };
}
