import { formatPercent } from "../../output/figures.ts";
import { describeSide } from "../../output/naming.ts";
import { axisKey, COLOURS, frame, type Layered, TOOLTIP } from "../../output/plot-frame.ts";
import { at } from "../../support/at.ts";
import type { Scene } from "./scene.ts";

/** Plots how the hand of the cell's dealer ends. Gives `null` for a dealer whose hand depends on the player's. */
export function dealerEndsPlot(scene: Scene): Layered | null {
  const { dealers, dealerEnds, cells } = scene.analysis;
  const { dealer } = at(cells, scene.cell);
  const values = at(dealerEnds, dealer).map(({ endsOn, probability }) => {
    const end = endsOn === "five_cards" ? "5 cards" : String(endsOn);
    const tip = { "Ends on": end, Chance: formatPercent(probability) };
    return { dealer: axisKey(at(dealers, dealer)), ends_on: endsOn, probability, tip };
  });
  if (values.length === 0) return null;
  const isTight = scene.width / values.length < 36;
  return {
    ...frame(
      scene,
      `How the hand ends for ${describeSide("dealer", at(dealers, dealer))}`,
      "Exact chances, from a full pile",
    ),
    height: 224,
    data: { values },
    layer: [
      {
        mark: { type: "bar", color: { expr: `datum.ends_on === "bust" ? "${COLOURS.player}" : "${COLOURS.dealer}"` } },
        encoding: {
          x: {
            field: "ends_on",
            type: "ordinal",
            sort: null,
            scale: { paddingInner: 0.25 },
            axis: {
              title: "The dealer's total",
              labelAngle: isTight ? -90 : 0,
              labelExpr: 'datum.value === "five_cards" ? "5 cards" : datum.label',
            },
          },
          y: { field: "probability", type: "quantitative", axis: { title: null, format: "%", tickCount: 5 } },
          tooltip: TOOLTIP,
        },
      },
    ],
  };
}
