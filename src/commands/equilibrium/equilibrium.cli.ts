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
    .summary("find the odds when both sides play their best")
    .description(
      "Find how often the player wins when both sides play their best, for one player and a newly shuffled pile. " +
        "Print a strategy chart for each side, with the win rate that it guarantees. " +
        "Write the best strategies in full, and a page with the proof.",
    )
    .option(
      "--dealer-sees <what>",
      "what the dealer sees of the player's hand after the player stands: nothing, count (the number of cards) or total (default: nothing)",
    )
    .addOption(jsonFlag())
    .addOption(quietFlag())
    .action(runEquilibrium);
  addFolderFlags(addRuleFlags(command));
}
