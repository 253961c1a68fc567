import { opposite, type Rules, type Side } from "../../game/rules.ts";
import type { Files } from "../../notation/csv.ts";
import { aceNote, chartTable, hasSoftHands } from "../../output/chart-table.ts";
import { downloadLink } from "../../output/downloads.ts";
import { decimalsToTell, formatPercent, formatPoints } from "../../output/figures.ts";
import { html, type Markup, type Page } from "../../output/html.ts";
import { capitalise } from "../../output/naming.ts";
import { describePays } from "../../output/pays.ts";
import type { Matchup } from "../../solver/advice.ts";
import type { Strategy } from "../../strategy/strategy.ts";
import { VERSION } from "../../support/version.ts";
import type { ChartAdvice } from "./advice-result.ts";
import { cardHeader, foldedCard, ruleList } from "./card-parts.ts";
import {
  describeMoney,
  describeOwnGuarantee,
  firstCards,
  formatGain,
  type Measure,
  waysToPlay,
} from "./own-figures.ts";
import { describeOpponent } from "./phrases.ts";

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

/** Says what each end of a game pays. */
function paysNote(advice: ChartAdvice): string {
  const special = describePays(advice);
  if (special === "") return "Even money: a win pays 1 for a stake of 1.";
  const tie = advice.pays.tie === 0 ? " So a tie returns the stake, whoever wins it." : "";
  return `For the player's stake of 1: ${special}.${tie} Any other win pays 1.`;
}

/** Draws what the chart wins or gains, beside the other ways to play and by the first card. */
function cardFigures(advice: ChartAdvice, measure: Measure): Markup {
  const isMoney = measure === "money";
  const ways = waysToPlay(advice, measure);
  const decimals = decimalsToTell(ways.map(([, figure]) => figure));
  const rows = ways.map(
    ([way, figure]) =>
      html`<div><dt>${way}</dt><dd>${isMoney ? formatGain(figure, decimals) : formatPercent(figure)}</dd></div>\n`,
  );
  const firsts = firstCards(advice, measure).map(
    ({ card, figure }) => html`<li><b>${card}</b> ${isMoney ? formatGain(figure, 0) : formatPoints(figure, 1)}</li>`,
  );
  const caption = isMoney ? "Your gain" : "The percentage that you win";
  return html`<dl>
${rows}</dl>
<ul class="first-cards" aria-label="By the first card">${firsts}</ul><p class="note">${caption} with this chart, by ${advice.side === "player" ? "your" : "the player's"} first card.</p>
<p class="note">${isMoney ? paysNote(advice) : describeOwnGuarantee(advice)}</p>`;
}

/**
 * Draws the card alone, for any page that has pocket-card.css: the chart, its odds, the opponent and the rules.
 * @param level The level of its title's heading.
 */
export function adviceCard(
  advice: ChartAdvice,
  opponent: Strategy,
  level: 1 | 2 = 2,
  measure: Measure = "wins",
): Markup {
  const { rules, side } = advice;
  const heading = (text: string): Markup => html`<h${level + 1} class="topic">${text}</h${level + 1}>`;
  const front = html`${cardHeader(cardTitle(advice), `against ${describeOpponent(advice)}`, level)}
${chartTable(advice.chart, side, rules)}
<p class="note">${aceNote(rules)}${advice.seen?.length ? ` Out of the pile: ${advice.seen.join(" ")}.` : ""}</p>
<p class="money">${describeMoney(advice, measure)}</p>
<p class="note">${side === "player" ? "You stake when you have seen your" : "A player stakes after seeing the"} first card.${describePays(advice) && ` ${capitalise(describePays(advice))}.`}</p>`;
  const back = html`${heading(measure === "money" ? "Your gain for every 100, at flat stakes" : "Games that you win")}
${cardFigures(advice, measure)}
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
export function pocketCard(advice: ChartAdvice, { opponent, pays }: Matchup, sheets: Files): Page {
  const links = Object.entries(sheets).map(([file, text]) => downloadLink(file, text));
  const body = html`<main class="card-page">
${adviceCard(advice, opponent, 1, pays ? "money" : "wins")}
<p class="how">Print this page, cut along the border and fold the card in the middle. Save the strategy chart for a spreadsheet: ${links}</p>
</main>`;
  return {
    title: `Tjugoett: ${cardTitle(advice).toLowerCase()} against ${describeOpponent(advice)}`,
    body,
    styles: ["chart-table", "pocket-card"],
  };
}
