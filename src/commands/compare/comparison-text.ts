// What the terminal and the page both say of a comparison.

import type { Side } from "../../game/rules.ts";
import { describeOmissions, describeRules } from "../../notation/house-rules.ts";
import { EXACT_DECIMALS, formatInterval, formatPercent, formatRate, HEADLINE_DECIMALS } from "../../output/figures.ts";
import { formatList } from "../../output/naming.ts";
import { DO_NOT_TRUST } from "../../runs/text/notes.ts";
import { at } from "../../support/at.ts";
import { pluralise } from "../../support/numbers.ts";
import { ambiguousLabels, type ComparedRun, type Comparison, type FoundStrategy, type Rate } from "./comparison.ts";
import { differSignificantly, type Focus, getReadings, holdsTruth, isExact, type Reading } from "./readings.ts";
import { isLuck, luckSettings, ruleSetName, runLabel, varyingSettings } from "./settings.ts";

/** Explains the words that a comparison starts with. */
export const SAFEST_AND_TOUGHEST =
  "A player strategy's toughest dealer is the one that it wins least against. A side's safest strategy is the one that does best against its toughest opponent. Both are chosen from the strategies that the run tried.";

type NamedStrategy = Pick<FoundStrategy, "strategy" | "open">;

/** Names a strategy, with a mark if it is too close to call. */
export function strategyText(named: NamedStrategy | null | undefined): string {
  if (!named) return "–";
  return `${named.strategy.label}${named.open ? "?" : ""}`;
}

/** Gives the two strategies that a figure is for. One that the reader picked is never too close to call. */
export function strategiesOf({ entry, player, dealer }: Reading, focus: Focus): Record<Side, NamedStrategy> {
  return {
    player: { strategy: at(entry.players, player), open: focus.player === undefined && Boolean(entry.player?.open) },
    dealer: {
      strategy: at(entry.dealers, dealer),
      open: focus.dealer === undefined && at(entry.toughest, player).open,
    },
  };
}

/** Says which strategies are compared, such as `16 against its toughest dealer`. */
export function describeFocus(entries: readonly ComparedRun[], { player, dealer }: Focus): string {
  const only = (side: Side): string | undefined => {
    const labels = new Set(entries.flatMap((entry) => entry[`${side}s`].map(({ label }) => label)));
    return labels.size === 1 ? [...labels].join() : undefined;
  };
  return `${player ?? only("player") ?? "each run's safest strategy"} against ${dealer ?? only("dealer") ?? "its toughest dealer"}`;
}

/** Formats a figure, and says how certain it is. A simulated one is rounded by its own error. */
export function rateTexts(rate: Rate | undefined, exactDecimals?: number): [rate: string, certainty: string] {
  if (rate && rate.exact !== null) return [formatPercent(rate.exact, exactDecimals), "exact"];
  return rate?.estimate ? [formatPercent(rate.estimate), formatInterval(rate.estimate)] : ["–", ""];
}

/** Says how many of the simulated intervals hold the exact rate. */
function describeCoverage(entries: readonly ComparedRun[], readings: readonly Reading[], focus: Focus): string {
  const truths = new Set(readings.map(({ truth }) => formatPercent(truth ?? 0, HEADLINE_DECIMALS)));
  const exact = truths.size === 1 ? `the exact win rate is ${[...truths].join()}` : "each run has an exact win rate";
  const held = readings.filter(holdsTruth).length;
  return `With ${describeFocus(entries, focus)}, ${exact}. The simulation's 95% interval holds it in ${held} of ${pluralise(readings.length, "run")}. Chance makes about one interval in twenty miss.`;
}

/** Says how far the runs' figures lie apart, and whether that is more than chance. */
export function spreadSentence(entries: readonly ComparedRun[], focus: Focus, decimals = EXACT_DECIMALS): string {
  const settings = varyingSettings(entries);
  const readings = getReadings(entries, focus).sort((a, b) => a.value - b.value);
  const least = readings[0];
  const most = readings.at(-1);
  if (!least || !most) {
    const hasGames = entries.some(({ player }) => player !== null);
    return hasGames ? `No run has a win rate for ${describeFocus(entries, focus)}.` : "No games have been played yet.";
  }
  const checked = readings.filter(({ truth }) => truth !== null);
  if (checked.length > 0) return describeCoverage(entries, checked, focus);
  const describe = ({ entry, rate }: Reading): string => {
    const onlyChase = focus.dealer === undefined && !entry.dealer ? ", against chase" : "";
    return `${formatRate(rate, decimals)} (${runLabel(settings, entries.indexOf(entry))}${onlyChase})`;
  };
  const start = `With ${describeFocus(entries, focus)}, the player wins`;
  if (readings.length === 1)
    return `${start} ${describe(least)}, ${isExact(least) ? "by the exact odds" : "in the simulation"}. No other run has a win rate to compare it with.`;
  const range = `${start} from ${describe(least)} to ${describe(most)}.`;
  const isReal = differSignificantly(least, most, readings.length);
  if (!readings.every(isExact)) {
    const source = readings.some(isExact) ? "Some of the figures are" : "The figures are";
    const hasSameOdds = settings.every((setting) => setting.name === "run" || isLuck(setting)) && settings.some(isLuck);
    const judgement = isReal ? "that difference is more than chance explains" : "that difference may be chance";
    return `${range} ${source} simulated, and ${hasSameOdds ? "the runs differ only in their luck" : judgement}.`;
  }
  if (isReal) return `${range} The figures are exact.`;
  const which = readings.length === 2 ? "both runs" : `all ${readings.length} runs`;
  const others = readings.length < entries.length ? " that have this win rate" : "";
  return `${start} exactly the same, ${formatRate(least.rate, decimals)}, in ${which}${others}.`;
}

/** Says which runs are unfinished, if any. */
export function partialSentence({ entries, missing }: Comparison): string | undefined {
  const unfinished = entries.filter(({ complete }) => !complete).length;
  const shards = entries.filter(({ partial, complete }) => partial && complete).length;
  const runsAre = (count: number): string => `${pluralise(count, "run")}, marked *, ${count > 1 ? "are" : "is"}`;
  const names = formatList(
    missing.map(({ name }) => ({ label: name })),
    "and",
  );
  const sentences = [
    unfinished > 0 && `${runsAre(unfinished)} unfinished.`,
    shards > 0 && `${runsAre(shards)} only part of a sweep that was split into shards.`,
    missing.length > 0 &&
      `${pluralise(missing.length, "run")} ${missing.length > 1 ? "have" : "has"} not started: ${names}.`,
  ];
  return sentences.filter(Boolean).join(" ") || undefined;
}

/** Names the runs whose self-check failed, if any. */
export function failedCheckSentence(entries: readonly ComparedRun[]): string | undefined {
  const failed = entries.filter(({ failedCheck }) => failedCheck).map(({ name }) => ({ label: name }));
  if (failed.length === 0) return undefined;
  return `Self-check FAILED in ${formatList(failed, "and")}: the simulation lies further from the exact figures than chance explains. ${DO_NOT_TRUST}`;
}

/** Lists what a reader should know before drawing a conclusion. */
export function caveats(entries: readonly ComparedRun[]): string[] {
  const grids = new Set(entries.map(({ players, dealers }) => JSON.stringify([players, dealers])));
  const seeds = entries.flatMap(({ seed, cells }) => (seed !== null && cells[0]?.exact === null ? seed : []));
  const labels = ambiguousLabels(entries);
  const settling = entries.filter(({ tolerance }) => tolerance !== null).length;
  return [
    settling > 0 &&
      `${settling === entries.length ? "Each run" : `${settling} of the runs`} played to settle: only until the best strategies were known. For a fixed length, give --games.`,
    grids.size > 1 && "The runs tried different strategies, so they did not all have the same ones to choose from.",
    entries.some(({ dealers }) => dealers.some(({ kind }) => kind === "chase")) &&
      "The dealer called chase sees the player's total. It counts as the toughest only in a run that has no other dealer.",
    labels.length > 0 && `The runs have different strategy charts under the same name: ${labels.join(", ")}.`,
    entries.some(({ hasOtherStreams }) => hasOtherStreams) &&
      "Another version of tjugoett dealt some of these games. The odds are the same, but the seed now gives other counts.",
    entries.some(({ hasWideIntervals }) => hasWideIntervals) &&
      "A table with few games has intervals that are wider than they need be, so they miss less often.",
    luckSettings(entries).includes("games") &&
      "With one seed, a longer run repeats many games of a shorter one, so their intervals may miss together.",
    new Set(seeds).size < seeds.length &&
      "Runs with the same seed are not independent, so a difference between them must be larger before it counts as more than chance.",
  ].filter((caveat) => caveat !== false);
}

/** Says what we leave out of each rule set that a run uses. */
export function omissionSentences(entries: readonly ComparedRun[]): string[] {
  return [...new Set(entries.map(ruleSetName))].flatMap((name) => {
    const omissions = describeOmissions(name);
    return omissions ? `The rule set ${name} is simplified. Its ${omissions}` : [];
  });
}

/** Lists the rules that all the runs have in common, and their seats if they all have the same several. */
export function sharedRules(entries: readonly ComparedRun[]): { readonly text: string; readonly changed: boolean }[] {
  const [first = [], ...others] = entries.map(({ rules, seats }) => [
    ...describeRules(rules),
    ...(seats > 1 ? [{ text: `${seats} seats`, changed: true }] : []),
  ]);
  return first.filter((rule) => others.every((phrases) => phrases.some(({ text }) => text === rule.text)));
}
