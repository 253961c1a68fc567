import { NO_FILES } from "../../options/user-files.ts";
import { GRID_OPTIONS, type GridOptions, PLAN_OPTIONS, type PlanOptions, readPlan } from "../../runs/plan-options.ts";
import type { SolveResult, SweepResult } from "../../runs/result/result-types.ts";
import { runResult } from "../../runs/result/run-result.ts";
import { WorkerRunner } from "../../runs/runners/worker-runner.ts";
import { readSolvableGrid, solveRun } from "../../runs/solve.ts";
import { LiveSweep, newSweep, WATCH_OPTIONS, type WatchOptions } from "../../runs/sweep.ts";
import { validateOptions } from "../../support/validate-options.ts";

/** The options of {@link sweep}. */
export interface SweepOptions extends PlanOptions, WatchOptions {}

/** The options of {@link solve}. */
export type SolveOptions = GridOptions;

/**
 * Plays every player strategy against every dealer strategy. A seed gives the same counts as in Node.
 * It plays on a Web Worker for each core, or on the calling thread where none can be started.
 * @param options What to play.
 * @returns The verdict and each cell's figures.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export async function sweep(options: SweepOptions = {}): Promise<SweepResult> {
  const valid = validateOptions(options, { ...PLAN_OPTIONS, ...WATCH_OPTIONS });
  const live = new LiveSweep(newSweep(readPlan(valid, NO_FILES)));
  for await (const _ of live.play(new WorkerRunner(live.plan, live.maxWorkers), valid));
  return runResult(live.run);
}

/**
 * Works out the exact odds for one seat and a fresh pile.
 * @param options What to solve.
 * @returns The verdict and each cell's figures.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export async function solve(options: SolveOptions = {}): Promise<SolveResult> {
  return runResult(solveRun(readSolvableGrid(validateOptions(options, GRID_OPTIONS), NO_FILES)));
}
