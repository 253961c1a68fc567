import type { Command } from "commander";
import { CODE_KEY, readCodes } from "../kwatro/deck.ts";
import type { Kaart } from "../kwatro/kaart.ts";
import { lines, parseLength } from "../kwatro/lines.ts";
import { describeLine } from "../kwatro/report/sentences.ts";
import { lineRow } from "../kwatro/report/sheets.ts";
import { isLine } from "../kwatro/rule.ts";
import { jsonFlag, print, printJson, printNotice } from "./output.ts";

interface LinesFlags {
  readonly length?: string;
  readonly ordered?: boolean;
  readonly containing?: readonly string[];
  readonly from?: readonly string[];
  readonly json?: boolean;
}

function whyNone(length: number, containing: readonly Kaart[] = [], from?: readonly Kaart[]): string {
  if (!isLine(containing)) return describeLine(containing).join("\n");
  const missing = containing.filter((card) => !from?.includes(card));
  if (missing.length > 0) return `No line: --from lacks ${missing.join(" ")}, which --containing asks for.`;
  return `These cards hold no line of ${length}${containing.length > 0 ? ` through ${containing.join(" ")}` : ""}.`;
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

/** @param kwatro The command to add `lines` to. */
export function addLines(kwatro: Command): void {
  kwatro
    .command("lines")
    .summary("list every kwatro, or only some lines")
    .description("List every kwatro, or only some lines, in the order of the deck.")
    .option("--length <n>", "the cards in each line: 2, 3 or 4 (default: 4)")
    .option("--ordered", "list each order of the same cards")
    .option("--containing <cards...>", "only lines with all of these cards")
    .option("--from <cards...>", "only lines that this hand holds")
    .addOption(jsonFlag())
    .addHelpText("after", `\n${CODE_KEY}`)
    .action(listLines);
}
