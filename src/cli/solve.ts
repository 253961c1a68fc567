import type { Command } from "commander";
import type { GridOptions } from "../commands/options/grid.ts";
import { solveCommand } from "../node/commands/solve.ts";
import { destinationFrom, withFolderFlags } from "./folder-flags.ts";
import { withGridFlags } from "./grid-flags.ts";
import { jsonFlag } from "./output.ts";
import { type RuleFlags, rulesFrom, withRuleFlags } from "./rule-flags.ts";
import { type ShowFlags, showRun } from "./show-run.ts";

type Flags = Omit<GridOptions, "rules"> & RuleFlags & ShowFlags;

/** @param program The program to add `solve` to. */
export function addSolve(program: Command): void {
  const command = withGridFlags(program.command("solve"))
    .description("work out the exact odds for one seat and a fresh pile")
    .addOption(jsonFlag());
  withRuleFlags(withFolderFlags(command)).action(async (flags: Flags) =>
    showRun(await solveCommand({ ...flags, ...destinationFrom(flags, "solve"), rules: rulesFrom(flags) }), flags),
  );
}
