import { formatInterval, formatPoints, significantDecimals } from "../../output/figures.ts";
import { describeSide } from "../../output/naming.ts";
import {
  type AxisEncoding,
  axisKey,
  axisLabels,
  COLOURS,
  frame,
  type Layer,
  type Layered,
  TOOLTIP,
} from "../../output/plot-frame.ts";
import { at } from "../../support/at.ts";
import type { Analysis, CellFigures } from "../analysis/analysis.ts";
import type { Choice } from "../analysis/question.ts";
import { cellColumns, decidingGap, errorColumns, exactGap, exactPoints, isNarrow, type Scene } from "./scene.ts";

const MAX_SHOWN = 8;

/** The axis turns logarithmic when the furthest rival is this many times further behind than the closest. */
const WIDEST_LINEAR_RANGE = 25;

/** Makes the axis for some gaps, each given by its far end. They are fractions, and are labelled in points. */
function gapAxis(gaps: readonly number[]): AxisEncoding {
  const furthest = Math.max(...gaps);
  const closest = Math.max(Math.min(...gaps.filter((gap) => gap > 1e-11)), furthest / 1000);
  const scale = { nice: false, padding: 10 };
  const axis = {
    title: "Points behind the best",
    labelExpr: "format(100 * datum.value, '~r')",
    labelOverlap: true,
    labelFlush: false,
  };
  if (furthest <= closest * WIDEST_LINEAR_RANGE)
    return { type: "quantitative", scale, axis: { ...axis, tickCount: 5 } };
  const unit = 10 ** Math.floor(Math.log10(closest));
  const decades = [0, 1, 2, 3, 4].map((power) => Number((unit * 10 ** power).toPrecision(1)));
  return {
    type: "quantitative",
    scale: { ...scale, type: "symlog", constant: unit / 2 },
    axis: {
      ...axis,
      title: `${axis.title} (log scale)`,
      values: [...decades.map((tick) => -tick).reverse(), 0, ...decades],
    },
  };
}

/** Gives the word for the best reply, which is only called best if every rival is ruled out. */
function leaderWord({ tolerance }: Analysis, { tooClose, asGood }: Choice): string {
  if (tooClose.length + asGood.length === 0) return "best";
  return tolerance === null ? "leads" : "chosen";
}

function contenderRow(analysis: Analysis, reply: Choice, cell: CellFigures): Record<string, unknown> {
  const { gap } = cell;
  const exact = exactGap(analysis, cell);
  const isOpen = [...reply.tooClose, ...reply.asGood].includes(cell.player);
  const simulated = gap && formatPoints(gap.value, significantDecimals(gap));
  const figure = exact === null ? simulated : exactPoints(exact);
  let text = `${figure}${isOpen ? " ?" : ""}`;
  if (cell.player === reply.strategy) text = leaderWord(analysis, reply);
  else if (reply.equal.includes(cell.player)) text = "equal";
  return {
    ...cellColumns(analysis, cell),
    best: axisKey(at(analysis.players, reply.strategy)),
    gap: gap?.value ?? exact,
    ...errorColumns(gap),
    ...(exact !== null && { exact_gap: exact }),
    open: isOpen,
    text,
    tip: {
      Player: at(analysis.players, cell.player).label,
      ...(exact !== null && { "Exact gap": `${figure} points` }),
      ...(gap && { "Simulated gap": `${simulated} points`, "95% interval": formatInterval(gap, "") }),
    },
  };
}

/** Plots how far the closest player strategies lie behind the best reply to the cell's dealer. */
export function contendersPlot(scene: Scene): Layered {
  const { analysis } = scene;
  const { players, dealers, cells, exact } = analysis;
  const { dealer } = at(cells, scene.cell);
  const reply = at(analysis.playerReplies, dealer);
  const isSimulated = analysis.rounds > 0;
  const behind = (cell: CellFigures): number =>
    cell.player === reply.strategy ? -Infinity : decidingGap(analysis, cell);
  const column = cells.filter((cell) => cell.dealer === dealer).sort((a, b) => behind(a) - behind(b));
  const closest = column.slice(0, MAX_SHOWN);
  const x = gapAxis(closest.map((cell) => cell.gap?.high ?? decidingGap(analysis, cell)));

  const subtitle = [
    column.length > MAX_SHOWN ? `The closest ${MAX_SHOWN} of ${column.length}.` : "Every player strategy.",
  ];
  if (exact) subtitle.push(isSimulated ? "The figures and the upright strokes are exact." : "The gaps are exact.");
  if (isSimulated) {
    const pairing = analysis.paired ? "paired" : "unpaired";
    subtitle.push(`The ${exact ? "dots" : "gaps"} are simulated, with ${pairing} 95% intervals.`);
  }
  const intervals: Layer = {
    mark: { type: "rule", color: COLOURS.player, strokeWidth: 2 },
    encoding: { x: { field: "ci_low", ...x }, x2: { field: "ci_high" } },
  };
  const exactTicks: Layer = {
    mark: { type: "tick", color: COLOURS.dealer, thickness: 2, size: 16, opacity: 1 },
    encoding: { x: { field: "exact_gap", ...x } },
  };
  const dots: Layer = {
    mark: {
      type: "point",
      size: 50,
      opacity: 1,
      stroke: COLOURS.player,
      strokeWidth: 1.5,
      fill: { expr: `datum.open ? "${COLOURS.paper}" : "${COLOURS.player}"` },
    },
    encoding: { x: { field: "gap", ...x }, tooltip: TOOLTIP },
  };
  const figures: Layer = {
    mark: { type: "text", x: "width", dx: 56, align: "right", fontSize: 12, color: COLOURS.ink },
    encoding: { text: { field: "text" } },
  };
  const { labelExpr } = axisLabels(players, isNarrow(scene) ? 12 : 28);
  return {
    ...frame(scene, `The gap to the best reply to ${describeSide("dealer", at(dealers, dealer))}`, subtitle.join(" ")),
    height: Math.min(56 * closest.length, 224),
    data: { values: closest.map((cell) => contenderRow(analysis, reply, cell)) },
    encoding: { y: { field: "player", type: "ordinal", sort: null, axis: { title: "Player", labelExpr } } },
    layer: [...(isSimulated ? [intervals] : []), ...(isSimulated && exact ? [exactTicks] : []), dots, figures],
  };
}
