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
import { type Choice, ROUNDING } from "../analysis/question.ts";
import { cellColumns, decidingGap, errorColumns, exactGap, exactPoints, isNarrow, type Scene } from "./scene.ts";

const MAX_SHOWN = 8;

/** The best reply and three rivals are always shown. */
const FEWEST_SHOWN = 4;

/** A rival that is this many times further behind than the closest is left out, since it would crowd the rest together. */
const WIDEST_RANGE = 25;

/** The axis of the gaps. They are fractions, and are labelled in points. */
const GAP: AxisEncoding = {
  type: "quantitative",
  scale: { nice: false, padding: 10 },
  axis: {
    title: "Points behind the best",
    labelExpr: "format(100 * datum.value, '~r')",
    labelOverlap: true,
    labelFlush: false,
    tickCount: 5,
  },
};

/** Picks the cells of a close-up from a column, which starts with the best reply. */
function closeUp(analysis: Analysis, column: readonly CellFigures[]): CellFigures[] {
  const farEnd = (cell: CellFigures): number => Math.max(cell.gap?.high ?? 0, decidingGap(analysis, cell));
  const closest = Math.min(
    ...column
      .slice(1)
      .map(farEnd)
      .filter((gap) => gap > ROUNDING),
  );
  const tooFar = column.findIndex((cell, rank) => rank >= FEWEST_SHOWN && farEnd(cell) > WIDEST_RANGE * closest);
  return column.slice(0, tooFar < 0 ? MAX_SHOWN : Math.min(tooFar, MAX_SHOWN));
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
  const closest = closeUp(analysis, column);

  const subtitle = [
    column.length > closest.length ? `The closest ${closest.length} of ${column.length}.` : "Every player strategy.",
  ];
  if (exact) subtitle.push(isSimulated ? "The figures and the upright strokes are exact." : "The gaps are exact.");
  if (isSimulated) {
    const pairing = analysis.paired ? "paired" : "unpaired";
    subtitle.push(`The ${exact ? "dots" : "gaps"} are simulated, with ${pairing} 95% intervals.`);
  }
  const intervals: Layer = {
    mark: { type: "rule", color: COLOURS.player, strokeWidth: 2 },
    encoding: { x: { field: "ci_low", ...GAP }, x2: { field: "ci_high" } },
  };
  const exactTicks: Layer = {
    mark: { type: "tick", color: COLOURS.dealer, thickness: 2, size: 16, opacity: 1 },
    encoding: { x: { field: "exact_gap", ...GAP } },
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
    encoding: { x: { field: "gap", ...GAP }, tooltip: TOOLTIP },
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
