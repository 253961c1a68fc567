import type { Command } from "commander";
import { resumeAny } from "../node/commands/study.ts";
import { findStudyFolder } from "../node/study-file.ts";
import { addFolderFlags } from "./folder-flags.ts";
import { addWatchFlags, type WatchFlags, watchSweep } from "./watch-sweep.ts";

type ResumeFlags = WatchFlags & { readonly games?: string };

/** @param program The program to add `resume` to. */
export function addResume(program: Command): void {
  const command = program
    .command("resume")
    .description("finish a sweep or a study that was stopped, or extend a sweep")
    .argument("<dir>", "the sweep's folder")
    .option("--games <n>", "a new total for each seat in each cell, no lower than what has been played");
  addFolderFlags(addWatchFlags(command), false).action((folder: string, flags: ResumeFlags) =>
    watchSweep(flags, { isStudy: findStudyFolder(folder) !== undefined }, (work) =>
      resumeAny(folder, { ...flags, ...work }),
    ),
  );
}
