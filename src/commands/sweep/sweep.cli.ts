import type { Command } from "commander";
import { addFolderFlags, readDestination } from "../../cli/folder-flags.ts";
import { jsonFlag } from "../../cli/output.ts";
import { type QuietFlags, quietFlag, withProgress } from "../../cli/progress-bar.ts";
import { addRuleFlags, lineUpFlag, type RuleFlags, readRuleFlags } from "../../cli/rule-flags.ts";
import { DEFAULT_SEATS } from "../../game/seat-limit.ts";
import { DEFAULT_GAMES, DEFAULT_STRATEGIES, type GridOptions, type PlanOptions } from "./plan-options.ts";
import { DEFAULT_TOLERANCE } from "./precision.ts";
import { type AnswerOptions, solveCommand, sweepCommand } from "./sweep.node.ts";
import {
  addWatchFlags,
  printAnswer,
  type ShowFlags,
  SWEEP_JOB,
  showRun,
  type WatchFlags,
  watchJob,
} from "./watch.cli.ts";

/**
 * @param command A command that works on a grid.
 * @returns The command, with `--player` and `--dealer`.
 */
function addGridFlags(command: Command): Command {
  return command
    .option(
      "--player <list...>",
      `thresholds, ranges and chart files, as in 8,12-18,mine.csv${command.name() === "sweep" ? "; with 15+count a player counts cards" : ""} (default: ${DEFAULT_STRATEGIES})`,
    )
    .option("--dealer <list...>", `thresholds, ranges, chart files and chase (default: ${DEFAULT_STRATEGIES})`);
}

export type SweepFlags = Omit<PlanOptions, "rules"> & RuleFlags & WatchFlags;

/** @param program The program to add `sweep` to. */
export function addSweep(program: Command): void {
  const command = addGridFlags(program.command("sweep"))
    .description("play every player strategy against every dealer strategy")
    .option("--games <n>", `games for each seat in each cell, as in 1e6, 2.5G or 100,000 (default: ${DEFAULT_GAMES})`)
    .option(
      "--precision <±>",
      "in place of --games: enough that no interval reaches further to either side, as in 0.01%",
    )
    .option(
      "--settle [tolerance]",
      `in place of --games: play each cell only until the answers are best to within this (default: ${DEFAULT_TOLERANCE})`,
    )
    .option("--seats <n>", `seats at the table (default: ${DEFAULT_SEATS})`)
    .addOption(lineUpFlag("; give it again for another row"))
    .option("--seed <n>", "repeat a run (default: drawn and recorded)")
    .option("--shard <i/n>", "play share i of n, for merge to join; needs --seed");
  addRuleFlags(addFolderFlags(addWatchFlags(command))).action(runSweep);
}

export function runSweep(flags: SweepFlags): Promise<void> {
  return watchJob(flags, {
    ...SWEEP_JOB,
    couldSettle: !flags.settle && !flags.shard,
    run: (work) => sweepCommand({ ...flags, ...work, ...readDestination(flags, "sweep"), rules: readRuleFlags(flags) }),
  });
}

export type SolveFlags = Omit<GridOptions, "rules"> & RuleFlags & ShowFlags & QuietFlags;

export function addSolve(program: Command): void {
  const command = addGridFlags(program.command("solve"))
    .description("work out the exact odds for one seat and a fresh pile")
    .addOption(jsonFlag())
    .addOption(quietFlag());
  addRuleFlags(addFolderFlags(command)).action(runSolve);
}

export async function runSolve(flags: SolveFlags): Promise<void> {
  const options = { ...flags, ...readDestination(flags, "solve"), rules: readRuleFlags(flags) };
  const written = await withProgress(flags, (show, stop) => {
    const onAnswer: AnswerOptions["onAnswer"] = (answer) => {
      stop();
      return printAnswer(answer, flags);
    };
    return solveCommand({ ...options, onAnswer }, show);
  });
  await showRun(written, flags);
}
