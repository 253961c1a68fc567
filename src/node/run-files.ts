import { analyseRun } from "../analysis/analysis.ts";
import type { Run } from "../record/run.ts";
import { runResult } from "../report/documents/result.ts";
import { resultSheets } from "../report/documents/result-sheets.ts";
import { runPage } from "../report/page/run-page.ts";
import { type DrawnPlot, plotFiles } from "../report/plots/plot-files.ts";
import { applicablePlots, RUN_PLOTS } from "../report/plots/run-plots.ts";
import { chartCopies } from "../report/text/chart-files.ts";
import { verdictCell } from "../report/text/findings.ts";
import { partialNote } from "../report/text/notes.ts";
import { COLUMNS } from "../report/text/terminal.ts";
import { wrap } from "../report/text/wrap.ts";
import type { Files } from "../support/files.ts";
import { shellLine } from "../support/shell.ts";
import { type Locales, PAGE_FILE, PARTIAL_FILE } from "./file-names.ts";
import { offlinePage } from "./offline-page.ts";
import { drawPlot } from "./vega.ts";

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

/**
 * Every file of its folder but `run.json`. The same run always gives the same bytes.
 */
export async function runFiles(run: Run, ...locales: Locales): Promise<Files> {
  const result = runResult(run);
  const wanted = new Set(locales.filter((locale) => locale !== undefined));
  const sheets: Files = Object.assign(
    {},
    ...[...(wanted.size > 0 ? wanted : [undefined])].map((locale) => resultSheets(result, locale)),
  );
  const plots = await drawPlots(run);
  return {
    ...sheets,
    ...plotFiles(plots),
    ...chartCopies(run),
    [PAGE_FILE]: offlinePage(runPage(run, plots, sheets)),
    ...partialFile(run),
  };
}
