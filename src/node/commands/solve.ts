import type { GridOptions } from "../../commands/options/grid.ts";
import { readSolvableGrid, solveRun } from "../../commands/solve.ts";
import { parseLocale } from "../../notation/csv.ts";
import type { SolveRun } from "../../record/run.ts";
import type { OnProgress } from "../../solver/progress.ts";
import { chartInputs } from "../chart-inputs.ts";
import { type Destination, inNewFolder } from "../folder.ts";
import { type WrittenRun, writeRun } from "./write-run.ts";

/**
 * Solves a grid exactly.
 * @throws {InputError} For any option that is not allowed, before any work.
 */
export async function solveCommand(
  options: GridOptions & Destination,
  onProgress?: OnProgress,
): Promise<WrittenRun<SolveRun>> {
  const { files, inputs } = chartInputs();
  const grid = readSolvableGrid(options, files);
  const locale = parseLocale(options.locale);
  return inNewFolder({ ...options, inputs }, (folder) => {
    folder?.checkRoomForRun({ command: "solve", ...grid }, locale);
    return writeRun(solveRun(grid, onProgress), folder, locale);
  });
}
