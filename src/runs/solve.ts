import { refuseCounter } from "../options/read-strategies.ts";
import type { UserFiles } from "../options/user-files.ts";
import type { SolveRun } from "../record/run.ts";
import { checkSize } from "../simulation/plan.ts";
import { checkSolvable } from "../solver/pile.ts";
import type { OnProgress } from "../solver/progress.ts";
import { type Exact, solveGrid } from "../solver/solve.ts";
import type { Grid } from "../strategy/grid.ts";
import { VERSION } from "../support/version.ts";
import { type GridOptions, readGrid } from "./plan-options.ts";

/** Reads a grid to solve. Throws an `InputError` for an option that is not allowed, or a grid that cannot be solved. */
export function readSolvableGrid(options: GridOptions, files: UserFiles): Grid {
  const { players, ...rest } = readGrid(options, files);
  const grid = { ...rest, players: players.map(refuseCounter) };
  checkSolvable(grid.rules);
  checkSize(grid, 1);
  return grid;
}

export function solvedRun(grid: Grid, exact: Exact): SolveRun {
  return { command: "solve", version: VERSION, ...grid, exact, complete: true };
}

export function solveRun(grid: Grid, onProgress?: OnProgress): SolveRun {
  return solvedRun(grid, solveGrid(grid, undefined, onProgress));
}
