import type { Task } from "../../simulation/blocks.ts";
import { BLOCK_EVENINGS, type EveningPlan } from "../../simulation/evening-kernel.ts";
import type { Runner, TaskResult } from "../../simulation/play-blocks.ts";
import { at } from "../../support/at.ts";
import { Distribution } from "./distribution.ts";

/** Ways to follow and to stop the evenings. */
export interface EveningWatch {
  /** Stops the work. Nothing is returned or written, and the promise is rejected with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called at the start and as the work goes, with the evenings that have been played and that are to be. */
  readonly onProgress?: (played: number, evenings: number) => void;
}

/** How the evenings went for a seat or for the bank, in the kernel's units. */
export interface Purses {
  readonly gains: Distribution;
  readonly deepestLosses: Distribution;
}

/** The bins that all distributions share, at four bytes each. */
const ALL_BINS = 2 ** 22;

/** A task has about so many games, which repay its messages, unless it would then report more purses than this. */
const TASK_GAMES = 2 ** 20;
const TASK_PURSES = 2 ** 16;

/** The tasks under way for each worker. This window bounds the memory, however many evenings there are. */
const TASKS_PER_WORKER = 2;

export const countGames = ({ evenings, rounds, seats }: EveningPlan): number => evenings * rounds * seats;

function* listTasks({ evenings, rounds, seats }: EveningPlan): Generator<Task> {
  const perEvening = Math.min(TASK_GAMES / (rounds * seats), TASK_PURSES / (seats + 1));
  const blocks = Math.max(1, Math.floor(perEvening / BLOCK_EVENINGS));
  const fullBlocks = Math.floor(evenings / BLOCK_EVENINGS);
  for (let first = 0; first < fullBlocks; first += blocks) {
    yield { first, stride: 1, blocks: Math.min(blocks, fullBlocks - first), rounds: BLOCK_EVENINGS * rounds };
  }
  const left = evenings % BLOCK_EVENINGS;
  if (left > 0) yield { first: fullBlocks, stride: 1, blocks: 1, rounds: left * rounds };
}

/**
 * Plays a plan's evenings, and then closes the runner. Blocks are added in order, so no figure depends on the workers.
 * @returns The purses of each seat, and then the bank's.
 * @throws {Error} If a worker dies, or the signal's reason if it stops the work.
 */
export async function playEvenings(plan: EveningPlan, runner: Runner, watch: EveningWatch): Promise<Purses[]> {
  const { signal, onProgress } = watch;
  const rows = plan.seats + 1;
  const distribution = (): Distribution => new Distribution(ALL_BINS / (2 * rows));
  const purses = Array.from({ length: rows }, () => ({ gains: distribution(), deepestLosses: distribution() }));
  const window: (readonly [Task, Promise<TaskResult>])[] = [];
  let played = 0;
  async function addOldest(): Promise<void> {
    const [task, result] = at(window.splice(0, 1), 0);
    const { counts } = await result;
    const evenings = task.rounds / plan.rounds;
    for (let place = 0, row = 0; place < counts.length; place += 2 * evenings, row = (row + 1) % rows) {
      at(purses, row).gains.add(counts.subarray(place, place + evenings));
      at(purses, row).deepestLosses.add(counts.subarray(place + evenings, place + 2 * evenings));
    }
    played += task.blocks * evenings;
    onProgress?.(played, plan.evenings);
  }
  const stop = (): void => void runner.close();
  signal?.addEventListener("abort", stop);
  try {
    onProgress?.(0, plan.evenings);
    for (const task of listTasks(plan)) {
      signal?.throwIfAborted();
      const result = runner.play(task);
      // Avoids an unhandled rejection; awaited in its turn.
      result.catch(() => {});
      if (window.push([task, result]) > TASKS_PER_WORKER * runner.workers) await addOldest();
    }
    while (window.length > 0) await addOldest();
    return purses;
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    signal?.removeEventListener("abort", stop);
    await runner.close();
  }
}
