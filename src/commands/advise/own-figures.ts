// What the summary and the pocket card say of a chart's worth. A document holds the player's figures, but people are
// shown those of the side that is advised, so that more is always better.

import type { Rank } from "../../game/card.ts";
import type { Side } from "../../game/rules.ts";
import { formatPoints } from "../../output/figures.ts";
import { joinPhrases } from "../../output/naming.ts";
import { gainFor } from "../../solver/decision-problem.ts";
import { evenMoney, toGain } from "../../solver/payouts.ts";
import { at } from "../../support/at.ts";
import type { AdviceTerms, ChartAdvice } from "./advice-result.ts";
import { describeGuarantee, formatBound } from "./phrases.ts";

/** What advice is shown in: games won, or money where payouts were given. */
export type Measure = "wins" | "money";

/** Turns the player's win rate or gain into that of a side. */
export function ownFigure(figure: number, side: Side, measure: Measure): number {
  if (measure === "money") return gainFor(side, figure);
  return side === "player" ? figure : 1 - figure;
}

/** Formats a gain on a stake of 1 as the gain on 100, with its sign. */
export function formatGain(gain: number, decimals: number): string {
  return `${isGain(gain) ? "+" : ""}${formatPoints(gain, decimals)}`;
}

/** Tells whether a gain is above 0 by more than rounding. */
const isGain = (gain: number): boolean => gain > 1e-12;

/** Lists the three ways to play, each with the side's own figure. The chart comes first. */
export function waysToPlay(advice: ChartAdvice, measure: Measure): (readonly [way: string, figure: number])[] {
  const { chart, threshold, perfect } =
    measure === "money"
      ? advice.gains
      : { chart: advice.chart_win_rate, threshold: advice.threshold_win_rate, perfect: advice.perfect_win_rate };
  const own = (figure: number): number => ownFigure(figure, advice.side, measure);
  return [
    ["This chart", own(chart)],
    [`The best threshold: stand on ${advice.threshold}`, own(threshold)],
    ["Perfect play, by the cards held", own(perfect)],
  ];
}

/** Lists a player's figure with each first card. A dealer has none. */
export function firstCards(advice: ChartAdvice, measure: Measure): { card: Rank; figure: number }[] {
  return measure === "money"
    ? (advice.gains.by_first_card ?? []).map(({ card, gain }) => ({ card, figure: gain }))
    : (advice.by_first_card ?? []).map(({ card, win_rate: rate }) => ({ card, figure: rate }));
}

/** Says in a sentence what share of games the chart is sure to win for its own side. */
export function describeOwnGuarantee({ side, chart_guarantee: rate }: ChartAdvice, decimals?: number): string {
  return side === "player"
    ? describeGuarantee(side, rate, "nothing", decimals)
    : `This chart wins at least ${formatBound(1 - rate, "lower", decimals)} against any player.`;
}

/** Words a gain on a stake of 1 as an amount of 100: in whole units, or to two digits if it is under 10. */
function describeGain(gain: number): string {
  if (!isGain(Math.abs(gain))) return "break even";
  const amount = 100 * Math.abs(gain);
  const rounded = amount >= 10 ? Math.round(amount) : Number(amount.toPrecision(2));
  const shown = amount < 0.01 ? "under 0.01" : rounded;
  return gain > 0 ? `gain ${shown} per 100 staked` : `lose ${shown} of every 100 staked`;
}

/** Names some of the cards of a list, and three or more in a row by their ends, as in `A, 2 or 6-9`. */
function nameCards(chosen: readonly Rank[], all: readonly Rank[]): string {
  const runs: Rank[][] = [];
  for (const card of chosen) {
    const before = all[all.indexOf(card) - 1];
    const run = runs.find((cards) => before !== "A" && cards.at(-1) === before);
    if (run) run.push(card);
    else runs.push([card]);
  }
  const names: string[] = runs.flatMap((run) => (run.length < 3 ? run : `${run[0]}-${run.at(-1)}`));
  return joinPhrases(names, "or");
}

function describeFirstCards(gains: readonly { card: Rank; gain: number }[]): string {
  const all = gains.map(({ card }) => card);
  const good = gains.filter(({ gain }) => isGain(gain)).map(({ card }) => card);
  if (good.length === 0) return "No first card favours you.";
  if (good.length === all.length) return "Stake high on any card.";
  return good.join() === "A" ? "Stake high only on an ace." : `Stake high on ${nameCards(good, all)}.`;
}

/** Says what the chart gains or loses for its own side, and which first cards are worth a high stake. */
export function describeMoney(advice: ChartAdvice, measure: Measure): string {
  // Beside win rates, the money comes from those very rates.
  const asGain = measure === "money" ? (gain: number): number => gain : toGain;
  const [, figure] = at(waysToPlay(advice, measure), 0);
  const result = `${measure === "money" ? "You" : "At even money you"} ${describeGain(asGain(figure))}.`;
  const firsts = firstCards(advice, measure).map((first) => ({ card: first.card, gain: asGain(first.figure) }));
  return firsts.length === 0 ? result : `${result} ${describeFirstCards(firsts)}`;
}

/** Lists the payouts that are not even money, such as `21 pays 2, a tie pays 0`. The text is empty if all are. */
export function describePays({ pays, rules }: AdviceTerms): string {
  const phrases = [
    pays[21] !== 1 && `21 pays ${pays[21]}`,
    pays.natural !== pays[21] && `two-card 21 pays ${pays.natural}`,
    pays["five-cards"] !== 1 && `five cards pay ${pays["five-cards"]}`,
    pays.tie !== evenMoney(rules).tie && (pays.tie < 0 ? "a tie costs 1" : `a tie pays ${pays.tie}`),
  ];
  return phrases.filter(Boolean).join(", ");
}
