import type { Compared } from "../node/commands/compare.ts";
import type { Written } from "../node/commands/write-run.ts";
import { documentOf } from "../node/commands/write-run.ts";
import { comparisonSummary } from "../report/comparison/summary.ts";
import { summarise } from "../report/text/summary.ts";
import { type FolderFlags, openPage } from "./folder-flags.ts";
import { print, printJson, terminal } from "./output.ts";

/** The flags of a command that ends by showing a run. */
export interface ShowFlags extends FolderFlags {
  readonly json?: boolean;
}

/** Prints the summary or the JSON document of a run or a comparison, and opens its page if that was asked for. */
export async function showRun(written: Written | Compared, flags: ShowFlags): Promise<void> {
  const { folder } = written;
  if (flags.json) await printJson(documentOf(written));
  else if ("run" in written) await print(summarise(written.run, { folder, speed: written.speed, ...terminal() }));
  else await print(comparisonSummary(written.comparison, folder, terminal()));
  if ("run" in written || written.comparison.entries.length > 0) await openPage(flags, folder);
}
