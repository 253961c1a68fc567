import { type Destination, Folder } from "../node/folder.ts";
import { offlinePage } from "../node/offline-page.ts";
import { PAGE_FILE } from "../node/outputs.ts";
import { drawPlot } from "../node/vega.ts";
import { csvFiles, type Files, parseLocale } from "../notation/csv.ts";
import { plotFiles } from "../output/downloads.ts";
import { parseSeed } from "../support/random.ts";
import { kwatroPage } from "./report/kwatro-page.ts";
import { kindsPlot, oddsPlot } from "./report/plots.ts";
import { linesSheet, oddsSheet } from "./report/tables.ts";
import { type Survey, surveyDeck } from "./survey.ts";

async function renderFiles(survey: Survey, locale: string | undefined): Promise<Files> {
  const kinds = await drawPlot("kinds", kindsPlot(survey.kwatros));
  const odds = await drawPlot("odds", oddsPlot(survey.odds));
  const sheets = { ...csvFiles(linesSheet(survey.kwatros), locale), ...csvFiles(oddsSheet(survey.odds), locale) };
  return {
    ...sheets,
    ...plotFiles([kinds, odds]),
    [PAGE_FILE]: offlinePage(kwatroPage(survey, { kinds, odds }, sheets)),
  };
}

/**
 * Counts Kwatro's lines, estimates its odds and writes the report.
 * @throws {InputError} For a seed, a locale or a folder that will not do, before any work.
 */
export async function kwatroCommand(
  options: Destination & { readonly seed?: number | string },
): Promise<{ survey: Survey; folder: string | undefined }> {
  const seed = parseSeed(options.seed);
  const locale = parseLocale(options.locale);
  const folder = Folder.forNew("kwatro", options);
  const survey = surveyDeck(seed);
  await folder?.replace(await renderFiles(survey, locale));
  return { survey, folder: folder?.path };
}
