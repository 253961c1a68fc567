import { OUTCOMES } from "../../game/outcome.ts";
import type { Speed, SweepRun } from "../../record/run.ts";
import { getShare, STREAMS } from "../../simulation/blocks.ts";
import { hasLoneOdds, type Plan, playsAlone } from "../../simulation/plan.ts";
import { playBlocks, type Runner } from "../../simulation/play-blocks.ts";
import { emptyTally, gamesDone, roundsDone } from "../../simulation/tally.ts";
import type { Exact } from "../../solver/solve.ts";
import { distinctStrategies, seatStrategies } from "../../strategy/line-up.ts";
import { at } from "../../support/at.ts";
import { sum } from "../../support/numbers.ts";
import { TYPES } from "../../support/validate-options.ts";
import { VERSION } from "../../support/version.ts";
import { StageScheduler } from "./settle.ts";

/** How a sweep is followed. Neither changes a count. */
export interface WatchOptions {
  /** Stops the sweep early. What was played is returned, with `complete: false`. */
  readonly signal?: AbortSignal;
  /**
   * Called at the start and as the sweep goes, with the games that each seat has played and is to play in a cell. In a
   * sweep that settles, those are the games to the end of the stage, and `racing` is how many cells play it.
   */
  readonly onProgress?: (played: number, games: number, racing?: number) => void;
}

export const WATCH_OPTIONS = { signal: ["AbortSignal"], onProgress: TYPES.callback };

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
  return {
    command: "sweep",
    version: VERSION,
    streams: STREAMS,
    ...plan,
    ...progress,
    ...(plan.tolerance && { stages: [] }),
  };
}

/** The exact figures of a plan's cells, where they apply and are quick to find. A line-up's are the mean of its seats'. */
async function solveExactly(plan: Plan, runner: Runner): Promise<Exact | null> {
  // A plain sweep at a table is a simulation alone, however small the table.
  const exact = (plan.tolerance ? hasLoneOdds(plan) : playsAlone(plan)) ? await runner.solve() : null;
  if (!exact) return null;
  const labels = distinctStrategies(plan.players).map(({ label }) => label);
  const outcomes = plan.players.flatMap((player) => {
    const rows = seatStrategies(player).map(({ label }) => labels.indexOf(label) * plan.dealers.length);
    return plan.dealers.map((_, dealer) =>
      OUTCOMES.map((_, outcome) => sum(rows.map((row) => at(at(exact.outcomes, row + dealer), outcome))) / rows.length),
    );
  });
  return { ...exact, outcomes };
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
  const { rules, players, dealers, seats, games, seed, shard, tolerance } = from;
  const plan = { rules, players, dealers, seats, games, seed, shard, tolerance };
  const referee = tolerance === undefined ? undefined : new StageScheduler(from, tolerance);
  let run: SweepRun = { ...from, complete: false };
  const tell = (): void => options.onProgress?.(roundsDone(run), getShare(run).rounds, referee?.cells.length);
  tell();

  const started = performance.now();
  let played = started;
  const runner = host.startRunner(
    plan,
    referee ? Number.POSITIVE_INFINITY : getShare(plan).fullBlocks - from.blocks + 1,
  );
  const stop = (): void => void runner.close();
  options.signal?.addEventListener("abort", stop);
  try {
    options.signal?.throwIfAborted();
    const solved = Promise.resolve(from.exact ?? solveExactly(plan, runner)).then((exact) => {
      run = { ...run, exact };
    });
    // It is awaited later, where a failure is met.
    solved.catch(() => {});
    while (!run.complete) {
      for await (const { blocks, tally, shortBlock } of playBlocks(run, run, runner, referee?.cells)) {
        run = { ...run, blocks, tally, shortBlock };
        played = performance.now();
        tell();
        await host.onStep?.(run);
      }
      await solved;
      run = referee?.endStage(run) ?? { ...run, complete: true };
    }
  } catch (error) {
    if (!options.signal?.aborted) throw error;
  } finally {
    options.signal?.removeEventListener("abort", stop);
    await runner.close();
  }
  const seconds = (played - started) / 1000;
  return { run, speed: { games: gamesDone(run) - gamesDone(from), seconds, workers: runner.workers } };
}
