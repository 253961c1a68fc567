import { kwatroPage } from "../../kwatro/report/page.ts";
import { kindsPlot, oddsPlot } from "../../kwatro/report/plots.ts";
import { linesSheet, oddsSheet } from "../../kwatro/report/sheets.ts";
import { type Survey, surveyDeck } from "../../kwatro/survey.ts";
import { csvFiles, parseLocale } from "../../notation/csv.ts";
import { plotFiles } from "../../report/plots/plot-files.ts";
import type { Files } from "../../support/files.ts";
import { parseSeed } from "../../support/seed.ts";
import { commandFileNames, PAGE_FILE } from "../file-names.ts";
import { type Destination, inNewFolder } from "../folder.ts";
import { offlinePage } from "../offline-page.ts";
import { drawPlot } from "../vega.ts";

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
 * @param options The seed, if one is asked for, and where to write.
 * @returns What was found, and the folder if one was written.
 * @throws {InputError} For a seed, a locale or a folder that will not do, before any work.
 */
export async function kwatroCommand(
  options: Destination & { readonly seed?: number | string },
): Promise<{ survey: Survey; folder: string | undefined }> {
  const seed = parseSeed(options.seed);
  const locale = parseLocale(options.locale);
  return inNewFolder(options, async (folder) => {
    folder?.checkRoomFor(commandFileNames("kwatro", locale));
    const survey = surveyDeck(seed);
    await folder?.replace(await renderFiles(survey, locale));
    return { survey, folder: folder?.path };
  });
}
