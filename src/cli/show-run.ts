import type { Written } from "../node/commands/write-run.ts";
import { documentOf } from "../node/commands/write-run.ts";
import { summarise } from "../report/text/summary.ts";
import { type FolderFlags, openPage } from "./folder-flags.ts";
import { print, printJson, terminal } from "./output.ts";

/** The flags of a command that ends by showing a run. */
export interface ShowFlags extends FolderFlags {
  readonly json?: boolean;
}

/**
 * Prints a run's summary or its JSON document, and opens its page if that was asked for.
 * @param written The run and its folder.
 * @param flags What was typed.
 */
export async function showRun(written: Written, flags: ShowFlags): Promise<void> {
  const { run, folder, speed } = written;
  if (flags.json) await printJson(documentOf(written));
  else await print(summarise(run, { folder, speed, ...terminal() }));
  await openPage(flags, folder);
}
