// The five commands that make runs and work on stored ones, with all their flags.

import { type Command, Option } from "commander";
import { addFolderFlags, readDestination, type ShowFlags } from "../../cli/folder-flags.ts";
import { exitOnCtrlC } from "../../cli/interrupt.ts";
import { jsonFlag } from "../../cli/output.ts";
import { type QuietFlags, quietFlag, withProgress } from "../../cli/progress-bar.ts";
import { addRuleFlags, lineUpFlag, pickRuleFlags, type RuleFlags, readRuleFlags } from "../../cli/rule-flags.ts";
import { DEFAULT_SEATS } from "../../game/seat-limit.ts";
import { DEFAULT_GAMES, DEFAULT_STRATEGIES, type GridOptions, type PlanOptions } from "../../runs/plan-options.ts";
import { DEFAULT_TOLERANCE } from "../../runs/precision.ts";
import { findStudyFolder } from "../../runs/study-folder.node.ts";
import { showComparison } from "../compare/compare.cli.ts";
import { mergeCommand } from "./merge.node.ts";
import { reportCommand, resumeCommand } from "./resume.node.ts";
import { reportStudy, resumeStudy, studyCommand } from "./study.node.ts";
import type { VaryOptions } from "./study.ts";
import { type AnswerOptions, solveCommand, sweepCommand } from "./sweep.node.ts";
import { addWatchFlags, printAnswer, STUDY_JOB, SWEEP_JOB, showRun, type WatchFlags, watchJob } from "./watch.cli.ts";

type SweepFlags = Omit<PlanOptions, "rules"> & RuleFlags & WatchFlags & Partial<VaryOptions>;
type SolveFlags = Omit<GridOptions, "rules"> & RuleFlags & ShowFlags & QuietFlags & Partial<VaryOptions>;
type ResumeFlags = WatchFlags & { readonly games?: string };

/** Adds `--player` and `--dealer`. */
function addGridFlags(command: Command): Command {
  const counters = command.name() === "sweep" ? "; with 15+count a player counts cards" : "";
  return command
    .option(
      "--player <list...>",
      `thresholds, ranges and chart files, as in 8,12-18,mine.csv${counters} (default: ${DEFAULT_STRATEGIES})`,
    )
    .option("--dealer <list...>", `thresholds, ranges, chart files and chase (default: ${DEFAULT_STRATEGIES})`);
}

/** Makes the flag `--vary`, which may be given several times. */
function varyFlag(): Option {
  return new Option(
    "--vary <name=values>",
    "make and compare a run for each value of a house rule, rules or seats, as in decks=1-8; give it again for every combination",
  ).argParser((varied, earlier: string[] = []) => [...earlier, varied]);
}

/** Makes a run for each combination that `--vary` names, and compares them. */
function runStudy(command: "sweep" | "solve", flags: SweepFlags & VaryOptions): Promise<void> {
  const options = { ...flags, ...readDestination(flags, command), ruleFlags: pickRuleFlags(flags) };
  return watchJob(flags, { ...STUDY_JOB, run: (work) => studyCommand(command, { ...options, ...work }) });
}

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
  addRuleFlags(addFolderFlags(addWatchFlags(command)))
    .addOption(varyFlag())
    .action(runSweep);
}

function runSweep({ vary, ...flags }: SweepFlags): Promise<void> {
  if (vary) return runStudy("sweep", { ...flags, vary });
  return watchJob(flags, {
    ...SWEEP_JOB,
    couldSettle: !flags.settle && !flags.shard,
    run: (work) => sweepCommand({ ...flags, ...work, ...readDestination(flags, "sweep"), rules: readRuleFlags(flags) }),
  });
}

export function addSolve(program: Command): void {
  const command = addGridFlags(program.command("solve"))
    .description("work out the exact odds for one seat and a fresh pile")
    .addOption(jsonFlag())
    .addOption(quietFlag());
  addRuleFlags(addFolderFlags(command)).addOption(varyFlag()).action(runSolve);
}

async function runSolve({ vary, ...flags }: SolveFlags): Promise<void> {
  if (vary) return runStudy("solve", { ...flags, vary });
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

export function addResume(program: Command): void {
  const command = program
    .command("resume")
    .description("finish a sweep or a study that was stopped, or extend a sweep")
    .argument("<dir>", "the sweep's folder")
    .option("--games <n>", "a new total for each seat in each cell, no lower than what has been played");
  addFolderFlags(addWatchFlags(command), false).action(runResume);
}

function runResume(folder: string, flags: ResumeFlags): Promise<void> {
  const study = findStudyFolder(folder);
  return study === undefined
    ? watchJob(flags, { ...SWEEP_JOB, run: (work) => resumeCommand(folder, { ...flags, ...work }) })
    : watchJob(flags, { ...STUDY_JOB, run: (work) => resumeStudy(study, { ...flags, ...work }) });
}

export function addMerge(program: Command): void {
  const command = program
    .command("merge")
    .description("join the shards of a sweep")
    .argument("<dir...>", "the folders of all its shards, in any order")
    .addOption(jsonFlag());
  addFolderFlags(command).action(runMerge);
}

async function runMerge(folders: string[], flags: ShowFlags): Promise<void> {
  await showRun(await exitOnCtrlC(() => mergeCommand(folders, readDestination(flags, "merge"))), flags);
}

export function addReport(program: Command): void {
  const command = program
    .command("report")
    .description("make a run's files again from its run.json, or a study's comparison")
    .argument("<dir>", "the run's folder")
    .addOption(jsonFlag());
  addFolderFlags(command, false).action(runReport);
}

async function runReport(folder: string, flags: ShowFlags): Promise<void> {
  const study = findStudyFolder(folder);
  if (study === undefined) await showRun(await exitOnCtrlC(() => reportCommand(folder, flags)), flags);
  else await showComparison(await exitOnCtrlC(() => reportStudy(study, flags)), flags);
}
