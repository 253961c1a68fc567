import { type Command, Option } from "commander";
import { jsonFlag, print, printJson, printNotice, terminal } from "../../cli/output.ts";
import { addRuleFlags, type RuleFlags, readRuleFlags } from "../../cli/rule-flags.ts";
import type { FolderOptions } from "../../node/folder.ts";
import { withHeading } from "../../output/terminal.ts";
import { checkCommand } from "./check.node.ts";
import { checkSummary } from "./check-summary.ts";

const SOME_FINDINGS = 1;
const NOT_CHECKED = 2;

async function runCheck(
  paths: string[],
  flags: RuleFlags & FolderOptions & { readonly json?: boolean; readonly form?: string[] },
): Promise<void> {
  const { out, force, locale, form: forms } = flags;
  const result = await checkCommand(paths, { rules: readRuleFlags(flags), forms, out, force, locale });
  const { files, csv_file: sheet } = result;
  const errors = files.flatMap(({ error }) => error ?? []);
  // A game in an unknown form is a game all the same.
  const hasGames = files.some(
    ({ games, unreadable_outlines: outlines }) => games > 0 || outlines.some(({ form }) => form),
  );
  if (!hasGames || errors.length > 0) process.exitCode = NOT_CHECKED;
  else if (files.some(({ findings }) => findings.length > 0)) process.exitCode = SOME_FINDINGS;
  for (const error of errors) printNotice(`error: ${error}`);
  const summary = [checkSummary(result, terminal()), ...(sheet ? withHeading("CSV", [sheet]) : [])].join("\n\n");
  if (!hasGames) printNotice(summary);
  if (flags.json) await printJson(result);
  else if (hasGames) await print(summary);
}

export function addCheck(program: Command): void {
  const inFiles = (flags: string, help: string): Option => new Option(flags, help).helpGroup("Files:");
  const command = program
    .command("check")
    .summary("check a program's printed games against the rules")
    .description(
      "Check the games that a program printed against the rules, card by card, and say how it plays. " +
        "A file has passed, has faults, or is doubtful if what is found is not certain. " +
        "The exit code is 0 if nothing is found, 1 if something is, " +
        "and 2 if no file holds a game or a file is refused.",
    )
    .argument("<file...>", "files with what a program printed, a folder of them, or - for standard input")
    .addOption(
      new Option(
        "--form <kind=pattern>",
        "teach it a line, and repeat for more. A kind is player, dealer, player-wins, dealer-wins or skip. " +
          "A pattern is the whole line, with {cards}, {total}, {seat}, and {*} for anything",
      ).argParser((form, earlier: string[] = []) => [...earlier, form]),
    )
    .addOption(jsonFlag())
    .addOption(
      inFiles("--out <dir|file.csv>", "write a row for each printout to check.csv in a folder, or to this file"),
    )
    .addOption(inFiles("--force", "replace what --out already holds"))
    .addOption(inFiles("--locale <language>", "write the CSV for Excel in a language, such as sv, da, nl or de-CH"))
    .action(runCheck);
  addRuleFlags(command);
}
