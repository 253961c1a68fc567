import { expose } from "comlink";
import type { Task } from "../../simulation/blocks.ts";
import { Kernel } from "../../simulation/kernel.ts";
import type { Plan } from "../../simulation/plan.ts";
import { solveWithinBudget } from "../../solver/solve.ts";
import type { Grid } from "../../strategy/grid.ts";

let kernel: Kernel;

const api = {
  start(module: WebAssembly.Module, plan: Plan): void {
    kernel = new Kernel(module, plan);
  },
  play: (task: Task) => kernel.play(task),
  solve: (grid: Grid) => solveWithinBudget(grid),
};

export type SweepWorker = typeof api;

expose(api);
