import type { Rules } from "../../../game/rules.ts";
import type { Score } from "../../../game/score.ts";
import { MAX_CHART_BYTES, readChart } from "../../../notation/chart/read-chart.ts";
import { chartSheet } from "../../../notation/chart/write-chart.ts";
import { csvText } from "../../../notation/csv.ts";
import { MEGABYTE } from "../../../notation/text.ts";
import { NO_FILES } from "../../../options/user-files.ts";
import { html } from "../../../output/html.ts";
import { ruleTags } from "../../../output/rule-tags.ts";
import {
  type CellCost,
  cellCosts,
  computeGuarantee,
  computeWinRate,
  gainsByFirstCard,
} from "../../../solver/advice.ts";
import { toGain } from "../../../solver/payouts.ts";
import { checkSolvable } from "../../../solver/pile.ts";
import { otherSights, solveWholeGame } from "../../../solver/whole-game.ts";
import { type ChartValue, getChoices } from "../../../strategy/chart.ts";
import { handName } from "../../../strategy/strategy.ts";
import { InputError, printable } from "../../../support/input-error.ts";
import type { ChartAdvice } from "../../advise/advice-result.ts";
import { advise, readMatchup } from "../../advise/advise.ts";
import { adviceCard } from "../../advise/pocket-card.ts";
import { equilibriumCard } from "../../equilibrium/equilibrium-page.ts";
import { equilibriumResult } from "../../equilibrium/equilibrium-result.ts";
import { describeTerms, headline } from "../../equilibrium/equilibrium-text.ts";
import { ANY_HAND, playable, wholeChart } from "../my-chart.ts";
import { readBytes, type SharedFile } from "./shared-file.ts";

/** A chart that is the reader's, or none as yet. */
type Mine = ChartValue | undefined;

export function playerChoices(rules: Rules): readonly Score[] {
  return getChoices("player", rules);
}

export function rateChart(rules: Rules, dealer: string, mine: Mine): { winRate: number; costs: CellCost[] } {
  const chart = playable(mine, rules);
  const matchup = readMatchup({ rules, dealer }, NO_FILES);
  return { winRate: computeWinRate(chart, matchup), costs: cellCosts(chart, matchup) };
}

export function chartGuarantee(rules: Rules, mine: Mine): number {
  checkSolvable(rules);
  return computeGuarantee(playable(mine, rules), { side: "player", rules });
}

export function bestChart(rules: Rules, dealer: string): Promise<ChartAdvice> {
  return advise({ rules, dealer });
}

/** Renders the reader's chart on the card that `advise` makes, as markup. */
export async function pocketCard(rules: Rules, dealer: string, mine: Mine): Promise<string> {
  const chart = playable(mine, rules);
  const matchup = readMatchup({ rules, dealer }, NO_FILES);
  const best = await bestChart(rules, dealer);
  const winRate = computeWinRate(chart, matchup);
  const figures = {
    chart_win_rate: winRate,
    chart_guarantee: chartGuarantee(rules, mine),
    gains: { ...best.gains, chart: toGain(winRate), by_first_card: gainsByFirstCard(chart, matchup.opponent, matchup) },
  };
  return adviceCard({ ...best, chart, ...figures }, matchup.opponent).text;
}

/** Solves for the player's equilibrium chart, and renders both sides' charts on a card under the game's value. */
export async function equilibriumCharts(rules: Rules): Promise<{ chart: ChartValue; card: string }> {
  checkSolvable(rules);
  // The card has no rows for what else the dealer might see, so those are not solved.
  const result = equilibriumResult(solveWholeGame(rules, "nothing", undefined, otherSights("nothing")));
  const card = html`<p><strong>${headline(result)}</strong> ${describeTerms(result)}</p>${equilibriumCard(result)}
<p class="rules">Rules ${ruleTags(rules)}</p>`;
  return { chart: result.player_chart, card: card.text };
}

/** Writes the CSV file that `--player` reads, with a row for any hand, so that it holds under any rules. */
export function chartFile(rules: Rules, mine: Mine, locale: string | undefined): string {
  return csvText(chartSheet(wholeChart(mine), rules), locale);
}

/** Reads a file as `--player` does, with a sentence for each line that was skipped, and keeps the rows that other rules need. */
export async function readChartFile(
  rules: Rules,
  name: string,
  file: SharedFile,
): Promise<{ chart: ChartValue; notices: string[] }> {
  const bytes = await readBytes(file, 0, MAX_CHART_BYTES + 1);
  if (bytes.length > MAX_CHART_BYTES) {
    throw new InputError(`${printable(name)} is over the limit of ${MAX_CHART_BYTES / MEGABYTE} MB.`);
  }
  const notices: string[] = [];
  const read = readChart(name, bytes, "mine", "player", rules, (notice) => notices.push(notice), ANY_HAND);
  return {
    chart: wholeChart(
      read,
      ANY_HAND.filter((hand) => handName(hand) in read.rows),
    ),
    notices,
  };
}
