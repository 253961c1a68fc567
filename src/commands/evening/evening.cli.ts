import type { Command } from "commander";
import { addFolderFlags, openPage, readDestination, type ShowFlags } from "../../cli/folder-flags.ts";
import { print, printJson, terminal } from "../../cli/output.ts";
import { FAILED } from "../../cli/program.ts";
import { addWorkFlags, readWorkersFlag, type WorkFlags, withProgress } from "../../cli/progress-bar.ts";
import { addRuleFlags, joinLists, lineUpFlag, paysFlag, type RuleFlags, readRuleFlags } from "../../cli/rule-flags.ts";
import { pluralise } from "../../support/numbers.ts";
import { eveningCommand } from "./evening.node.ts";
import { DEFAULTS, type TableOptions } from "./evening-options.ts";
import { eveningSummary } from "./evening-summary.ts";

type EveningFlags = Omit<TableOptions, "rules"> & RuleFlags & ShowFlags & WorkFlags;

async function runEvening(flags: EveningFlags): Promise<void> {
  const options = {
    ...flags,
    ...readDestination(flags, "evening"),
    rules: readRuleFlags(flags),
    workers: readWorkersFlag(flags),
  };
  const result = await withProgress(flags, (show) =>
    eveningCommand({
      ...options,
      onProgress: (played, all) =>
        show(played / all, (left) => `${Math.floor((100 * played) / all)}% of ${pluralise(all, "evening")}${left}`),
    }),
  );
  if (result.self_check?.passed === false) process.exitCode = FAILED;
  await (flags.json ? printJson(result) : print(eveningSummary(result, result.folder, terminal())));
  await openPage(flags, result.folder);
}

export function addEvening(program: Command): void {
  const command = program
    .command("evening")
    .summary("simulate what an evening costs, and how many coins to bring")
    .description(
      "Simulate many evenings at one table, and say what each seat and the bank win or lose, and how many coins they must bring. " +
        "Writes a CSV file, plots and a page.",
    )
    .option("--seats <n>", `seats at the table (default: ${DEFAULTS.seats})`)
    .addOption(lineUpFlag())
    .option("--rounds <n>", `rounds in an evening, up to 1,000 (default: ${DEFAULTS.rounds})`)
    .option(
      "--player <strategy...>",
      `the players' strategy: a total to stand on, or a strategy chart's file; 15+count also counts cards (default: ${DEFAULTS.player})`,
    )
    .option("--dealer <strategy...>", `the dealer's strategy: the same, or chase (default: ${DEFAULTS.dealer})`)
    .option(
      "--stakes <list>",
      "what a player stakes after seeing the first card, from 1 to 1000: 2 is a flat stake, 2,A=10,K=1 names some ranks, " +
        `and 1-5 is 5 on the cards with which the player gains (default: ${DEFAULTS.stakes})`,
      joinLists,
    )
    .addOption(paysFlag("what a stake of 1 wins, if not even money"))
    .option("--evenings <n>", `evenings to simulate, as in 1e6 or 1M, up to 100M (default: ${DEFAULTS.evenings})`)
    .option("--seed <n>", "the same seed gives the same results (default: a random seed, which is shown)");
  addRuleFlags(addFolderFlags(addWorkFlags(command))).action(runEvening);
}
