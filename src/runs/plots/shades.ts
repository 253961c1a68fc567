import type { Layer } from "../../output/plot-frame.ts";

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

/**
 * Makes the encoding that colours a mark by its `win_rate`. It is the same in every run, so that runs can be compared.
 * @param legendLength In pixels.
 */
export function shading(legendLength: number): NonNullable<Layer["encoding"]>["color"] {
  return {
    field: "win_rate",
    type: "quantitative",
    scale: {
      domain: SHADES.map(([rate]) => rate),
      range: SHADES.map(([, shade]) => shade),
      interpolate: "lab",
      clamp: true,
    },
    legend: {
      title: legendLength < 190 ? "Dealer ← → Player" : "Dealer ahead ← → Player ahead",
      titleAnchor: "middle",
      format: ".0%",
      values: legendLength < 250 ? [0.2, 0.5, 0.8] : [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8],
      gradientLength: legendLength,
      gradientThickness: 10,
    },
  };
}

/**
 * Black or white, whichever reads on the datum's shade in the layer `cells`, under any colour scheme. Neither is one of
 * the theme's colours, so a dark page leaves them as they are.
 */
export const INK = {
  value: { expr: "luminance(scale('cells_color', datum.win_rate)) < 0.19 ? '#fffefc' : '#111111'" },
} as const;
