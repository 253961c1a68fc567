import type { Analysis } from "../../analysis/analysis.ts";
import { OUTCOMES, type Outcome, playerWins } from "../../game/outcome.ts";
import { at } from "../../support/at.ts";
import { grouped } from "../../support/numbers.ts";
import { decidingRate, decimalsOf, EXACT_DECIMALS, points } from "../figures.ts";
import { certaintyOf, rivalsOf } from "../findings.ts";
import { html, type Markup } from "../html.ts";
import { advice, someone } from "../naming.ts";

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

function odds(analysis: Analysis, cell: number): Markup {
  const figures = at(analysis.cells, cell);
  return html`The player wins <strong>${decidingRate(figures)}</strong> of games. ${certaintyOf(figures)}`;
}

function endings(analysis: Analysis, cell: number): Markup {
  const { counts, chances, estimate, player, dealer } = at(analysis.cells, cell);
  const shares = estimate ? counts.map((count) => count / analysis.games) : (chances ?? counts);
  const decimals = estimate ? decimalsOf(estimate) : EXACT_DECIMALS;
  const rowsOf = (side: "player" | "dealer"): Markup[] =>
    OUTCOMES.flatMap((outcome, index) => {
      if (playerWins(outcome, analysis.rules) !== (side === "player")) return [];
      const width = ((100 * at(shares, index)) / Math.max(...shares)).toFixed(1);
      return html`<tr><th scope="row">${ENDINGS[outcome]}</th>
<td class="bar"><span class="${side}" style="width:${width}%"></span></td>
<td>${points(at(shares, index), decimals)}%</td>${estimate && html`<td class="count">${grouped(at(counts, index))}</td>`}</tr>`;
    });
  const [who, against] = [at(analysis.players, player), at(analysis.dealers, dealer)];
  return html`<table class="endings">
<caption>How the games ${estimate ? "ended" : "end"}<small>For ${someone("player", who)} against ${someone("dealer", against)}</small></caption>
<tbody>${rowsOf("player")}</tbody><tbody>${rowsOf("dealer")}</tbody></table>`;
}

function reply(analysis: Analysis, cell: number): Markup {
  const choice = at(analysis.playerReplies, at(analysis.cells, cell).dealer);
  const dealer = someone("dealer", at(analysis.dealers, choice.against));
  const best = html`to <strong>${advice(at(analysis.players, choice.strategy))}</strong>`;
  const answer = choice.tooClose.length > 0 ? html`<strong>too close to call</strong>` : best;
  const sure = analysis.exact
    ? ", by the exact odds"
    : choice.tooClose.length === 0 && ", by more than chance explains";
  return html`The best reply to ${dealer} is ${answer}${sure}. ${rivalsOf(analysis, choice).join(" ")}`;
}

/** The parts of the page that tell of the cell in focus, by their elements' ids. The script writes them again. */
export const CELL_PARTS = { odds, endings, reply } as const;
