import { once } from "node:events";
import path from "node:path";
import { Option } from "commander";
import { errorCode } from "../node/write.ts";
import type { Terminal } from "../output/terminal.ts";
import { type Shell, shellLine } from "../support/shell.ts";

/** Is thrown by {@link printOrStop} to end a command whose output nobody reads any more. */
export class OutputClosed extends Error {}

let isOutputClosed = false;

/** Starts to listen for failures to print. A reader that has seen enough, such as `head`, is no failure. */
export function watchOutput(onFailure: (error: Error) => void): void {
  isOutputClosed = false;
  process.stdout.on("error", (error) => {
    if (!isOutputClosed && errorCode(error) !== "EPIPE") onFailure(error);
    isOutputClosed = true;
  });
  process.stderr.on("error", () => {});
}

/**
 * Prints some lines of a result, and waits if whatever reads them is slower than we are. If they cannot be printed the
 * command goes on, since it may still have files to write.
 */
export async function print(text: string): Promise<void> {
  if (isOutputClosed || process.stdout.write(`${text}\n`)) return;
  // A failure reaches the listener of `watchOutput` too.
  await once(process.stdout, "drain").catch(() => {});
}

/** Prints as {@link print} does, for a command that does nothing but print. Ends the command if the output is closed. */
export function printOrStop(text: string): Promise<void> {
  if (isOutputClosed) throw new OutputClosed();
  return print(text);
}

/** Makes the flag `--json`, which every command takes. */
export function jsonFlag(): Option {
  return new Option("--json", "print the result as JSON");
}

/** Prints the one JSON document of `--json`. */
export function printJson(document: unknown): Promise<void> {
  return print(JSON.stringify(document, null, 2));
}

/** Tells the user something that is not the result, on standard error. */
export function printNotice(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Tells whether results may be coloured: only on a terminal, and never under `NO_COLOR`. */
function useColour(): boolean {
  return process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

/** Names the package manager that started this process through one of the package's own scripts, if one did. */
export function scriptRunner(): "npm" | "pnpm" | undefined {
  const { npm_package_name: name, npm_config_user_agent: agent = "" } = process.env;
  if (name !== "tjugoett" || !/scripts[\\/]start\.js$/.test(process.argv[1] ?? "")) return undefined;
  return agent.startsWith("pnpm/") ? "pnpm" : "npm";
}

/**
 * Guesses the user's shell. On Windows a line is the same for cmd.exe and PowerShell, unless a word holds a sign such as
 * `%` or `$`. Only then does the guess matter. Git Bash sets MSYSTEM, and cmd.exe sets PROMPT, also when npm starts it
 * from PowerShell.
 */
function detectShell(): Shell {
  if (process.platform !== "win32" || process.env.MSYSTEM) return "posix";
  return process.env.PROMPT && !scriptRunner() ? "cmd" : "powershell";
}

/** Gives the line to type for a command, in the way that the user started this one. */
export function commandLine(command: string, args: readonly string[] = []): string {
  const runner = scriptRunner();
  if (!runner) return shellLine(["tjugoett", command, ...args], detectShell());
  const checkout = path.resolve(process.argv[1] ?? "", "../..");
  const isInside = `${process.cwd()}${path.sep}`.startsWith(`${checkout}${path.sep}`);
  const folderFlag = runner === "npm" ? "--prefix" : "--dir";
  const where = isInside ? [] : [folderFlag, checkout];
  const script = command === "play" ? ["start"] : ["run", command];
  const divider = runner === "npm" && args.length > 0 ? ["--"] : [];
  const mayBePowerShell = process.platform === "win32" || process.env.PSModulePath !== undefined;
  return shellLine([runner, ...where, ...script, ...divider, ...args], detectShell(), mayBePowerShell);
}

/** Describes how summaries are printed here. */
export function terminal(): Terminal {
  return { colour: useColour(), commandLine, pathIn: path.join };
}
