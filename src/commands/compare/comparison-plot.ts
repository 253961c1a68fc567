// The answer against what differs: a line along decks or seats, and a row of dots for anything else.

import { capitalise } from "../../output/naming.ts";
import { axisKey, axisLabels, COLOURS, frame, type Layered, type Position, TOOLTIP } from "../../output/plot-frame.ts";
import { at } from "../../support/at.ts";
import { type Comparison, type Focus, getReadings, type Reading } from "./comparison.ts";
import { partialSentence, rateTexts, safestText, toughestLabel } from "./comparison-text.ts";
import { runLabel, type Setting, varyingSettings } from "./settings.ts";

/** The plot's width in the files, and on paper. */
export const PLOT_WIDTH = 720;

const ALONG = ["seats", "decks"];

/** The colours of several lines, after Okabe and Ito, and the shapes that tell them apart without colour. */
const LINES = [
  [COLOURS.player, "circle"],
  [COLOURS.dealer, "square"],
  ["#009e73", "triangle-up"],
  ["#cc79a7", "diamond"],
  ["#e69f00", "cross"],
  ["#56b4e9", "triangle-down"],
] as const;

const RATE: Position = {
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

type Datum = { label: string; run: number } & Pick<Reading, "value" | "low" | "high">;

function lines(
  values: readonly Datum[],
  along: Setting,
  series: readonly string[],
  names: readonly string[],
): Omit<Layered, "title"> {
  const legend = names.length > 1 ? ({ title: null, direction: "vertical" } as const) : null;
  const scaled = (part: 0 | 1) =>
    ({
      field: "series",
      type: "nominal",
      scale: { domain: [...names], range: LINES.map((line) => line[part]) },
      legend,
    }) as const;
  const places = along.values.map(Number);
  return {
    height: 280,
    data: {
      values: values.map((datum) => ({ ...datum, place: at(places, datum.run), series: at(series, datum.run) })),
    },
    encoding: {
      x: {
        field: "place",
        type: "quantitative",
        scale: { zero: false, nice: false, padding: 14 },
        axis: {
          title: capitalise(along.name),
          values: places.toSorted((a, b) => a - b),
          format: "d",
          grid: false,
          labelOverlap: true,
        },
      },
      color: scaled(0),
    },
    layer: [
      { mark: { type: "line", strokeWidth: 1.5, opacity: 0.5 }, encoding: { y: { field: "value", ...RATE } } },
      { mark: { type: "rule", strokeWidth: 1.5 }, encoding: { y: { field: "low", ...RATE }, y2: { field: "high" } } },
      {
        mark: { type: "point", filled: true, size: 55, opacity: 1, ...TAP_AREA },
        encoding: { y: { field: "value", ...RATE }, shape: scaled(1), tooltip: TOOLTIP },
      },
    ],
  };
}

function dots(values: readonly Datum[], width: number): Omit<Layered, "title"> {
  const { labelExpr } = axisLabels(values, Math.floor(width / 16));
  return {
    height: Math.max(26 * values.length, 90),
    data: { values: values.map((datum) => ({ ...datum, label: axisKey(datum) })) },
    encoding: { y: { field: "label", type: "ordinal", sort: null, axis: { title: null, labelExpr, grid: true } } },
    layer: [
      {
        mark: { type: "rule", color: COLOURS.player, strokeWidth: 2 },
        encoding: { x: { field: "low", ...RATE }, x2: { field: "high" } },
      },
      {
        mark: { type: "point", filled: true, color: COLOURS.player, size: 60, opacity: 1, ...TAP_AREA },
        encoding: { x: { field: "value", ...RATE }, tooltip: TOOLTIP },
      },
    ],
  };
}

/** The figure in focus, for each run that has it. */
export function comparisonPlot(comparison: Comparison, focus: Focus, width: number, live = false): Layered {
  const { entries } = comparison;
  const settings = varyingSettings(entries);
  const readings = getReadings(entries, focus);
  const values = readings.map(({ entry, rate, value, low, high }) => {
    const run = entries.indexOf(entry);
    const label = runLabel(settings, run) + (entry.partial ? " *" : "");
    const [figure, certainty] = rateTexts(rate);
    const tip = {
      Run: label,
      ...(!focus && { Player: safestText(entry.player), Dealer: toughestLabel(entry) }),
      "Win rate": `${figure} (${certainty})`,
    };
    return { run, label, value, low, high, tip };
  });
  const along = ALONG.flatMap((name) => settings.find((setting) => setting.name === name) ?? [])[0];
  const series = entries.map((_, run) =>
    runLabel(
      settings.filter((setting) => setting !== along),
      run,
    ),
  );
  const names = [...new Set(series)];
  const isLine = along && names.length < entries.length && names.length <= LINES.length;
  const title = focus
    ? `The player's win rate with ${focus.player} against ${focus.dealer}`
    : "The player's win rate at worst, with each run's safest strategy";
  const exact = readings.filter(({ rate }) => rate.exact !== null).length;
  const subtitle =
    exact === readings.length
      ? "Exact odds"
      : `Simulated, with 95% intervals${exact > 0 ? ", or exact where that is known" : ""}`;
  const analysis = { partial: partialSentence(comparison) !== undefined };
  return {
    ...frame({ analysis, width, live }, title, subtitle),
    ...(isLine ? lines(values, along, series, names) : dots(values, width)),
  };
}
