import { OUTCOMES } from "../game/outcome.ts";
import { joinStreams, type Speed, type SweepRun } from "../record/run.ts";
import { currentStreams, getShare } from "../simulation/blocks.ts";
import { hasLoneOdds, type Plan, playsAlone } from "../simulation/plan.ts";
import { BlockPlayer, type Runner } from "../simulation/play-blocks.ts";
import { emptyTally, gamesDone } from "../simulation/tally.ts";
import type { Exact } from "../solver/solve.ts";
import { distinctStrategies, seatStrategies } from "../strategy/line-up.ts";
import { at } from "../support/at.ts";
import { sum } from "../support/numbers.ts";
import { TYPES } from "../support/validate-options.ts";
import { VERSION } from "../support/version.ts";
import { StageScheduler } from "./settle.ts";

/** Ways to follow and to stop a sweep. Neither changes a count. */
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

/** Makes a sweep with no games played. */
export function newSweep(plan: Plan): SweepRun {
  const progress = { blocks: 0, tally: emptyTally(plan), shortBlock: null, exact: null, complete: false };
  return {
    command: "sweep",
    version: VERSION,
    streams: currentStreams(plan),
    earlierStreams: [],
    ...plan,
    ...progress,
    ...(plan.tolerance && { stages: [] }),
  };
}

/** Solves a plan's cells, if exact figures apply and are quick to find. A line-up gets the mean of its seats. */
async function solveExactly(plan: Plan, runner: Runner): Promise<Exact | null> {
  // A plain sweep at a table is a simulation alone, however small the table.
  const isSolvable = plan.tolerance ? hasLoneOdds(plan) : playsAlone(plan);
  const exact = isSolvable ? await runner.solve() : null;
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

/** A sweep in play. Its caller starts a runner for `plan`, steps through `play`, and may look at `run` at any step. */
export class LiveSweep {
  readonly plan: Plan;
  /** More workers than this would have nothing to do. */
  readonly maxWorkers: number;
  readonly #from: SweepRun;
  readonly #player: BlockPlayer;
  readonly #scheduler: StageScheduler | undefined;
  /** The run without its latest counts, which `#player` has. */
  #run: SweepRun;
  #timing = { seconds: 0, workers: 0 };

  /** Takes up a new or stored sweep. Throws an `InputError` if its stages do not follow from its counts. */
  constructor(from: SweepRun) {
    const { rules, players, dealers, seats, games, seed, shard, tolerance } = from;
    this.plan = { rules, players, dealers, seats, games, seed, shard, tolerance };
    this.maxWorkers = tolerance ? Number.POSITIVE_INFINITY : getShare(from).fullBlocks - from.blocks + 1;
    this.#from = from;
    this.#run = { ...from, ...joinStreams([from], currentStreams(from)), complete: false };
    this.#player = new BlockPlayer(this.plan, from);
    this.#scheduler = tolerance === undefined ? undefined : new StageScheduler(from, tolerance);
  }

  /** The sweep as it stands. */
  get run(): SweepRun {
    return { ...this.#run, ...this.#player.progress };
  }

  get speed(): Speed {
    return { games: gamesDone(this.#player.progress) - gamesDone(this.#from), ...this.#timing };
  }

  /**
   * Plays to the end or until it is stopped, and yields as the counts grow. Throws if a worker dies. It then closes the
   * runner, unless that `staysOpen` for a caller who has more work for it.
   */
  async *play(runner: Runner, { signal, onProgress }: WatchOptions, { staysOpen = false } = {}): AsyncGenerator<void> {
    const started = performance.now();
    const report = (): void =>
      onProgress?.(this.#player.rounds, getShare(this.#run).rounds, this.#scheduler?.cells.length);
    const stop = (): void => void runner.close();
    signal?.addEventListener("abort", stop);
    try {
      report();
      signal?.throwIfAborted();
      const solved = Promise.resolve(this.#run.exact ?? solveExactly(this.plan, runner)).then((exact) => {
        this.#run = { ...this.#run, exact };
      });
      // Avoids an unhandled rejection; awaited below.
      solved.catch(() => {});
      while (!this.#run.complete) {
        for await (const _ of this.#player.play(runner, this.#run.games, this.#scheduler?.cells)) {
          this.#timing = { seconds: (performance.now() - started) / 1000, workers: runner.workers };
          report();
          yield;
        }
        await solved;
        this.#run = this.#scheduler?.endStage(this.run) ?? { ...this.#run, complete: true };
      }
    } catch (error) {
      if (!signal?.aborted) throw error;
    } finally {
      signal?.removeEventListener("abort", stop);
      if (!staysOpen) await runner.close();
    }
  }
}
