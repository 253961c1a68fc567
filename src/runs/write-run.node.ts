import type { Folder } from "../node/folder.ts";
import { offlinePage } from "../node/offline-page.ts";
import { type Locales, PAGE_FILE, PARTIAL_FILE } from "../node/outputs.ts";
import { runFile } from "../node/stored-runs.ts";
import { drawPlot } from "../node/vega.ts";
import type { Files } from "../notation/csv.ts";
import { chartCopies } from "../output/chart-copies.ts";
import { type DrawnPlot, plotFiles } from "../output/downloads.ts";
import { COLUMNS } from "../output/terminal.ts";
import { wrap } from "../output/wrap.ts";
import type { Run, SolveRun, Speed, SweepRun } from "../record/run.ts";
import { shellLine } from "../support/shell.ts";
import { analyseRun } from "./analysis/analysis.ts";
import { type BestChart, type ChartQuestion, chartQuestion, findBestChart } from "./best-chart.ts";
import { runPage } from "./page/run-page.ts";
import { applicablePlots, RUN_PLOTS } from "./plots/run-plots.ts";
import { resultSheets } from "./result/result-sheets.ts";
import type { SolveResult, SweepResult } from "./result/result-types.ts";
import { runResult } from "./result/run-result.ts";
import { partialNote } from "./text/notes.ts";
import { verdictCell } from "./text/verdict.ts";

async function drawPlots(run: Run): Promise<DrawnPlot[]> {
  const analysis = analyseRun(run);
  const plots: DrawnPlot[] = [];
  for (const name of applicablePlots(analysis)) {
    const { spec, width } = RUN_PLOTS[name];
    const plot = spec({ analysis, cell: verdictCell(analysis), width });
    if (plot) plots.push(await drawPlot(name, plot));
  }
  return plots;
}

function partialFile(run: Run): Files {
  const note = partialNote(run);
  if (!note?.next) return {};
  const lines = wrap(`The results in this folder (DIR) are partial. ${note.text}`, COLUMNS);
  return { [PARTIAL_FILE]: `${lines.join("\n")}\n\n  ${shellLine(["tjugoett", ...note.next.flat()])}\n` };
}

function runSheets(run: Run, locales: Locales): Files {
  const result = runResult(run);
  const wanted = [...new Set(locales.filter((locale) => locale !== undefined))];
  return Object.assign({}, ...(wanted.length > 0 ? wanted : [undefined]).map((locale) => resultSheets(result, locale)));
}

/** Makes the files of a run that need no drawing, but for `run.json`. */
export function dataFiles(run: Run, locales: Locales, sheets = runSheets(run, locales)): Files {
  return { ...sheets, ...chartCopies(run), ...partialFile(run) };
}

/** Finds the best chart, on this thread or on another. */
type ChartFinder = (question: ChartQuestion) => BestChart | null | Promise<BestChart | null>;

/** Makes every file of a run's folder but `run.json`, and gives the chart that its page shows. A run always gives the same bytes. */
export async function renderRun(
  run: Run,
  locales: Locales = [],
  findChart: ChartFinder = findBestChart,
): Promise<{ files: Files; best: BestChart | null }> {
  const question = chartQuestion(run);
  const [best, plots] = await Promise.all([question && findChart(question), drawPlots(run)]);
  const sheets = runSheets(run, locales);
  const page = runPage(run, { plots, sheets, best, locale: locales.find((locale) => locale !== undefined) });
  return { files: { ...dataFiles(run, locales, sheets), ...plotFiles(plots), [PAGE_FILE]: offlinePage(page) }, best };
}

/** What an operation leaves: the run, where its files are, and how fast it played if it did. */
export interface WrittenRun<Kind extends Run = Run> {
  readonly run: Kind;
  readonly folder: string | undefined;
  readonly speed?: Speed;
  /** The chart that its page shows, if it has one. */
  readonly best?: BestChart | null;
}

/**
 * Writes a run's folder. `run.json` comes last, so it never says `complete` before the other files are there.
 * @throws {Error} If a file cannot be written. The folder is then as it was.
 */
export async function writeRun<Kind extends Run>(
  run: Kind,
  folder: Folder | undefined,
  locales: Locales,
  findChart?: ChartFinder,
): Promise<WrittenRun<Kind>> {
  if (!folder) return { run, folder };
  const { files, best } = await renderRun(run, locales, findChart);
  await folder.replace({ ...files, ...runFile(run) });
  return { run, folder: folder.path, best };
}

/** A result, and the folder that its files were written to, if any. */
export type InFolder<Result> = Result & { readonly folder: string | null };

/** Gives what `--json` prints and the library returns. */
export function toResult(written: WrittenRun<SweepRun>): InFolder<SweepResult>;
export function toResult(written: WrittenRun<SolveRun>): InFolder<SolveResult>;
export function toResult(written: WrittenRun): InFolder<SweepResult | SolveResult>;
export function toResult({ run, folder }: WrittenRun): InFolder<SweepResult | SolveResult> {
  return { ...runResult(run), folder: folder ?? null };
}
