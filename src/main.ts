import { type CommandGroups, createProgram, runProgram } from "./cli/program.ts";

const sweepCommands = (): Promise<typeof import("./commands/sweep/sweep.cli.ts")> =>
  import("./commands/sweep/sweep.cli.ts");

/** The commands, grouped as in the README. */
const GROUPS: CommandGroups = {
  "When should I stand?": {
    advise: async () => (await import("./commands/advise/advise.cli.ts")).addAdvise,
    equilibrium: async () => (await import("./commands/equilibrium/equilibrium.cli.ts")).addEquilibrium,
    lab: async () => (await import("./commands/lab/lab.cli.ts")).addLab,
  },
  "What are the odds?": {
    sweep: async () => (await sweepCommands()).addSweep,
    solve: async () => (await sweepCommands()).addSolve,
    compare: async () => (await import("./commands/compare/compare.cli.ts")).addCompare,
  },
  "What will it cost?": {
    evening: async () => (await import("./commands/evening/evening.cli.ts")).addEvening,
  },
  "Is my program right?": {
    play: async () => (await import("./commands/play/play.cli.ts")).addPlay,
    check: async () => (await import("./commands/check/check.cli.ts")).addCheck,
  },
  "What can I do with a stored run?": {
    resume: async () => (await sweepCommands()).addResume,
    merge: async () => (await sweepCommands()).addMerge,
    report: async () => (await sweepCommands()).addReport,
  },
  "What about Kwatro?": {
    kwatro: async () => (await import("./kwatro/kwatro.cli.ts")).addKwatro,
  },
};

/** Runs the command line on the words after the program's name, and gives the exit code. */
export async function main(args: readonly string[]): Promise<number> {
  return runProgram(await createProgram(GROUPS, args), args);
}
