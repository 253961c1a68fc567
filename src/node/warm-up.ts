import { gridOf } from "../commands/options/grid.ts";
import { NO_FILES } from "../commands/options/user-files.ts";
import { solvedRun } from "../commands/solve.ts";
import { runFiles } from "./run-files.ts";
import { keepBytecode } from "./vega.ts";

/** For the build: draws a small run's plots, and keeps the bytecode of Vega's that this took. */
export async function warmUp(): Promise<void> {
  await runFiles(solvedRun(gridOf({ player: "14-16", dealer: "15-17" }, NO_FILES)));
  keepBytecode();
}
