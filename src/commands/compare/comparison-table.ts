// The table of runs, as text that the terminal and the page each lay out in their own way.

import { EXACT_DECIMALS, formatPercent, formatPoints, HEADLINE_DECIMALS } from "../../output/figures.ts";
import { at } from "../../support/at.ts";
import type { ComparedRun } from "./comparison.ts";
import { rateTexts, strategiesOf, strategyText } from "./comparison-text.ts";
import {
  changeDecimals,
  differSignificantly,
  type Focus,
  getReadings,
  holdsTruth,
  isExact,
  type Reading,
} from "./readings.ts";
import { groupRuns, type Setting } from "./settings.ts";

/** What the table says of one run. A figure that the run does not have is a dash, or empty. */
export interface RowTexts {
  readonly player: string;
  /** The dealer that `wins` is against. */
  readonly against: string;
  readonly wins: string;
  readonly interval: string;
  /** How far `wins` lies above the first figure of the group, in percentage points. */
  readonly change: string;
  /** The exact rate that a simulated one is set beside, and whether the interval holds it. */
  readonly truth: string;
  readonly holds: string;
  readonly dealersSafest: string;
}

export interface RunRow extends RowTexts {
  /** The run's place in the comparison. */
  readonly run: number;
  /** Whether the change is marked as one that may be chance. */
  readonly mayBeChance: boolean;
  /** Whether a strategy is marked as too close to call. */
  readonly hasCloseCall: boolean;
}

export interface RunTable {
  /** The settings that tell apart the runs of a group. */
  readonly settings: readonly Setting[];
  readonly groups: readonly { readonly heading: string; readonly rows: readonly RunRow[] }[];
  /** Whether any figure is simulated, and so has an interval. */
  readonly hasIntervals: boolean;
  /** Whether simulated rates are set beside exact ones, in place of a change. */
  readonly hasTruths: boolean;
  /** The sentences that explain the columns and the marks in them. */
  readonly notes: readonly string[];
}

const NO_CHANGE = { change: "", mayBeChance: false };

function measureChange(
  first: Reading,
  reading: Reading,
  among: number,
  decimals: number,
): Pick<RunRow, "change" | "mayBeChance"> {
  const isSimulated = !isExact(first) || !isExact(reading);
  const points = formatPoints(reading.value - first.value, changeDecimals(first, reading, decimals));
  const mayBeChance = isSimulated && !differSignificantly(first, reading, among);
  return { change: `${Number(points) > 0 ? "+" : ""}${points}${mayBeChance ? "?" : ""}`, mayBeChance };
}

function truthTexts(reading: Reading | undefined): Pick<RowTexts, "truth" | "holds"> {
  if (!reading || reading.truth === null) return { truth: "", holds: "" };
  return { truth: formatPercent(reading.truth, HEADLINE_DECIMALS), holds: holdsTruth(reading) ? "yes" : "no" };
}

function explainTable(rows: readonly RunRow[], isGrouped: boolean): string[] {
  return [
    rows.some(({ change }) => change !== "") &&
      `Change is the difference from the first win rate in ${isGrouped ? "the same group" : "the table"}, in percentage points. A point is one game in a hundred.`,
    rows.some(({ mayBeChance }) => mayBeChance) && "A change marked ? may be chance.",
    rows.some(({ hasCloseCall }) => hasCloseCall) &&
      "A strategy marked ? is too close to call: another may be as good.",
  ].filter((note) => note !== false);
}

/** Makes a row for each run, with the figure in focus. A table of exact rates gets `exactDecimals`, and a simulated rate its own. */
export function runTable(entries: readonly ComparedRun[], focus: Focus, exactDecimals = EXACT_DECIMALS): RunTable {
  const readings = getReadings(entries, focus);
  const hasTruths = readings.some(({ truth }) => truth !== null);
  const decimals = readings.every(isExact) ? exactDecimals : HEADLINE_DECIMALS;
  const readingOf = (run: number): Reading | undefined => readings.find(({ entry }) => entry === entries[run]);
  const toRow = (run: number, first: Reading | undefined): RunRow => {
    const reading = readingOf(run);
    const [wins, interval] = rateTexts(reading?.rate, decimals);
    const pair = reading && strategiesOf(reading, focus);
    const dealersSafest = at(entries, run).dealer;
    const isMeasured = !hasTruths && reading && first && reading !== first;
    return {
      run,
      player: strategyText(pair?.player),
      against: strategyText(pair?.dealer),
      wins,
      interval,
      ...truthTexts(reading),
      ...(isMeasured ? measureChange(first, reading, readings.length, decimals) : NO_CHANGE),
      dealersSafest: strategyText(dealersSafest),
      hasCloseCall: [pair?.player, pair?.dealer, dealersSafest].some((named) => named?.open),
    };
  };
  const { groups: runGroups, inner } = groupRuns(entries);
  const groups = runGroups.map(({ heading, runs }) => {
    const first = runs.map(readingOf).find((reading) => reading !== undefined);
    return { heading, rows: runs.map((run) => toRow(run, first)) };
  });
  const allRows = groups.flatMap(({ rows }) => rows);
  return {
    settings: inner,
    groups,
    hasIntervals: !readings.every(isExact),
    hasTruths,
    notes: explainTable(allRows, groups.length > 1),
  };
}
