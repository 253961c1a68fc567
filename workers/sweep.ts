import { workerData } from "piscina";
import type { Task } from "../src/simulation/blocks.ts";
import { Kernel } from "../src/simulation/kernel.ts";
import type { TaskResult, WorkerData } from "../src/simulation/pool.ts";
import type { Exact } from "../src/solver/exact.ts";

const { module, plan }: WorkerData = workerData;
const kernel = new Kernel(module, plan);

export function play(task: Task): TaskResult {
  const start = performance.now();
  return { tally: kernel.play(task), milliseconds: performance.now() - start };
}

export async function solve(): Promise<Exact | null> {
  const { solveWithinBudget } = await import("../src/solver/solve.ts");
  return solveWithinBudget(plan);
}
