import { COLOURS, frame, type Layer, type Layered, TOOLTIP } from "../../output/plot-frame.ts";
import { at } from "../../support/at.ts";
import { cellRow, type Scene } from "./scene.ts";

/** With more dots than this they are drawn small and faint, since they overlap. */
const FEW_DOTS = 50;

/** Plots each cell's distance from its exact figure, and the limits of chance. */
export function accuracyPlot(scene: Scene): Layered {
  const { analysis } = scene;
  const { deviations = [], limit = 0 } = analysis.check ?? {};
  const values = deviations.map((deviation, index) =>
    cellRow(analysis, at(analysis.cells, index), { deviation }, { "Standard errors off": deviation.toFixed(1) }),
  );
  const isCrowded = values.length > FEW_DOTS;
  const limits: Layer = {
    transform: [
      { aggregate: [{ op: "count", as: "cells" }] },
      { calculate: JSON.stringify([-limit, limit]), as: "deviation" },
      { flatten: ["deviation"] },
    ],
    mark: { type: "rule", color: COLOURS.dealer, strokeDash: [5, 4], strokeWidth: 1.5 },
  };
  const dots: Layer = {
    mark: { type: "circle", color: COLOURS.player, size: isCrowded ? 24 : 60, opacity: isCrowded ? 0.55 : 1 },
    encoding: {
      x: {
        field: "exact_win_rate",
        type: "quantitative",
        scale: { zero: false },
        axis: { title: "Exact win rate", format: ".3~%", tickCount: 6, grid: false },
      },
      tooltip: TOOLTIP,
    },
  };
  return {
    ...frame(
      scene,
      "The simulation against the exact odds",
      "A dot for each cell. The dashed lines are the limits of chance.",
    ),
    height: 224,
    data: { values },
    encoding: {
      y: {
        field: "deviation",
        type: "quantitative",
        scale: { nice: false, padding: 10 },
        axis: { title: "Standard errors off", tickCount: 5 },
      },
    },
    layer: [limits, dots],
  };
}
