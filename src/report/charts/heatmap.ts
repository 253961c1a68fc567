import type { Analysis, CellFigures } from "../../analysis/analysis.ts";
import type { Choice } from "../../analysis/contest.ts";
import { describeRules } from "../../game/house-rules.ts";
import { at } from "../../support/at.ts";
import { counted } from "../../support/numbers.ts";
import { decimalsOf, points } from "../figures.ts";
import { COLOURS, cellTip, frame, type Layered, labelling, type Scene } from "./frame.ts";

/**
 * Orange to blue, which all common kinds of colour vision tell apart, and as dark at equal distances from 50%.
 * The stops crowd within ten points of it, where sensible strategies lie.
 */
const SHADES = [
  [0.2, "#4a1c05"],
  [0.35, "#8c3a08"],
  [0.4, "#c2610f"],
  [0.42, "#e58f35"],
  [0.44, "#f6bd78"],
  [0.47, "#fbe2c0"],
  [0.5, "#f7f6f2"],
  [0.53, "#d3e6f3"],
  [0.56, "#9fcae6"],
  [0.58, "#66a6d2"],
  [0.6, "#337cb6"],
  [0.65, "#15538c"],
  [0.8, "#0a2a4d"],
] as const;

/** Further than this from 50% a cell is dark, and takes light figures. These two inks stay the same in a dark page. */
const DARK_BEYOND = 0.1;
const [LIGHT_INK, DARK_INK] = ["#fffefc", "#111111"];

const REPLIES = { player: "Player's best reply", dealer: "Dealer's best reply" } as const;

function conditions({ rounds, seats, rules }: Analysis): string {
  const table = seats > 1 ? ` at each of ${seats} seats` : "";
  const changed = describeRules(rules).flatMap(({ text, changed }) => (changed ? [text] : []));
  const source = rounds > 0 ? `${counted(rounds, "game")} a cell${table}` : "Exact odds";
  return `${source}. ${changed.length > 0 ? `House rules: ${changed.join("; ")}` : "Default rules"}.`;
}

/** The cells of each best reply, with those that equal it or are too close to call. */
function replyCells({ dealers }: Analysis, replies: readonly Choice[]): { cell: number; sure: boolean }[] {
  return replies.flatMap(({ side, strategy, against, equal, tooClose }) =>
    [strategy, ...equal].map((own) => ({
      cell: side === "player" ? own * dealers.length + against : against * dealers.length + own,
      sure: tooClose.length === 0,
    })),
  );
}

/**
 * @param scene What to draw. Something must be known of its cells.
 * @returns The win rate of every cell, with each side's best replies. The parameter `focus` is the outlined cell.
 */
export function heatmap(scene: Scene): Layered {
  const { analysis } = scene;
  const { players, dealers, cells } = analysis;
  const rows = labelling(players, scene.width < 500 ? 12 : 22);
  const columns = labelling(dealers, 22);
  const plotWidth = Math.min(scene.width - rows.room - 56, Math.max(400, 110 * dealers.length));
  const across = plotWidth / dealers.length;
  const down = Math.min(Math.max(across * 0.95, 24), players.length > 6 ? 34 : 48, 1400 / players.length);
  const fontSize = across < 30 ? 9 : across < 60 ? 11 : 13;
  const decimalsThatFit = across < 14 || down < 14 ? -1 : across < 30 ? 0 : across < 60 ? 1 : 2;
  const markSize = Math.max(2, Math.min(across / 4, down / 4, 8));

  const datumOf = (figures: CellFigures, cell: number): object => {
    const rate = figures.estimate?.value ?? figures.exact ?? 0;
    const decimals = Math.min(decimalsThatFit, figures.estimate ? decimalsOf(figures.estimate) : Infinity);
    return {
      cell,
      player: at(players, figures.player).label,
      dealer: at(dealers, figures.dealer).label,
      rate,
      text: decimals < 0 ? "" : points(rate, decimals),
      ink: Math.abs(rate - 0.5) > DARK_BEYOND ? LIGHT_INK : DARK_INK,
    };
  };
  const values = cells.map((figures, cell) => ({ ...datumOf(figures, cell), tip: cellTip(analysis, figures) }));
  const blindDealers = dealers.filter(({ kind }) => kind !== "chase").length;
  const sides = [...(players.length > 1 ? ["player" as const] : []), ...(blindDealers > 1 ? ["dealer" as const] : [])];
  const replies = sides.flatMap((side) =>
    replyCells(analysis, analysis[`${side}Replies`]).map(({ cell, sure }) => ({
      ...datumOf(at(cells, cell), cell),
      reply: REPLIES[side],
      sure,
    })),
  );
  const ink = { field: "ink", type: "nominal", scale: null } as const;
  const corner = (size: number): number => size / 2 - markSize / 2 - (size < 26 ? 1.5 : 3);
  const hollow = replies.some(({ sure }) => !sure) ? " A hollow mark is too close to call." : "";
  const width = Math.round(plotWidth + rows.room + 56);

  const marks: Layered["layer"][number] = {
    data: { values: replies },
    mark: {
      type: "point",
      size: markSize ** 2,
      opacity: 1,
      strokeWidth: 1,
      fillOpacity: { expr: "datum.sure ? 1 : 0" },
      xOffset: { expr: `(datum.reply === "${REPLIES.player}" ? -1 : 1) * ${corner(across)}` },
      yOffset: -corner(down),
    },
    encoding: {
      stroke: ink,
      fill: ink,
      shape: {
        field: "reply",
        type: "nominal",
        scale: {
          domain: sides.map((side) => REPLIES[side]),
          range: sides.map((side) => (side === "player" ? "circle" : "triangle-down")),
        },
        legend: {
          title: null,
          direction: "vertical",
          symbolFillColor: COLOURS.ink,
          symbolStrokeWidth: 0,
          symbolSize: 70,
          rowPadding: 5,
        },
      },
    },
  };

  return {
    ...frame({ ...scene, width }, "The player's win rate at Tjugoett, in per cent", conditions(analysis) + hollow),
    height: Math.round(down * players.length),
    params: [{ name: "focus", value: scene.cell }],
    data: { values },
    encoding: {
      x: {
        field: "dealer",
        type: "ordinal",
        scale: { type: "band", domain: dealers.map(({ label }) => label) },
        axis: {
          title: dealers.every(({ kind }) => kind === "threshold") ? "Dealer stands on" : "Dealer's strategy",
          orient: "top",
          labelExpr: columns.labelExpr,
          labelAngle: columns.room > across + 2 && columns.room > 20 ? -90 : 0,
          labelOverlap: across < 13,
        },
      },
      y: {
        field: "player",
        type: "ordinal",
        scale: { type: "band", domain: players.map(({ label }) => label) },
        axis: {
          title: players.every(({ kind }) => kind === "threshold") ? "Player stands on" : "Player's strategy",
          labelExpr: rows.labelExpr,
          labelOverlap: down < 13,
        },
      },
    },
    resolve: { scale: { color: "independent", fill: "independent", stroke: "independent" } },
    layer: [
      {
        name: "cells",
        mark: { type: "rect", stroke: COLOURS.paper, strokeWidth: Math.min(across, down) < 12 ? 0 : 1 },
        encoding: {
          tooltip: { field: "tip", type: "nominal" },
          color: {
            field: "rate",
            type: "quantitative",
            scale: {
              domain: SHADES.map(([rate]) => rate),
              range: SHADES.map(([, shade]) => shade),
              interpolate: "lab",
              clamp: true,
            },
            legend: {
              title: "Dealer ahead ← win rate → player ahead",
              format: ".0%",
              values: [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8],
              gradientLength: Math.min(300, plotWidth - 20),
              gradientThickness: 10,
            },
          },
        },
      },
      ...(decimalsThatFit < 0
        ? []
        : [{ mark: { type: "text", fontSize, dy: 2 }, encoding: { text: { field: "text" }, color: ink } } as const]),
      ...(replies.length > 0 ? [marks] : []),
      {
        name: "outline",
        transform: [{ filter: "datum.cell === focus" }],
        mark: { type: "rect", filled: false, stroke: COLOURS.ink, strokeWidth: 2.5 },
      },
    ],
  };
}
