import type { SolveRun, SweepRun } from "../analysis/run.ts";
import { resultOf, type SolveResult, type SweepResult } from "../report/result.ts";
import type { Written } from "./written.ts";

/** A result, and the folder that its files were written to, if any. */
export type InFolder<Result> = Result & { readonly folder: string | null };

/**
 * @param written A run and its folder.
 * @returns What `--json` prints and the library returns.
 */
export function documentOf(written: Written<SweepRun>): InFolder<SweepResult>;
export function documentOf(written: Written<SolveRun>): InFolder<SolveResult>;
export function documentOf(written: Written): InFolder<SweepResult | SolveResult>;
export function documentOf({ run, folder }: Written): InFolder<SweepResult | SolveResult> {
  return { ...resultOf(run), folder: folder ?? null };
}
