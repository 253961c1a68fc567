// The library. Each function does what the command of its name does, and returns what that prints under `--json`.

import type { GridOptions } from "./commands/options/grid.ts";
import type { PlanOptions } from "./commands/options/plan.ts";
import { NODE_OPTIONS, OPTIONS } from "./commands/options/types.ts";
import type { PlayResult } from "./commands/play.ts";
import { type PlayOptions, playResult, startDealing } from "./commands/play.ts";
import type { VaryOptions } from "./commands/study.ts";
import { type AdviseOptions, adviseCommand } from "./node/commands/advise.ts";
import { type CheckedFiles, type CheckOptions, checkCommand } from "./node/commands/check.ts";
import { compareCommand } from "./node/commands/compare.ts";
import { type EquilibriumOptions, equilibriumCommand } from "./node/commands/equilibrium.ts";
import { type LabOptions, type LabResult, labCommand } from "./node/commands/lab.ts";
import { mergeCommand } from "./node/commands/merge.ts";
import type { ReportOptions } from "./node/commands/report.ts";
import type { ResumeOptions } from "./node/commands/resume.ts";
import { solveCommand } from "./node/commands/solve.ts";
import { reportAny, resumeAny, studyCommand } from "./node/commands/study.ts";
import type { WorkOptions } from "./node/commands/sweep.ts";
import { sweepCommand } from "./node/commands/sweep.ts";
import type { InFolder } from "./node/commands/write-run.ts";
import { toResult } from "./node/commands/write-run.ts";
import type { FolderOptions } from "./node/folder.ts";
import { USER_FILES, withNotices } from "./node/user-files.ts";
import type { CardList } from "./notation/cards.ts";
import type { ChartAdvice, HandAdvice } from "./report/advice/documents.ts";
import type { ComparisonResult } from "./report/comparison/documents.ts";
import type { SolveResult, SweepResult } from "./report/documents/result-types.ts";
import type { EquilibriumResult } from "./report/equilibrium/documents.ts";
import { type OptionTypes, validateOptions } from "./support/known-options.ts";

export * from "./commands/public.ts";

export type { ComparedCell, ComparedVerdict, ComparisonResult } from "./report/comparison/documents.ts";
export type {
  AdviseOptions,
  CheckedFiles,
  CheckOptions,
  EquilibriumOptions,
  InFolder,
  LabOptions,
  LabResult,
  ReportOptions,
  ResumeOptions,
  VaryOptions,
};

/** For the functions that read chart files. */
export interface NoticeOptions {
  /** Is told of each line of a chart file that was skipped, such as a title or a note. */
  readonly onNotice?: (text: string) => void;
}

function withChartNotices<Options extends object, Result>(
  options: Options & NoticeOptions,
  types: OptionTypes<Omit<NoInfer<Options>, "onNotice">>,
  work: (options: Options) => Result,
): Result {
  const { onNotice } = validateOptions<NoticeOptions>(options, { ...types, onNotice: ["function"] });
  return withNotices(onNotice, () => work(options));
}

/** The options of {@link sweep}. */
export interface SweepOptions extends PlanOptions, WorkOptions, FolderOptions, NoticeOptions {}

/** The options of {@link solve}. */
export interface SolveOptions extends GridOptions, FolderOptions, NoticeOptions {}

/** The options of {@link compare}. */
export type CompareOptions = FolderOptions;

/** The options of {@link merge}. */
export type MergeOptions = FolderOptions;

/**
 * Deals games at the readable table.
 * @param options What to deal.
 * @returns Every hand of every game.
 * @throws {InputError} For an option that is not allowed.
 */
export function play(options: PlayOptions & NoticeOptions = {}): PlayResult {
  return withChartNotices<PlayOptions, PlayResult>(options, OPTIONS.play, () =>
    playResult(startDealing(options, USER_FILES)),
  );
}

/**
 * Plays every player strategy against every dealer strategy, on worker threads.
 * @param options What to play. Files are written only if `out` is given.
 * @returns The verdict and each cell's figures, or with `vary` the comparison of several such runs.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export function sweep(options: SweepOptions & VaryOptions): Promise<InFolder<ComparisonResult>>;
export function sweep(options?: SweepOptions): Promise<InFolder<SweepResult>>;
export async function sweep(options: SweepOptions & Partial<VaryOptions> = {}): Promise<unknown> {
  const run = ({ vary }: typeof options) =>
    vary === undefined ? sweepCommand(options) : studyCommand("sweep", { ...options, vary });
  return toResult(await withChartNotices(options, NODE_OPTIONS.sweep, run));
}

/**
 * Works out the exact odds for one seat and a fresh pile.
 * @param options What to solve. Files are written only if `out` is given.
 * @returns The verdict and each cell's figures, or with `vary` the comparison of several such runs.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export function solve(options: SolveOptions & VaryOptions): Promise<InFolder<ComparisonResult>>;
export function solve(options?: SolveOptions): Promise<InFolder<SolveResult>>;
export async function solve(options: SolveOptions & Partial<VaryOptions> = {}): Promise<unknown> {
  const run = ({ vary }: typeof options) =>
    vary === undefined ? solveCommand(options) : studyCommand("solve", { ...options, vary });
  return toResult(await withChartNotices(options, NODE_OPTIONS.solve, run));
}

/**
 * Finds the best chart against a dealer or a `player`, or with `hand` the exact odds of standing and of hitting.
 * @param options What to advise on. Files are written only if `out` or `saveChart` is given.
 * @returns The advice.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export function advise(options: AdviseOptions & NoticeOptions & { readonly hand: CardList }): Promise<HandAdvice>;
export function advise(options?: AdviseOptions & NoticeOptions & { readonly hand?: undefined }): Promise<ChartAdvice>;
export function advise(options?: AdviseOptions & NoticeOptions): Promise<ChartAdvice | HandAdvice>;
export async function advise(options: AdviseOptions & NoticeOptions = {}): Promise<ChartAdvice | HandAdvice> {
  return withChartNotices(options, NODE_OPTIONS.advise, adviseCommand);
}

/**
 * Checks the games that programs printed against the rules.
 * @param files The printouts' paths, or `"-"` for standard input.
 * @param options The rules to check by. A file is written only if `out` is given.
 * @returns The findings in each, and how its program plays.
 * @throws {InputError} For an option that is not allowed, or if no file can be read.
 */
export async function check(files: string | readonly string[], options: CheckOptions = {}): Promise<CheckedFiles> {
  return checkCommand(files, validateOptions(options, NODE_OPTIONS.check));
}

/**
 * Solves the whole game: its value with a proof, and a chart for each side with what that is sure of.
 * @param options The rules, and what the dealer sees. Files are written only if `out` is given.
 * @returns The value, its bounds and the charts.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export async function equilibrium(options: EquilibriumOptions = {}): Promise<EquilibriumResult> {
  return equilibriumCommand(validateOptions(options, NODE_OPTIONS.equilibrium));
}

/**
 * Finishes or extends a stored sweep. It also finishes a study, whose type `resume<ComparisonResult>` gives.
 * @param folder The sweep's folder.
 * @param options How to go on.
 * @returns The verdict and each cell's figures.
 * @throws {InputError} If the folder holds no sweep that can go on, or is in use.
 */
export function resume<Result extends ComparisonResult | SweepResult = SweepResult>(
  folder: string,
  options?: ResumeOptions,
): Promise<InFolder<NoInfer<Result>>>;
export function resume(folder: string, options?: ResumeOptions): Promise<InFolder<SweepResult>>;
export async function resume(folder: string, options: ResumeOptions = {}): Promise<unknown> {
  return toResult(await resumeAny(folder, validateOptions(options, NODE_OPTIONS.resume)));
}

/**
 * Joins all the shards of a sweep.
 * @param folders The shards' folders, in any order.
 * @param options Where to write. Files are written only if `out` is given.
 * @returns The result of the whole sweep.
 * @throws {InputError} If they do not belong together, or one is missing, unfinished or given twice.
 */
export async function merge(folders: readonly string[], options: MergeOptions = {}): Promise<InFolder<SweepResult>> {
  return toResult(await mergeCommand(folders, validateOptions(options, NODE_OPTIONS.merge)));
}

/**
 * Makes a stored run's files again from its `run.json`, or a study's comparison, whose type `report<ComparisonResult>` gives.
 * @param folder The run's folder.
 * @param options How to write them.
 * @returns The run's result.
 * @throws {InputError} If the folder holds no run that can be read, or is in use.
 */
export function report<Result extends ComparisonResult | SweepResult | SolveResult = SweepResult | SolveResult>(
  folder: string,
  options?: ReportOptions,
): Promise<InFolder<NoInfer<Result>>>;
export function report(folder: string, options?: ReportOptions): Promise<InFolder<SweepResult | SolveResult>>;
export async function report(folder: string, options: ReportOptions = {}): Promise<unknown> {
  return toResult(await reportAny(folder, validateOptions(options, NODE_OPTIONS.report)));
}

/**
 * Sets stored runs side by side.
 * @param folders The folders of sweeps, solves or studies, of any version.
 * @param options Where to write. Files are written only if `out` is given.
 * @returns Each run's verdict and cells.
 * @throws {InputError} For a folder that holds no run, or a run that is given twice.
 */
export async function compare(
  folders: readonly string[],
  options: CompareOptions = {},
): Promise<InFolder<ComparisonResult>> {
  return toResult(await compareCommand(folders, validateOptions(options, NODE_OPTIONS.compare)));
}

/**
 * Makes the lab: one page that works offline, and answers for any rules in a browser.
 * @param options Where to write `lab.html`. It is written only if `out` is given.
 * @returns The page's text, and where it was written.
 * @throws {InputError} For a locale or a folder that will not do.
 */
export async function lab(options: LabOptions = {}): Promise<LabResult> {
  return labCommand(validateOptions(options, NODE_OPTIONS.lab));
}
