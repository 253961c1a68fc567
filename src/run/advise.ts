import { chartSheet, checkChartPath, saveChart } from "../files/chart/write-chart.ts";
import { csvFiles, localeOf } from "../files/csv.ts";
import { type Destination, type FolderOptions, inNewFolder } from "../files/folder.ts";
import { type RulesOption, rulesOf } from "../files/rules-file.ts";
import { readStrategy } from "../files/strategies.ts";
import { readPosition } from "../game/position.ts";
import {
  type ChartAdvice,
  chartAdvice,
  type HandAdvice,
  handAdvice,
  type Opponent,
} from "../report/advice/documents.ts";
import { pocketCard } from "../report/advice/pocket-card.ts";
import { bestPlay, handOdds } from "../solver/advice.ts";
import { checkSolvable } from "../solver/pile.ts";
import { InputError } from "../support/input-error.ts";

/** The dealer that advice is for unless another is named: the safest threshold under the default rules. */
export const DEFAULT_DEALER = 16;

/** What to advise on. `out` is the folder for a pocket card. */
export interface AdviseOptions extends FolderOptions {
  /** A threshold, `chase` or the path of a chart. */
  readonly dealer?: string | number;
  readonly rules?: RulesOption;
  /** The cards held, such as `"A 5"`. With them the advice is on that hand, and without them it is a chart. */
  readonly hand?: string;
  /** Other cards that are out of the pile. */
  readonly seen?: string;
  /** A file to save the best chart in. */
  readonly saveChart?: string;
}

type Options = Omit<AdviseOptions, "out"> & Destination;

function adviseOnHand(opponent: Opponent, hand: string, options: Options): HandAdvice {
  if (options.saveChart !== undefined || options.out !== undefined) {
    throw new InputError("--hand writes no files. Leave it out to get a chart for --save-chart, --out or --open.");
  }
  const position = readPosition(String(hand), String(options.seen ?? ""), opponent.rules);
  return handAdvice(opponent, position, handOdds(position.hand, position.seen, opponent.dealer, opponent.rules));
}

function adviseOnChart(opponent: Opponent, options: Options, locale?: string): Promise<ChartAdvice> {
  const { dealer, rules } = opponent;
  const { saveChart: file, out, force } = options;
  if (options.seen !== undefined) throw new InputError('--seen needs a hand to advise on, such as --hand "7 8".');
  if (file !== undefined) checkChartPath(file, force, typeof out === "string" ? out : undefined);
  return inNewFolder(options, async (folder) => {
    const play = bestPlay(dealer, rules);
    const advice = chartAdvice(opponent, play, { chart_file: file ?? null, folder: folder?.path ?? null });
    await folder?.replace({
      ...csvFiles(chartSheet(play.chart, rules), locale),
      "report.html": pocketCard(advice, dealer),
    });
    if (file !== undefined) await saveChart(file, play.chart, rules, locale);
    return advice;
  });
}

/**
 * Finds the best chart against a dealer, or the exact odds of one hand. It writes only what it is asked to.
 * @param options The values of the command's flags.
 * @returns The document that `advise --json` prints.
 * @throws {InputError} For a value that is not allowed, a carried pile or a file that is in the way, before any work.
 */
export async function runAdvise(options: Options): Promise<ChartAdvice | HandAdvice> {
  const rules = rulesOf(options.rules);
  checkSolvable(rules);
  const opponent = { rules, dealer: readStrategy(options.dealer ?? DEFAULT_DEALER, "dealer", rules) };
  const locale = localeOf(options.locale);
  return options.hand === undefined
    ? adviseOnChart(opponent, options, locale)
    : adviseOnHand(opponent, options.hand, options);
}
