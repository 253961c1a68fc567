import { OUTCOMES, winsAmong } from "../../game/outcome.ts";
import { formatPercent, significantDecimals } from "../../output/figures.ts";
import { describeSide } from "../../output/naming.ts";
import {
  type AxisEncoding,
  axisLabels,
  COLOURS,
  frame,
  type Layer,
  type Layered,
  TOOLTIP,
} from "../../output/plot-frame.ts";
import { at } from "../../support/at.ts";
import type { Analysis, CellFigures } from "../analysis/analysis.ts";
import { cellRow, describeConditions, describeRulesInForce, type Scene } from "./scene.ts";

/** The shares of a cell's games that the player loses in each way. */
export interface Losses {
  readonly byBust: number;
  /** After standing: to the dealer's 21, five cards or higher total, or to a tie. */
  readonly toDealer: number;
}

/** Splits a cell's lost games, by the exact odds where they are known. */
export function splitLosses({ rules }: Analysis, { chances, counts, games }: CellFigures): Losses {
  const shares = chances ?? counts.map((count) => count / games);
  const byBust = at(shares, OUTCOMES.indexOf("player_bust"));
  return { byBust, toDealer: Math.max(0, 1 - winsAmong(shares, rules) - byBust) };
}

/** Gives the cells in which a threshold meets a dealer, from the lowest threshold up. */
export function thresholdCells({ cells, players }: Analysis, dealer: number): CellFigures[] {
  const threshold = ({ player }: CellFigures): number => Number(at(players, player).label);
  return cells
    .filter((cell) => cell.dealer === dealer && at(players, cell.player).kind === "threshold")
    .sort((a, b) => threshold(a) - threshold(b));
}

/** Tells whether a grid has thresholds enough to show how the two kinds of loss trade against each other. */
export function hasLosses({ players }: Pick<Analysis, "players">): boolean {
  return players.filter(({ kind }) => kind === "threshold").length >= 3;
}

/** A bar that is narrower than this, in pixels, has no room for a figure. */
const ROOM_FOR_FIGURE = 29;

/** A part of a bar that is a smaller share of the games than this has no room for one either. */
const LEAST_LABELLED = 0.055;

/** Plots a bar for each threshold against the cell's dealer: the games lost by going bust, and those lost to the dealer. */
export function lossesPlot(scene: Scene): Layered {
  const { analysis } = scene;
  const { dealer } = at(analysis.cells, scene.cell);
  const cells = thresholdCells(analysis, dealer);
  const values = cells.map((cell) => {
    const { byBust, toDealer } = splitLosses(analysis, cell);
    const decimals = cell.exact === null && cell.estimate ? Math.min(1, significantDecimals(cell.estimate)) : 1;
    const tip = {
      "Lost by going bust": formatPercent(byBust, decimals),
      "Lost to the dealer": formatPercent(toDealer, decimals),
    };
    return cellRow(analysis, cell, { lost_by_bust: byBust, lost_to_dealer: toDealer, decimals }, tip);
  });
  const step = (scene.width - 60) / cells.length;
  const y: AxisEncoding = {
    type: "quantitative",
    axis: { title: null, labelExpr: "100 * datum.value", values: [0, 0.25, 0.5, 0.75, 1] },
    scale: { nice: false },
  };
  const bars: Layer = {
    mark: { type: "bar", stroke: COLOURS.paper, strokeWidth: 0.5 },
    encoding: {
      y: { field: "from", ...y },
      y2: { field: "to" },
      color: {
        field: "key",
        type: "nominal",
        scale: { domain: ["lost_to_dealer", "lost_by_bust"], range: [COLOURS.muted, COLOURS.dealer] },
        legend: {
          title: null,
          orient: "top",
          symbolType: "square",
          labelExpr: `datum.value === "lost_by_bust" ? "By going bust" : "To the dealer's hand"`,
        },
      },
      tooltip: TOOLTIP,
    },
  };
  const figures: Layer = {
    transform: [
      { filter: `datum.value > ${LEAST_LABELLED}` },
      { calculate: "datum.from + datum.value / 2", as: "middle" },
    ],
    mark: {
      type: "text",
      fontSize: step > 60 ? 12 : 10,
      color: COLOURS.paper,
      text: { expr: "format(100 * datum.value, '.' + datum.decimals + 'f')" },
    },
    encoding: { y: { field: "middle", ...y }, tooltip: TOOLTIP },
  };
  const parts = {
    transform: [
      { fold: ["lost_by_bust", "lost_to_dealer"] },
      { calculate: "datum.key === 'lost_by_bust' ? 0 : datum.lost_by_bust", as: "from" },
      { calculate: "datum.from + datum.value", as: "to" },
    ],
    layer: step >= ROOM_FOR_FIGURE ? [bars, figures] : [bars],
  };
  const conditions = analysis.exact ? `Exact odds. ${describeRulesInForce(analysis)}` : describeConditions(analysis);
  const labels = axisLabels(
    cells.map(({ player }) => at(analysis.players, player)),
    3,
  );
  return {
    ...frame(
      scene,
      `${analysis.exact ? "Games" : "Simulated games"} lost in 100, against ${describeSide("dealer", at(analysis.dealers, dealer))}`,
      `The shorter the bar, the better against this dealer.${scene.live ? "" : ` ${conditions}`}`,
    ),
    height: 280,
    data: { values },
    encoding: {
      x: {
        field: "player",
        type: "ordinal",
        scale: { type: "band", paddingInner: 0.12 },
        axis: { title: "Player stands on", ...labels.across(step) },
      },
    },
    layer: [parts],
  };
}
