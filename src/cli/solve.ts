import type { Command } from "commander";
import type { GridOptions } from "../commands/options/grid.ts";
import type { VaryOptions } from "../commands/study.ts";
import { solveCommand } from "../node/commands/solve.ts";
import { studyCommand } from "../node/commands/study.ts";
import { destinationFrom, withFolderFlags } from "./folder-flags.ts";
import { varyFlag, withGridFlags } from "./grid-flags.ts";
import { jsonFlag } from "./output.ts";
import { type QuietFlags, quietFlag, withProgress } from "./progress-bar.ts";
import { type RuleFlags, ruleFlagsIn, rulesFrom, withRuleFlags } from "./rule-flags.ts";
import { type ShowFlags, showRun } from "./show-run.ts";
import { watchSweep } from "./watch-sweep.ts";

type Flags = Omit<GridOptions, "rules"> & RuleFlags & ShowFlags & QuietFlags & Partial<VaryOptions>;

export function addSolve(program: Command): void {
  const command = withGridFlags(program.command("solve"))
    .description("work out the exact odds for one seat and a fresh pile")
    .addOption(varyFlag())
    .addOption(jsonFlag())
    .addOption(quietFlag());
  withRuleFlags(withFolderFlags(command)).action(async (flags: Flags) => {
    const options = { ...flags, ...destinationFrom(flags, "solve") };
    const { vary } = flags;
    if (!vary)
      return showRun(
        await withProgress(flags, (show) => solveCommand({ ...options, rules: rulesFrom(flags) }, show)),
        flags,
      );
    return watchSweep(flags, { isStudy: true }, (work) =>
      studyCommand("solve", { ...options, ...work, vary, ruleFlags: ruleFlagsIn(flags) }),
    );
  });
}
