import { formatInterval, formatPoints, significantDecimals } from "../../output/figures.ts";
import { describeSide } from "../../output/naming.ts";
import { axisKey, axisLabels, COLOURS, frame, type Layered, type Position, TOOLTIP } from "../../output/plot-frame.ts";
import { at } from "../../support/at.ts";
import type { CellFigures } from "../analysis/analysis.ts";
import { exactGap, exactPoints, isNarrow, type Scene } from "./scene.ts";

const MAX_SHOWN = 8;

/** The axis turns logarithmic when the furthest rival is this many times further behind than the closest. */
const WIDEST_LINEAR_RANGE = 25;

/**
 * @param ends Every figure that the axis must reach.
 * @param gaps The far end of each rival's gap.
 */
function gapAxis(ends: readonly number[], gaps: readonly number[]): Position {
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const least = Math.max(Math.min(...gaps.filter((gap) => gap > 1e-9)), high / 1000);
  const axis = { title: "Points behind the best", format: "~r", labelOverlap: true, labelFlush: false };
  if (high <= least * WIDEST_LINEAR_RANGE) {
    const margin = (high - low || 1) / 25;
    const scale = { domain: [low - margin, high > low ? high + margin : 1], nice: false };
    return { type: "quantitative", scale, axis: { ...axis, tickCount: 5 } };
  }
  const unit = 10 ** Math.floor(Math.log10(least));
  const decades = [0, 1, 2, 3, 4].map((power) => Number((unit * 10 ** power).toPrecision(1)));
  return {
    type: "quantitative",
    scale: { type: "symlog", constant: unit / 2, domain: [Math.min(low * 1.2, -unit / 10), high * 1.2], nice: false },
    axis: {
      ...axis,
      title: `${axis.title} (log scale)`,
      values: [...decades.map((tick) => -tick).reverse(), 0, ...decades],
    },
  };
}

/** How far the closest player strategies lie behind the best reply to the cell's dealer. */
export function contendersPlot(scene: Scene): Layered {
  const { analysis } = scene;
  const { players, dealers, cells } = analysis;
  const { dealer } = at(cells, scene.cell);
  const reply = at(analysis.playerReplies, dealer);
  const best = at(cells, reply.cell);
  const rivals = [...reply.tooClose, ...reply.asGood];
  const behind = (cell: CellFigures): number =>
    cell === best ? -Infinity : (exactGap(analysis, cell) ?? cell.gap?.value ?? 0);
  const column = cells.filter((cell) => cell.dealer === dealer).sort((a, b) => behind(a) - behind(b));

  const values = column.slice(0, MAX_SHOWN).map((cell) => {
    const { gap } = cell;
    const exact = exactGap(analysis, cell);
    const isOpen = rivals.includes(cell.player);
    const simulated = gap && formatPoints(gap.value, significantDecimals(gap));
    const figure = exact === null ? simulated : exactPoints(exact);
    const lead = rivals.length === 0 ? "best" : analysis.tolerance === null ? "leads" : "chosen";
    const { label } = at(players, cell.player);
    return {
      label: axisKey({ label }),
      gap: 100 * (gap?.value ?? exact ?? 0),
      low: 100 * (gap?.low ?? exact ?? 0),
      high: 100 * (gap?.high ?? exact ?? 0),
      exact: 100 * (exact ?? 0),
      open: isOpen,
      text: cell === best ? lead : reply.equal.includes(cell.player) ? "equal" : `${figure}${isOpen ? " ?" : ""}`,
      tip: {
        Player: label,
        ...(exact !== null && { "Exact gap": `${figure} points` }),
        ...(gap && { "Simulated gap": `${simulated} points`, "95% interval": formatInterval(gap, "") }),
      },
    };
  });

  const x = gapAxis(
    values.flatMap((row) => [row.low, row.high, row.exact]),
    values.map((row) => row.high),
  );
  const labels = { field: "label", type: "ordinal", scale: { domain: values.map(({ label }) => label) } } as const;
  const shown = column.length > MAX_SHOWN ? `The closest ${MAX_SHOWN} of ${column.length}` : "Every player strategy";
  const sources = [
    analysis.exact && (best.gap ? "The figures and the upright strokes are exact." : "The gaps are exact."),
    best.gap &&
      `The ${analysis.exact ? "dots" : "gaps"} are simulated, with ${analysis.paired ? "paired" : "unpaired"} 95% intervals.`,
  ];
  const exactTicks = {
    mark: { type: "tick", color: COLOURS.dealer, thickness: 2, size: 16, opacity: 1 },
    encoding: { x: { field: "exact", ...x } },
  } as const;
  return {
    ...frame(
      scene,
      `The gap to the best reply to ${describeSide("dealer", at(dealers, dealer))}`,
      [`${shown}.`, ...sources].filter(Boolean).join(" "),
    ),
    height: Math.min(56 * values.length, 224),
    data: { values },
    encoding: {
      y: { ...labels, axis: { title: "Player", labelExpr: axisLabels(players, isNarrow(scene) ? 12 : 28).labelExpr } },
    },
    layer: [
      {
        mark: { type: "rule", color: COLOURS.player, strokeWidth: 2 },
        encoding: { x: { field: "low", ...x }, x2: { field: "high" } },
      },
      ...(best.gap && analysis.exact ? [exactTicks] : []),
      {
        mark: {
          type: "point",
          size: 50,
          opacity: 1,
          stroke: COLOURS.player,
          strokeWidth: 1.5,
          fill: { expr: `datum.open ? "${COLOURS.paper}" : "${COLOURS.player}"` },
        },
        encoding: { x: { field: "gap", ...x }, tooltip: TOOLTIP },
      },
      {
        mark: { type: "text", x: "width", dx: 56, align: "right", fontSize: 12, color: COLOURS.ink },
        encoding: { text: { field: "text" } },
      },
    ],
  };
}
