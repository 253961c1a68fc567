import type { Command } from "commander";
import { kwatroDocument, kwatroSummary } from "../kwatro/report/summary.ts";
import { kwatroCommand } from "../node/commands/kwatro.ts";
import { InputError, quote } from "../support/input-error.ts";
import { addFolderFlags, type FolderFlags, openPage, readDestination } from "./folder-flags.ts";
import { addCheckLine } from "./kwatro-check.ts";
import { addLines } from "./kwatro-lines.ts";
import { jsonFlag, print, printJson, terminal } from "./output.ts";

interface KwatroFlags extends FolderFlags {
  readonly seed?: string;
  readonly json?: boolean;
}

async function runKwatro(flags: KwatroFlags, { args }: Command): Promise<void> {
  if (args.length > 0) throw new InputError(`kwatro has the subcommands lines and check, not ${quote(args[0])}.`);
  const { survey, folder } = await kwatroCommand({ ...readDestination(flags, "kwatro"), seed: flags.seed });
  await (flags.json ? printJson(kwatroDocument(survey, folder)) : print(kwatroSummary(survey, folder, terminal())));
  await openPage(flags, folder);
}

/** The report's flags can be typed before a subcommand, where they would do nothing. */
function refuseReportFlags(command: Command, subcommand: Command): void {
  const flag = Object.keys(command.opts()).find((name) => name !== "json");
  if (flag) throw new InputError(`--${flag} belongs to kwatro alone, not to kwatro ${subcommand.name()}.`);
}

/** @param program The program to add `kwatro` to, with its subcommands. */
export function addKwatro(program: Command): void {
  const command = program
    .command("kwatro")
    .summary("count, list and check the lines of the card game Kwatro")
    .description(
      "Count the lines of Kwatro's 64 cards, and write a report with every kwatro and the odds of holding one.",
    )
    .option("--seed <n>", "the seed of the shuffles (default: drawn and shown)")
    .addOption(jsonFlag())
    .helpCommand(true)
    .hook("preSubcommand", refuseReportFlags)
    .action(runKwatro);
  addLines(command);
  addCheckLine(command);
  // Only now, or the subcommands would inherit it. A mistyped subcommand then reaches `report`, which names it.
  addFolderFlags(command).allowExcessArguments();
}
