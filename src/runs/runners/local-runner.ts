import type { Task } from "../../simulation/blocks.ts";
import { type AnyKernel, type AnyPlan, createKernel } from "../../simulation/kernel.ts";
import type { Runner, TaskResult } from "../../simulation/play-blocks.ts";
import { type Exact, solveWithinBudget } from "../../solver/solve.ts";
import { seatGrid } from "../../strategy/grid.ts";

/** Plays on the calling thread, and lets other events in between tasks. */
export class LocalRunner implements Runner {
  readonly workers = 1;
  readonly #plan: AnyPlan;
  readonly #compile: () => WebAssembly.Module | Promise<WebAssembly.Module>;
  #kernel: AnyKernel | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(plan: AnyPlan, compile: () => WebAssembly.Module | Promise<WebAssembly.Module>) {
    this.#plan = plan;
    this.#compile = compile;
  }

  play(task: Task): Promise<TaskResult> {
    return this.#inTurn(async () => {
      this.#kernel ??= createKernel(await this.#compile(), this.#plan);
      return this.#kernel.play(task);
    });
  }

  solve(): Promise<Exact | null> {
    return this.#inTurn(() => solveWithinBudget(seatGrid(this.#plan)));
  }

  async close(): Promise<void> {
    this.#closed = true;
  }

  #inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#queue.then(async () => {
      await new Promise((resolve) => setTimeout(resolve));
      if (this.#closed) throw new Error("The runner is closed.");
      return work();
    });
    this.#queue = result;
    return result;
  }
}
