import type { Compared } from "../node/commands/compare.ts";
import type { WrittenRun } from "../node/commands/write-run.ts";
import { toResult } from "../node/commands/write-run.ts";
import { comparisonSummary } from "../report/comparison/summary.ts";
import { runSummary } from "../report/text/summary.ts";
import { type FolderFlags, openPage } from "./folder-flags.ts";
import { print, printJson, terminal } from "./output.ts";

/** The flags of a command that ends by showing a run. */
export interface ShowFlags extends FolderFlags {
  readonly json?: boolean;
}

/** Prints the summary or the JSON document of a run or a comparison, and opens its page if that was asked for. */
export async function showRun(written: WrittenRun | Compared, flags: ShowFlags): Promise<void> {
  const { folder } = written;
  if (flags.json) await printJson(toResult(written));
  else if ("run" in written) await print(runSummary(written.run, { folder, speed: written.speed, ...terminal() }));
  else await print(comparisonSummary(written.comparison, folder, terminal()));
  if ("run" in written || written.comparison.entries.length > 0) await openPage(flags, folder);
}
