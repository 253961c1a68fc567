import { analysisOf } from "../analysis/analysis.ts";
import type { Run } from "../analysis/run.ts";
import type { Files } from "../files/write.ts";
import { shellLine } from "../support/shell.ts";
import { chartFiles, type DrawnChart, drawChart } from "./chart-files.ts";
import { chartsOf, RUN_CHARTS } from "./charts/run-charts.ts";
import { verdictCell } from "./findings.ts";
import { partialNote } from "./notes.ts";
import { runPage } from "./page/run-page.ts";
import { resultOf } from "./result.ts";
import { resultSheets } from "./result-sheets.ts";
import { COLUMNS } from "./terminal.ts";
import { wrap } from "./wrap.ts";

async function drawCharts(run: Run): Promise<DrawnChart[]> {
  const analysis = analysisOf(run);
  const charts: DrawnChart[] = [];
  for (const name of chartsOf(analysis)) {
    const { spec, width } = RUN_CHARTS[name];
    const chart = spec({ analysis, cell: verdictCell(analysis), width });
    if (chart) charts.push(await drawChart(name, chart));
  }
  return charts;
}

function partialFile(run: Run): Files {
  const note = partialNote(run);
  if (!note?.next) return {};
  const lines = wrap(`The results in this folder (DIR) are partial. ${note.text}`, COLUMNS);
  return { "PARTIAL.txt": `${lines.join("\n")}\n\n  ${shellLine(["tjugoett", ...note.next.flat()])}\n` };
}

/**
 * @param run A run.
 * @param locales The locales to add a copy of each CSV file for.
 * @returns Every file of its folder but `run.json`. The same run always gives the same bytes.
 */
export async function runFiles(run: Run, ...locales: (string | undefined)[]): Promise<Files> {
  const result = resultOf(run);
  const wanted = new Set(locales.filter((locale) => locale !== undefined));
  const sheets: Files = Object.assign(
    {},
    ...[...(wanted.size > 0 ? wanted : [undefined])].map((locale) => resultSheets(result, locale)),
  );
  const charts = await drawCharts(run);
  return { ...sheets, ...chartFiles(charts), "report.html": runPage(run, charts, sheets), ...partialFile(run) };
}
