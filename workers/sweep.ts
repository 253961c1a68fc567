import { createRequire } from "node:module";
import { workerData } from "node:worker_threads";
import { type BestChart, type ChartQuestion, findBestChart } from "../src/runs/best-chart.ts";
import type { WorkerData } from "../src/runs/runners/pool.node.ts";
import type { Task } from "../src/simulation/blocks.ts";
import { createKernel } from "../src/simulation/kernel.ts";
import type { TaskResult } from "../src/simulation/play-blocks.ts";
import { type Exact, solveWithinBudget } from "../src/solver/solve.ts";
import { seatGrid } from "../src/strategy/grid.ts";

const { module, plan }: WorkerData = workerData;
const kernel = createKernel(module, plan);

/** Counts of more bytes than this are handed over and not copied, since the originals would pile up as garbage. */
const MOST_COPIED = 2 ** 18;

export function play(task: Task): TaskResult | object {
  const result = kernel.play(task);
  if (result.counts.byteLength <= MOST_COPIED) return result;
  // Loaded only now, so that most workers never wait for it.
  const { move, transferableSymbol, valueSymbol }: typeof import("piscina") = createRequire(import.meta.url)("piscina");
  return move({ [transferableSymbol]: [result.counts.buffer], [valueSymbol]: result } as unknown as Parameters<
    typeof move
  >[0]);
}

export function solve(): Exact | null {
  return solveWithinBudget(seatGrid(plan));
}

export function bestChart(question: ChartQuestion): BestChart | null {
  return findBestChart(question);
}
