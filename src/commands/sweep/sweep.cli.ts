// The five commands that make runs and work on stored ones, with all their flags.

import { type Command, Option } from "commander";
import { addFolderFlags, readDestination, type ShowFlags } from "../../cli/folder-flags.ts";
import { jsonFlag } from "../../cli/output.ts";
import { addWorkFlags, type QuietFlags, quietFlag, withProgress } from "../../cli/progress-bar.ts";
import { addRuleFlags, lineUpFlag, pickRuleFlags, type RuleFlags, readRuleFlags } from "../../cli/rule-flags.ts";
import { DEFAULT_SEATS } from "../../game/seat-limit.ts";
import { findStudyFolder } from "../../node/stored-runs.ts";
import {
  DEFAULT_GAMES,
  DEFAULT_STRATEGIES,
  type GridOptions,
  MOST_FIXED_CELLS,
  type PlanOptions,
} from "../../runs/plan-options.ts";
import { DEFAULT_TOLERANCE } from "../../runs/precision.ts";
import { showComparison } from "../compare/compare.cli.ts";
import { mergeCommand } from "./merge.node.ts";
import { reportCommand, resumeCommand } from "./resume.node.ts";
import { reportStudy, resumeStudy, studyCommand } from "./study.node.ts";
import type { VaryOptions } from "./study.ts";
import { type AnswerOptions, solveCommand, sweepCommand } from "./sweep.node.ts";
import { printAnswer, STUDY_JOB, SWEEP_JOB, showRun, type WatchFlags, watchJob } from "./watch.cli.ts";

type SweepFlags = Omit<PlanOptions, "rules"> & RuleFlags & WatchFlags & Partial<VaryOptions>;
type SolveFlags = Omit<GridOptions, "rules"> & RuleFlags & ShowFlags & QuietFlags & Partial<VaryOptions>;
type ResumeFlags = WatchFlags & { readonly games?: string };

/** Adds `--player` and `--dealer`. */
function addGridFlags(command: Command): Command {
  const counters = command.name() === "sweep" ? "; 15+count also counts cards" : "";
  return command
    .option(
      "--player <list...>",
      `the player's strategies: totals to stand on, or files with strategy charts, as in 8,12-18,mine.csv${counters} (default: ${DEFAULT_STRATEGIES})`,
    )
    .option(
      "--dealer <list...>",
      `the dealer's strategies: the same, or chase, which draws until it beats the player (default: ${DEFAULT_STRATEGIES})`,
    );
}

/** Makes the flag `--vary`, which may be given several times. */
function varyFlag(): Option {
  return new Option(
    "--vary <name=values>",
    "make a study: one run for each value, as in decks=1-8, and a comparison of the runs; the name is a house rule, rules, or (in a sweep) seats, games or seed; repeat the flag to try every combination",
  ).argParser((varied, earlier: string[] = []) => [...earlier, varied]);
}

/** Makes a run for each combination that `--vary` names, and compares them. */
function runStudy(command: "sweep" | "solve", flags: SweepFlags & VaryOptions): Promise<void> {
  const options = { ...flags, ...readDestination(flags, command), ruleFlags: pickRuleFlags(flags) };
  return watchJob(flags, { ...STUDY_JOB, start: (work) => studyCommand(command, { ...options, ...work }) });
}

export function addSweep(program: Command): void {
  const command = addGridFlags(program.command("sweep"))
    .summary("simulate every player strategy against every dealer strategy")
    .description(
      "Play many games with every player strategy against every dealer strategy, and say which strategy is best. " +
        "Each pair of strategies is called a cell. Writes CSV files, plots and a page.",
    )
    .option("--games <n>", `games for each seat in each cell, as in 1e6, 2.5G or 100,000 (default: ${DEFAULT_GAMES})`)
    .option(
      "--precision <±>",
      "instead of --games: play enough games that every 95% interval is at most this wide on each side, as in 0.01%",
    )
    .option(
      "--settle [tolerance]",
      `instead of --games: play until the best strategies are known to within this much, and stop early in the cells that no longer matter (default: ${DEFAULT_TOLERANCE}). A grid of over ${MOST_FIXED_CELLS} cells with several seats or a carried pile settles unless --games, --precision or --shard is given`,
    )
    .option("--seats <n>", `seats at the table (default: ${DEFAULT_SEATS})`)
    .addOption(lineUpFlag("; repeat the flag to compare several line-ups"))
    .option("--seed <n>", "the same seed gives the same results (default: a random seed, which is saved)")
    .option("--shard <i/n>", "play only part i of n, as in 2/8, and join the parts later with merge; needs --seed");
  addRuleFlags(addFolderFlags(addWorkFlags(command)))
    .addOption(varyFlag())
    .action(runSweep);
}

function runSweep({ vary, ...flags }: SweepFlags): Promise<void> {
  if (vary) return runStudy("sweep", { ...flags, vary });
  return watchJob(flags, {
    ...SWEEP_JOB,
    couldSettle: !flags.shard,
    start: (work) =>
      sweepCommand({ ...flags, ...work, ...readDestination(flags, "sweep"), rules: readRuleFlags(flags) }),
  });
}

export function addSolve(program: Command): void {
  const command = addGridFlags(program.command("solve"))
    .summary("calculate the same odds exactly, for one player")
    .description(
      "Calculate the exact odds of every player strategy against every dealer strategy. " +
        "This works for one player, with all the cards shuffled before each game. Writes CSV files, plots and a page.",
    )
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
    .summary("finish a sweep that was stopped, or add games to it")
    .description("Finish a sweep that was stopped, or add games to it. Also finishes a study, which --vary makes.")
    .argument("<dir>", "the folder of the sweep or the study")
    .option(
      "--games <n>",
      "a new total of games for each seat and each pair of strategies; at least as many as have been played",
    );
  addFolderFlags(addWorkFlags(command), false).action(runResume);
}

function runResume(folder: string, flags: ResumeFlags): Promise<void> {
  const study = findStudyFolder(folder);
  return study === undefined
    ? watchJob(flags, { ...SWEEP_JOB, start: (work) => resumeCommand(folder, { ...flags, ...work }) })
    : watchJob(flags, { ...STUDY_JOB, start: (work) => resumeStudy(study, { ...flags, ...work }) });
}

export function addMerge(program: Command): void {
  const command = program
    .command("merge")
    .summary("join the parts of a sweep that was split with --shard")
    .description(
      "Join the parts (shards) of a sweep that was split with --shard. The result is that of the whole sweep.",
    )
    .argument("<dir...>", "the folders of all the shards, in any order")
    .addOption(jsonFlag());
  addFolderFlags(command).action(runMerge);
}

async function runMerge(folders: string[], flags: ShowFlags): Promise<void> {
  await showRun(await mergeCommand(folders, readDestination(flags, "merge")), flags);
}

export function addReport(program: Command): void {
  const command = program
    .command("report")
    .summary("write a stored run's page, plots and CSV files again")
    .description(
      "Write a stored run's page, plots and CSV files again from its run.json. No games are played. " +
        "For a study, which --vary makes, write the comparison of its runs again.",
    )
    .argument("<dir>", "the folder of the run or the study")
    .addOption(jsonFlag());
  addFolderFlags(command, false).action(runReport);
}

async function runReport(folder: string, flags: ShowFlags): Promise<void> {
  const study = findStudyFolder(folder);
  if (study === undefined) await showRun(await reportCommand(folder, flags), flags);
  else await showComparison(await reportStudy(study, flags), flags);
}
