import { workerData } from "piscina";
import type { WorkerData } from "../src/node/pool.ts";
import type { Task } from "../src/simulation/blocks.ts";
import { Kernel } from "../src/simulation/kernel.ts";
import type { TaskResult } from "../src/simulation/runner.ts";
import type { Exact } from "../src/solver/exact.ts";
import { seatGrid } from "../src/strategy/grid.ts";

const { module, plan }: WorkerData = workerData;
const kernel = new Kernel(module, plan);

export function play(task: Task): TaskResult {
  return kernel.timed(task);
}

export async function solve(): Promise<Exact | null> {
  const { solveWithinBudget } = await import("../src/solver/solve.ts");
  return solveWithinBudget(seatGrid(plan));
}
