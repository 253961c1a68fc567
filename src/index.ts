// The library. Each function does what the command of its name does, and returns what that prints under `--json`.

import type { FolderOptions } from "./files/folder.ts";
import type { ChartAdvice, HandAdvice } from "./report/advice/documents.ts";
import type { PlayedGame } from "./report/played-game.ts";
import type { SolveResult, SweepResult } from "./report/result.ts";
import { type AdviseOptions, runAdvise } from "./run/advise.ts";
import type { WorkOptions } from "./run/carry-on.ts";
import { documentOf, type InFolder } from "./run/document.ts";
import type { GridOptions } from "./run/grid-options.ts";
import { runMerge } from "./run/merge.ts";
import { OPTIONS } from "./run/option-types.ts";
import type { PlanOptions } from "./run/plan-options.ts";
import { type PlayOptions, type PlaySettings, runPlay } from "./run/play.ts";
import { type ReportOptions, runReport } from "./run/report.ts";
import { type ResumeOptions, runResume } from "./run/resume.ts";
import { runSolve } from "./run/solve.ts";
import { runSweep } from "./run/sweep.ts";
import { known } from "./support/known-options.ts";

export type { Rules } from "./game/rules.ts";
export { InputError } from "./support/input-error.ts";
export type {
  AdviseOptions,
  ChartAdvice,
  HandAdvice,
  PlayOptions,
  ReportOptions,
  ResumeOptions,
  SolveResult,
  SweepResult,
};

/** The options of {@link sweep}. */
export interface SweepOptions extends PlanOptions, WorkOptions, FolderOptions {}

/** The options of {@link solve}. */
export interface SolveOptions extends GridOptions, FolderOptions {}

/** The options of {@link merge}. */
export type MergeOptions = FolderOptions;

/** What {@link play} returns. */
export interface PlayResult extends PlaySettings {
  readonly games: readonly PlayedGame[];
}

/**
 * Deals games at the readable table.
 * @param options What to deal.
 * @returns Every hand of every game.
 * @throws {InputError} For an option that is not allowed.
 */
export function play(options: PlayOptions = {}): PlayResult {
  const { settings, games } = runPlay(known(options, OPTIONS.play));
  return { ...settings, games: [...games] };
}

/**
 * Plays every player strategy against every dealer strategy, on worker threads.
 * @param options What to play. Files are written only if `out` is given.
 * @returns The verdict and each cell's figures.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export async function sweep(options: SweepOptions = {}): Promise<InFolder<SweepResult>> {
  return documentOf(await runSweep(known(options, OPTIONS.sweep)));
}

/**
 * Works out the exact odds for one seat and a fresh pile.
 * @param options What to solve. Files are written only if `out` is given.
 * @returns The verdict and each cell's figures.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export async function solve(options: SolveOptions = {}): Promise<InFolder<SolveResult>> {
  return documentOf(await runSolve(known(options, OPTIONS.solve)));
}

/**
 * Finds the best chart against a dealer, or with `hand` the exact odds of standing and of hitting.
 * @param options What to advise on. Files are written only if `out` or `saveChart` is given.
 * @returns The advice.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export function advise(options: AdviseOptions & { readonly hand: string }): Promise<HandAdvice>;
export function advise(options?: AdviseOptions & { readonly hand?: undefined }): Promise<ChartAdvice>;
export function advise(options?: AdviseOptions): Promise<ChartAdvice | HandAdvice>;
export async function advise(options: AdviseOptions = {}): Promise<ChartAdvice | HandAdvice> {
  return runAdvise(known(options, OPTIONS.advise));
}

/**
 * Finishes or extends a stored sweep.
 * @param folder The sweep's folder.
 * @param options How to go on.
 * @returns The verdict and each cell's figures.
 * @throws {InputError} If the folder holds no sweep that can go on, or is in use.
 */
export async function resume(folder: string, options: ResumeOptions = {}): Promise<InFolder<SweepResult>> {
  return documentOf(await runResume(folder, known(options, OPTIONS.resume)));
}

/**
 * Joins all the shards of a sweep.
 * @param folders The shards' folders, in any order.
 * @param options Where to write. Files are written only if `out` is given.
 * @returns The result of the whole sweep.
 * @throws {InputError} If they do not belong together, or one is missing, unfinished or given twice.
 */
export async function merge(folders: readonly string[], options: MergeOptions = {}): Promise<InFolder<SweepResult>> {
  return documentOf(await runMerge(folders, known(options, OPTIONS.merge)));
}

/**
 * Makes a stored run's files again from its `run.json`.
 * @param folder The run's folder.
 * @param options How to write them.
 * @returns The run's result.
 * @throws {InputError} If the folder holds no run that can be read, or is in use.
 */
export async function report(
  folder: string,
  options: ReportOptions = {},
): Promise<InFolder<SweepResult | SolveResult>> {
  return documentOf(await runReport(folder, known(options, OPTIONS.report)));
}
