// A win rate along one axis: a row or a column of the grid, and the parts that other such plots share.

import { opposite, type Side } from "../../game/rules.ts";
import { describeSide } from "../../output/naming.ts";
import {
  type AxisEncoding,
  axisLabels,
  COLOURS,
  frame,
  type Labelled,
  type Layer,
  type Layered,
  TOOLTIP,
} from "../../output/plot-frame.ts";
import { at } from "../../support/at.ts";
import type { Analysis, CellFigures } from "../analysis/analysis.ts";
import { axisTitle, cellRow, type Scene } from "./scene.ts";

export const RATE = {
  type: "quantitative",
  scale: { zero: false, nice: false, padding: 16 },
  axis: { title: null, format: ".3~%", tickCount: 4 },
} as const satisfies AxisEncoding;

export const INTERVAL: Layer["encoding"] = { y: { field: "ci_low", ...RATE }, y2: { field: "ci_high" } };

/** The padding and the labels beside a profile, in pixels. */
export const MARGINS = 70;

/** Makes the line across a plot at an exact rate, which every row has in a field. */
export function exactLine(field: string, y: AxisEncoding): Layer {
  return {
    name: "exact",
    transform: [{ aggregate: [{ op: "min", field, as: field }] }],
    mark: { type: "rule", color: COLOURS.dealer, strokeWidth: 1.5 },
    encoding: { y: { ...y, field } },
  };
}

/** Makes the horizontal axis, on which some labels lie so many pixels apart. */
export function along(field: string, title: string, labelled: readonly Labelled[], step: number): AxisEncoding {
  const axis = { title, ...axisLabels(labelled, 16).across(step) };
  return { field, type: "ordinal", sort: null, scale: { type: "band", padding: 0 }, bandPosition: 0.5, axis };
}

export function alongStrategies(analysis: Analysis, side: Side, step: number): AxisEncoding {
  return along(side, axisTitle(analysis, side), analysis[`${side}s`], step);
}

/** Sorts cells by one side's strategy: thresholds in order, however they were listed, and other strategies after them. */
export function inStrategyOrder(analysis: Analysis, cells: readonly CellFigures[], side: Side): CellFigures[] {
  const place = (cell: CellFigures): number => {
    const { kind, label } = at(analysis[`${side}s`], cell[side]);
    return kind === "threshold" ? Number(label) : Number.MAX_SAFE_INTEGER;
  };
  return cells.toSorted((a, b) => place(a) - place(b));
}

/** Plots the win rate as one side's strategy varies: the dealer's along the cell's row, the player's along its column. */
export function crossSection(scene: Scene, side: Side): Layered {
  const { analysis } = scene;
  const focus = at(analysis.cells, scene.cell);
  const fixed = opposite(side);
  const inLine = analysis.cells.filter((cell) => cell[fixed] === focus[fixed]);
  const cells = inStrategyOrder(analysis, inLine, side);
  const step = (scene.width - MARGINS) / cells.length;
  const colour = COLOURS[side];

  // The first layer has every row, and so sets their order along the axis.
  const dots: Layer = {
    name: "dots",
    mark: {
      type: "circle",
      opacity: 1,
      color: colour,
      size: { expr: `datum.chosen ? 90 : ${step < 8 ? 12 : 36}` },
      stroke: COLOURS.ink,
      strokeWidth: { expr: "datum.chosen ? 2 : 0" },
    },
    encoding: { y: { field: "win_rate", ...RATE }, tooltip: TOOLTIP },
  };
  // Strategy charts lie in no order, so the line joins only the thresholds.
  const line: Layer = {
    name: "line",
    transform: [{ filter: `isNumber(datum.${side})` }],
    mark: { type: "line", color: colour, strokeWidth: 1.5, opacity: 0.4 },
    encoding: { y: { field: analysis.exact ? "exact_win_rate" : "win_rate", ...RATE } },
  };
  const whiskers: Layer = { mark: { type: "rule", color: colour, strokeWidth: 1.5 }, encoding: INTERVAL };
  const hasThresholds = analysis[`${side}s`].some(({ kind }) => kind === "threshold");
  const who = describeSide(fixed, at(analysis[`${fixed}s`], focus[fixed]));
  const rate = focus.estimate ? "simulated win rate, with 95% intervals" : "exact win rate";
  return {
    ...frame(scene, side === "player" ? `Against ${who}` : `For ${who}`, `The player's ${rate}.`),
    height: 216,
    data: { values: cells.map((cell) => cellRow(analysis, cell, { chosen: cell === focus })) },
    encoding: { x: alongStrategies(analysis, side, step) },
    layer: [dots, ...(hasThresholds ? [line] : []), ...(focus.estimate ? [whiskers] : [])],
  };
}
