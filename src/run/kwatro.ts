import { csvFiles, localeOf } from "../files/csv.ts";
import { type Destination, inNewFolder } from "../files/folder.ts";
import { linesSheet, oddsSheet } from "../files/kwatro-sheets.ts";
import type { Files } from "../files/write.ts";
import { type Survey, surveyDeck } from "../kwatro/survey.ts";
import { chartFiles, drawChart } from "../report/chart-files.ts";
import { kindsChart, oddsChart } from "../report/kwatro/charts.ts";
import { kwatroPage } from "../report/kwatro/page.ts";
import { seedOf } from "../support/seed.ts";

async function filesOf(survey: Survey, locale: string | undefined): Promise<Files> {
  const kinds = await drawChart("kinds", kindsChart(survey.kwatros));
  const odds = await drawChart("odds", oddsChart(survey.odds));
  const sheets = { ...csvFiles(linesSheet(survey.kwatros), locale), ...csvFiles(oddsSheet(survey.odds), locale) };
  return { ...sheets, ...chartFiles([kinds, odds]), "report.html": kwatroPage(survey, { kinds, odds }, sheets) };
}

/**
 * Counts Kwatro's lines, estimates its odds and writes the report.
 * @param options The seed, if one is asked for, and where to write.
 * @returns What was found, and the folder if one was written.
 * @throws {InputError} For a seed, a locale or a folder that will not do, before any work.
 */
export async function runKwatro(
  options: Destination & { readonly seed?: number | string },
): Promise<{ survey: Survey; folder: string | undefined }> {
  const seed = seedOf(options.seed);
  const locale = localeOf(options.locale);
  return inNewFolder(options, async (folder) => {
    const survey = surveyDeck(seed);
    await folder?.replace(await filesOf(survey, locale));
    return { survey, folder: folder?.path };
  });
}
