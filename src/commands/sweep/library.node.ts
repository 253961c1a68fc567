// The library's functions that work on a study as well as on a run.

import { withNoticeOption } from "../../node/local-files.ts";
import { findStudyFolder } from "../../node/stored-runs.ts";
import type { SolveResult, SweepResult } from "../../runs/result/result-types.ts";
import { type InFolder, toResult, type WrittenRun } from "../../runs/write-run.node.ts";
import { TYPES } from "../../support/validate-options.ts";
import { type Compared, toComparisonResult } from "../compare/compare.node.ts";
import type { ComparisonResult } from "../compare/comparison-result.ts";
import {
  REPORT_OPTIONS,
  RESUME_OPTIONS,
  type ReportOptions,
  type ResumeOptions,
  reportCommand,
  resumeCommand,
} from "./resume.node.ts";
import { reportStudy, resumeStudy, studyCommand } from "./study.node.ts";
import type { VaryOptions } from "./study.ts";
import {
  SOLVE_OPTIONS,
  type SolveOptions,
  SWEEP_OPTIONS,
  type SweepOptions,
  solveCommand,
  sweepCommand,
} from "./sweep.node.ts";

const VARY_OPTIONS = { vary: [...TYPES.list, "object"] };

const toEitherResult = (written: WrittenRun | Compared): unknown =>
  "run" in written ? toResult(written) : toComparisonResult(written);

/**
 * Plays every player strategy against every dealer strategy, on worker threads.
 * @param options What to play. Files are written only if `out` is given.
 * @returns The verdict and each cell's figures, or with `vary` the comparison of several such runs.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export function sweep(options: SweepOptions & VaryOptions): Promise<InFolder<ComparisonResult>>;
export function sweep(options?: SweepOptions): Promise<InFolder<SweepResult>>;
export async function sweep(options: SweepOptions & Partial<VaryOptions> = {}): Promise<unknown> {
  const command = ({ vary, ...valid }: typeof options) =>
    vary === undefined ? sweepCommand(valid) : studyCommand("sweep", { ...valid, vary });
  return toEitherResult(await withNoticeOption(options, { ...SWEEP_OPTIONS, ...VARY_OPTIONS }, command));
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
  const command = ({ vary, ...valid }: typeof options) =>
    vary === undefined ? solveCommand(valid) : studyCommand("solve", { ...valid, vary });
  return toEitherResult(await withNoticeOption(options, { ...SOLVE_OPTIONS, ...VARY_OPTIONS }, command));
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
  const study = findStudyFolder(folder);
  const command = (valid: ResumeOptions) =>
    study === undefined ? resumeCommand(folder, valid) : resumeStudy(study, valid);
  return toEitherResult(await withNoticeOption(options, RESUME_OPTIONS, command));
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
  const study = findStudyFolder(folder);
  const command = (valid: ReportOptions) =>
    study === undefined ? reportCommand(folder, valid) : reportStudy(study, valid);
  return toEitherResult(await withNoticeOption(options, REPORT_OPTIONS, command));
}
