import type { Command } from "commander";
import { mergeCommand } from "../node/commands/merge.ts";
import { addFolderFlags, readDestination } from "./folder-flags.ts";
import { jsonFlag } from "./output.ts";
import { type ShowFlags, showRun } from "./show-run.ts";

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
