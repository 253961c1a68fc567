import { COLOURS, frame, type Layer, type Layered, TOOLTIP } from "../../output/plot-frame.ts";
import { truncate } from "../../output/wrap.ts";
import { at } from "../../support/at.ts";
import type { Analysis, CellFigures } from "../analysis/analysis.ts";
import { candidateCounts, headlineRate } from "../text/verdict.ts";
import { alongStrategies, inStrategyOrder, MARGINS, RATE } from "./profiles.ts";
import { hasChase } from "./reply-marks.ts";
import { cellRow, decidingRate, describeRulesInForce, type Scene } from "./scene.ts";

/** A dot's label is set level if it has this many pixels, and otherwise on end. With under the last, only the answer has one. */
const ROOM_FOR_LEVEL = 32;
const ROOM_ON_END = 11;

/** About how wide a character of a label is, in pixels. */
const CHARACTER = 6;

export function hasWorstCases(analysis: Analysis): boolean {
  const { player, dealer } = candidateCounts(analysis);
  return player > 1 && dealer > 1;
}

/** Gives each player strategy's cell against its toughest dealer. That of the safest is the verdict's own. */
function worstCases(analysis: Analysis): CellFigures[] {
  const { cells, dealerReplies, verdict } = analysis;
  const worst = dealerReplies.map(({ cell }, player) =>
    player === verdict.player?.strategy ? verdict.player.cell : cell,
  );
  return inStrategyOrder(
    analysis,
    worst.map((cell) => at(cells, cell)),
    "player",
  );
}

/** Plots each player strategy's lowest win rate, labelled with that rate and the dealer who holds it there. */
export function worstCasePlot(scene: Scene): Layered {
  const { analysis } = scene;
  const { verdict, dealers, exact } = analysis;
  const cells = worstCases(analysis);
  const step = (scene.width - MARGINS) / cells.length;
  const isLevel = step >= ROOM_FOR_LEVEL;
  const longestName = isLevel ? Math.max(3, Math.floor(step / CHARACTER) - 3) : 8;
  const values = cells.map((cell) => {
    const rate = headlineRate(cell).replace("%", "");
    const isAlike = at(analysis.dealerReplies, cell.player).equal.length + 1 === candidateCounts(analysis).dealer;
    const dealer = `vs ${isAlike ? "all" : truncate(at(dealers, cell.dealer).label, longestName)}`;
    const safest = [verdict.player?.strategy, ...(verdict.player?.equal ?? [])].includes(cell.player);
    return cellRow(analysis, cell, { worst_case: decidingRate(cell), safest, text: `${rate}\n${dealer}` });
  });
  const headroom = isLevel ? 34 : 12 + CHARACTER * Math.max(...values.map(({ text }) => String(text).length));
  const scale = { ...RATE.scale, padding: 0, range: [{ expr: "height - 8" }, headroom] };
  const y = { field: "worst_case", ...RATE, scale };
  const ink = { expr: `datum.safest ? "${COLOURS.player}" : "${COLOURS.muted}"` };
  const dots: Layer = {
    name: "dots",
    mark: { type: "circle", opacity: 1, color: ink, size: { expr: `datum.safest ? 110 : ${step < 8 ? 12 : 36}` } },
    encoding: { tooltip: TOOLTIP },
  };
  // Strategy charts lie in no order, so the line joins only the thresholds.
  const line: Layer = {
    transform: [{ filter: "isNumber(datum.player)" }],
    mark: { type: "line", color: COLOURS.muted, strokeWidth: 1.5, opacity: 0.4 },
  };
  const labels: Layer = {
    transform: step < ROOM_ON_END ? [{ filter: "datum.safest" }] : [],
    mark: {
      type: "text",
      fontSize: 10,
      fontWeight: { expr: "datum.safest ? 700 : 400" },
      color: ink,
      ...(isLevel ? { lineBreak: "\n", dy: -25 } : { angle: 270, align: "left", dx: 9 }),
    },
    encoding: { text: { field: "text" } },
  };
  const subtitle = [
    `${exact ? "Exact" : "Simulated"} win rates in per cent, each against the dealer that is toughest for it${hasChase(analysis) ? ", leaving out chase" : ""}.`,
    `The blue dot ${verdict.player?.tooClose.length ? "leads, but that may be chance" : "is the answer"}.`,
    ...(scene.live ? [] : [describeRulesInForce(analysis)]),
  ];
  return {
    ...frame(scene, "Each strategy's worst case", subtitle.join(" ")),
    height: 200 + headroom,
    data: { values },
    encoding: { x: alongStrategies(analysis, "player", step), y },
    layer: [dots, ...(analysis.players.some(({ kind }) => kind === "threshold") ? [line] : []), labels],
  };
}
