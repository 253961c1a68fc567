import type { Command } from "commander";
import { compareCommand } from "../node/commands/compare.ts";
import { addFolderFlags, readDestination } from "./folder-flags.ts";
import { jsonFlag } from "./output.ts";
import type { ShowFlags } from "./show-run.ts";
import { showRun } from "./show-run.ts";

export function addCompare(program: Command): void {
  const command = program
    .command("compare")
    .description("set stored runs side by side")
    .argument("<dir...>", "the folders of sweeps, solves or studies")
    .addOption(jsonFlag());
  addFolderFlags(command).action(async (folders: string[], flags: ShowFlags) =>
    showRun(await compareCommand(folders, readDestination(flags, "compare")), flags),
  );
}
