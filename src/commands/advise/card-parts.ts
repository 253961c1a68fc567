// The parts of a pocket card. Each needs pocket-card.css, which styles nothing outside them.

import type { Action } from "../../game/game.ts";
import type { Rules, Side } from "../../game/rules.ts";
import { describeRules } from "../../notation/house-rules.ts";
import { type Content, html, type Markup } from "../../output/html.ts";
import { capitalise } from "../../output/naming.ts";
import type { ChartValue } from "../../strategy/chart.ts";
import { kindOfHand } from "./phrases.ts";
import { type Band, shortChart } from "./short-chart.ts";

/** With more columns than this, only an action's first letter fits. */
export const MAX_WORDS = 4;

const dashed = (span: string): string => span.replace("-", "–");

export function chartTable(chart: ChartValue, side: Side, rules: Rules): Markup {
  const { columns, bands } = shortChart(chart, side, rules);
  const brief = columns.length > MAX_WORDS;
  const cell = (action: Action): Markup =>
    html`<td class="${action}">${brief ? html`<abbr title="${action}">${action.charAt(0)}</abbr>` : action}</td>`;
  const row = ({ soft, totals, actions }: Band): Markup =>
    html`<tr><th scope="row"><span>${kindOfHand(soft, rules)}</span> ${dashed(totals)}</th>${actions.map(cell)}</tr>\n`;
  const groups = [false, true].map((soft) => bands.filter((band) => band.soft === soft));
  return html`<table class="chart ${side} ${brief && "brief"}">
<thead><tr><th scope="col">${brief ? "Cards held" : "Hand"}</th>${columns.map((span) => html`<th scope="col">${dashed(span)}${!brief && (span === "1" ? " card" : " cards")}</th>`)}</tr></thead>
${groups.map((group) => group.length > 0 && html`<tbody>\n${group.map(row)}</tbody>`)}
</table>
${brief && html`<p class="note">S is stand, and h is hit.</p>`}`;
}

export function ruleList(rules: Rules): Markup {
  const items = describeRules(rules).map(({ text, changed }) =>
    changed ? html`<li><strong>${capitalise(text)}</strong> (house rule)</li>\n` : html`<li>${capitalise(text)}</li>\n`,
  );
  return html`<ul>\n${items}</ul>`;
}

/** The top of a card's side. Its title is a heading of that level. */
export function cardHeader(title: string, below: string, level: 1 | 2): Markup {
  return html`<header>
<p class="game">Tjugoett <span aria-hidden="true">♠ ♥ ♣ ♦</span></p>
<h${level} class="title">${title}</h${level}>
<p class="against">${below}</p>
</header>`;
}

/** Two sides next to each other, to cut out and fold. */
export function foldedCard(front: Content, back: Content): Markup {
  return html`<div class="pocket-card">
<article class="side">
${front}
</article>
<article class="side back">
${back}
</article>
</div>`;
}
