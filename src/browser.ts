// The library without Node: the functions and options of index.ts, less those that need files.

import type { AdviceOptions } from "./commands/advise.ts";
import { adviseOnChart, adviseOnHand, readMatchup } from "./commands/advise.ts";
import { type CheckOptions, checkPrintouts, type PrintoutText } from "./commands/check.ts";
import { type GameOptions, readGameOptions } from "./commands/equilibrium.ts";
import type { GridOptions } from "./commands/options/grid.ts";
import type { PlanOptions } from "./commands/options/plan.ts";
import { readPlan } from "./commands/options/plan.ts";
import { readRules } from "./commands/options/rules.ts";
import { OPTIONS } from "./commands/options/types.ts";
import { NO_FILES } from "./commands/options/user-files.ts";
import type { PlayOptions, PlayResult } from "./commands/play.ts";
import { playResult, startDealing } from "./commands/play.ts";
import { readSolvableGrid, solveRun } from "./commands/solve.ts";
import type { WatchOptions } from "./commands/sweep.ts";
import { newSweep, playSweep } from "./commands/sweep.ts";
import type { CardList } from "./notation/cards.ts";
import type { ChartAdvice, HandAdvice } from "./report/advice/documents.ts";
import type { CheckResult } from "./report/check/documents.ts";
import { runResult } from "./report/documents/result.ts";
import type { SolveResult, SweepResult } from "./report/documents/result-types.ts";
import { type EquilibriumResult, equilibriumResult } from "./report/equilibrium/documents.ts";
import { solveWholeGame } from "./solver/whole-game.ts";
import { validateOptions } from "./support/known-options.ts";
import { WorkerRunner } from "./web/worker-runner.ts";

export * from "./commands/public.ts";
export type { CheckOptions, PrintoutText };

/** The options of {@link sweep}. */
export interface SweepOptions extends PlanOptions, WatchOptions {}

/** The options of {@link solve}. */
export type SolveOptions = GridOptions;

/** The options of {@link advise}. */
export type AdviseOptions = AdviceOptions;

/** The options of {@link equilibrium}. */
export type EquilibriumOptions = GameOptions;

/**
 * Deals games at the readable table.
 * @param options What to deal.
 * @returns Every hand of every game.
 * @throws {InputError} For an option that is not allowed.
 */
export function play(options: PlayOptions = {}): PlayResult {
  return playResult(startDealing(validateOptions(options, OPTIONS.play), NO_FILES));
}

/**
 * Plays every player strategy against every dealer strategy. A seed gives the same counts as in Node.
 * It plays on a Web Worker for each core, or on the calling thread where none can be started.
 * @param options What to play.
 * @returns The verdict and each cell's figures.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export async function sweep(options: SweepOptions = {}): Promise<SweepResult> {
  const from = newSweep(readPlan(validateOptions(options, OPTIONS.sweep), NO_FILES));
  const { run } = await playSweep(from, options, {
    startRunner: (plan, mostWorkers) => new WorkerRunner(plan, mostWorkers),
  });
  return runResult(run);
}

/**
 * Works out the exact odds for one seat and a fresh pile.
 * @param options What to solve.
 * @returns The verdict and each cell's figures.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export async function solve(options: SolveOptions = {}): Promise<SolveResult> {
  return runResult(solveRun(readSolvableGrid(validateOptions(options, OPTIONS.solve), NO_FILES)));
}

/**
 * Finds the best chart against a dealer or a `player`, or with `hand` the exact odds of standing and of hitting.
 * @param options What to advise on.
 * @returns The advice.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export function advise(options: AdviseOptions & { readonly hand: CardList }): Promise<HandAdvice>;
export function advise(options?: AdviseOptions & { readonly hand?: undefined }): Promise<ChartAdvice>;
export function advise(options?: AdviseOptions): Promise<ChartAdvice | HandAdvice>;
export async function advise(options: AdviseOptions = {}): Promise<ChartAdvice | HandAdvice> {
  const matchup = readMatchup(validateOptions(options, OPTIONS.advise), NO_FILES);
  return options.hand === undefined ? adviseOnChart(matchup) : adviseOnHand(matchup, options.hand, options.seen);
}

/**
 * Solves the whole game: its value with a proof, and a chart for each side with what that is sure of.
 * @param options The rules, and what the dealer sees.
 * @returns The value, its bounds and the charts.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export async function equilibrium(options: EquilibriumOptions = {}): Promise<EquilibriumResult> {
  const { rules, dealerSees } = readGameOptions(validateOptions(options, OPTIONS.equilibrium), NO_FILES);
  return equilibriumResult(solveWholeGame(rules, dealerSees, options.onProgress));
}

/**
 * Checks the games that a program printed against the rules.
 * @param text The printout: text or bytes, whole or in chunks.
 * @param options The rules to check by.
 * @returns The findings and how the program plays, as one file called `printout`.
 * @throws {InputError} For an option that is not allowed, or a line of over 10,000 characters.
 */
export async function check(text: PrintoutText, options: CheckOptions = {}): Promise<CheckResult> {
  return checkPrintouts(
    [{ file: "printout", text }],
    readRules(validateOptions(options, OPTIONS.check).rules, NO_FILES),
  );
}
