import type { Command } from "commander";
import type { GridOptions } from "../commands/options/grid.ts";
import { solveCommand } from "../node/commands/solve.ts";
import { destinationFrom, withFolderFlags } from "./folder-flags.ts";
import { withGridFlags } from "./grid-flags.ts";
import { jsonFlag } from "./output.ts";
import { type QuietFlags, quietFlag, withProgress } from "./progress-bar.ts";
import { type RuleFlags, rulesFrom, withRuleFlags } from "./rule-flags.ts";
import { type ShowFlags, showRun } from "./show-run.ts";

type Flags = Omit<GridOptions, "rules"> & RuleFlags & ShowFlags & QuietFlags;

export function addSolve(program: Command): void {
  const command = withGridFlags(program.command("solve"))
    .description("work out the exact odds for one seat and a fresh pile")
    .addOption(jsonFlag())
    .addOption(quietFlag());
  withRuleFlags(withFolderFlags(command)).action(async (flags: Flags) => {
    const options = { ...flags, ...destinationFrom(flags, "solve"), rules: rulesFrom(flags) };
    await showRun(await withProgress(flags, (show) => solveCommand(options, show)), flags);
  });
}
