import type { Command } from "commander";
import { addFolderFlags, readDestination } from "../../cli/folder-flags.ts";
import { jsonFlag } from "../../cli/output.ts";
import { mergeCommand } from "./merge.node.ts";
import { reportCommand, resumeCommand } from "./resume.node.ts";
import { addWatchFlags, type ShowFlags, SWEEP_JOB, showRun, type WatchFlags, watchJob } from "./watch.cli.ts";

export type ResumeFlags = WatchFlags & { readonly games?: string };

/** @param program The program to add `resume` to. */
export function addResume(program: Command): void {
  const command = program
    .command("resume")
    .description("finish a sweep or a study that was stopped, or extend a sweep")
    .argument("<dir>", "the sweep's folder")
    .option("--games <n>", "a new total for each seat in each cell, no lower than what has been played");
  addFolderFlags(addWatchFlags(command), false).action(runResume);
}

export function runResume(folder: string, flags: ResumeFlags): Promise<void> {
  return watchJob(flags, { ...SWEEP_JOB, run: (work) => resumeCommand(folder, { ...flags, ...work }) });
}

/** @param program The program to add `merge` to. */
export function addMerge(program: Command): void {
  const command = program
    .command("merge")
    .description("join the shards of a sweep")
    .argument("<dir...>", "the folders of all its shards, in any order")
    .addOption(jsonFlag());
  addFolderFlags(command).action(async (folders: string[], flags: ShowFlags) =>
    showRun(await mergeCommand(folders, readDestination(flags, "merge")), flags),
  );
}

/** @param program The program to add `report` to. */
export function addReport(program: Command): void {
  const command = program
    .command("report")
    .description("make a run's files again from its run.json, or a study's comparison")
    .argument("<dir>", "the run's folder")
    .addOption(jsonFlag());
  addFolderFlags(command, false).action(runReport);
}

export async function runReport(folder: string, flags: ShowFlags): Promise<void> {
  await showRun(await reportCommand(folder, flags), flags);
}
