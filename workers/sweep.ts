import { workerData } from "node:worker_threads";
import { type BestChart, type ChartQuestion, findBestChart } from "../src/runs/best-chart.ts";
import type { WorkerData } from "../src/runs/runners/pool.node.ts";
import type { Task } from "../src/simulation/blocks.ts";
import { Kernel } from "../src/simulation/kernel.ts";
import type { TaskResult } from "../src/simulation/play-blocks.ts";
import { type Exact, solveWithinBudget } from "../src/solver/solve.ts";
import { seatGrid } from "../src/strategy/grid.ts";

const { module, plan }: WorkerData = workerData;
const kernel = new Kernel(module, plan);

export function play(task: Task): TaskResult {
  return kernel.play(task);
}

export function solve(): Exact | null {
  return solveWithinBudget(seatGrid(plan));
}

export function bestChart(question: ChartQuestion): BestChart | null {
  return findBestChart(question);
}
