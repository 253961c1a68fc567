import { formatInterval, formatPercent, HEADLINE_DECIMALS } from "../../output/figures.ts";
import {
  type AxisEncoding,
  COLOURS,
  frame,
  type Layer,
  type Layered,
  SIGNED_POINTS,
  TOOLTIP,
} from "../../output/plot-frame.ts";
import { at } from "../../support/at.ts";
import { formatNumber } from "../../support/numbers.ts";
import type { Analysis, CellFigures } from "../analysis/analysis.ts";
import { along, exactLine, MARGINS, RATE } from "./profiles.ts";
import { cellColumns, describeCell, errorColumns, type Scene } from "./scene.ts";

/** The heights of the rates, of the bars of reshuffles under them, and of the gap between, in pixels. */
const RATES_HEIGHT = 210;
const BARS_HEIGHT = 56;
const GAP = 30;

/** With fewer pixels than this for a seat, a line-up's seats are labelled by their numbers alone. */
const ROOM_FOR_STRATEGY = 17;

function seatRows(analysis: Analysis, cell: CellFigures, chosen: boolean): Record<string, unknown>[] {
  return cell.seats.map(({ wins, estimate, strategy, lone, reshuffles }, index) => ({
    ...cellColumns(analysis, cell),
    seat: index + 1,
    games: cell.rounds,
    wins,
    win_rate: estimate?.value,
    ...errorColumns(estimate),
    ...(strategy !== null && { strategy }),
    reshuffles,
    lone_win_rate: lone,
    chosen,
    tip: {
      Seat: String(index + 1),
      Strategy: strategy ?? at(analysis.players, cell.player).label,
      Wins: `${formatNumber(wins)} of ${formatNumber(cell.rounds)}`,
      ...(estimate && { Simulated: formatPercent(estimate), "95% interval": formatInterval(estimate) }),
      ...(lone !== null && { "Exact, alone": formatPercent(lone, HEADLINE_DECIMALS) }),
      ...(reshuffles !== null && { "Games with a reshuffle": formatNumber(reshuffles) }),
    },
  }));
}

/** Makes the bars under the rates: the share of each seat's games in which the pile was reshuffled. */
function reshuffleBars(x: AxisEncoding): Layered["layer"][number] {
  const top = RATES_HEIGHT + GAP;
  const y: AxisEncoding = {
    field: "share",
    type: "quantitative",
    scale: { range: [top + BARS_HEIGHT, top], nice: 2 },
    axis: { title: null, format: "~%", tickCount: 2, orient: "left" },
  };
  const heading = "Games with a reshuffle";
  return {
    transform: [{ filter: "datum.chosen" }, { calculate: "datum.reshuffles / datum.games", as: "share" }],
    layer: [
      {
        mark: { type: "bar", color: COLOURS.muted, opacity: 0.6, width: { band: 0.7 } },
        encoding: { x, y, tooltip: TOOLTIP },
      },
      {
        transform: [{ aggregate: [{ op: "count", as: "seats" }] }],
        mark: { type: "text", text: heading, x: 0, y: top - 10, align: "left", fontWeight: 600, color: COLOURS.muted },
      },
    ],
  };
}

/**
 * Plots each seat's win rate beside a lone player's, and under them where the reshuffle falls. The seats of a line-up have
 * lone rates of their own, so each is plotted by its distance from that. A counter is shown beside its play with no count.
 */
export function seatsPlot(scene: Scene): Layered {
  const { analysis } = scene;
  const cell = at(analysis.cells, scene.cell);
  const twin = cell.counting && at(analysis.cells, cell.counting.base);
  const { strategy, lone } = at(cell.seats, 0);
  const isLineUp = strategy !== null;
  const byDistance = isLineUp && lone !== null;
  const hasReshuffles = cell.seats.some(({ reshuffles }) => reshuffles);
  const step = (scene.width - MARGINS) / cell.seats.length;
  const isNamed = isLineUp && step >= ROOM_FOR_STRATEGY;
  const seats = cell.seats.map((seat, index) => ({
    key: index + 1,
    label: isNamed ? `${index + 1}: ${seat.strategy}` : String(index + 1),
  }));
  const x = along("seat", isNamed ? "Seat and strategy" : "Seat, in the order of play", seats, step);
  const y: AxisEncoding = {
    ...RATE,
    scale: { ...RATE.scale, range: [RATES_HEIGHT, 0] },
    ...(byDistance && { axis: { ...RATE.axis, labelExpr: SIGNED_POINTS } }),
  };
  const ink = { expr: `datum.chosen ? "${COLOURS.player}" : "${COLOURS.muted}"` };
  const xOffset = { expr: `datum.chosen ? 0 : ${Math.min(5, step / 3)}` };
  const whiskers: Layer = {
    mark: { type: "rule", color: ink, strokeWidth: 1.5, xOffset },
    encoding: { x, y: { field: "low", ...y }, y2: { field: "high" } },
  };
  const dots: Layer = {
    name: "dots",
    mark: { type: "circle", opacity: 1, size: step < 8 ? 14 : 40, color: ink, xOffset },
    encoding: { x, y: { field: "shown", ...y }, tooltip: TOOLTIP },
  };
  const less = byDistance ? " - datum.lone_win_rate" : "";
  const rates = {
    transform: Object.entries({ shown: "win_rate", low: "ci_low", high: "ci_high", line: "lone_win_rate" }).map(
      ([as, field]) => ({ calculate: `datum.${field}${less}`, as }),
    ),
    layer: [...(lone === null ? [] : [exactLine("line", y)]), whiskers, dots],
  };
  const subtitle = [
    `For ${describeCell(analysis, cell)}, with 95% intervals.`,
    lone !== null &&
      `The orange line is the exact rate of a lone player${isLineUp ? " with that seat's strategy" : ""}.`,
    twin && `The grey dots are for ${at(analysis.players, twin.player).label}.`,
  ];
  const title = byDistance ? "Each seat's simulated points above a lone player" : "The simulated win rate by seat";
  return {
    ...frame(scene, title, subtitle.filter(Boolean).join(" ")),
    height: RATES_HEIGHT + (hasReshuffles ? GAP + BARS_HEIGHT : 0),
    data: { values: [...seatRows(analysis, cell, true), ...(twin ? seatRows(analysis, twin, false) : [])] },
    resolve: { scale: { y: "independent" } },
    layer: hasReshuffles ? [rates, reshuffleBars(x)] : [rates],
  };
}
