import fs from "node:fs";
import { createRequire } from "node:module";
import type { Piscina } from "piscina";
import { startThreads } from "../../node/threads.ts";
import type { Task } from "../../simulation/blocks.ts";
import type { AnyPlan } from "../../simulation/kernel.ts";
import type { Runner, TaskResult } from "../../simulation/play-blocks.ts";
import type { Exact } from "../../solver/solve.ts";
import { errorMessage } from "../../support/input-error.ts";
import type { BestChart, ChartQuestion } from "../best-chart.ts";
import { LocalRunner } from "./local-runner.ts";

let compiled: WebAssembly.Module | undefined;

/** Compiles the built kernel, once. The module can be sent to worker threads, which then share its machine code. */
export function compileKernel(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(fs.readFileSync(createRequire(import.meta.url).resolve("#kernel")));
  return compiled;
}

/** What each worker starts with. */
export interface WorkerData {
  readonly module: WebAssembly.Module;
  readonly plan: AnyPlan;
}

/** The worker threads of one plan. All heavy work goes here, so that the main thread can answer a signal at once. */
export class Pool implements Runner {
  readonly workers: number;
  readonly #piscina: Piscina;
  /** The error of a worker that died while it had no task. */
  #fault: unknown;
  #closed: Promise<void> | undefined;

  constructor(plan: AnyPlan, workers: number) {
    this.workers = workers;
    const workerData: WorkerData = { module: compileKernel(), plan };
    // A second task waits at each worker, which therefore need not wait for a busy main thread.
    this.#piscina = startThreads("sweep", workers, { workerData, concurrentTasksPerWorker: 2, name: "play" });
    this.#piscina.on("error", (error) => {
      this.#fault ??= error;
      void this.close();
    });
  }

  play(task: Task): Promise<TaskResult> {
    return this.#call("play", task);
  }

  solve(): Promise<Exact | null> {
    return this.#call("solve", null);
  }

  /** Finds the chart of a sweep's page. That is the pool's last job, so its workers end while the files are written. */
  findBestChart(question: ChartQuestion): Promise<BestChart | null> {
    return this.#call<BestChart | null>("bestChart", question).finally(() => void this.close());
  }

  close(): Promise<void> {
    this.#fault ??= new Error("the pool is closed");
    this.#closed ??= this.#piscina.destroy();
    return this.#closed;
  }

  async #call<Result>(name: string, task: Task | ChartQuestion | null): Promise<Result> {
    try {
      // Piscina would start new workers for a task that came after its end.
      if (this.#fault) throw this.#fault;
      return await this.#piscina.run(task, { name });
    } catch (error) {
      throw new Error(`A worker failed: ${errorMessage(this.#fault ?? error)}.`, { cause: error });
    }
  }
}

/** So many games take about as long to play as a thread takes to start. */
const GAMES_WORTH_A_THREAD = 2_000_000;

/** Starts the workers for about so many games, or plays on this thread if they are few. */
export function startRunner(plan: AnyPlan, games: number, workers: number): Runner {
  return games < GAMES_WORTH_A_THREAD ? new LocalRunner(plan, compileKernel) : new Pool(plan, workers);
}
