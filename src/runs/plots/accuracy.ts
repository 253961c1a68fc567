import { COLOURS, frame, type Layered, type Position, TOOLTIP } from "../../output/plot-frame.ts";
import { at } from "../../support/at.ts";
import { cellTip, type Scene } from "./scene.ts";

/** Each cell's distance from its exact figure, and the limits of chance. */
export function accuracyPlot(scene: Scene): Layered {
  const { analysis } = scene;
  const { deviations = [], limit = 0, largest = 0 } = analysis.check ?? {};
  const values = deviations.map((deviation, cell) => ({
    exact: at(analysis.cells, cell).exact,
    deviation,
    tip: { ...cellTip(analysis, at(analysis.cells, cell)), "Standard errors off": deviation.toFixed(1) },
  }));
  const reach = Math.ceil(Math.max(limit, largest) + 0.2);
  const y: Position = {
    field: "deviation",
    type: "quantitative",
    scale: { domain: [-reach, reach], nice: false },
    axis: { title: "Standard errors off", tickCount: 5 },
  };
  return {
    ...frame(
      scene,
      "The simulation against the exact odds",
      "A dot for each cell. The dashed lines are the limits of chance.",
    ),
    height: 224,
    layer: [
      {
        data: { values: [{ deviation: -limit }, { deviation: limit }] },
        mark: { type: "rule", color: COLOURS.dealer, strokeDash: [5, 4], strokeWidth: 1.5 },
        encoding: { y },
      },
      {
        data: { values },
        mark: {
          type: "circle",
          color: COLOURS.player,
          size: values.length > 50 ? 24 : 60,
          opacity: values.length > 50 ? 0.55 : 1,
        },
        encoding: {
          x: {
            field: "exact",
            type: "quantitative",
            scale: { zero: false },
            axis: { title: "Exact win rate", format: ".3~%", tickCount: 6, grid: false },
          },
          y,
          tooltip: TOOLTIP,
        },
      },
    ],
  };
}
