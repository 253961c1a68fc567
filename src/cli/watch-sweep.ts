import os from "node:os";
import type { Command } from "commander";
import type { Compared } from "../node/commands/compare.ts";
import type { WorkOptions } from "../node/commands/sweep.ts";
import { ResumableError } from "../node/commands/sweep.ts";
import type { WrittenRun } from "../node/commands/write-run.ts";
import { parseWorkers } from "../node/pool.ts";
import { partialSentence } from "../report/comparison/sentences.ts";
import { pluralise } from "../support/numbers.ts";
import { pathArgument } from "../support/shell.ts";
import { commandLine, jsonFlag, printNotice } from "./output.ts";
import type { QuietFlags } from "./progress-bar.ts";
import { ProgressBar, quietFlag } from "./progress-bar.ts";
import { type ShowFlags, showRun } from "./show-run.ts";
import type { ProgressOptions } from "./sweep-progress.ts";
import { createProgressListener } from "./sweep-progress.ts";

/** The flags of a command that plays on the workers. */
export interface WatchFlags extends ShowFlags, QuietFlags {
  readonly workers?: string;
}

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/**
 * @param command A command that plays on the workers.
 * @returns The command, with `--workers`, `--json` and `--quiet`.
 */
export function addWatchFlags(command: Command): Command {
  return command
    .option("--workers <n>", "worker threads (default and most: one for each core)")
    .addOption(jsonFlag())
    .addOption(quietFlag());
}

function resumeHint(folder: string): string {
  return `Go on with: ${commandLine("resume", [pathArgument(folder)])}`;
}

/**
 * Runs a sweep or a study with its progress shown, stops it cleanly on Ctrl-C or SIGTERM, and shows the result.
 */
export async function watchSweep(
  flags: WatchFlags,
  watched: ProgressOptions,
  sweep: (work: WorkOptions) => Promise<WrittenRun | Compared>,
): Promise<void> {
  const workers = parseWorkers(flags.workers);
  if (Number(flags.workers) > workers) {
    printNotice(`Using ${pluralise(workers, "worker")}, not ${flags.workers}: no more can run at once here.`);
  }
  const bar = flags.quiet ? undefined : new ProgressBar();
  const stopper = new AbortController();
  let exitCode = 0;
  // Under npm one Ctrl-C arrives twice, so a second signal must not cut the save short.
  const stop = (signal: (typeof SIGNALS)[number]): void => {
    if (stopper.signal.aborted) return;
    exitCode = 128 + os.constants.signals[signal];
    bar?.stop();
    printNotice("Stopping, and saving the games so far.");
    stopper.abort();
  };
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    const onProgress = bar && createProgressListener(bar, watched);
    const written = await sweep({ workers, signal: stopper.signal, onProgress });
    bar?.stop();
    const complete = "run" in written ? written.run.complete : partialSentence(written.comparison) === undefined;
    if (!complete) process.exitCode = exitCode;
    await showRun(written, complete ? flags : { ...flags, open: false });
    if (!complete && written.folder) printNotice(resumeHint(written.folder));
  } catch (error) {
    bar?.stop();
    if (!(error instanceof ResumableError)) throw error;
    throw new Error(`${error.message}\nThe last save is safe. ${resumeHint(error.folder)}`, { cause: error });
  } finally {
    if (!stopper.signal.aborted) for (const signal of SIGNALS) process.off(signal, stop);
  }
}
