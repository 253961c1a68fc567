import type { Command } from "commander";
import { CODE_KEY, readCodes } from "../kwatro/deck.ts";
import { PROPERTIES } from "../kwatro/kaart.ts";
import { describeFaults, describeLine, findCompletion } from "../kwatro/report/sentences.ts";
import { getPattern, isLine } from "../kwatro/rule.ts";
import { jsonFlag, print, printJson } from "./output.ts";

const NO_LINE = 1;

function checkLine(codes: readonly string[], _flags: unknown, command: Command): Promise<void> {
  const cards = readCodes(codes.join(" "));
  const valid = isLine(cards);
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

/** @param kwatro The command to add `check` to. */
export function addCheckLine(kwatro: Command): void {
  kwatro
    .command("check")
    .summary("say whether some cards form a line")
    .description(
      "Say whether some cards form a line, and what completes a line of three. If they do not, say why and exit with 1.",
    )
    .argument("<cards...>", "such as DG2 VO3 CB1")
    .addOption(jsonFlag())
    .addHelpText("after", `\n${CODE_KEY}`)
    .action(checkLine);
}
