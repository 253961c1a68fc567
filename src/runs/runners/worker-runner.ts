import { SOURCE } from "#browser/sweep.worker.js";
import { Thread } from "../../output/browser/thread.ts";
import type { Task } from "../../simulation/blocks.ts";
import type { AnyPlan } from "../../simulation/kernel.ts";
import type { Runner, TaskResult } from "../../simulation/play-blocks.ts";
import type { Exact } from "../../solver/solve.ts";
import { seatGrid } from "../../strategy/grid.ts";
import { compileEmbeddedKernel } from "./embedded-kernel.ts";
import { LocalRunner } from "./local-runner.ts";
import type { SweepWorker } from "./sweep.worker.ts";

/**
 * Plays on a Web Worker for each core. Where none can be started, as under a content security policy that forbids it,
 * it plays on the calling thread instead, with the same counts.
 */
export class WorkerRunner implements Runner {
  readonly #plan: AnyPlan;
  readonly #threads: Thread<SweepWorker>[] = [];
  readonly #started: Promise<void>;
  #workers: number;
  #fallback: LocalRunner | undefined;
  #closed = false;

  /** Starts a worker for each core, up to `maxWorkers`. */
  constructor(plan: AnyPlan, maxWorkers: number) {
    this.#plan = plan;
    this.#workers = Math.max(1, Math.min(globalThis.navigator?.hardwareConcurrency ?? 1, maxWorkers));
    this.#started = this.#start();
  }

  get workers(): number {
    return this.#workers;
  }

  async play(task: Task): Promise<TaskResult> {
    await this.#started;
    return this.#fallback?.play(task) ?? this.#idlest().call((worker) => worker.play(task));
  }

  async solve(): Promise<Exact | null> {
    await this.#started;
    return this.#fallback?.solve() ?? this.#idlest().call((worker) => worker.solve(seatGrid(this.#plan)));
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const thread of this.#threads) thread.end();
    await this.#fallback?.close();
  }

  async #start(): Promise<void> {
    try {
      while (this.#threads.length < this.#workers) this.#threads.push(new Thread(SOURCE));
      const module = await compileEmbeddedKernel();
      await Promise.all(this.#threads.map((thread) => thread.call((worker) => worker.start(module, this.#plan))));
    } catch {
      // If the workers were not the cause, the same error recurs on this thread and reaches the caller.
      for (const thread of this.#threads) thread.end();
      this.#workers = 1;
      this.#fallback = new LocalRunner(this.#plan, compileEmbeddedKernel);
      if (this.#closed) await this.#fallback.close();
    }
  }

  #idlest(): Thread<SweepWorker> {
    return this.#threads.reduce((idlest, thread) => (thread.load < idlest.load ? thread : idlest));
  }
}
