import type { Run, SolveRun, Speed, SweepRun } from "../../record/run.ts";
import { resultOf } from "../../report/documents/result.ts";
import type { SolveResult, SweepResult } from "../../report/documents/result-types.ts";
import type { Locales } from "../file-names.ts";
import type { Folder } from "../folder.ts";
import { runFile } from "../run-file.ts";
import { runFiles } from "../run-files.ts";

/** What an operation leaves: the run, where its files are, and how fast it played if it did. */
export interface Written<Kind extends Run = Run> {
  readonly run: Kind;
  readonly folder: string | undefined;
  readonly speed?: Speed;
}

/**
 * Writes a run's folder. `run.json` comes last, so it never says `complete` before the other files are there.
 * @throws {Error} If a file cannot be written. The folder is then as it was.
 */
export async function writeRun<Kind extends Run>(
  run: Kind,
  folder: Folder | undefined,
  ...locales: Locales
): Promise<Written<Kind>> {
  await folder?.replace({ ...(await runFiles(run, ...locales)), ...runFile(run) });
  return { run, folder: folder?.path };
}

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
