import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { type Destination, FOLDER_OPTIONS, Folder, type FolderOptions } from "../../node/folder.ts";
import { USER_FILES, withNoticeOption } from "../../node/local-files.ts";
import { offlinePage } from "../../node/offline-page.ts";
import { type Locales, PAGE_FILE } from "../../node/outputs.ts";
import { expandPatterns } from "../../node/patterns.ts";
import { findRunFolder, findStudyFolder, isStarted, readRun, readStudy } from "../../node/stored-runs.ts";
import { drawPlot } from "../../node/vega.ts";
import { type Files, parseLocale } from "../../notation/csv.ts";
import { type DrawnPlot, plotFiles } from "../../output/downloads.ts";
import { MAX_PARTS } from "../../record/study.ts";
import type { InFolder } from "../../runs/write-run.node.ts";
import { cellCount } from "../../strategy/grid.ts";
import { InputError, printable } from "../../support/input-error.ts";
import { THIS_FOLDER } from "../../support/shell.ts";
import { type ComparedRun, type Comparison, checkComparable, createEntry, type RunFolder } from "./comparison.ts";
import { comparisonPage, type FolderPlace } from "./comparison-page.ts";
import { COMPARISON_PLOTS, PLOT_WIDTH } from "./comparison-plot.ts";
import { type ComparisonResult, comparisonResult, comparisonSheets } from "./comparison-result.ts";

/** A comparison, and where its files are. */
export interface Compared {
  readonly comparison: Comparison;
  readonly folder: string | undefined;
}

function findPlace(from: string, run: string): FolderPlace {
  const way = path.relative(from, run) || ".";
  // On another drive there is no relative path.
  const steps = path.isAbsolute(way) ? undefined : way.split(path.sep);
  const address = steps?.map(encodeURIComponent).join("/") ?? pathToFileURL(way).href;
  const inCommands = steps ? [THIS_FOLDER, ...steps.filter((step) => step !== ".")].join("/") : way;
  return { path: inCommands, link: fs.existsSync(path.join(run, PAGE_FILE)) ? `${address}/${PAGE_FILE}` : undefined };
}

/**
 * Writes a comparison's files, of which there are none until a run has started.
 * @param base The folder that the runs' names are paths from.
 * @param staying As in {@link Folder.replace}.
 */
export async function writeComparison(
  comparison: Comparison,
  folder: Folder,
  base: string,
  locales: Locales,
  staying?: string,
): Promise<void> {
  if (comparison.entries.length === 0) return folder.replace({}, staying);
  const sheets = comparisonSheets(comparison.entries, [...new Set(locales.flatMap((locale) => locale ?? []))]);
  const plots: DrawnPlot[] = [];
  for (const [name, makeSpec] of Object.entries(COMPARISON_PLOTS)) {
    const spec = makeSpec(comparison, {}, PLOT_WIDTH);
    if (spec) plots.push(await drawPlot(name, spec));
  }
  const filesAt = (location: string): Files => {
    const locate = (name: string): FolderPlace => findPlace(location, path.resolve(base, name));
    const page = offlinePage(comparisonPage(comparison, plots, sheets, locate));
    return { ...sheets, ...plotFiles(plots), [PAGE_FILE]: page };
  };
  await folder.replace(filesAt, staying);
}

/** Lists the runs that a path stands for: one run, or all those of a study. */
function listRuns(given: string): (RunFolder & { readonly isStarted: boolean })[] {
  const study = findStudyFolder(given);
  if (study === undefined) {
    return [{ name: findRunFolder(given).replace(/(?<=.)[/\\]+$/, ""), study: null, isStarted: true }];
  }
  return readStudy(study).parts.map((part) => ({
    name: path.join(study, part.name),
    study,
    isStarted: isStarted(study, part.name),
  }));
}

/** Is told what share of the runs is read, and how to word that. */
type OnCompared = (share: number, status: () => string) => void;

/** Reads runs one at a time, and keeps only what a comparison needs. */
function readEntries(folders: readonly RunFolder[], onProgress?: OnCompared): ComparedRun[] {
  let cells = 0;
  return folders.map((folder, index) => {
    onProgress?.(index / folders.length, () => `reading run ${index + 1} of ${folders.length}`);
    const run = readRun(folder.name);
    cells += cellCount(run);
    checkComparable(cells);
    return createEntry(folder, run);
  });
}

/** Refuses a folder that is given twice, under any name, and an `out` that would replace what is being compared. */
function checkFolders(folders: readonly string[], out: Destination["out"]): void {
  const byRealPath = new Map<string, string>();
  for (const folder of folders) {
    const realPath = fs.realpathSync(folder);
    const earlier = byRealPath.get(realPath);
    if (earlier !== undefined) throw new InputError(printable(`A run is given twice: ${earlier} and ${folder}.`));
    byRealPath.set(realPath, folder);
  }
  const realOut = typeof out === "string" ? USER_FILES.realPath(out) : undefined;
  if (realOut === undefined) return;
  const isTheirStudy = findStudyFolder(realOut) && [...byRealPath.keys()].some((run) => path.dirname(run) === realOut);
  const overwritten = isTheirStudy ? String(out) : byRealPath.get(realOut);
  if (!overwritten) return;
  throw new InputError(
    (named) => `${printable(overwritten)} is being compared, and would be lost. Choose another ${named("out")}.`,
  );
}

/** Compares stored runs. A study's folder stands for its runs. */
export async function compareCommand(
  patterns: readonly string[],
  options: Destination,
  onProgress?: OnCompared,
): Promise<Compared> {
  if (!Array.isArray(patterns) || patterns.length === 0)
    throw new InputError("compare needs an array of the folders of some runs.");
  const locale = parseLocale(options.locale);
  const cwd = process.cwd();
  const paths = expandPatterns(patterns);
  const runs = paths.flatMap(listRuns);
  const started = runs.filter((run) => run.isStarted);
  if (started.length > MAX_PARTS) throw new InputError(`compare takes up to ${MAX_PARTS} runs, not ${started.length}.`);
  if (started.length === 0)
    throw new InputError(printable(`No run of ${paths.join(" or ")} has started. Resume it first.`));
  const studies = paths.flatMap((given: string) => findStudyFolder(given) ?? []);
  checkFolders([...started.map(({ name }) => name), ...studies], options.out);
  const comparison = { entries: readEntries(started, onProgress), missing: runs.filter((run) => !run.isStarted) };
  const folder = Folder.forNew("compare", options);
  onProgress?.(1, () => "writing the files");
  if (folder) await writeComparison(comparison, folder, cwd, [locale]);
  return { comparison, folder: folder?.path };
}

/** The options of {@link compare}. */
export type CompareOptions = FolderOptions;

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
  return toComparisonResult(await withNoticeOption(options, FOLDER_OPTIONS, (valid) => compareCommand(folders, valid)));
}

export function toComparisonResult({ comparison, folder }: Compared): InFolder<ComparisonResult> {
  return { ...comparisonResult(comparison), folder: folder ?? null };
}
