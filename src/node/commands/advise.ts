import type { AdviceOptions } from "../../commands/advise.ts";
import { adviseOnChart, adviseOnHand, readMatchup } from "../../commands/advise.ts";
import { chartSheet } from "../../notation/chart/write-chart.ts";
import { csvFiles, parseLocale } from "../../notation/csv.ts";
import type { ChartAdvice, HandAdvice } from "../../report/advice/documents.ts";
import { pocketCard } from "../../report/advice/pocket-card.ts";
import type { OnProgress } from "../../solver/progress.ts";
import { InputError } from "../../support/input-error.ts";
import { chartInputs } from "../chart-inputs.ts";
import { commandFileNames, PAGE_FILE } from "../file-names.ts";
import type { Destination, FolderOptions } from "../folder.ts";
import { inNewFolder } from "../folder.ts";
import { offlinePage } from "../offline-page.ts";
import { checkChartPath, saveChart } from "../save-chart.ts";

/** What to advise on. `out` is the folder for a pocket card. */
export interface AdviseOptions extends AdviceOptions, FolderOptions {
  /** A file to save the best chart in. */
  readonly saveChart?: string;
}

/**
 * Finds the best chart against one opponent, or the exact odds of one hand. It writes only what it is asked to.
 * @throws {InputError} For a value that is not allowed, a carried pile or a file that is in the way, before any work.
 */
export async function adviseCommand(
  options: Omit<AdviseOptions, "out"> & Destination,
  onProgress?: OnProgress,
): Promise<ChartAdvice | HandAdvice> {
  const { saveChart: file, out, force, hand, seen } = options;
  const { files, inputs } = chartInputs();
  const matchup = readMatchup(options, files);
  const { side, opponent, rules } = matchup;
  const locale = parseLocale(options.locale);
  if (hand !== undefined) {
    if (file === undefined && out === undefined) return adviseOnHand(matchup, hand, seen, onProgress);
    throw new InputError(
      (named) =>
        `${named("hand")} writes no files. Leave it out to get a chart for ${named("saveChart")} or ${named("out")}.`,
    );
  }
  const chartPath = file === undefined ? file : checkChartPath(file, force, typeof out === "string" ? out : undefined);
  return inNewFolder({ ...options, inputs }, async (folder) => {
    folder?.checkRoomFor(commandFileNames("advise", locale));
    const advice = { ...adviseOnChart(matchup, onProgress), chart_file: file ?? null, folder: folder?.path ?? null };
    await folder?.replace({
      ...csvFiles(chartSheet(advice.chart, rules, side), locale),
      [PAGE_FILE]: offlinePage(pocketCard(advice, opponent)),
    });
    if (chartPath !== undefined) await saveChart(chartPath, advice.chart, rules, locale, side);
    return advice;
  });
}
