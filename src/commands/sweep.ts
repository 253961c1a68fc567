import type { Speed, SweepRun } from "../record/run.ts";
import { STREAMS, shareOf } from "../simulation/blocks.ts";
import { type Plan, playsAlone } from "../simulation/plan.ts";
import { playBlocks } from "../simulation/play-blocks.ts";
import type { Runner } from "../simulation/runner.ts";
import { emptyTally, roundsDone } from "../simulation/tally.ts";
import { VERSION } from "../support/version.ts";

/** How a sweep is followed. Neither changes a count. */
export interface WatchOptions {
  /** Stops the sweep early. What was played is returned, with `complete: false`. */
  readonly signal?: AbortSignal;
  /** Called at the start and as the sweep goes, with the games that each seat has played and is to play in a cell. */
  readonly onProgress?: (played: number, games: number) => void;
}

/** Where a sweep is played. */
export interface Host {
  /** More workers than `mostWorkers` would have nothing to do. */
  startRunner(plan: Plan, mostWorkers: number): Runner;
  /** Is given the run after each task. The sweep waits for it. */
  onStep?(run: SweepRun): void | Promise<void>;
}

/** A sweep with no games played. */
export function newSweep(plan: Plan): SweepRun {
  const progress = { blocks: 0, tally: emptyTally(plan), shortBlock: null, exact: null, complete: false };
  return { command: "sweep", version: VERSION, streams: STREAMS, ...plan, ...progress };
}

/**
 * Plays a sweep on from where it stands, to its end or until it is stopped.
 * @returns The sweep as it then stands, and how fast it went.
 * @throws {Error} If a worker dies, or the host's `onStep` fails.
 */
export async function playSweep(
  from: SweepRun,
  options: WatchOptions,
  host: Host,
): Promise<{ run: SweepRun; speed: Speed }> {
  const { rules, players, dealers, seats, games, seed, shard } = from;
  const plan = { rules, players, dealers, seats, games, seed, shard };
  const { rounds, fullBlocks } = shareOf(plan);
  let run: SweepRun = { ...from, complete: false };
  options.onProgress?.(roundsDone(run), rounds);

  const started = performance.now();
  let played = started;
  const runner = host.startRunner(plan, fullBlocks - from.blocks + 1);
  const stop = (): void => void runner.close();
  options.signal?.addEventListener("abort", stop);
  try {
    options.signal?.throwIfAborted();
    const solved = (from.exact || !playsAlone(plan) ? Promise.resolve(from.exact) : runner.solve()).then((exact) => {
      run = { ...run, exact };
    });
    // It is awaited later, where a failure is met.
    solved.catch(() => {});
    for await (const { blocks, tally, shortBlock } of playBlocks(plan, from, runner)) {
      run = { ...run, blocks, tally, shortBlock };
      played = performance.now();
      options.onProgress?.(roundsDone(run), rounds);
      await host.onStep?.(run);
    }
    await solved;
    run = { ...run, complete: true };
  } catch (error) {
    if (!options.signal?.aborted) throw error;
  } finally {
    options.signal?.removeEventListener("abort", stop);
    await runner.close();
  }
  const seconds = (played - started) / 1000;
  return { run, speed: { rounds: roundsDone(run) - roundsDone(from), seconds, workers: runner.workers } };
}
