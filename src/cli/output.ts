import { once } from "node:events";
import path from "node:path";
import { Option } from "commander";
import type { Terminal } from "../report/text/terminal.ts";
import { shellLine } from "../support/shell.ts";

/**
 * Prints a result, and waits if whatever reads it is slower than we are.
 * @param text The lines, without the last line end.
 */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
}

/** @returns The flag `--json`, which every command takes. */
export function jsonFlag(): Option {
  return new Option("--json", "print one JSON document");
}

/** @param document The one JSON document that `--json` prints. */
export function printJson(document: unknown): Promise<void> {
  return print(JSON.stringify(document, null, 2));
}

/** @param text Something to tell the user that is not the result. */
export function notice(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** @returns Whether results may be coloured: only on a terminal, and never under `NO_COLOR`. */
function inColour(): boolean {
  return process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

/** @returns Whether one of this package's own npm scripts started the process. */
export function underNpm(): boolean {
  return process.env.npm_package_name === "tjugoett" && /scripts[\\/]start\.js$/.test(process.argv[1] ?? "");
}

/**
 * @param command One of the commands.
 * @param args Its arguments.
 * @returns The line to type for it, in the way that the user started this one.
 */
export function commandLine(command: string, args: readonly string[] = []): string {
  if (!underNpm()) return shellLine(["tjugoett", command, ...args]);
  const script = command === "play" ? ["start"] : ["run", command];
  return shellLine(["npm", ...script, ...(args.length > 0 ? ["--", ...args] : [])]);
}

/** How summaries are printed here. */
export function terminal(): Terminal {
  return { colour: inColour(), commandLine, pathIn: path.join };
}
