import type { Exact } from "../solver/solve.ts";
import { blockRounds, getShare, type Task } from "./blocks.ts";
import type { Plan } from "./plan.ts";
import { addTallies, type Progress, type Tally } from "./tally.ts";

/** What a worker makes of a task, and how long it took. */
export interface TaskResult {
  readonly tally: Tally;
  readonly milliseconds: number;
}

/** Whatever does the heavy work of one plan. Its promises are rejected if a worker dies, or once it is closed. */
export interface Runner {
  /** How many tasks it plays at a time. */
  readonly workers: number;
  play(task: Task): Promise<TaskResult>;
  /** The grid's exact figures, unless the rules make solving slow. */
  solve(): Promise<Exact | null>;
  /** Ends the work, in mid-task if it can. */
  close(): Promise<void>;
}

/** Long enough to repay the passing of a tally, and short enough to lose little when interrupted. */
const TASK_MILLISECONDS = 150;

/** The tasks under way for each worker. This window bounds the memory, however many games there are. */
const TASKS_PER_WORKER = 3;

/**
 * Plays the blocks that are left. Tasks are sized by the clock, but they are only bundles of blocks and are added up in
 * order, so neither the machine nor the number of workers can change a count.
 * @param cells The cells that play them, if not all.
 * @returns How far it has come after each task.
 * @throws {Error} If a worker dies or the runner is closed.
 */
export async function* playBlocks(
  plan: Plan,
  from: Progress,
  runner: Runner,
  cells?: readonly number[],
): AsyncGenerator<Progress> {
  const { first, stride, fullBlocks, shortRounds } = getShare(plan);
  const window: { task: Task; short: boolean; result: Promise<TaskResult> }[] = [];
  let progress = from;
  let next = from.blocks;
  let shortLeft = shortRounds > 0 && from.shortBlock === null;
  let pace = 1;

  const start = (blocks: number, rounds: number, short: boolean): void => {
    const task = { first: first + next * stride, stride, blocks, rounds, cells };
    const result = runner.play(task);
    // A failure is met when its turn comes. Until then it must not count as unhandled.
    result.catch(() => {});
    window.push({ task, short, result });
    next += blocks;
  };

  for (;;) {
    while (window.length < TASKS_PER_WORKER * runner.workers && next < fullBlocks) {
      // Tasks shrink towards the end, so that all workers finish together.
      start(Math.min(pace, Math.ceil((fullBlocks - next) / (2 * runner.workers))), blockRounds(plan), false);
    }
    if (next === fullBlocks && shortLeft) {
      start(1, shortRounds, true);
      shortLeft = false;
    }
    const oldest = window.shift();
    if (!oldest) return;
    const { tally, milliseconds } = await oldest.result;
    const { blocks } = oldest.task;
    pace = Math.ceil((blocks * TASK_MILLISECONDS) / Math.max(milliseconds, 1));
    progress = oldest.short
      ? { ...progress, shortBlock: tally }
      : { ...progress, blocks: progress.blocks + blocks, tally: addTallies(progress.tally, tally) };
    yield progress;
  }
}
