import type { GridOptions } from "../../commands/options/grid.ts";
import { gridToSolve, solvedRun } from "../../commands/solve.ts";
import { localeOf } from "../../notation/csv.ts";
import type { SolveRun } from "../../record/run.ts";
import { type Destination, inNewFolder } from "../folder.ts";
import { USER_FILES } from "../user-files.ts";
import { type Written, writeRun } from "./write-run.ts";

/**
 * Solves a grid exactly.
 * @param options What to solve, and where to write.
 * @returns The run.
 * @throws {InputError} For any option that is not allowed, before any work.
 */
export async function solveCommand(options: GridOptions & Destination): Promise<Written<SolveRun>> {
  const grid = gridToSolve(options, USER_FILES);
  const locale = localeOf(options.locale);
  return inNewFolder(options, (folder) => writeRun(solvedRun(grid), folder, locale));
}
