import type { Command } from "commander";
import { addFolderFlags, type FolderFlags, openPage, readDestination } from "../../cli/folder-flags.ts";
import { jsonFlag, print, printJson } from "../../cli/output.ts";
import { LAB_FILE } from "../../node/outputs.ts";
import { printable } from "../../support/input-error.ts";
import { labCommand } from "./lab.node.ts";

async function writeLab(flags: FolderFlags & { readonly json?: boolean }): Promise<void> {
  const { html, file, folder } = await labCommand(readDestination(flags, "lab"));
  const bytes = Buffer.byteLength(html);
  const summary = [
    `The lab is one file of ${(bytes / 1e6).toFixed(1)} MB that works offline. Open it in a browser, mail it,`,
    "or put it on any web server.",
    "",
    `Lab     ${printable(file ?? "")}`,
  ];
  await (flags.json ? printJson({ file, folder, bytes }) : print(summary.join("\n")));
  await openPage(flags, folder, LAB_FILE);
}

export function addLab(program: Command): void {
  const command = program
    .command("lab")
    .summary("write a page that gives odds and advice, for a browser or a phone")
    .description(
      "Write lab.html, one page that works offline. It gives the odds for any rules, advises on a hand, deals practice " +
        "games, rates a strategy chart and checks a program's printout. Card counting, a strategy for each seat, " +
        "comparisons and Kwatro are on the command line only.",
    )
    .addOption(jsonFlag())
    .action(writeLab);
  addFolderFlags(command);
}
