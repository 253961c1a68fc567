import { expose } from "comlink";
import type { Task } from "../../simulation/blocks.ts";
import { type AnyKernel, type AnyPlan, createKernel } from "../../simulation/kernel.ts";
import { solveWithinBudget } from "../../solver/solve.ts";
import type { Grid } from "../../strategy/grid.ts";

let kernel: AnyKernel;

const api = {
  start(module: WebAssembly.Module, plan: AnyPlan): void {
    kernel = createKernel(module, plan);
  },
  play: (task: Task) => kernel.play(task),
  solve: (grid: Grid) => solveWithinBudget(grid),
};

export type SweepWorker = typeof api;

expose(api);
