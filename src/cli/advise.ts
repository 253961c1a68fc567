import type { Command } from "commander";
import { DEFAULT_DEALER } from "../commands/advise.ts";
import { adviseCommand } from "../node/commands/advise.ts";
import { adviceSummary } from "../report/advice/summary.ts";
import { destinationFrom, type FolderFlags, openPage, withFolderFlags } from "./folder-flags.ts";
import { jsonFlag, print, printJson, terminal } from "./output.ts";
import { type RuleFlags, rulesFrom, withRuleFlags } from "./rule-flags.ts";

interface AdviseFlags extends FolderFlags, RuleFlags {
  readonly dealer?: string;
  readonly hand?: string;
  readonly seen?: string;
  readonly saveChart?: string;
  readonly json?: boolean;
}

async function run(flags: AdviseFlags): Promise<void> {
  const { dealer = String(DEFAULT_DEALER), hand, seen, saveChart, force, locale } = flags;
  const destination = flags.open ? destinationFrom(flags, "advise") : { out: flags.out, force, locale };
  const advice = await adviseCommand({ ...destination, rules: rulesFrom(flags), dealer, hand, seen, saveChart });
  const context = { dealerArgument: dealer, ...terminal() };
  await (flags.json ? printJson(advice) : print(adviceSummary(advice, context)));
  if ("folder" in advice) await openPage(flags, advice.folder);
}

/** @param program The program to add `advise` to. */
export function addAdvise(program: Command): void {
  const command = program
    .command("advise")
    .summary("give the best chart against a dealer, or the odds of one hand")
    .description(
      "Print the best chart against a dealer, with its exact win rate. With --hand, say whether to hit or stand. " +
        "With --out or --open, also make a pocket card to print.",
    )
    .option("--dealer <strategy>", `a threshold, chase or a chart file (default: ${DEFAULT_DEALER})`)
    .option("--hand <cards>", 'the cards that you hold, such as "A 5"; suits are optional')
    .option("--seen <cards>", "other cards that are out of the pile")
    .option("--save-chart <file>", "save the chart for --player; --force replaces a file")
    .addOption(jsonFlag())
    .action(run);
  withFolderFlags(withRuleFlags(command));
}
