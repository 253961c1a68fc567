import type { Analysis } from "../../analysis/analysis.ts";
import type { Choice } from "../../analysis/question.ts";
import { OUTCOMES, type Outcome, playerWins } from "../../game/outcome.ts";
import { at } from "../../support/at.ts";
import { grouped } from "../../support/numbers.ts";
import { decidingRate, decimalsOf, EXACT_DECIMALS, interval, points } from "../text/figures.ts";
import { answerOf, certaintyOf, rivalsOf, seatSpread } from "../text/findings.ts";
import { someone } from "../text/naming.ts";
import { html, type Markup } from "./html.ts";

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

function runnerUp({ cells, players }: Analysis, choice: Choice): string | null {
  const best = at(cells, choice.cell);
  const [next] = cells
    .filter((cell) => cell.dealer === best.dealer && cell !== best && !choice.equal.includes(cell.player))
    .sort((a, b) => (b.exact ?? b.wins) - (a.exact ?? a.wins));
  if (!next) return null;
  const lead = `Next comes ${at(players, next.player).label}`;
  if (best.exact !== null) return `${lead}, ${points(best.exact - (next.exact ?? 0), EXACT_DECIMALS)} points behind.`;
  if (!next.gap || choice.tooClose.length > 0) return null;
  return `${lead}, ${points(next.gap.value, decimalsOf(next.gap))} points behind (95% interval ${interval(next.gap, "")}).`;
}

function reply(analysis: Analysis, cell: number): Markup {
  const choice = at(analysis.playerReplies, at(analysis.cells, cell).dealer);
  const dealer = someone("dealer", at(analysis.dealers, choice.against));
  const isOpen = choice.tooClose.length > 0;
  const sure = analysis.exact ? ", by the exact odds" : !isOpen && ", by more than chance explains";
  return html`The best reply to ${dealer} is ${!isOpen && "to "}<strong>${answerOf(analysis, choice)}</strong>${sure}.
${runnerUp(analysis, choice)} ${rivalsOf(analysis, choice).join(" ")}`;
}

function spread(analysis: Analysis, cell: number): Markup {
  return html`${seatSpread(analysis, cell)}`;
}

/** The parts of the page that tell of the cell in focus, by their elements' ids. The script writes them again. */
export const CELL_PARTS = { odds, endings, reply, spread } as const;
