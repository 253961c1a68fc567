import type { Action } from "../../game/game.ts";
import type { Rules, Side } from "../../game/rules.ts";
import { describeRules } from "../../notation/house-rules.ts";
import type { ChartValue } from "../../strategy/chart.ts";
import type { Strategy } from "../../strategy/strategy.ts";
import { VERSION } from "../../support/version.ts";
import { html, type Markup } from "../page/html.ts";
import type { Page } from "../page/page.ts";
import { percent } from "../text/figures.ts";
import { capitalised } from "../text/naming.ts";
import type { ChartAdvice } from "./documents.ts";
import { dealerOf, softNote, winRates } from "./phrases.ts";
import { type Band, shortChart } from "./short-chart.ts";

/** With more columns than this, only an action's first letter fits. */
const MOST_WORDS = 4;

const dashed = (span: string): string => span.replace("-", "–");

function chartTable(chart: ChartValue, side: Side, rules: Rules): Markup {
  const { columns, bands } = shortChart(chart, side, rules);
  const brief = columns.length > MOST_WORDS;
  const cell = (action: Action): Markup =>
    html`<td class="${action}">${brief ? html`<abbr title="${action}">${action.charAt(0)}</abbr>` : action}</td>`;
  const row = ({ soft, totals, actions }: Band): Markup =>
    html`<tr><th scope="row"><span>${soft ? "soft" : "hard"}</span> ${dashed(totals)}</th>${actions.map(cell)}</tr>\n`;
  const group = (soft: boolean): Markup =>
    html`<tbody>\n${bands.filter((band) => band.soft === soft).map(row)}</tbody>`;
  return html`<table class="chart ${side} ${brief && "brief"}">
<thead><tr><th scope="col">${brief ? "Cards held" : "Hand"}</th>${columns.map((span) => html`<th scope="col">${dashed(span)}${!brief && (span === "1" ? " card" : " cards")}</th>`)}</tr></thead>
${group(false)}${group(true)}
</table>
${brief && html`<p class="note">S is stand, and h is hit.</p>`}`;
}

function dealerSection(dealer: Strategy, rules: Rules): Markup {
  switch (dealer.kind) {
    case "threshold":
      return html`<p>Draws to a total of ${dealer.threshold} or more, soft or hard, and then stands.</p>`;
    case "chase":
      return html`<p>Sees your total, and draws until standing would win.</p>`;
    case "chart":
      return chartTable(dealer, "dealer", rules);
  }
}

/**
 * @param advice The best play.
 * @param dealer The dealer that it is for.
 * @returns A page with no script that prints as a card to cut out: the chart, its odds, the dealer and the rules.
 */
export function pocketCard(advice: ChartAdvice, dealer: Strategy): Page {
  const { rules } = advice;
  const against = `against ${dealerOf(advice)}`;
  const rates = winRates(advice).map(([way, rate]) => html`<div><dt>${way}</dt><dd>${percent(rate)}</dd></div>\n`);
  const ruleItems = describeRules(rules).map(({ text, changed }) =>
    changed
      ? html`<li><strong>${capitalised(text)}</strong> (house rule)</li>\n`
      : html`<li>${capitalised(text)}</li>\n`,
  );
  const body = html`<main>
<article class="side">
<header>
<p class="game">Tjugoett <span aria-hidden="true">♠ ♥ ♣ ♦</span></p>
<h1>When to stand</h1>
<p class="against">${against}</p>
</header>
${chartTable(advice.chart, "player", rules)}
<p class="note">${softNote(rules)}</p>
</article>
<article class="side back">
<h2>Games that you win</h2>
<dl>
${rates}</dl>
<h2>The dealer</h2>
${dealerSection(dealer, rules)}
<h2>The rules</h2>
<ul>
${ruleItems}</ul>
<footer>Exact odds for one player, by tjugoett ${VERSION}.</footer>
</article>
</main>
<p class="how">Print this page, cut along the border and fold the card in the middle. The chart is also in <a href="best-chart.csv">best-chart.csv</a>.</p>`;
  return { title: `Tjugoett: when to stand ${against}`, body, styles: ["pocket-card"] };
}
