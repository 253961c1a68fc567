import type { Command } from "commander";
import { addFolderFlags, openPage, readDestination, type ShowFlags } from "../../cli/folder-flags.ts";
import { jsonFlag, print, printJson, terminal } from "../../cli/output.ts";
import { FAILED } from "../../cli/program.ts";
import { type QuietFlags, quietFlag, withProgress } from "../../cli/progress-bar.ts";
import { type Compared, compareCommand, toComparisonResult } from "./compare.node.ts";
import { comparisonSummary } from "./comparison-summary.ts";

/** Prints a comparison that has been written, and opens its page if that was asked for. */
export async function showComparison(compared: Compared, flags: ShowFlags): Promise<void> {
  const { comparison, folder } = compared;
  if (comparison.entries.some(({ failedCheck }) => failedCheck)) process.exitCode = FAILED;
  await (flags.json
    ? printJson(toComparisonResult(compared))
    : print(comparisonSummary(comparison, folder, terminal())));
  if (comparison.entries.length > 0) await openPage(flags, folder);
}

export function addCompare(program: Command): void {
  const command = program
    .command("compare")
    .summary("compare the odds of stored runs")
    .description("Compare the odds of stored runs, such as runs under different rules, in a table, a plot and a page.")
    .argument("<dir...>", "folders that sweep or solve wrote, with or without --vary")
    .addOption(jsonFlag())
    .addOption(quietFlag());
  addFolderFlags(command).action(async (folders: string[], flags: ShowFlags & QuietFlags) => {
    const compared = await withProgress(flags, (show) =>
      compareCommand(folders, readDestination(flags, "compare"), show),
    );
    await showComparison(compared, flags);
  });
}
