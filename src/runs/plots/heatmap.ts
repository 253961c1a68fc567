import { describeChanges } from "../../notation/house-rules.ts";
import { formatPoints, significantDecimals } from "../../output/figures.ts";
import { axisKey, axisLabels, frame, type Layer, type Layered, TOOLTIP } from "../../output/plot-frame.ts";
import { truncate } from "../../output/wrap.ts";
import { at } from "../../support/at.ts";
import type { Analysis } from "../analysis/analysis.ts";
import { gamesPlayed, isUneven, lengthsPlayed, playedLayer } from "./played-long.ts";
import { hasChase, replyLayer, replyMarks } from "./reply-marks.ts";
import { axisTitle, cellTip, isNarrow, type Scene } from "./scene.ts";
import { INK, shading } from "./shades.ts";

/** The padding and the axis title beside the cells, in pixels. */
const MARGINS = 52;
const TALLEST = 1400;

/** The lines between cells stay light in a dark page, where the frame would be lost among dark ones. */
const GROUT = "#fffefc";

/** The figures that a cell of at least some width has room for, the largest first. */
const FIGURES = [
  { across: 200, decimals: 2, fontSize: 22 },
  { across: 60, decimals: 2, fontSize: 13 },
  { across: 30, decimals: 1, fontSize: 11 },
  { across: 14, decimals: 0, fontSize: 9 },
] as const;

/** The games and the rules behind a plot. */
export function describeConditions(analysis: Analysis): string {
  const { rounds, seats, rules } = analysis;
  const table = seats > 1 ? ` at each of ${seats} seats` : "";
  const changed = describeChanges(rules);
  const source = rounds > 0 ? `${gamesPlayed(analysis)} a cell${table}` : "Exact odds";
  return `${source}. ${changed ? `House rules: ${changed}` : "Default rules"}.`;
}

function describePair({ cells, players, dealers }: Analysis, cell: number): string {
  const { player, dealer } = at(cells, cell);
  return `${truncate(at(players, player).label, 30)} against ${truncate(at(dealers, dealer).label, 30)}`;
}

/** The win rate of every cell, with each side's best replies. The parameter `focus` is the framed cell. */
export function heatmap(scene: Scene): Layered {
  const { analysis } = scene;
  const { players, dealers, cells } = analysis;
  const rows = axisLabels(players, isNarrow(scene) ? 12 : 22);
  const columns = axisLabels(dealers, isNarrow(scene) ? 12 : 22);
  const width = Math.round(Math.min(scene.width, rows.room + MARGINS + Math.max(480, 220 * dealers.length)));
  const room = width - rows.room - MARGINS;
  const across = room / dealers.length;
  const down = Math.min(Math.max(across, 26), Math.max(35, 150 / players.length), TALLEST / players.length);
  const figures = FIGURES.find((size) => across >= size.across && down >= 2 * size.fontSize);

  const lengths = isUneven(analysis) && lengthsPlayed(analysis);
  const values = cells.map(({ player, dealer, estimate, exact }, cell) => {
    const rate = estimate?.value ?? exact ?? 0;
    return {
      cell,
      player: axisKey(at(players, player)),
      dealer: axisKey(at(dealers, dealer)),
      rate,
      text: figures
        ? formatPoints(rate, Math.min(figures.decimals, estimate ? significantDecimals(estimate) : Infinity))
        : "",
      ...(lengths && { played: at(lengths, cell) }),
    };
  });
  const marks = replyMarks(analysis).map((mark) => ({ ...at(values, mark.cell), ...mark }));
  const keys = [
    ...(cells.length > 1 && !scene.live ? [`The frame is on ${describePair(analysis, scene.cell)}.`] : []),
    ...(hasChase(analysis) ? ["Chase sees the player's total."] : []),
    ...(marks.some(({ sure }) => !sure) ? ["A hollow mark is too close to call."] : []),
    ...(lengths ? ["The longer a cell's bar, the more games it played."] : []),
  ];
  const layers: (Layer | false | undefined)[] = [
    {
      name: "cells",
      mark: { type: "rect", stroke: GROUT, strokeOpacity: 0.7, strokeWidth: Math.min(across, down) < 12 ? 0 : 1 },
      encoding: { tooltip: TOOLTIP, color: shading(Math.min(300, room - 10)) },
    },
    figures && {
      mark: { type: "text", fontSize: figures.fontSize, dy: 2 },
      encoding: { text: { field: "text" }, color: INK, tooltip: TOOLTIP },
    },
    lengths && playedLayer(across, down),
    marks.length > 0 && replyLayer(analysis, marks, { across, down, room }),
    cells.length > 1 && {
      name: "frame",
      transform: [{ filter: "datum.cell === focus" }],
      mark: { type: "rect", filled: false, strokeWidth: 2.5 },
      encoding: { stroke: INK },
    },
  ];

  return {
    ...frame(
      { ...scene, width },
      "The player's win rate at Tjugoett, in per cent",
      [describeConditions(analysis), ...keys].join(" "),
    ),
    height: Math.round(down * players.length),
    params: [{ name: "focus", value: scene.cell }],
    data: { values: values.map((datum) => ({ ...datum, tip: cellTip(analysis, at(cells, datum.cell)) })) },
    encoding: {
      x: {
        field: "dealer",
        type: "ordinal",
        scale: { type: "band", domain: dealers.map(axisKey) },
        axis: { title: axisTitle(analysis, "dealer"), orient: "top", ...columns.across(across) },
      },
      y: {
        field: "player",
        type: "ordinal",
        scale: { type: "band", domain: players.map(axisKey) },
        axis: { title: axisTitle(analysis, "player"), labelExpr: rows.labelExpr, labelOverlap: down < 13 },
      },
    },
    resolve: { scale: { color: "independent", fill: "independent", stroke: "independent" } },
    layer: layers.filter((layer) => typeof layer === "object"),
  };
}
