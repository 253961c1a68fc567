import type { Config, TopLevelSpec } from "vega-lite";
import { COLOURS } from "../../output/plot-frame.ts";
import { PROPERTIES } from "../kaart.ts";
import type { Lijn } from "../lijn.ts";
import type { KwatroOdds } from "../odds.ts";
import { groupByKind } from "../survey.ts";
import { describeKind, formatChance, formatProperties } from "./sentences.ts";
import { firstLikely } from "./tables.ts";

/** The frame of both plots, small enough for a phone. The colours are for the files: the page sets its own. */
const FRAME = {
  $schema: "https://vega.github.io/schema/vega-lite/v6.json",
  width: 370,
  height: 270,
  autosize: { type: "fit", contains: "padding" },
  config: {
    font: "system-ui, sans-serif",
    view: { stroke: null },
    mark: { color: COLOURS.player },
    text: { color: COLOURS.ink, fontSize: 12, fontWeight: 600, aria: false },
    axis: { labelFontSize: 12, titleFontSize: 12, titleFontWeight: 400, titlePadding: 8, labelPadding: 6 },
    axisY: { domain: false, ticks: false },
  } satisfies Config,
} as const;

/** Plots a bar for each set of properties that can differ. */
export function kindsPlot(kwatros: readonly Lijn[]): TopLevelSpec {
  const values = groupByKind(kwatros).map(({ differing, lines }) => ({
    differing:
      differing.length === PROPERTIES.length ? "all three" : formatProperties(differing).replace(" and ", " + "),
    kwatros: lines.length,
    reading: `${lines.length} kwatros in which ${describeKind(differing)}`,
  }));
  return {
    ...FRAME,
    description: "The number of kwatros, by the properties that differ",
    data: { values },
    encoding: {
      y: { field: "differing", type: "nominal", sort: null, title: null, scale: { paddingInner: 0.3 } },
      x: {
        field: "kwatros",
        type: "quantitative",
        title: "Kwatros, by what differs",
        axis: { tickCount: 4, grid: false },
      },
    },
    layer: [
      {
        mark: { type: "bar", cornerRadiusEnd: 3 },
        encoding: { description: { field: "reading" }, tooltip: { field: "reading" } },
      },
      { mark: { type: "text", align: "left", dx: 5 }, encoding: { text: { field: "kwatros" } } },
    ],
  };
}

/** Plots the odds by the size of the hand, with a label where the curve passes one half. */
export function oddsPlot(odds: readonly KwatroOdds[]): TopLevelSpec {
  const values = odds.map(({ cards, chance, low, high }) => ({
    cards,
    chance,
    label: `${cards} cards: ${formatChance(chance)}`,
    reading: `${cards} cards: ${formatChance(chance)} (${formatChance(low)} to ${formatChance(high)})`,
  }));
  return {
    ...FRAME,
    description: "The chance that a random hand holds a kwatro, by its number of cards",
    data: { values },
    encoding: {
      x: {
        field: "cards",
        type: "quantitative",
        title: "Cards in the hand",
        scale: { zero: false, nice: false },
        axis: { values: values.map(({ cards }) => cards).filter((cards) => cards % 4 === 0), grid: false },
      },
      y: {
        field: "chance",
        type: "quantitative",
        title: "Chance of a kwatro",
        scale: { domain: [0, 1] },
        axis: { format: ".0%", values: [0, 0.25, 0.5, 0.75, 1] },
      },
    },
    layer: [
      { mark: { type: "area", opacity: 0.1, aria: false } },
      { mark: { type: "line", aria: false } },
      {
        mark: { type: "circle", size: 55, opacity: 1 },
        encoding: { description: { field: "reading" }, tooltip: { field: "reading" } },
      },
      {
        transform: [{ filter: { field: "cards", equal: firstLikely(odds).cards } }],
        mark: { type: "text", align: "left", dx: 12, dy: -5 },
        encoding: { text: { field: "label" } },
      },
    ],
  };
}
