import { Command, CommanderError } from "commander";
import { errorCode } from "../node/system-error.ts";
import { withNotices } from "../node/user-files.ts";
import { errorMessage, flagName, InputError } from "../support/input-error.ts";
import { VERSION } from "../support/version.ts";
import { addAdvise } from "./advise.ts";
import { addCheck } from "./check.ts";
import { addCompare } from "./compare.ts";
import { addEquilibrium } from "./equilibrium.ts";
import { addKwatro } from "./kwatro.ts";
import { addLab } from "./lab.ts";
import { addMerge } from "./merge.ts";
import { printNotice } from "./output.ts";
import { addPlay } from "./play.ts";
import { addReport } from "./report.ts";
import { addResume } from "./resume.ts";
import { addSolve } from "./solve.ts";
import { checkSwallowedFlags } from "./swallowed-flags.ts";
import { addSweep } from "./sweep.ts";

const FAILED = 1;
const WRONG_INPUT = 2;

/** The commands, grouped as in the README. */
const GROUPS = {
  "When should I stand?": [addAdvise, addEquilibrium, addLab],
  "What are the odds?": [addSweep, addSolve, addCompare],
  "Is my program right?": [addPlay, addCheck],
  "What can I do with a stored run?": [addResume, addMerge, addReport],
  "What about Kwatro?": [addKwatro],
};

function makeProgram(): Command {
  const program = new Command("tjugoett")
    .description("Find out when to stand in Tjugoett, Swedish twenty-one.")
    .version(VERSION)
    .commandsGroup("Help:")
    .helpCommand(true)
    .enablePositionalOptions()
    .exitOverride();
  for (const [heading, commands] of Object.entries(GROUPS)) {
    program.commandsGroup(heading);
    for (const add of commands) add(program);
  }
  return program;
}

/**
 * Runs the command line.
 * @param args The words after the program's name.
 * @returns The exit code. A command that ends in neither success nor an error sets its own on `process.exitCode`.
 */
export async function main(args: readonly string[]): Promise<number> {
  // A reader that has seen enough, such as `head`, is no failure.
  process.stdout.on("error", (error) => {
    if (errorCode(error) !== "EPIPE") printNotice(`error: Cannot print the result: ${error.message}`);
    process.exit(errorCode(error) === "EPIPE" ? process.exitCode : FAILED);
  });
  process.stderr.on("error", () => {});
  try {
    const program = makeProgram();
    await withNotices(printNotice, () => program.parseAsync(checkSwallowedFlags(program, args), { from: "user" }));
    return Number(process.exitCode ?? 0);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_INPUT;
    printNotice(`error: ${error instanceof InputError ? error.messageWith(flagName) : errorMessage(error)}`);
    return error instanceof InputError ? WRONG_INPUT : FAILED;
  }
}
