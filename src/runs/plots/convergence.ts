import { formatInterval, formatPercent } from "../../output/figures.ts";
import { COLOURS, frame, type Layer, type Layered, TOOLTIP } from "../../output/plot-frame.ts";
import { at } from "../../support/at.ts";
import { formatNumber } from "../../support/numbers.ts";
import { runningEstimates } from "../analysis/sample.ts";
import { exactLine, INTERVAL, RATE } from "./profiles.ts";
import { cellColumns, describeCell, describeRulesInForce, errorColumns, isNarrow, type Scene } from "./scene.ts";

/** Plots a cell's estimate and its 95% band as the groups of games are added in turn, beside the exact rate if it is known. */
export function convergencePlot(scene: Scene): Layered {
  const { analysis } = scene;
  const cell = at(analysis.cells, scene.cell);
  const values = runningEstimates(analysis, cell).map(({ games, wins, estimate }) => ({
    ...cellColumns(analysis, cell),
    games,
    wins,
    win_rate: estimate.value,
    ...errorColumns(estimate),
    ...(cell.exact !== null && { exact_win_rate: cell.exact }),
    tip: {
      Wins: `${formatNumber(wins)} of ${formatNumber(games)}`,
      Simulated: formatPercent(estimate),
      "95% interval": formatInterval(estimate),
    },
  }));
  const x = {
    field: "games",
    type: "quantitative",
    scale: { nice: false },
    axis: { title: "Games so far", format: "~s", tickCount: isNarrow(scene) ? 4 : 8, grid: false },
  } as const;
  const band: Layer = { mark: { type: "area", color: COLOURS.player, opacity: 0.18 }, encoding: { x, ...INTERVAL } };
  const line: Layer = {
    mark: { type: "line", color: COLOURS.player, point: { color: COLOURS.player, size: 22 } },
    encoding: { x, y: { field: "win_rate", ...RATE }, tooltip: TOOLTIP },
  };
  const subtitle = [
    `For ${describeCell(analysis, cell)}, with its 95% band.`,
    ...(cell.exact === null ? [] : [`The orange line is the exact rate, ${formatPercent(cell.exact)}.`]),
    ...(scene.live ? [] : [describeRulesInForce(analysis)]),
  ];
  return {
    ...frame(scene, "The simulated win rate, as games are added", subtitle.join(" ")),
    height: 240,
    data: { values },
    layer: [band, ...(cell.exact === null ? [] : [exactLine("exact_win_rate", RATE)]), line],
  };
}
