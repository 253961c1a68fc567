import type { Rules, Side } from "../../game/rules.ts";
import type { Files } from "../../notation/csv.ts";
import { aceNote, chartTable, hasSoftHands } from "../../output/chart-table.ts";
import { downloadLink } from "../../output/downloads.ts";
import { formatPercent, formatPoints } from "../../output/figures.ts";
import { html, type Markup, type Page } from "../../output/html.ts";
import type { Matchup } from "../../solver/advice.ts";
import { opposite } from "../../solver/best-reply.ts";
import type { Strategy } from "../../strategy/strategy.ts";
import { VERSION } from "../../support/version.ts";
import type { ChartAdvice } from "./advice-result.ts";
import { cardHeader, foldedCard, ruleList } from "./card-parts.ts";
import { describeGuarantee, describeOpponent, winRates } from "./phrases.ts";

function howItPlays(strategy: Strategy, side: Side, rules: Rules): Markup {
  switch (strategy.kind) {
    case "threshold":
      return html`<p>Draws to a total of ${strategy.threshold} or more${hasSoftHands(rules) && ", soft or hard"}, and then stands.</p>`;
    case "chase":
      return html`<p>Sees your total, and draws until standing would win.</p>`;
    case "chart":
      return chartTable(strategy, side, rules);
  }
}

const cardTitle = ({ side }: ChartAdvice): string => (side === "player" ? "When to stand" : "When to stand as dealer");

/**
 * Draws the card alone, for any page that has pocket-card.css: the chart, its odds, the opponent and the rules.
 * @param level The level of its title's heading.
 */
export function adviceCard(advice: ChartAdvice, opponent: Strategy, level: 1 | 2 = 2): Markup {
  const { rules, side } = advice;
  const rates = winRates(advice).map(
    ([way, rate]) => html`<div><dt>${way}</dt><dd>${formatPercent(rate)}</dd></div>\n`,
  );
  const firsts = advice.by_first_card?.map(
    ({ card, win_rate: rate }) => html`<li><b>${card}</b> ${formatPoints(rate, 1)}</li>`,
  );
  const heading = (text: string): Markup => html`<h${level + 1} class="topic">${text}</h${level + 1}>`;
  const front = html`${cardHeader(cardTitle(advice), `against ${describeOpponent(advice)}`, level)}
${chartTable(advice.chart, side, rules)}
<p class="note">${aceNote(rules)}${advice.seen?.length ? ` Out of the pile: ${advice.seen.join(" ")}.` : ""}</p>`;
  const back = html`${heading(side === "player" ? "Games that you win" : "Games that the player wins")}
<dl>
${rates}</dl>
${firsts && html`<ul class="first-cards" aria-label="By the first card">${firsts}</ul><p class="note">This chart by your first card, in per cent.</p>`}
<p class="note">${describeGuarantee(side, advice.chart_guarantee)}</p>
${heading(`The ${opposite(side)}`)}
<div class="opponent">${howItPlays(opponent, opposite(side), rules)}</div>
${heading("The rules")}
${ruleList(rules)}
<footer>Exact odds for one player, by tjugoett ${VERSION}.</footer>`;
  return foldedCard(front, back);
}

/**
 * Makes a page with no script that prints as a card to cut out.
 * @param sheets The chart's CSV files. The page holds them, so that they can be saved even if it is mailed alone.
 */
export function pocketCard(advice: ChartAdvice, { opponent }: Matchup, sheets: Files): Page {
  const links = Object.entries(sheets).map(([file, text]) => downloadLink(file, text));
  const body = html`<main class="card-page">
${adviceCard(advice, opponent, 1)}
<p class="how">Print this page, cut along the border and fold the card in the middle. Save the strategy chart for a spreadsheet: ${links}</p>
</main>`;
  return {
    title: `Tjugoett: ${cardTitle(advice).toLowerCase()} against ${describeOpponent(advice)}`,
    body,
    styles: ["chart-table", "pocket-card"],
  };
}
