// The answer against what differs: a line along decks or seats, intervals side by side for games or seeds, and a row of
// dots for anything else.

import { capitalise } from "../../output/naming.ts";
import {
  type AxisEncoding,
  axisKey,
  axisLabels,
  COLOURS,
  frame,
  type Layer,
  type Layered,
  TOOLTIP,
} from "../../output/plot-frame.ts";
import { along as alongLabels } from "../../runs/plots/profiles.ts";
import type { StrategyName } from "../../strategy/line-up.ts";
import { at } from "../../support/at.ts";
import type { Comparison } from "./comparison.ts";
import { describeFocus, partialSentence, rateTexts, strategiesOf, strategyText } from "./comparison-text.ts";
import { everySeatPlot } from "./every-seat-plot.ts";
import { type Focus, getReadings, holdsTruth, isExact, type Reading } from "./readings.ts";
import { inTableOrder, luckSettings, runLabel, varyingSettings } from "./settings.ts";

/** The plot's width in the files, and on paper. */
export const PLOT_WIDTH = 720;

/** The settings that a line may run along, the first for choice. */
const LINE_AXES = ["seats", "decks"] as const;

/** The colours of several lines, after Okabe and Ito, and the shapes that tell them apart without colour. */
const LINES = [
  [COLOURS.player, "circle"],
  [COLOURS.dealer, "square"],
  ["#009e73", "triangle-up"],
  ["#cc79a7", "diamond"],
  ["#e69f00", "cross"],
  ["#56b4e9", "triangle-down"],
] as const;

const RATE: AxisEncoding = {
  type: "quantitative",
  scale: { zero: false, nice: 5 },
  axis: {
    title: "The player's win rate",
    format: ".4~%",
    tickCount: 5,
    labelFlush: false,
    labelOverlap: true,
    labelSeparation: 8,
  },
};

/** An unseen rim makes a dot as wide as a finger. */
const TAP_AREA = { stroke: "transparent", strokeWidth: 18 } as const;

/** A row of the plot's one table. Its names are those of `compare.csv`, but an exact rate is preferred where known. */
interface PlotRow {
  readonly run: string;
  readonly decks: number;
  readonly seats: number;
  readonly player: number | string;
  readonly dealer: number | string;
  readonly win_rate: number;
  readonly ci_low: number;
  readonly ci_high: number;
  /** The exact rate that a simulated one is set beside, and whether its interval holds that. */
  readonly exact_win_rate?: number;
  readonly holds?: boolean;
  /** The run's name on the axis of a row of dots. */
  readonly label: string;
  /** The name of the line that the run lies on. */
  readonly series: string;
  readonly tip: object;
}

/** Gives a threshold as a number, so that a filter can compare it, and any other strategy as its label. */
const strategyValue = ({ kind, label }: StrategyName): number | string =>
  kind === "threshold" ? Number(label) : label;

function lines(values: readonly PlotRow[], along: (typeof LINE_AXES)[number], hasKey: boolean): Omit<Layered, "title"> {
  const legend = hasKey ? ({ title: null, direction: "vertical" } as const) : null;
  const bySeries = (range: string[]) =>
    ({ field: "series", type: "nominal", sort: null, scale: { range }, legend }) as const;
  return {
    height: 280,
    data: { values: [...values] },
    encoding: {
      x: {
        field: along,
        type: "quantitative",
        scale: { zero: false, nice: false, padding: 14 },
        axis: {
          title: capitalise(along),
          values: [...new Set(values.map((row) => row[along]))].sort((a, b) => a - b),
          format: "d",
          grid: false,
          labelOverlap: true,
        },
      },
      color: bySeries(LINES.map(([colour]) => colour)),
    },
    layer: [
      { mark: { type: "line", strokeWidth: 1.5, opacity: 0.5 }, encoding: { y: { field: "win_rate", ...RATE } } },
      {
        mark: { type: "rule", strokeWidth: 1.5 },
        encoding: { y: { field: "ci_low", ...RATE }, y2: { field: "ci_high" } },
      },
      {
        mark: { type: "point", filled: true, size: 55, opacity: 1, ...TAP_AREA },
        encoding: {
          y: { field: "win_rate", ...RATE },
          shape: bySeries(LINES.map(([, shape]) => shape)),
          tooltip: TOOLTIP,
        },
      },
    ],
  };
}

function dots(values: readonly PlotRow[], width: number): Omit<Layered, "title"> {
  const { labelExpr } = axisLabels(values, Math.floor(width / 16));
  return {
    height: Math.max(26 * values.length, 90),
    data: { values: values.map((row) => ({ ...row, label: axisKey(row) })) },
    encoding: { y: { field: "label", type: "ordinal", sort: null, axis: { title: null, labelExpr, grid: true } } },
    layer: [
      {
        mark: { type: "rule", color: COLOURS.player, strokeWidth: 2 },
        encoding: { x: { field: "ci_low", ...RATE }, x2: { field: "ci_high" } },
      },
      {
        mark: { type: "point", filled: true, color: COLOURS.player, size: 60, opacity: 1, ...TAP_AREA },
        encoding: { x: { field: "win_rate", ...RATE }, tooltip: TOOLTIP },
      },
    ],
  };
}

/** Sets the runs' intervals side by side, over the exact rate. `title` names what differs between them. */
function intervals(values: readonly PlotRow[], title: string, width: number): Omit<Layered, "title"> {
  const step = (width - 80) / values.length;
  const ink = { expr: `datum.holds === false ? "${COLOURS.ink}" : "${COLOURS.player}"` };
  const y: AxisEncoding = { ...RATE, scale: { zero: false, nice: false, padding: 10 } };
  const exact: Layer = {
    mark: { type: "tick", color: COLOURS.dealer, opacity: 1, thickness: 1.5, size: { expr: 'bandwidth("x") + 1' } },
    encoding: { y: { field: "exact_win_rate", ...y } },
  };
  return {
    height: 280,
    data: { values: values.map((row) => ({ ...row, label: axisKey(row) })) },
    encoding: { x: alongLabels("label", title, values, step) },
    layer: [
      {
        mark: {
          type: "rule",
          color: ink,
          strokeWidth: Math.min(2, step / 2),
          opacity: { expr: "datum.holds ? 0.55 : 1" },
        },
        encoding: { y: { field: "ci_low", ...y }, y2: { field: "ci_high" } },
      },
      ...(values.some(({ holds }) => holds !== undefined) ? [exact] : []),
      {
        mark: {
          type: "point",
          filled: true,
          color: ink,
          shape: { expr: 'datum.holds === false ? "square" : "circle"' },
          size: step < 8 ? 14 : 50,
          opacity: 1,
          ...TAP_AREA,
          strokeWidth: Math.min(step, TAP_AREA.strokeWidth),
        },
        encoding: { y: { field: "win_rate", ...y }, tooltip: TOOLTIP },
      },
    ],
  };
}

function describeMethod(readings: readonly Reading[]): string {
  if (readings.every(isExact)) return "Exact odds";
  if (readings.some(({ truth }) => truth !== null)) {
    const misses = readings.some((reading) => reading.truth !== null && !holdsTruth(reading));
    return `Simulated, with 95% intervals. The orange line is the exact rate.${misses ? " A square is a run whose interval misses it." : ""}`;
  }
  return `Simulated, with 95% intervals${readings.some(isExact) ? ", or exact where that is known" : ""}`;
}

/** Plots the figure in focus for each run that has it, in the order of the table. */
function comparisonPlot(comparison: Comparison, focus: Focus, width: number, live = false): Layered {
  const { entries } = comparison;
  const settings = varyingSettings(entries);
  const along = LINE_AXES.find((axis) => settings.some(({ name }) => name === axis));
  const otherSettings = settings.filter(({ name }) => name !== along);
  const isAboutLuck = luckSettings(entries).length > 0;
  const lone = settings.length === 1 && settings[0];
  const inOrder = inTableOrder(entries);
  const readings = getReadings(inOrder, focus);
  const values = readings.map((reading): PlotRow => {
    const { entry } = reading;
    const run = entries.indexOf(entry);
    const label = runLabel(settings, run) + (entry.partial ? " *" : "");
    const { player, dealer } = strategiesOf(reading, focus);
    const [figure, certainty] = rateTexts(reading.rate);
    return {
      run: entry.name,
      decks: entry.rules.decks,
      seats: entry.seats,
      player: strategyValue(player.strategy),
      dealer: strategyValue(dealer.strategy),
      win_rate: reading.value,
      ci_low: reading.low,
      ci_high: reading.high,
      ...(reading.truth !== null && { exact_win_rate: reading.truth, holds: holdsTruth(reading) }),
      label: isAboutLuck && lone ? at(lone.values, run) : label,
      series: runLabel(otherSettings, run),
      tip: {
        Run: label,
        Player: strategyText(player),
        Dealer: strategyText(dealer),
        "Win rate": `${figure} (${certainty})`,
      },
    };
  });
  const lineCount = new Set(entries.map((_, run) => runLabel(otherSettings, run))).size;
  const hasLines = along !== undefined && lineCount < entries.length && lineCount <= LINES.length;
  const analysis = { partial: partialSentence(comparison) !== undefined };
  const heading = frame(
    { analysis, width, live },
    `The player's win rate with ${describeFocus(entries, focus)}`,
    describeMethod(readings),
  );
  if (isAboutLuck) return { ...heading, ...intervals(values, capitalise(lone ? lone.name : "run"), width) };
  return { ...heading, ...(hasLines ? lines(values, along, lineCount > 1) : dots(values, width)) };
}

/** A comparison's plots, by their names under `charts/`. One that has nothing to show gives `null`. */
export const COMPARISON_PLOTS = { compare: comparisonPlot, "every-seat": everySeatPlot };
