// What the page says of the chosen cell.

import type { Side } from "../../game/rules.ts";
import { formatInterval, formatPoints, formatRate, significantDecimals } from "../../output/figures.ts";
import { html, type Markup } from "../../output/html.ts";
import { describeSide } from "../../output/naming.ts";
import { at } from "../../support/at.ts";
import { formatNumber } from "../../support/numbers.ts";
import type { Analysis, CellFigures } from "../analysis/analysis.ts";
import type { Choice } from "../analysis/question.ts";
import { listEndings } from "../plots/endings.ts";
import { exactGap, exactPoints } from "../plots/scene.ts";
import { describeAnswer, describeCertainty, describeRivals } from "../text/verdict.ts";
import { hasLineUps } from "./verdict-cards.ts";

export function renderOdds(analysis: Analysis, cell: number): Markup {
  const figures = at(analysis.cells, cell);
  return html`${hasLineUps(analysis) ? "The seats together win" : "The player wins"} <strong>${formatRate(figures)}</strong> of games. <small>${describeCertainty(figures)}</small>`;
}

/** The endings as a table with bars. */
export function renderEndings(analysis: Analysis, cell: number): Markup {
  const { title, pair, endings } = listEndings(analysis, cell);
  const longest = Math.max(...endings.map(({ share }) => share));
  const rows = (side: Side): Markup[] =>
    endings
      .filter(({ winner }) => winner === side)
      .map(
        ({ ending, share, text, count }) => html`<tr><th scope="row">${ending}</th>
<td class="bar"><span class="${side}" style="width:${((100 * share) / longest).toFixed(1)}%"></span></td>
<td>${text}</td>${count !== null && html`<td class="count">${formatNumber(count)}</td>`}</tr>`,
      );
  return html`<table class="endings">
<caption>${title}<small>${pair}</small></caption>
<tbody>${rows("player")}</tbody><tbody>${rows("dealer")}</tbody></table>
<p class="caption">The blue endings are the player's wins, and but for rounding add up to the ${at(analysis.cells, cell).estimate ? "simulated" : "exact"} win rate. The orange ones are the dealer's.</p>`;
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
