import type { Command } from "commander";
import type { GridOptions } from "../commands/options/grid.ts";
import type { VaryOptions } from "../commands/study.ts";
import { solveCommand } from "../node/commands/solve.ts";
import { studyCommand } from "../node/commands/study.ts";
import { addFolderFlags, readDestination } from "./folder-flags.ts";
import { addGridFlags, varyFlag } from "./grid-flags.ts";
import { jsonFlag } from "./output.ts";
import { type QuietFlags, quietFlag, withProgress } from "./progress-bar.ts";
import { addRuleFlags, pickRuleFlags, type RuleFlags, readRuleFlags } from "./rule-flags.ts";
import { type ShowFlags, showRun } from "./show-run.ts";
import { watchSweep } from "./watch-sweep.ts";

type SolveFlags = Omit<GridOptions, "rules"> & RuleFlags & ShowFlags & QuietFlags & Partial<VaryOptions>;

export function addSolve(program: Command): void {
  const command = addGridFlags(program.command("solve"))
    .description("work out the exact odds for one seat and a fresh pile")
    .addOption(varyFlag())
    .addOption(jsonFlag())
    .addOption(quietFlag());
  addRuleFlags(addFolderFlags(command)).action(async (flags: SolveFlags) => {
    const options = { ...flags, ...readDestination(flags, "solve") };
    const { vary } = flags;
    if (!vary)
      return showRun(
        await withProgress(flags, (show) => solveCommand({ ...options, rules: readRuleFlags(flags) }, show)),
        flags,
      );
    return watchSweep(flags, { isStudy: true }, (work) =>
      studyCommand("solve", { ...options, ...work, vary, ruleFlags: pickRuleFlags(flags) }),
    );
  });
}
