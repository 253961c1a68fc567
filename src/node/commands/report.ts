import { parseLocale } from "../../notation/csv.ts";
import { inRunFolder } from "../folder.ts";
import { findLocales } from "../own-files.ts";
import { runFiles } from "../run-files.ts";
import type { WrittenRun } from "./write-run.ts";

/** How to write a run's files again. */
export interface ReportOptions {
  /** A locale, such as `sv`, to add a copy of each CSV file for. */
  readonly locale?: string;
}

/**
 * Makes a run's files again from its `run.json`, which is left as it is.
 * @param path The run's folder.
 * @param options How to write them.
 * @returns The run.
 * @throws {InputError} If the folder holds no run that can be read, or the locale is unknown.
 */
export async function reportCommand(path: string, options: ReportOptions): Promise<WrittenRun> {
  const locale = parseLocale(options.locale);
  return inRunFolder(path, async (run, folder) => {
    await folder.write(await runFiles(run, locale, ...findLocales(folder.location)));
    return { run, folder: folder.path };
  });
}
