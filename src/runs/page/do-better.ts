// The best strategy chart, and how it stands to the run's own answer.

import { chartSheet } from "../../notation/chart/write-chart.ts";
import { csvText } from "../../notation/csv.ts";
import { chartTable, hasSoftHands } from "../../output/chart-table.ts";
import { downloadLink } from "../../output/downloads.ts";
import { formatPercent, formatPoints, HEADLINE_DECIMALS } from "../../output/figures.ts";
import { html, type Markup } from "../../output/html.ts";
import { describeSide } from "../../output/naming.ts";
import { at } from "../../support/at.ts";
import type { Analysis, CellFigures } from "../analysis/analysis.ts";
import { ROUNDING } from "../analysis/question.ts";
import type { BestChart } from "../best-chart.ts";
import { verdictCell } from "../text/verdict.ts";

/** A smaller gain rounds to no games in 1,000, even with a decimal. */
const LEAST_GAIN = 0.00005;

/** Says how many more games in 1,000 the chart wins than a cell's player does, by the exact odds. */
function describeGain({ players }: Analysis, { exact, player }: CellFigures, { winRate }: BestChart): string {
  const { kind, label } = at(players, player);
  const own = kind === "threshold" ? `standing on ${label}` : label;
  const gain = winRate - (exact ?? 0);
  if (gain <= ROUNDING) return `no more than ${own} wins`;
  return `${gain < LEAST_GAIN ? "less than 0.1" : formatPoints(10 * gain, 1)} more games in 1,000 than ${own}`;
}

/** Gives the section's heading, and where the exact odds tell, what the chart gains over the run's answer and its best reply. */
function compareWithRun(analysis: Analysis, best: BestChart): { heading: string; gain?: string } {
  const answer = at(analysis.cells, verdictCell(analysis));
  if (analysis.seats > 1) return { heading: "A lone player's best strategy chart" };
  if (answer.exact === null) return { heading: "The best strategy chart" };
  const reply = at(analysis.cells, at(analysis.playerReplies, answer.dealer).cell);
  const isOther = (reply.exact ?? 0) - answer.exact > ROUNDING;
  const other = isOther ? `, and ${describeGain(analysis, reply, best)}, which suits this dealer better` : "";
  return {
    heading: best.winRate - answer.exact < LEAST_GAIN ? "The best strategy chart" : "Do better",
    gain: `That is ${describeGain(analysis, answer, best)}${other}.`,
  };
}

/** Shows the best chart against the verdict's dealer, with its win rate and how to read it. */
export function doBetterSection(analysis: Analysis, best: BestChart): Markup {
  const { rules, seats } = analysis;
  const { heading, gain } = compareWithRun(analysis, best);
  const rate = html`<strong>${formatPercent(best.winRate, HEADLINE_DECIMALS)}</strong>`;
  const soft =
    hasSoftHands(rules) &&
    html` A hand is <dfn>soft</dfn> while an ace in it counts ${rules.ace}, and otherwise <dfn>hard</dfn>.`;
  const sheet = csvText(chartSheet(best.chart, rules, "player"));
  return html`<section class="story" id="do-better"><h2>${heading}</h2>
<div class="words"><p>With this strategy chart ${seats > 1 ? "a player who is alone at the table wins" : "you win"} ${rate} of games against ${describeSide("dealer", best.dealer)}, by the exact odds. ${gain}</p>
<p class="lead">Find your total, and how many cards you hold. To <dfn>hit</dfn> is to take a card.${soft}</p></div>
<figure class="best-chart">${chartTable(best.chart, "player", rules)}
<figcaption class="save">Save as ${downloadLink("best-chart.csv", sheet)}</figcaption></figure></section>`;
}
