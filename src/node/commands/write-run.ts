import type { Run, SolveRun, Speed, SweepRun } from "../../record/run.ts";
import type { ComparisonResult } from "../../report/comparison/documents.ts";
import { comparisonResult } from "../../report/comparison/documents.ts";
import { runResult } from "../../report/documents/result.ts";
import type { SolveResult, SweepResult } from "../../report/documents/result-types.ts";
import type { Locales } from "../file-names.ts";
import type { Folder } from "../folder.ts";
import { runFile } from "../run-file.ts";
import { runFiles } from "../run-files.ts";
import type { Compared } from "./compare.ts";

/** What an operation leaves: the run, where its files are, and how fast it played if it did. */
export interface WrittenRun<Kind extends Run = Run> {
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
): Promise<WrittenRun<Kind>> {
  await folder?.replace({ ...(await runFiles(run, ...locales)), ...runFile(run) });
  return { run, folder: folder?.path };
}

/** A result, and the folder that its files were written to, if any. */
export type InFolder<Result> = Result & { readonly folder: string | null };

/** What `--json` prints and the library returns. */
export function toResult(written: WrittenRun<SweepRun>): InFolder<SweepResult>;
export function toResult(written: WrittenRun<SolveRun>): InFolder<SolveResult>;
export function toResult(written: Compared): InFolder<ComparisonResult>;
export function toResult(written: WrittenRun | Compared): InFolder<SweepResult | SolveResult | ComparisonResult>;
export function toResult(written: WrittenRun | Compared): InFolder<SweepResult | SolveResult | ComparisonResult> {
  return {
    ...("run" in written ? runResult(written.run) : comparisonResult(written.comparison)),
    folder: written.folder ?? null,
  };
}
