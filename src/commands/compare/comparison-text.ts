// What the terminal and the page both say of a comparison.

import { describeRules } from "../../notation/house-rules.ts";
import { EXACT_DECIMALS, formatInterval, formatPoints, formatRate, significantDecimals } from "../../output/figures.ts";
import { at } from "../../support/at.ts";
import { pluralise } from "../../support/numbers.ts";
import {
  ambiguousLabels,
  type ComparedRun,
  type Comparison,
  differSignificantly,
  type Focus,
  getReadings,
  type Rate,
  type Reading,
  type SafestChoice,
} from "./comparison.ts";
import { runLabel, varyingSettings } from "./settings.ts";

/** A side's safest strategy, with a mark if it only leads. */
export function safestText(safest: SafestChoice | null): string {
  return safest ? `${safest.strategy.label}${safest.open ? "?" : ""}` : "–";
}

/** The dealer against whom the player's safest strategy has its worst case. */
export function toughestLabel({ player, dealers }: ComparedRun): string {
  return player ? at(dealers, player.cell % dealers.length).label : "–";
}

/** A figure, and how sure it is. */
export function rateTexts(rate: Rate | undefined, decimals = EXACT_DECIMALS): [rate: string, certainty: string] {
  if (!rate || (rate.exact === null && !rate.estimate)) return ["–", ""];
  return [formatRate(rate, decimals), rate.exact === null && rate.estimate ? formatInterval(rate.estimate) : "exact"];
}

/** Says how far the runs' figures lie apart, and whether that is more than chance. */
export function spreadSentence(entries: readonly ComparedRun[], focus: Focus, decimals = EXACT_DECIMALS): string {
  const settings = varyingSettings(entries);
  const readings = getReadings(entries, focus).sort((a, b) => a.value - b.value);
  const subject = focus
    ? `With ${focus.player} against ${focus.dealer}`
    : "With each run's safest strategy, in its worst case,";
  const chased = ({ dealer }: ComparedRun): string => (focus || dealer ? "" : ", against chase");
  const describe = (reading: Reading): string =>
    `${formatRate(reading.rate, decimals)} (${runLabel(settings, entries.indexOf(reading.entry))}${chased(reading.entry)})`;
  const [least, most] = [readings[0], readings.at(-1)];
  if (!least || !most) return focus ? "No run has a figure for this pair of strategies." : "No games are played yet.";
  if (least === most)
    return `${subject} the player wins ${describe(least)}. There is no other run's figure to compare it with.`;
  const isExact = readings.every(({ rate }) => rate.exact !== null);
  const isReal = differSignificantly(least, most, readings.length);
  if (isExact && !isReal)
    return `${subject} the player wins exactly ${formatRate(least.rate, decimals)} in ${readings.length === 2 ? "both" : `all ${readings.length}`} runs.`;
  const judgement = isExact
    ? "The figures are exact"
    : `That difference is ${isReal ? "more than chance explains" : "within chance"}`;
  return `${subject} the player wins from ${describe(least)} to ${describe(most)}. ${judgement}.`;
}

/** Says how a figure stands to the first run's. */
export function againstFirst(readings: readonly Reading[], reading: Reading): string {
  const first = at(readings, 0);
  if (reading === first) return "";
  const estimates = [first, reading].flatMap(({ rate }) => (rate.exact === null && rate.estimate) || []);
  const gap = formatPoints(
    reading.value - first.value,
    Math.min(EXACT_DECIMALS, ...estimates.map(significantDecimals)),
  );
  const chance = estimates.length > 0 && !differSignificantly(first, reading, readings.length);
  return `${Number(gap) > 0 ? "+" : ""}${gap}${chance ? ", within chance" : ""}`;
}

/** What is unfinished, if anything. */
export function partialSentence({ entries, missing }: Comparison): string | undefined {
  const partial = entries.filter((entry) => entry.partial).length;
  const parts = [
    ...(partial > 0
      ? [`${pluralise(partial, "run")} marked * ${partial > 1 ? "are" : "is"} unfinished or only a shard`]
      : []),
    ...(missing > 0 ? [`${pluralise(missing, "run")} ${missing > 1 ? "are" : "is"} not begun`] : []),
  ];
  return parts.length > 0 ? `${parts.join(", and ")}.` : undefined;
}

/** What a reader should know before drawing a conclusion. */
export function caveats(entries: readonly ComparedRun[]): string[] {
  const grids = new Set(entries.map(({ players, dealers }) => JSON.stringify([players, dealers])));
  const seeds = entries.flatMap(({ seed, cells }) => (seed !== null && cells[0]?.exact === null ? seed : []));
  const labels = ambiguousLabels(entries);
  return [
    entries.some(({ player, dealer }) => player?.open || dealer?.open) &&
      "A strategy marked ? leads, but is too close to call.",
    grids.size > 1 && "The runs tried different strategies, and each run's safest is the safest of its own.",
    entries.some(({ dealers }) => dealers.some(({ kind }) => kind === "chase")) &&
      "The dealer chase sees the player's total, and counts as a worst case only where it is the only dealer.",
    labels.length > 0 && `The runs have different charts under one name: ${labels.join(", ")}.`,
    new Set(seeds).size < seeds.length &&
      "Runs that share a seed are not independent, so a difference must pass both their errors added together.",
  ].filter((caveat) => caveat !== false);
}

/** The rules that all the runs have in common. */
export function sharedRules(entries: readonly ComparedRun[]): { readonly text: string; readonly changed: boolean }[] {
  const [first = [], ...others] = entries.map(({ rules }) => describeRules(rules));
  return first.filter((rule) => others.every((phrases) => phrases.some(({ text }) => text === rule.text)));
}
