import type { Command } from "commander";
import { addFolderFlags, type FolderFlags, openPage, readDestination } from "../../cli/folder-flags.ts";
import { jsonFlag, print, printJson, terminal } from "../../cli/output.ts";
import { type QuietFlags, quietFlag, withProgress } from "../../cli/progress-bar.ts";
import { addRuleFlags, paysFlag, type RuleFlags, readRuleFlags } from "../../cli/rule-flags.ts";
import { adviceSummary } from "./advice-summary.ts";
import { adviseCommand } from "./advise.node.ts";
import { DEFAULT_DEALER } from "./advise.ts";

interface AdviseFlags extends FolderFlags, RuleFlags, QuietFlags {
  readonly player?: string;
  readonly dealer?: string;
  readonly hand?: readonly string[];
  readonly seen?: readonly string[];
  readonly pays?: string;
  readonly saveChart?: string;
  readonly json?: boolean;
}

async function runAdvise(flags: AdviseFlags): Promise<void> {
  const { dealer, player, hand, seen, pays, saveChart, force, locale } = flags;
  const destination = flags.open ? readDestination(flags, "advise") : { out: flags.out, force, locale };
  const options = { ...destination, rules: readRuleFlags(flags), dealer, player, hand, seen, pays, saveChart };
  const advice = await withProgress(flags, (show) => adviseCommand(options, show));
  const context = { opponentArgument: player ?? dealer ?? String(DEFAULT_DEALER), paysArgument: pays, ...terminal() };
  await (flags.json ? printJson(advice) : print(adviceSummary(advice, context)));
  if ("folder" in advice) await openPage(flags, advice.folder);
}

export function addAdvise(program: Command): void {
  const command = program
    .command("advise")
    .summary("give the best strategy chart, or the odds of one hand")
    .description(
      "Print the best strategy chart, a table of when to hit and when to stand, with its exact win rate. " +
        "With --player, advise the dealer. " +
        "With --hand, say whether to hit or stand. " +
        "With --out or --open, also make a pocket card to print.",
    )
    .option(
      "--dealer <strategy>",
      `the dealer that you play against: a total to stand on, chase, or a strategy chart's file (default: ${DEFAULT_DEALER})`,
    )
    .option(
      "--player <strategy>",
      "advise the dealer instead, against this player: a total to stand on, or a strategy chart's file",
    )
    .option("--hand <cards...>", "the cards that you hold, such as A 5; suits are optional")
    .option(
      "--seen <cards...>",
      "other cards that are out of the pile; without --hand, the chart is for the cards left",
    )
    .addOption(paysFlag("advise for the most money, by what a stake of 1 wins"))
    .option(
      "--save-chart <file>",
      "save the chart as a CSV file that --player or --dealer can read; --force replaces a file",
    )
    .addOption(jsonFlag())
    .addOption(quietFlag())
    .action(runAdvise);
  addFolderFlags(addRuleFlags(command));
}
