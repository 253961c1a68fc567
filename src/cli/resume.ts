import type { Command } from "commander";
import { resumeAny } from "../node/commands/study.ts";
import { studyFolderOf } from "../node/study-file.ts";
import { withFolderFlags } from "./folder-flags.ts";
import { type WatchFlags, watchSweep, withWatchFlags } from "./watch-sweep.ts";

type Flags = WatchFlags & { readonly games?: string };

/** @param program The program to add `resume` to. */
export function addResume(program: Command): void {
  const command = program
    .command("resume")
    .description("finish a sweep or a study that was stopped, or extend a sweep")
    .argument("<dir>", "the sweep's folder")
    .option("--games <n>", "a new total for each seat in each cell, no lower than what has been played");
  withFolderFlags(withWatchFlags(command), false).action((folder: string, flags: Flags) =>
    watchSweep(flags, { isStudy: studyFolderOf(folder) !== undefined }, (work) =>
      resumeAny(folder, { ...flags, ...work }),
    ),
  );
}
