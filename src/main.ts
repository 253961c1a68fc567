import { createProgram, runProgram } from "./cli/program.ts";
import { addAdvise } from "./commands/advise/advise.cli.ts";
import { addCheck } from "./commands/check/check.cli.ts";
import { addCompare } from "./commands/compare/compare.cli.ts";
import { addEquilibrium } from "./commands/equilibrium/equilibrium.cli.ts";
import { addEvening } from "./commands/evening/evening.cli.ts";
import { addLab } from "./commands/lab/lab.cli.ts";
import { addPlay } from "./commands/play/play.cli.ts";
import { addMerge, addReport, addResume, addSolve, addSweep } from "./commands/sweep/sweep.cli.ts";
import { addKwatro } from "./kwatro/kwatro.cli.ts";

/** The commands, grouped as in the README. */
const GROUPS = {
  "When should I stand?": [addAdvise, addEquilibrium, addLab],
  "What are the odds?": [addSweep, addSolve, addCompare],
  "What will it cost?": [addEvening],
  "Is my program right?": [addPlay, addCheck],
  "What can I do with a stored run?": [addResume, addMerge, addReport],
  "What about Kwatro?": [addKwatro],
};

/** Runs the command line on the words after the program's name, and gives the exit code. */
export function main(args: readonly string[]): Promise<number> {
  return runProgram(createProgram(GROUPS), args);
}
