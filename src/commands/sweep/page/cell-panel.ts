// What the page says of the chosen cell.

import { getFacts } from "../../../game/facts.ts";
import { OUTCOMES, type Outcome, playerWins } from "../../../game/outcome.ts";
import {
  EXACT_DECIMALS,
  formatInterval,
  formatPoints,
  formatRate,
  significantDecimals,
} from "../../../output/figures.ts";
import { html, type Markup } from "../../../output/html.ts";
import { describeSide } from "../../../output/naming.ts";
import { at } from "../../../support/at.ts";
import { formatNumber } from "../../../support/numbers.ts";
import type { Analysis, CellFigures } from "../analysis/analysis.ts";
import type { Choice } from "../analysis/question.ts";
import { exactGap, exactPoints } from "../plots/scene.ts";
import { describeAnswer, describeCertainty, describeRivals } from "../text/verdict.ts";
import { hasLineUps } from "./verdict-cards.ts";

const ENDINGS: Record<Outcome, string> = {
  player_21: "Player makes 21",
  player_five_cards: "Player holds five cards",
  dealer_bust: "Dealer goes bust",
  player_higher: "Player is higher",
  player_bust: "Player goes bust",
  dealer_21: "Dealer makes 21",
  dealer_five_cards: "Dealer holds five cards",
  dealer_higher: "Dealer is higher",
  tie: "A tie",
};

export function renderOdds(analysis: Analysis, cell: number): Markup {
  const figures = at(analysis.cells, cell);
  return html`${hasLineUps(analysis) ? "The seats together win" : "The player wins"} <strong>${formatRate(figures)}</strong> of games. <small>${describeCertainty(figures)}</small>`;
}

/** The ways in which a game can end under the rules, as a table with bars: the player's wins, and then the dealer's. */
export function renderEndings(analysis: Analysis, cell: number): Markup {
  const { games, counts, chances, estimate, player, dealer } = at(analysis.cells, cell);
  const shares = estimate ? counts.map((count) => count / games) : (chances ?? counts);
  const decimals = estimate ? significantDecimals(estimate) : EXACT_DECIMALS;
  const facts = getFacts(analysis.rules);
  const rowsOf = (side: "player" | "dealer"): Markup[] =>
    OUTCOMES.flatMap((outcome, index) => {
      if (playerWins(outcome, analysis.rules) !== (side === "player")) return [];
      if (outcome === `${side}_five_cards` && facts[side].winningCards === Infinity) return [];
      const width = ((100 * at(shares, index)) / Math.max(...shares)).toFixed(1);
      return html`<tr><th scope="row">${ENDINGS[outcome]}</th>
<td class="bar"><span class="${side}" style="width:${width}%"></span></td>
<td>${formatPoints(at(shares, index), decimals)}%</td>${estimate && html`<td class="count">${formatNumber(at(counts, index))}</td>`}</tr>`;
    });
  const [who, against] = [at(analysis.players, player), at(analysis.dealers, dealer)];
  return html`<table class="endings">
<caption>How the ${estimate ? "simulated games ended" : "games end"}<small>For ${describeSide("player", who)} against ${describeSide("dealer", against)}</small></caption>
<tbody>${rowsOf("player")}</tbody><tbody>${rowsOf("dealer")}</tbody></table>
<p class="caption">The blue endings are the player's wins, and but for rounding add up to the ${estimate ? "simulated" : "exact"} win rate. The orange ones are the dealer's.</p>`;
}

function runnerUp(analysis: Analysis, choice: Choice): string | null {
  const best = at(analysis.cells, choice.cell);
  const behind = (cell: CellFigures): number => exactGap(analysis, cell) ?? cell.gap?.value ?? 0;
  const [next] = analysis.cells
    .filter((cell) => cell.dealer === best.dealer && cell !== best && !choice.equal.includes(cell.player))
    .sort((a, b) => behind(a) - behind(b));
  if (!next || choice.tooClose.length > 0 || choice.asGood.length > 0) return null;
  const lead = `Next comes ${at(analysis.players, next.player).label}`;
  const exact = exactGap(analysis, next);
  const simulated = next.gap && `${formatPoints(next.gap.value, significantDecimals(next.gap))}`;
  const doubt = next.gap && `(95% interval ${formatInterval(next.gap, "")})`;
  if (exact === null) return simulated && `${lead}, ${simulated} points behind in the simulation ${doubt}.`;
  return `${lead}, ${exactPoints(exact)} points behind.${simulated ? ` That gap is exact; the simulation gave ${simulated} ${doubt}.` : ""}`;
}

/** The best reply to the cell's dealer, how sure that is, and who comes next. */
export function renderReply(analysis: Analysis, cell: number): Markup {
  const choice = at(analysis.playerReplies, at(analysis.cells, cell).dealer);
  const dealer = describeSide("dealer", at(analysis.dealers, choice.against));
  const isOpen = choice.tooClose.length > 0;
  const isAhead = !isOpen && choice.equal.length + choice.asGood.length === 0;
  const sure = analysis.exact ? ", by the exact odds" : isAhead && ", by more than chance explains";
  return html`Of the strategies tried, the best reply to ${dealer} is ${!isOpen && at(analysis.players, choice.strategy).kind !== "lineup" && "to "}<strong>${describeAnswer(analysis, choice)}</strong>${sure}.
${describeRivals(analysis, choice).join(" ")} ${runnerUp(analysis, choice)}`;
}
