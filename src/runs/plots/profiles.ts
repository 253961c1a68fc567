// A win rate along one axis: a row or a column of the grid, or the seats of a table.

import { opposite, type Side } from "../../game/rules.ts";
import { formatInterval, formatPercent } from "../../output/figures.ts";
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
import type { StrategyName } from "../../strategy/line-up.ts";
import { at } from "../../support/at.ts";
import { formatNumber } from "../../support/numbers.ts";
import type { Analysis, CellFigures } from "../analysis/analysis.ts";
import { axisTitle, cellColumns, cellRow, describeCell, errorColumns, type Scene } from "./scene.ts";

const RATE: AxisEncoding = {
  type: "quantitative",
  scale: { zero: false, nice: false, padding: 16 },
  axis: { title: null, format: ".3~%", tickCount: 4 },
};

const INTERVAL: Layer["encoding"] = { y: { field: "ci_low", ...RATE }, y2: { field: "ci_high" } };

/** The padding and the labels beside a profile, in pixels. */
const MARGINS = 70;

/** A profile shows the rates within at least this much of the best. Worse ones would flatten its peak. */
const LEAST_REACH = 0.03;

/** Makes the horizontal axis, on which some labels lie so many pixels apart. */
function along(field: string, title: string, labelled: readonly Labelled[], step: number): AxisEncoding {
  const axis = { title, ...axisLabels(labelled, 16).across(step) };
  return { field, type: "ordinal", sort: null, scale: { type: "point", padding: 0.5 }, axis };
}

/** Gives how far from the best a profile reaches: always to the two next best, and well beyond the intervals. `rates` are sorted. */
function findReach(cells: readonly CellFigures[], rates: readonly number[], side: Side): number {
  const best = side === "player" ? rates.slice(-3) : rates.slice(0, 3);
  const widths = cells.map(({ estimate }) => (estimate ? estimate.high - estimate.low : 0));
  const widest = widths.reduce((most, width) => Math.max(most, width));
  return Math.max(LEAST_REACH, 1.01 * (Math.max(...best) - Math.min(...best)), 2 * widest);
}

/** Gives the cells of the chosen cell's column, along which the player's strategy varies, or of its row for the dealer's. */
function cellsAlong(analysis: Analysis, cell: number, side: Side): CellFigures[] {
  const { cells } = analysis;
  // Thresholds go in order, however they were listed, and other strategies after them.
  const place = (other: CellFigures): number => {
    const { kind, label } = at(analysis[`${side}s`], other[side]);
    return kind === "threshold" ? Number(label) : Number.MAX_SAFE_INTEGER;
  };
  const fixed = opposite(side);
  return cells.filter((other) => other[fixed] === at(cells, cell)[fixed]).sort((a, b) => place(a) - place(b));
}

/** Plots the win rate near its best as one side's strategy varies: the dealer's along the cell's row, the player's along its column. */
export function crossSection(scene: Scene, side: Side): Layered {
  const { analysis } = scene;
  const focus = at(analysis.cells, scene.cell);
  const fixed = opposite(side);
  const strategies: readonly StrategyName[] = analysis[`${side}s`];
  const cells = cellsAlong(analysis, scene.cell, side);
  const step = (scene.width - MARGINS) / cells.length;
  const colour = COLOURS[side];
  const isPlayer = side === "player";
  const rates = cells.map(({ estimate, exact }) => estimate?.value ?? exact ?? 0).sort((a, b) => a - b);
  const reach = findReach(cells, rates, side);
  const edge = `datum.best ${isPlayer ? "-" : "+"} ${1.08 * reach}`;

  // The first layer has every row, and so sets their order along the axis.
  const dots: Layer = {
    name: "dots",
    mark: {
      type: "point",
      opacity: 1,
      fill: { expr: `datum.near ? "${colour}" : "${COLOURS.muted}"` },
      shape: { expr: `datum.near ? "circle" : "triangle-${isPlayer ? "down" : "up"}"` },
      size: { expr: `datum.chosen ? 90 : ${step < 8 ? 12 : 36}` },
      stroke: COLOURS.ink,
      strokeWidth: { expr: "datum.chosen ? 2 : 0" },
    },
    encoding: { y: { field: "shown", ...RATE }, tooltip: TOOLTIP },
  };
  // Strategy charts lie in no order, so the line joins only the thresholds.
  const line: Layer = {
    name: "line",
    transform: [
      { filter: `isNumber(datum.${side})` },
      { calculate: `datum.near ? datum.${analysis.exact ? "exact_win_rate" : "win_rate"} : null`, as: "line" },
    ],
    mark: { type: "line", color: colour, strokeWidth: 1.5, opacity: 0.4 },
    encoding: { y: { field: "line", ...RATE } },
  };
  const whiskers: Layer = {
    transform: [{ filter: "datum.near" }],
    mark: { type: "rule", color: colour, strokeWidth: 1.5 },
    encoding: INTERVAL,
  };
  const hasThresholds = strategies.some(({ kind }) => kind === "threshold");
  const who = describeSide(fixed, at(analysis[`${fixed}s`], focus[fixed]));
  const rate = focus.estimate ? "simulated win rate, with 95% intervals" : "exact win rate";
  const isCut = at(rates, rates.length - 1) - at(rates, 0) > reach;
  const key = isPlayer ? " A\u00a0▼ is below the scale." : " A\u00a0▲ is above the scale.";
  return {
    ...frame(scene, isPlayer ? `Against ${who}` : `For ${who}`, `The player's ${rate}.${isCut ? key : ""}`),
    height: 216,
    data: { values: cells.map((cell) => cellRow(analysis, cell, { chosen: cell === focus })) },
    encoding: { x: along(side, axisTitle(analysis, side), strategies, step) },
    layer: [
      {
        transform: [
          { joinaggregate: [{ op: isPlayer ? "max" : "min", field: "win_rate", as: "best" }] },
          { calculate: `abs(datum.win_rate - datum.best) <= ${reach}`, as: "near" },
          { calculate: `datum.near ? datum.win_rate : ${edge}`, as: "shown" },
        ],
        layer: [dots, ...(hasThresholds ? [line] : []), ...(focus.estimate ? [whiskers] : [])],
      },
    ],
  };
}

function seatRows(analysis: Analysis, cell: CellFigures, chosen: boolean): Record<string, unknown>[] {
  return cell.seats.map(({ wins, estimate, strategy }, index) => ({
    ...cellColumns(analysis, cell),
    seat: index + 1,
    games: cell.rounds,
    wins,
    win_rate: estimate?.value,
    ...errorColumns(estimate),
    ...(strategy !== null && { strategy }),
    chosen,
    tip: {
      Seat: String(index + 1),
      Strategy: strategy ?? at(analysis.players, cell.player).label,
      Wins: `${formatNumber(wins)} of ${formatNumber(cell.rounds)}`,
      ...(estimate && { Simulated: formatPercent(estimate), "95% interval": formatInterval(estimate) }),
    },
  }));
}

/** Plots the win rate of each seat in the cell, beside the same play with or without a count if the grid has that. */
export function seatsPlot(scene: Scene): Layered {
  const { analysis } = scene;
  const cell = at(analysis.cells, scene.cell);
  const twin = cell.counting
    ? at(analysis.cells, cell.counting.base)
    : analysis.cells.find((other) => other.counting?.base === scene.cell);
  const isLineUp = at(analysis.players, cell.player).kind === "lineup";
  const seats = cell.seats.map(({ strategy }, index) => ({
    key: index + 1,
    label: isLineUp ? `${index + 1}: ${strategy}` : String(index + 1),
  }));
  const ink = { expr: `datum.chosen ? "${COLOURS.player}" : "${COLOURS.muted}"` };
  const xOffset = { expr: "datum.chosen ? 0 : 4" };
  const whiskers: Layer = { mark: { type: "rule", color: ink, strokeWidth: 1.5, xOffset }, encoding: INTERVAL };
  const line: Layer = {
    transform: [{ filter: "datum.chosen" }],
    mark: { type: "line", color: COLOURS.player, strokeWidth: 1.5, opacity: 0.4 },
    encoding: { y: { field: "win_rate", ...RATE } },
  };
  const step = (scene.width - MARGINS) / seats.length;
  const dots: Layer = {
    mark: {
      type: "point",
      opacity: 1,
      size: step < 8 ? 10 : 30,
      stroke: ink,
      strokeWidth: 1.5,
      fill: { expr: `datum.chosen ? "${COLOURS.player}" : "${COLOURS.paper}"` },
      xOffset,
    },
    encoding: { y: { field: "win_rate", ...RATE }, tooltip: TOOLTIP },
  };
  const key = twin ? ` The hollow dots are for ${at(analysis.players, twin.player).label}.` : "";
  return {
    ...frame(scene, "The simulated win rate by seat", `For ${describeCell(analysis, cell)}, with 95% intervals.${key}`),
    height: 224,
    data: { values: [...seatRows(analysis, cell, true), ...(twin ? seatRows(analysis, twin, false) : [])] },
    encoding: { x: along("seat", isLineUp ? "Seat and strategy" : "Seat, in the order of play", seats, step) },
    layer: [whiskers, ...(isLineUp ? [] : [line]), dots],
  };
}
