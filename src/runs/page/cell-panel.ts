// What the page says of the chosen cell.

import { formatInterval, formatPercent, formatPoints, formatRate, significantDecimals } from "../../output/figures.ts";
import { html, type Markup } from "../../output/html.ts";
import { describeSide } from "../../output/naming.ts";
import { at } from "../../support/at.ts";
import { pluralise } from "../../support/numbers.ts";
import type { Analysis } from "../analysis/analysis.ts";
import type { Choice } from "../analysis/question.ts";
import { decidingGap, describeCell, exactGap, exactPoints } from "../plots/scene.ts";
import { candidateCounts, describeAnswer, describeCertainty, describeRivals, isShownBest } from "../text/verdict.ts";
import { hasLineUps } from "./verdict-cards.ts";

export function renderOdds(analysis: Analysis, cell: number): Markup {
  const figures = at(analysis.cells, cell);
  return html`${hasLineUps(analysis) ? "The seats together win" : "The player wins"} <strong>${formatRate(figures)}</strong> of games. <small>${describeCertainty(figures)}</small>`;
}

/** Sets the chosen cell's simulated rate beside its exact one, where that is known. */
export function renderFound(analysis: Analysis, cell: number): Markup | null {
  const figures = at(analysis.cells, cell);
  const { estimate, exact, wins, games } = figures;
  if (!estimate) return null;
  const isHeld = exact !== null && estimate.low <= exact && exact <= estimate.high;
  const beside =
    exact !== null &&
    html`The exact rate is <strong>${formatPercent(exact)}</strong>, which lies ${isHeld ? "inside that interval" : "outside that interval. Chance alone does that to about one interval in twenty"}.`;
  return html`For ${describeCell(analysis, figures)}, the simulation gave ${pluralise(wins, "win")} in ${pluralise(games, "game")}: <strong>${formatPercent(estimate)}</strong>, with a 95% interval of ${formatInterval(estimate)}. ${beside}`;
}

function runnerUp(analysis: Analysis, choice: Choice): string | null {
  const best = at(analysis.cells, choice.cell);
  const [next] = analysis.cells
    .filter((cell) => cell.dealer === best.dealer && cell !== best && !choice.equal.includes(cell.player))
    .sort((a, b) => decidingGap(analysis, a) - decidingGap(analysis, b));
  if (!next || choice.tooClose.length > 0 || choice.asGood.length > 0) return null;
  const lead = `Next comes ${at(analysis.players, next.player).label}`;
  const exact = exactGap(analysis, next);
  const simulated = next.gap && `${formatPoints(next.gap.value, significantDecimals(next.gap))}`;
  const doubt = next.gap && `(95% interval ${formatInterval(next.gap, "")})`;
  if (exact === null) return simulated && `${lead}, ${simulated} points behind in the simulation ${doubt}.`;
  return `${lead}, ${exactPoints(exact)} points behind.${simulated ? ` That gap is exact; the simulation gave ${simulated} ${doubt}.` : ""}`;
}

/** Says how the best reply to one dealer goes with a verdict that names another strategy, or that is surer than the reply. */
function recallSafest(analysis: Analysis, reply: Choice): string | null {
  const safest = analysis.verdict.player;
  if (!safest || safest.tooClose.length > 0 || candidateCounts(analysis).dealer < 2) return null;
  if (isShownBest(reply, safest.strategy)) return null;
  const { label } = at(analysis.players, safest.strategy);
  return `That is against this one dealer. The safest is still ${label}, which goes by the worst case over the dealers.`;
}

/** Says on what grounds a reply is the best, if it is clear of its rivals. */
function describeGrounds({ exact }: Analysis, { tooClose, equal, asGood }: Choice): string {
  if (exact) return ", by the exact odds";
  return tooClose.length + equal.length + asGood.length === 0 ? ", by more than chance explains" : "";
}

/** Names the best reply to the cell's dealer, how sure that is, and who comes next. */
export function renderReply(analysis: Analysis, cell: number): Markup {
  const choice = at(analysis.playerReplies, at(analysis.cells, cell).dealer);
  const dealer = describeSide("dealer", at(analysis.dealers, choice.against));
  const isAction = choice.tooClose.length === 0 && at(analysis.players, choice.strategy).kind !== "lineup";
  return html`Of the strategies tried, the best reply to ${dealer} is ${isAction && "to "}<strong>${describeAnswer(analysis, choice)}</strong>${describeGrounds(analysis, choice)}.
${describeRivals(analysis, choice).join(" ")} ${runnerUp(analysis, choice)} ${recallSafest(analysis, choice)}`;
}
