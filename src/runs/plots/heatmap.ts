import { formatPoints, significantDecimals } from "../../output/figures.ts";
import { axisLabels, frame, type Layer, type Layered, TOOLTIP } from "../../output/plot-frame.ts";
import { truncate } from "../../output/wrap.ts";
import { at } from "../../support/at.ts";
import type { Analysis } from "../analysis/analysis.ts";
import { isUneven, lengthsPlayed, playedLayer } from "./played-long.ts";
import { hasChase, type ReplyMark, replyColumns, replyLayer, replyMarks } from "./reply-marks.ts";
import { axisTitle, cellRow, describeConditions, isNarrow, type Scene } from "./scene.ts";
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

function describePair({ cells, players, dealers }: Analysis, cell: number): string {
  const { player, dealer } = at(cells, cell);
  return `${truncate(at(players, player).label, 30)} against ${truncate(at(dealers, dealer).label, 30)}`;
}

/** Says what the marks and the frame mean, so that the picture can stand alone. */
function describeKeys(scene: Scene, marks: readonly ReplyMark[]): string[] {
  const { analysis } = scene;
  const keys: string[] = [];
  if (marks.some(({ side }) => side === "player")) keys.push("●\u00a0Player's best reply.");
  if (marks.some(({ side }) => side === "dealer")) {
    keys.push(`▼\u00a0Dealer's best reply${hasChase(analysis) ? ", leaving out chase" : ""}.`);
  }
  // A file may be filtered, and a mark is then not the best of the rows that are left.
  if (marks.length > 0 && !scene.live) keys.push("The marks are for the whole run.");
  if (marks.some(({ sure }) => !sure)) keys.push("A hollow mark is too close to call.");
  if (!scene.live) keys.push(`The frame is on ${describePair(analysis, scene.cell)}.`);
  if (hasChase(analysis)) keys.push("Chase sees the player's total.");
  if (isUneven(analysis)) keys.push("The longer a cell's bar, the more games it played.");
  return keys;
}

/** Plots the win rate of every cell, with each side's best replies. The parameter `focus` is the framed cell. */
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
  const marks = replyMarks(analysis);
  const replies = replyColumns(marks);
  const values = cells.map((figuresOfCell, cell) => {
    const { estimate, exact } = figuresOfCell;
    const decimals = Math.min(figures?.decimals ?? 0, estimate ? significantDecimals(estimate) : Infinity);
    return cellRow(analysis, figuresOfCell, {
      cell,
      text: formatPoints(estimate?.value ?? exact ?? 0, decimals),
      ...replies.get(cell),
      ...(lengths && { played: at(lengths, cell) }),
    });
  });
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
    lengths && playedLayer(down),
    marks.length > 0 && replyLayer(across, down),
    {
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
      [describeConditions(analysis), ...describeKeys(scene, marks)].join(" "),
    ),
    height: Math.round(down * players.length),
    params: [{ name: "focus", value: scene.cell }],
    data: { values },
    encoding: {
      x: {
        field: "dealer",
        type: "ordinal",
        sort: null,
        scale: { type: "band" },
        axis: { title: axisTitle(analysis, "dealer"), orient: "top", ...columns.across(across) },
      },
      y: {
        field: "player",
        type: "ordinal",
        sort: null,
        scale: { type: "band" },
        axis: { title: axisTitle(analysis, "player"), labelExpr: rows.labelExpr, labelOverlap: down < 13 },
      },
    },
    resolve: { scale: { color: "independent", fill: "independent", stroke: "independent" } },
    layer: layers.filter((layer) => typeof layer === "object"),
  };
}
