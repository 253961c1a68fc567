import fs from "node:fs";
import path from "node:path";
import type { ComparedRun, Comparison } from "../../analysis/comparison.ts";
import { checkComparable, createEntry } from "../../analysis/comparison.ts";
import { parseLocale } from "../../notation/csv.ts";
import { MAX_PARTS } from "../../notation/vary.ts";
import { comparisonSheets } from "../../report/comparison/documents.ts";
import { comparisonPage } from "../../report/comparison/page.ts";
import { comparisonPlot, PLOT_WIDTH } from "../../report/comparison/plot.ts";
import { plotFiles } from "../../report/plots/plot-files.ts";
import { cellCount } from "../../strategy/grid.ts";
import type { Files } from "../../support/files.ts";
import { InputError, printable } from "../../support/input-error.ts";
import type { Locales } from "../file-names.ts";
import { PAGE_FILE } from "../file-names.ts";
import type { Destination } from "../folder.ts";
import { inNewFolder } from "../folder.ts";
import { offlinePage } from "../offline-page.ts";
import { findRunFolder, readRun } from "../run-file.ts";
import { findStudyFolder, isStarted, readStudy } from "../study-file.ts";
import { USER_FILES } from "../user-files.ts";
import { drawPlot } from "../vega.ts";

/** A comparison, and where its files are. */
export interface Compared {
  readonly comparison: Comparison;
  readonly folder: string | undefined;
}

/** A comparison's files. There are none while no run is begun. */
export async function comparisonFiles(comparison: Comparison, ...locales: Locales): Promise<Files> {
  if (comparison.entries.length === 0) return {};
  const sheets = comparisonSheets(comparison.entries, [...new Set(locales.flatMap((locale) => locale ?? []))]);
  const plot = await drawPlot("compare", comparisonPlot(comparison, null, PLOT_WIDTH));
  return { ...sheets, ...plotFiles([plot]), [PAGE_FILE]: offlinePage(comparisonPage(comparison, plot, sheets)) };
}

/** Reads runs one at a time, and keeps only what a comparison needs. */
function readEntries(runs: readonly { readonly name: string; readonly folder: string }[]): ComparedRun[] {
  let cells = 0;
  return runs.map(({ name, folder }) => {
    const run = readRun(folder);
    cells += cellCount(run);
    checkComparable(cells);
    return createEntry(name, run);
  });
}

/**
 * Compares stored runs. A study's folder stands for its runs.
 * @throws {InputError} For a folder that holds no run, a run that is given twice, or too many.
 */
export async function compareCommand(paths: readonly string[], options: Destination): Promise<Compared> {
  if (!Array.isArray(paths) || paths.length === 0)
    throw new InputError("compare needs an array of the folders of some runs.");
  const locale = parseLocale(options.locale);
  let missing = 0;
  const folders = paths.flatMap((given: string) => {
    const study = findStudyFolder(given);
    if (study === undefined) return findRunFolder(given);
    const { parts } = readStudy(study);
    const begun = parts.filter((part) => isStarted(study, part));
    missing += parts.length - begun.length;
    return begun.map(({ name }) => path.join(study, name));
  });
  if (folders.length > MAX_PARTS) throw new InputError(`compare takes up to ${MAX_PARTS} runs, not ${folders.length}.`);
  const given = new Map<string, string>();
  for (const folder of [...folders, ...paths.flatMap((name: string) => findStudyFolder(name) ?? [])]) {
    const earlier = given.get(fs.realpathSync(folder));
    if (earlier !== undefined) throw new InputError(printable(`A run is given twice: ${earlier} and ${folder}.`));
    given.set(fs.realpathSync(folder), folder);
  }
  if (folders.length === 0)
    throw new InputError(printable(`No run of ${paths.join(" or ")} is begun. Resume it first.`));
  const out = typeof options.out === "string" ? USER_FILES.realPath(options.out) : undefined;
  const holdsOne =
    out !== undefined && findStudyFolder(out) && [...given.keys()].some((run) => path.dirname(run) === out);
  const overwritten = holdsOne ? String(options.out) : given.get(out ?? "");
  if (overwritten) {
    throw new InputError(
      (named) => `${printable(overwritten)} is being compared, and would be lost. Choose another ${named("out")}.`,
    );
  }
  const comparison = {
    entries: readEntries(folders.map((folder) => ({ name: folder.replace(/(?<=.)[/\\]+$/, ""), folder }))),
    missing,
  };
  return inNewFolder(options, async (folder) => {
    await folder?.replace(await comparisonFiles(comparison, locale));
    return { comparison, folder: folder?.path };
  });
}
