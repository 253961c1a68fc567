// What the summary and the pocket card say of a chart's worth. A document holds the player's figures, but people are
// shown those of the side that is advised, so that more is always better.

import type { Rank } from "../../game/card.ts";
import { getFacts } from "../../game/facts.ts";
import type { Side } from "../../game/rules.ts";
import { formatPoints } from "../../output/figures.ts";
import { joinPhrases } from "../../output/naming.ts";
import type { FirstCardGain } from "../../solver/advice.ts";
import { gainFor } from "../../solver/decision-problem.ts";
import { isGain, toWorth } from "../../solver/payouts.ts";
import { formatNumber, sum } from "../../support/numbers.ts";
import type { ChartAdvice } from "./advice-result.ts";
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

/** Lists the side's own figure with each of the player's first cards. */
export function firstCards(advice: ChartAdvice, measure: Measure): { card: Rank; figure: number }[] {
  // Win rates are shown only at even money, where a gain's worth is a win rate.
  return advice.gains.by_first_card.map(({ card, gain }) => ({
    card,
    figure: ownFigure(measure === "money" ? gain : toWorth(gain), advice.side, measure),
  }));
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
  const ranges: Rank[][] = [];
  for (const card of chosen) {
    const before = all[all.indexOf(card) - 1];
    const range = ranges.find((cards) => before !== "A" && cards.at(-1) === before);
    if (range) range.push(card);
    else ranges.push([card]);
  }
  const names: string[] = ranges.flatMap((range) => (range.length < 3 ? range : `${range[0]}-${range.at(-1)}`));
  return joinPhrases(names, "or");
}

/**
 * Works out how many times as much a player must stake on the cards that gain as on the others, in order to break even.
 * It is rounded up, so that it is enough.
 */
function breakEvenRatio({ gains, rules, seen = [] }: ChartAdvice): number {
  const { pack, ranks } = getFacts(rules);
  const total = (cards: readonly FirstCardGain[]): number =>
    sum(cards.map(({ card, gain }) => gain * (pack.length / ranks.length - seen.filter((one) => one === card).length)));
  const good = gains.by_first_card.filter(({ gain }) => isGain(gain));
  const ratio = -total(gains.by_first_card.filter((first) => !good.includes(first))) / total(good);
  // What matters is how far it lies above 1, so that gets two digits.
  const scale = 10 ** Math.min(4, Math.max(0, 1 - Math.floor(Math.log10(ratio - 1))));
  return Math.ceil(scale * ratio) / scale;
}

/** Says which first cards are worth a high stake to the player, and how high it must be. */
function describeFirstCards(advice: ChartAdvice): string {
  const { side, gains } = advice;
  const all = gains.by_first_card.map(({ card }) => card);
  const good = gains.by_first_card.filter(({ gain }) => isGain(gain)).map(({ card }) => card);
  const isPlayer = side === "player";
  if (good.length === 0) return `No first card favours ${isPlayer ? "you" : "the player"}.`;
  if (good.length === all.length) return isPlayer ? "Stake high on any card." : "Every first card favours the player.";
  const cards = good.join() === "A" ? "an ace" : nameCards(good, all);
  const ratio = isGain(-gains.chart) ? `${formatNumber(breakEvenRatio(advice))} times as much` : undefined;
  if (isPlayer)
    return ratio ? `To break even, stake ${ratio} on ${cards} as on other cards.` : `Stake high on ${cards}.`;
  return ratio
    ? `But a player who stakes ${ratio} on ${cards} breaks even, and with more you lose.`
    : `A player who stakes high on ${cards} gains more.`;
}

/** Says what the chart gains or loses for its own side at flat stakes, and what stakes by the first card can change. */
export function describeMoney(advice: ChartAdvice, measure: Measure): string {
  const terms = measure === "money" ? "At flat stakes" : "At even money and flat stakes";
  return `${terms} you ${describeGain(gainFor(advice.side, advice.gains.chart))}. ${describeFirstCards(advice)}`;
}
