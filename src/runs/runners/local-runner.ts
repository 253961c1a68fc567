import { KERNEL_BASE64 } from "#kernel-base64";
import type { Task } from "../../simulation/blocks.ts";
import { Kernel } from "../../simulation/kernel.ts";
import type { Plan } from "../../simulation/plan.ts";
import type { Runner, TaskResult } from "../../simulation/play-blocks.ts";
import { type Exact, solveWithinBudget } from "../../solver/solve.ts";
import { seatGrid } from "../../strategy/grid.ts";

const kernelBytes = (): Uint8Array<ArrayBuffer> => Uint8Array.from(atob(KERNEL_BASE64), (byte) => byte.charCodeAt(0));

let compiled: Promise<WebAssembly.Module> | undefined;

export function compileKernel(): Promise<WebAssembly.Module> {
  compiled ??= WebAssembly.compile(kernelBytes());
  return compiled;
}

/** Says whether this browser has WebAssembly, and the SIMD instructions that the kernel is made of. */
export function canRunKernel(): boolean {
  return typeof WebAssembly === "object" && WebAssembly.validate(kernelBytes());
}

/** Plays on the calling thread, and lets other events in between tasks. */
export class LocalRunner implements Runner {
  readonly workers = 1;
  readonly #plan: Plan;
  #kernel: Promise<Kernel> | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  play(task: Task): Promise<TaskResult> {
    return this.#inTurn(async () => {
      this.#kernel ??= compileKernel().then((module) => new Kernel(module, this.#plan));
      return (await this.#kernel).play(task);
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
