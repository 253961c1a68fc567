import type { SolveRun } from "../analysis/run.ts";
import { localeOf } from "../files/csv.ts";
import { type Destination, inNewFolder } from "../files/folder.ts";
import { checkSize } from "../simulation/limits.ts";
import { checkSolvable } from "../solver/pile.ts";
import { solveGrid } from "../solver/solve.ts";
import { VERSION } from "../support/version.ts";
import { type GridOptions, gridOf } from "./grid-options.ts";
import { type Written, writeRun } from "./written.ts";

/**
 * Solves a grid exactly.
 * @param options What to solve, and where to write.
 * @returns The run.
 * @throws {InputError} For any option that is not allowed, before any work.
 */
export async function runSolve(options: GridOptions & Destination): Promise<Written<SolveRun>> {
  const grid = gridOf(options);
  checkSolvable(grid.rules);
  checkSize(grid, 1);
  const locale = localeOf(options.locale);
  return inNewFolder(options, (folder) => {
    const run: SolveRun = { command: "solve", version: VERSION, ...grid, exact: solveGrid(grid), complete: true };
    return writeRun(run, folder, locale);
  });
}
