import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { Piscina } from "piscina";
import type { Exact } from "../solver/exact.ts";
import { messageOf } from "../support/input-error.ts";
import type { Task } from "./blocks.ts";
import { compileKernel } from "./kernel-module.ts";
import type { Plan } from "./plan.ts";
import type { Tally } from "./tally.ts";

/** What each worker starts with. */
export interface WorkerData {
  readonly module: WebAssembly.Module;
  readonly plan: Plan;
}

/** What a worker makes of a task, and how long it took. */
export interface TaskResult {
  readonly tally: Tally;
  readonly milliseconds: number;
}

/** The worker threads of one sweep. All heavy work goes here, so that the main thread can answer a signal at once. */
export class Pool {
  readonly workers: number;
  readonly #piscina: Piscina;
  /** The death of a worker that had no task to fail. */
  #fault: unknown;

  /**
   * @param plan What the workers are to play.
   * @param workers How many to start.
   */
  constructor(plan: Plan, workers: number) {
    this.workers = workers;
    const workerData: WorkerData = { module: compileKernel(), plan };
    this.#piscina = new Piscina({
      filename: pathToFileURL(createRequire(import.meta.url).resolve("#worker")).href,
      name: "play",
      workerData,
      minThreads: workers,
      maxThreads: workers,
      // A second task waits at each worker, which therefore need not wait for a busy main thread.
      concurrentTasksPerWorker: 2,
      // The flags of a program that uses the library, such as --input-type, need not suit our workers.
      execArgv: [],
      recordTiming: false,
    });
    this.#piscina.on("error", (error) => {
      this.#fault ??= error;
      void this.close();
    });
  }

  /**
   * @param task Some blocks.
   * @returns Their counts.
   * @throws {Error} If a worker dies or the pool is closed.
   */
  play(task: Task): Promise<TaskResult> {
    return this.#run("play", task);
  }

  /**
   * @returns The grid's exact figures, unless the rules make solving slow.
   * @throws {Error} If a worker dies or the pool is closed.
   */
  solve(): Promise<Exact | null> {
    return this.#run("solve", null);
  }

  /** Ends the workers, in mid-task if need be. */
  close(): Promise<void> {
    this.#fault ??= new Error("the pool is closed");
    return this.#piscina.destroy();
  }

  async #run<Result>(name: string, task: Task | null): Promise<Result> {
    try {
      // Piscina would start new workers for a task that came after its end.
      if (this.#fault) throw this.#fault;
      return await this.#piscina.run(task, { name });
    } catch (error) {
      throw new Error(`A worker failed: ${messageOf(this.#fault ?? error)}.`, { cause: error });
    }
  }
}
