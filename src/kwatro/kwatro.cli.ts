import type { Command } from "commander";
import { addFolderFlags, type FolderFlags, openPage, readDestination } from "../cli/folder-flags.ts";
import { jsonFlag, print, printJson, printNotice, terminal } from "../cli/output.ts";
import { InputError, quote } from "../support/input-error.ts";
import { CODE_KEY, type Kaart, PROPERTIES, readCodes } from "./kaart.ts";
import { kwatroCommand } from "./kwatro.node.ts";
import { lines, parseLength } from "./lines.ts";
import { kwatroDocument, kwatroSummary } from "./report/kwatro-summary.ts";
import { describeFaults, describeLine, findCompletion } from "./report/sentences.ts";
import { lineRow } from "./report/tables.ts";
import { followsRule, getPattern } from "./rule.ts";

const NO_LINE = 1;

function checkLine(codes: readonly string[], _flags: unknown, command: Command): Promise<void> {
  const cards = readCodes(codes.join(" "));
  const valid = followsRule(cards);
  if (!valid) process.exitCode = NO_LINE;
  if (!command.optsWithGlobals().json) return print(describeLine(cards).join("\n"));
  return printJson({
    cards: cards.map(String),
    valid,
    ...Object.fromEntries(PROPERTIES.map((property) => [property, getPattern(cards, property)])),
    faults: describeFaults(cards),
    completion: findCompletion(cards)?.toString() ?? null,
  });
}

/** Adds the subcommand `check` to `kwatro`. */
function addCheckLine(kwatro: Command): void {
  kwatro
    .command("check")
    .summary("say whether some cards form a line")
    .description(
      "Say whether some cards form a line, and which card completes a line of three. " +
        "If they are not a line, say why and exit with 1.",
    )
    .argument("<cards...>", "such as DG2 VO3 CB1")
    .addOption(jsonFlag())
    .addHelpText("after", `\n${CODE_KEY}`)
    .action(checkLine);
}

interface LinesFlags {
  readonly length?: string;
  readonly ordered?: boolean;
  readonly containing?: readonly string[];
  readonly from?: readonly string[];
  readonly json?: boolean;
}

function whyNone(length: number, containing: readonly Kaart[] = [], from?: readonly Kaart[]): string {
  if (!followsRule(containing)) return describeLine(containing).join("\n");
  const missing = containing.filter((card) => !from?.includes(card));
  if (missing.length > 0)
    return `There is no such line: --from does not have ${missing.join(" ")}, which --containing asks for.`;
  return `These cards hold no line of ${length} cards${containing.length > 0 ? ` with ${containing.join(" ")}` : ""}.`;
}

async function listLines(_flags: unknown, command: Command): Promise<void> {
  const flags = command.optsWithGlobals<LinesFlags>();
  const length = parseLength(flags.length);
  const [containing, from] = [flags.containing, flags.from].map((codes) => codes && readCodes(codes.join(" ")));
  const found = [...lines({ length, ordered: flags.ordered, containing, from })];
  if (found.length === 0) printNotice(whyNone(length, containing, from));
  if (flags.json) await printJson(found.map(lineRow));
  else if (found.length > 0) await print(found.join("\n"));
}

/** Adds the subcommand `lines` to `kwatro`. */
function addLines(kwatro: Command): void {
  kwatro
    .command("lines")
    .summary("list every kwatro, or only some lines")
    .description("List every kwatro (a line of four cards), or only some lines, in the order of the deck.")
    .option("--length <n>", "the cards in each line: 2, 3 or 4 (default: 4)")
    .option("--ordered", "also list the same cards in every other order")
    .option("--containing <cards...>", "only lines with all of these cards")
    .option("--from <cards...>", "only lines made of these cards")
    .addOption(jsonFlag())
    .addHelpText("after", `\n${CODE_KEY}`)
    .action(listLines);
}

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

/** Refuses the report's flags before a subcommand, where they would do nothing. */
function refuseReportFlags(command: Command, subcommand: Command): void {
  const flag = Object.keys(command.opts()).find((name) => name !== "json");
  if (flag) throw new InputError(`--${flag} is a flag of kwatro itself, not of kwatro ${subcommand.name()}.`);
}

/** Adds the command `kwatro` to the program, with its subcommands. */
export function addKwatro(program: Command): void {
  const command = program
    .command("kwatro")
    .summary("count, list and check the lines of the card game Kwatro")
    .description(
      "Count the lines of Kwatro's 64 cards, and write a report with every kwatro and the odds of holding one. " +
        "Cards form a line if their shapes are all the same or all different, and so are their colours and their " +
        "numbers. A kwatro is a line of four cards.",
    )
    .option("--seed <n>", "the same seed gives the same shuffles (default: a random seed, which is shown)")
    .addOption(jsonFlag())
    .helpCommand(true)
    .hook("preSubcommand", refuseReportFlags)
    .action(runKwatro);
  addLines(command);
  addCheckLine(command);
  // Excess arguments let a mistyped subcommand reach `runKwatro`, which names it. Set last, or subcommands inherit them.
  addFolderFlags(command).allowExcessArguments();
}
