import { type Destination, FOLDER_OPTIONS, Folder, type FolderOptions } from "../../node/folder.ts";
import { chartInputs, withNoticeOption } from "../../node/local-files.ts";
import { prepareFile } from "../../node/named-file.ts";
import { offlinePage } from "../../node/offline-page.ts";
import { PAGE_FILE } from "../../node/outputs.ts";
import type { CardList } from "../../notation/cards.ts";
import { chartSheet } from "../../notation/chart/write-chart.ts";
import { csvFiles, csvText, parseLocale } from "../../notation/csv.ts";
import type { OnProgress } from "../../solver/progress.ts";
import { InputError } from "../../support/input-error.ts";
import { TYPES } from "../../support/validate-options.ts";
import type { ChartAdvice, HandAdvice } from "./advice-result.ts";
import { ADVICE_OPTIONS, type AdviceOptions, adviseOnChart, adviseOnHand, readMatchup } from "./advise.ts";
import { pocketCard } from "./pocket-card.ts";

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
  const { side, rules } = matchup;
  const locale = parseLocale(options.locale);
  if (hand !== undefined) {
    if (file === undefined && out === undefined) return adviseOnHand(matchup, hand, seen, onProgress);
    throw new InputError(
      (named) =>
        `${named("hand")} writes no files. Leave it out to get a chart for ${named("saveChart")} or ${named("out")}.`,
    );
  }
  if (file !== undefined && (file.trim() === "" || /[/\\]$/.test(file))) {
    throw new InputError((named) => `${named("saveChart")} needs the name of a file, such as best.csv.`);
  }
  const newFolder = typeof out === "string" ? out : undefined;
  const save = file === undefined ? undefined : prepareFile(file, force, newFolder);
  const folder = Folder.forNew("advise", { ...options, inputs });
  const advice = adviseOnChart(matchup, onProgress);
  const sheet = chartSheet(advice.chart, rules, side);
  const sheets = csvFiles(sheet, locale);
  await folder?.replace({ ...sheets, [PAGE_FILE]: offlinePage(pocketCard(advice, matchup, sheets)) });
  await save?.(csvText(sheet, locale));
  return { ...advice, chart_file: file ?? null, folder: folder?.path ?? null };
}

/**
 * Finds the best chart against a dealer or a `player`, or with `hand` the exact odds of standing and of hitting.
 * @param options What to advise on. Files are written only if `out` or `saveChart` is given.
 * @returns The advice.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export function advise(options: AdviseOptions & { readonly hand: CardList }): Promise<HandAdvice>;
export function advise(options?: AdviseOptions & { readonly hand?: undefined }): Promise<ChartAdvice>;
export function advise(options?: AdviseOptions): Promise<ChartAdvice | HandAdvice>;
export async function advise(options: AdviseOptions = {}): Promise<ChartAdvice | HandAdvice> {
  return withNoticeOption(options, { ...ADVICE_OPTIONS, saveChart: TYPES.text, ...FOLDER_OPTIONS }, (valid) =>
    adviseCommand(valid),
  );
}
