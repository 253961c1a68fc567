import type { ChildProcess } from "node:child_process";
import path from "node:path";
import { type Command, Option } from "commander";
import type { Destination, FolderOptions } from "../node/folder.ts";
import { PAGE_FILE } from "../node/outputs.ts";
import { errorMessage, printable } from "../support/input-error.ts";
import { printNotice } from "./output.ts";

const LAUNCH_MS = 2_000;

/** The flags of a command that writes a folder. */
export interface FolderFlags extends FolderOptions {
  readonly open?: boolean;
}

/** Adds `--open` and `--locale`, and `--out` and `--force` for a command that writes a new folder. */
export function addFolderFlags(command: Command, takesOut = true): Command {
  const add = (flags: string, help: string): Command => command.addOption(new Option(flags, help).helpGroup("Files:"));
  const dated = `reports/${command.name()}-<date>-<time>${command.name() === "advise" ? ", if --open is given" : ""}`;
  if (takesOut) {
    add("--out <dir>", `the folder to write the files to (default: ${dated})`);
    add("--force", "replace the results that are already in the folder");
  }
  add("--open", "open the page in a browser");
  return add(
    "--locale <language>",
    "add copies of the CSV files for Excel in this language, such as sv, da, nl or de-CH",
  );
}

/** Reads where a command is to write: `--out`, or else a new dated folder. */
export function readDestination(flags: FolderFlags, command: string): Destination {
  return { out: flags.out ?? { datedFor: command }, force: flags.force, locale: flags.locale };
}

/** Waits briefly for a launcher to fail. One that finds no browser does so at once, and one that finds it may run on. */
function waitForLaunch(launcher: ChildProcess): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, LAUNCH_MS);
    const ended = (code: number | null): void => {
      clearTimeout(timer);
      if (code === 0) resolve();
      else reject(new Error(`its launcher ended with ${code === null ? "a signal" : `code ${code}`}`));
    };
    if (launcher.exitCode === null) launcher.once("exit", ended);
    else ended(launcher.exitCode);
  });
}

/** Opens a folder's page if `--open` asked for it. A browser that cannot be started is no failure of the run. */
export async function openPage(flags: FolderFlags, folder: string | null | undefined, file = PAGE_FILE): Promise<void> {
  if (!flags.open || !folder) return;
  const page = path.resolve(folder, file);
  try {
    // Loaded only now, since only this flag needs the package.
    const { default: open } = await import("open");
    await waitForLaunch(await open(page));
    printNotice(`Opening ${printable(page)}`);
  } catch (error) {
    printNotice(`No browser could be started (${errorMessage(error)}). Open ${printable(page)} yourself.`);
  }
}

/** The flags of a command that ends by showing a result. */
export interface ShowFlags extends FolderFlags {
  readonly json?: boolean;
}
