import { Command, CommanderError } from "commander";
import { withNotices } from "../node/local-files.ts";
import { errorCause } from "../node/write.ts";
import { errorMessage, flagName, InputError } from "../support/input-error.ts";
import { VERSION } from "../support/version.ts";
import { OutputClosed, printNotice, watchOutput } from "./output.ts";
import { checkSwallowedFlags } from "./swallowed-flags.ts";

export const FAILED = 1;
const WRONG_INPUT = 2;

/** Loads a command's code, and gives the function that adds the command to a program. */
type LoadCommand = () => Promise<(program: Command) => void>;

/** The commands by their names, under their headings in the help. */
export type CommandGroups = Record<string, Record<string, LoadCommand>>;

async function programWith(groups: CommandGroups, isWanted: (name: string) => boolean): Promise<Command> {
  const program = new Command("tjugoett")
    .description("Find out when to stand in Tjugoett, Swedish twenty-one.")
    .version(VERSION)
    .commandsGroup("Help:")
    .helpCommand(true)
    .enablePositionalOptions()
    .exitOverride();
  for (const [heading, commands] of Object.entries(groups)) {
    program.commandsGroup(heading);
    for (const [name, load] of Object.entries(commands)) if (isWanted(name)) (await load())(program);
  }
  return program;
}

/**
 * Makes the program for a command line. To save time and memory it has only the command that is named, unless the
 * others are needed: for the help, or to say whose a flag is.
 */
export async function createProgram(groups: CommandGroups, [named, ...words]: readonly string[]): Promise<Command> {
  const program = await programWith(groups, (name) => name === named);
  const [command] = program.commands;
  const flags = words.flatMap((word) => /^--[^=]+/.exec(word) ?? []);
  const takesAll = command && flags.every((flag) => command.options.some(({ long }) => long === flag));
  return takesAll ? program : programWith(groups, () => true);
}

/**
 * Runs the command line on the words after the program's name, and gives the exit code. A command that ends in neither
 * success nor an error sets its own code on `process.exitCode`.
 */
export async function runProgram(program: Command, args: readonly string[]): Promise<number> {
  watchOutput((error) => {
    printNotice(`error: Cannot print the result: ${errorCause(error)}.`);
    process.exitCode ||= FAILED;
  });
  try {
    await withNotices(printNotice, () => program.parseAsync(checkSwallowedFlags(program, args), { from: "user" }));
    return Number(process.exitCode ?? 0);
  } catch (error) {
    if (error instanceof OutputClosed) return Number(process.exitCode ?? 0);
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_INPUT;
    printNotice(`error: ${error instanceof InputError ? error.messageWith(flagName) : errorMessage(error)}`);
    return error instanceof InputError ? WRONG_INPUT : FAILED;
  }
}
