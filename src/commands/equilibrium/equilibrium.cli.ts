import type { Command } from "commander";
import { addFolderFlags, type FolderFlags, openPage, readDestination } from "../../cli/folder-flags.ts";
import { jsonFlag, print, printJson, terminal } from "../../cli/output.ts";
import { type QuietFlags, quietFlag, withProgress } from "../../cli/progress-bar.ts";
import { addRuleFlags, type RuleFlags, readRuleFlags } from "../../cli/rule-flags.ts";
import type { Sight } from "../../solver/policy.ts";
import { equilibriumCommand } from "./equilibrium.node.ts";
import { describeProgress, equilibriumFooter, equilibriumSummary } from "./equilibrium-text.ts";

interface EquilibriumFlags extends FolderFlags, RuleFlags, QuietFlags {
  readonly dealerSees?: Sight;
  readonly json?: boolean;
}

async function runEquilibrium(flags: EquilibriumFlags): Promise<void> {
  const options = {
    ...readDestination(flags, "equilibrium"),
    rules: readRuleFlags(flags),
    dealerSees: flags.dealerSees,
  };
  const result = await withProgress(flags, (show, stop) =>
    equilibriumCommand(
      { ...options, onProgress: (progress) => show(progress.share, () => describeProgress(progress)) },
      async (answer) => {
        stop();
        if (!flags.json) await print(equilibriumSummary(answer, terminal()));
      },
    ),
  );
  await (flags.json ? printJson(result) : print(equilibriumFooter(result, terminal())));
  await openPage(flags, result.folder);
}

export function addEquilibrium(program: Command): void {
  const command = program
    .command("equilibrium")
    .summary("solve the game: its value, and a safe chart for each side")
    .description(
      "Find what the player wins when both sides play their best, with a proof, for one seat and a fresh pile. " +
        "Print a chart for each side with what it is sure of, and write the exact strategies and a page.",
    )
    .option(
      "--dealer-sees <what>",
      "what the dealer learns of a hand that stood: nothing, count (of cards) or total (default: nothing)",
    )
    .addOption(jsonFlag())
    .addOption(quietFlag())
    .action(runEquilibrium);
  addFolderFlags(addRuleFlags(command));
}
