// The best strategy chart, and how it stands to the run's own answer.

import { chartSheet } from "../../notation/chart/write-chart.ts";
import { csvText } from "../../notation/csv.ts";
import { chartTable, hasSoftHands } from "../../output/chart-table.ts";
import { downloadLink } from "../../output/downloads.ts";
import { formatPercent, formatPoints, HEADLINE_DECIMALS } from "../../output/figures.ts";
import { html, type Markup } from "../../output/html.ts";
import { describeSide } from "../../output/naming.ts";
import { at } from "../../support/at.ts";
import type { Analysis } from "../analysis/analysis.ts";
import { ROUNDING } from "../analysis/question.ts";
import type { BestChart } from "../best-chart.ts";
import { verdictCell } from "../text/verdict.ts";

/** Gives the section's heading, and a sentence on what the chart gains over the best reply of the run, where the exact odds tell. */
function compareWithReply(analysis: Analysis, { winRate }: BestChart): { heading: string; gain?: string } {
  const { dealer } = at(analysis.cells, verdictCell(analysis));
  const { exact, player } = at(analysis.cells, at(analysis.playerReplies, dealer).cell);
  if (analysis.seats > 1) return { heading: "A lone player's best strategy chart" };
  if (exact === null) return { heading: "The best strategy chart" };
  const { kind, label } = at(analysis.players, player);
  const own = kind === "threshold" ? `standing on ${label}` : label;
  if (winRate - exact <= ROUNDING)
    return { heading: "The best strategy chart", gain: `That is no more than ${own} wins.` };
  const more = formatPoints(10 * (winRate - exact), 1);
  const games = Number(more) > 0 ? more : "less than 0.1";
  return { heading: "Do better", gain: `That is ${games} more games in 1,000 than ${own}.` };
}

/** Shows the best chart against the verdict's dealer, with its win rate and how to read it. */
export function doBetterSection(analysis: Analysis, best: BestChart): Markup {
  const { rules, seats } = analysis;
  const { heading, gain } = compareWithReply(analysis, best);
  const rate = html`<strong>${formatPercent(best.winRate, HEADLINE_DECIMALS)}</strong>`;
  const soft =
    hasSoftHands(rules) &&
    html` A hand is <dfn>soft</dfn> while an ace in it counts ${rules.ace}, and otherwise <dfn>hard</dfn>.`;
  const sheet = csvText(chartSheet(best.chart, rules, "player"));
  return html`<section class="story" id="do-better"><h2>${heading}</h2>
<div class="words"><p>With this strategy chart ${seats > 1 ? "a player who is alone at the table wins" : "you win"} ${rate} of games against ${describeSide("dealer", best.dealer)}. ${gain}</p>
<p class="lead">Find your total, and how many cards you hold. To <dfn>hit</dfn> is to take a card.${soft}</p></div>
<figure class="best-chart">${chartTable(best.chart, "player", rules)}
<figcaption class="save">Save as ${downloadLink("best-chart.csv", sheet)}</figcaption></figure></section>`;
}
