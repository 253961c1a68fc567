import { type Destination, FOLDER_OPTIONS, Folder, type FolderOptions } from "../../node/folder.ts";
import { chartInputs, withNoticeOption } from "../../node/local-files.ts";
import { offlinePage } from "../../node/offline-page.ts";
import { PAGE_FILE } from "../../node/outputs.ts";
import { parseWorkers } from "../../node/threads.ts";
import { drawPlot } from "../../node/vega.ts";
import { csvFiles, type Files, parseLocale } from "../../notation/csv.ts";
import { chartCopies } from "../../output/chart-copies.ts";
import { type DrawnPlot, plotFiles } from "../../output/downloads.ts";
import { paysArguments } from "../../output/pays.ts";
import { compileKernel, startRunner } from "../../runs/runners/pool.node.ts";
import { WATCH_OPTIONS } from "../../runs/sweep.ts";
import { copiesPath } from "../../runs/text/next-steps.ts";
import { countArgument, gridArguments } from "../../runs/text/repeat.ts";
import type { InFolder } from "../../runs/write-run.node.ts";
import { BLOCK_EVENINGS, EveningKernel } from "../../simulation/evening-kernel.ts";
import { THIS_FOLDER } from "../../support/shell.ts";
import { TYPES } from "../../support/validate-options.ts";
import {
  planEvenings,
  readEveningTerms,
  type StakedPlan,
  TABLE_OPTIONS,
  type TableOptions,
} from "./evening-options.ts";
import { eveningPage } from "./evening-page.ts";
import { EVENING_PLOTS, type EveningData, PLOT_WIDTH } from "./evening-plots.ts";
import { type EveningResult, eveningResult, eveningSheet, exactMeans } from "./evening-result.ts";
import { followEvenings, gatherBars } from "./pictures.ts";
import { countGames, type EveningWatch, playEvenings } from "./play-evenings.ts";

/** The options of {@link evening}. */
export interface EveningOptions extends TableOptions, EveningWatch, FolderOptions {
  /** The number of worker threads, which changes no figure. The default, and the most that are started, is one for each core. */
  readonly workers?: number | string;
}

function repeatArguments(plan: StakedPlan, locale: string | undefined): string[] {
  return [
    ...gridArguments(plan, copiesPath(THIS_FOLDER)),
    ...["--seats", String(plan.seats), "--rounds", String(plan.rounds), "--stakes", plan.stakesOption],
    ...paysArguments(plan),
    ...["--evenings", countArgument(plan.evenings), "--seed", String(plan.seed)],
    ...(locale === undefined ? [] : ["--locale", locale]),
  ];
}

async function eveningFiles(plan: StakedPlan, data: EveningData, locale: string | undefined): Promise<Files> {
  const plots: DrawnPlot[] = [];
  for (const [name, makeSpec] of Object.entries(EVENING_PLOTS)) {
    plots.push(await drawPlot(name, makeSpec(data, 0, PLOT_WIDTH)));
  }
  const sheets = csvFiles(eveningSheet(data.result), locale);
  const strategies = chartCopies(plan);
  const page = eveningPage(data, { plots, sheets, strategies, repeat: repeatArguments(plan, locale) });
  return { ...sheets, ...strategies, ...plotFiles(plots), [PAGE_FILE]: offlinePage(page) };
}

/**
 * Plays the evenings and writes their files.
 * @throws {InputError} For any option that is not allowed, before any work.
 */
export async function eveningCommand(
  options: Omit<EveningOptions, "out"> & Destination,
): Promise<InFolder<EveningResult>> {
  const { files, inputs } = chartInputs();
  const terms = readEveningTerms(options, files);
  const workers = Math.min(parseWorkers(options.workers), Math.ceil(terms.evenings / BLOCK_EVENINGS));
  const locale = parseLocale(options.locale);
  const folder = Folder.forNew("evening", { ...options, inputs }, { known: chartCopies(terms) });
  const plan = planEvenings(terms);
  const playing = playEvenings(plan, startRunner(plan, countGames(plan), workers), options);
  // This thread has time to spare while the workers start.
  const exact = exactMeans(plan);
  const purses = await playing;
  const result = eveningResult(plan, purses, exact);
  if (folder) {
    const courses = followEvenings(plan, new EveningKernel(compileKernel(), plan));
    const bars = purses.map(({ gains }) => gatherBars(plan, gains));
    await folder.replace(await eveningFiles(plan, { result, courses, bars }, locale));
  }
  return { ...result, folder: folder?.path ?? null };
}

/**
 * Simulates evenings at a table: what each seat and the bank gain, and what they must bring.
 * @param options The table, its stakes and its payouts. Files are written only if `out` is given.
 * @returns A row for each seat, and one for the bank.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export async function evening(options: EveningOptions = {}): Promise<InFolder<EveningResult>> {
  const types = { ...TABLE_OPTIONS, ...WATCH_OPTIONS, workers: TYPES.number, ...FOLDER_OPTIONS };
  return withNoticeOption(options, types, (valid) => eveningCommand(valid));
}
