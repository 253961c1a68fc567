import type { Command } from "commander";
import { reportAny } from "../node/commands/study.ts";
import { addFolderFlags } from "./folder-flags.ts";
import { jsonFlag } from "./output.ts";
import { type ShowFlags, showRun } from "./show-run.ts";

/** @param program The program to add `report` to. */
export function addReport(program: Command): void {
  const command = program
    .command("report")
    .description("make a run's files again from its run.json, or a study's comparison")
    .argument("<dir>", "the run's folder")
    .addOption(jsonFlag());
  addFolderFlags(command, false).action(async (folder: string, flags: ShowFlags) =>
    showRun(await reportAny(folder, flags), flags),
  );
}
