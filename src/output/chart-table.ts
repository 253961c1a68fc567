// A strategy chart as HTML, which needs chart-table.css, and the words for its rows.

import { getFacts } from "../game/facts.ts";
import type { Action } from "../game/game.ts";
import type { Rules, Side } from "../game/rules.ts";
import type { ChartValue } from "../strategy/chart.ts";
import { html, type Markup } from "./html.ts";
import { type Band, shortChart } from "./short-chart.ts";

export function hasSoftHands(rules: Rules): boolean {
  return getFacts(rules).aceBonus > 0;
}

/** Gives `hard` or `soft`, or nothing under rules that have only one kind of hand. */
export function kindOfHand(soft: boolean, rules: Rules): string | null {
  if (!hasSoftHands(rules)) return null;
  return soft ? "soft" : "hard";
}

/** Names some totals, such as `hard 15-16`, or `15-16` where no hand is soft. */
export function totalsName(soft: boolean, totals: number | string, rules: Rules): string {
  return `${kindOfHand(soft, rules) ?? ""} ${totals}`.trim();
}

/** Says how an ace counts, which is needed to read a chart's rows. */
export function aceNote(rules: Rules): string {
  return hasSoftHands(rules)
    ? `A hand is soft while an ace in it counts ${rules.ace}, and otherwise hard.`
    : `An ace always counts ${rules.ace}.`;
}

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
