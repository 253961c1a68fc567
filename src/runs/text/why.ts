// Why the verdict is what it is, told from the run's own figures. Of a simulation, only what is beyond chance is told.

import { decimalsToTell, formatPercent, formatPoints } from "../../output/figures.ts";
import { describeSide, formatList } from "../../output/naming.ts";
import { at } from "../../support/at.ts";
import { wilson } from "../../support/interval.ts";
import type { Analysis, CellFigures } from "../analysis/analysis.ts";
import type { Choice } from "../analysis/question.ts";
import { MIN_ROUNDS } from "../analysis/sample.ts";
import { type Losses, splitLosses, thresholdCells } from "../plots/losses.ts";
import { decidingGap, decidingRate, exactGap } from "../plots/scene.ts";
import { candidateCounts, tableDecimals } from "./verdict.ts";

/** Two simulated shares differ if intervals that reach this many standard errors do not meet. */
const CLEAR_REACH = 3;

/** Thresholds that are no further than this behind the best reply are named as close to it. */
const CLOSE = 0.003;

/** How many rivals the safest strategy is compared with. */
const RIVALS = 2;

const labelOf = ({ players }: Analysis, { player }: CellFigures): string => at(players, player).label;

/**
 * Formats how many more games in 100 one cell loses in some way than another.
 * @returns `null` if that is too few to show, or may be chance.
 */
function excessOfLosses(analysis: Analysis, way: keyof Losses, more: CellFigures, fewer: CellFigures): string | null {
  const high = splitLosses(analysis, more)[way];
  const low = splitLosses(analysis, fewer)[way];
  let decimals = 1;
  if (!analysis.exact) {
    // A round counts as one game, which errs on the safe side however its seats depend on each other.
    const margin =
      high - wilson(high, more.rounds, CLEAR_REACH).low + wilson(low, fewer.rounds, CLEAR_REACH).high - low;
    if (high - low <= margin) return null;
    if (margin > 0.01) decimals = 0;
  }
  const shown = formatPoints(high - low, decimals);
  return Number(shown) > 0 ? shown : null;
}

/** Says what the step up from the best threshold against a dealer costs and saves, or else the step up to it. */
function describeStep(analysis: Analysis, dealer: number): string[] {
  const cells = thresholdCells(analysis, dealer);
  const highest = Math.max(...cells.map(decidingRate));
  const from = Math.min(
    cells.findLastIndex((cell) => decidingRate(cell) === highest),
    cells.length - 2,
  );
  const lower = at(cells, from);
  const higher = at(cells, from + 1);
  const busts = excessOfLosses(analysis, "byBust", higher, lower);
  const saved = excessOfLosses(analysis, "toDealer", lower, higher);
  if (busts === null || saved === null) return [];
  const about = analysis.exact ? "" : "about ";
  const step = `going from ${labelOf(analysis, lower)} to ${labelOf(analysis, higher)}`;
  return [
    `Against ${describeSide("dealer", at(analysis.dealers, dealer))}, ${step} busts ${about}${busts} more games in 100, and saves ${about}${saved} from the dealer.`,
  ];
}

/** Names the thresholds that do nearly as well as the best reply to a dealer. A simulated gap counts by its far end. */
function describeClose(analysis: Analysis, dealer: number): string[] {
  if (!analysis.exact && analysis.rounds < MIN_ROUNDS) return [];
  const behind = (cell: CellFigures): number =>
    exactGap(analysis, cell) ?? Math.max(cell.gap?.high ?? 1, -(cell.gap?.low ?? 0));
  const close = thresholdCells(analysis, dealer).filter((cell) => behind(cell) <= CLOSE);
  const furthest = Math.max(...close.map(behind));
  if (close.length < 2 || furthest === 0) return [];
  const names = formatList(
    close.map(({ player }) => at(analysis.players, player)),
    "and",
  );
  const bound = Math.ceil(1000 * furthest) / 10;
  return [
    `The thresholds ${names} ${close.length > 2 ? "all" : "both"} come within ${bound} games in 100 of the best reply to this dealer.`,
  ];
}

/** Says how the two ways to lose trade against each other, for the thresholds that meet a cell's dealer. */
export function describeTradeOff(analysis: Analysis, cell: number): string {
  const { dealer } = at(analysis.cells, cell);
  return [
    "You can lose in two ways: by going bust, or to the dealer's hand after you stand.",
    ...describeStep(analysis, dealer),
    ...describeClose(analysis, dealer),
  ].join(" ");
}

/** Says how the best reply to the verdict's dealer differs from the safest strategy, where it is another. */
function describeOtherReply(analysis: Analysis, safest: Choice): string[] {
  const reply = at(analysis.playerReplies, safest.against);
  if ([reply.strategy, ...reply.equal].includes(safest.strategy)) return [];
  const own = at(analysis.players, safest.strategy).label;
  const other = at(analysis.players, reply.strategy).label;
  const dealer = describeSide("dealer", at(analysis.dealers, safest.against));
  const isOpen = [...reply.tooClose, ...reply.asGood].includes(safest.strategy);
  const finding = isOpen ? `this run cannot tell ${other} from ${own}` : `${other} wins more than ${own}`;
  return [`Against ${dealer}, ${finding}. But you may meet another dealer.`];
}

/** Says why the verdict's strategy is the safest, by setting its worst case beside those of its closest rivals. */
export function describeSafest(analysis: Analysis): string | null {
  const { cells, verdict, dealerReplies } = analysis;
  const safest = verdict.player;
  if (!safest || candidateCounts(analysis).dealer < 2 || safest.tooClose.length > 0) return null;
  const own = at(cells, safest.cell);
  const notWorse = [safest.strategy, ...safest.equal, ...safest.asGood];
  const rivals = cells
    .filter(({ player, dealer }) => dealer === safest.against && !notWorse.includes(player))
    .sort((a, b) => decidingGap(analysis, a) - decidingGap(analysis, b))
    .map(({ player }) => at(cells, at(dealerReplies, player).cell))
    .filter((worstCase) => decidingRate(worstCase) < decidingRate(own))
    .slice(0, RIVALS);
  if (rivals.length === 0) return null;
  const decimals = analysis.exact
    ? decimalsToTell([own, ...rivals].map(decidingRate))
    : Math.min(2, tableDecimals(analysis));
  const rate = (cell: CellFigures): string => formatPercent(decidingRate(cell), decimals);
  const held = rivals.map(
    (cell, index) => `${labelOf(analysis, cell)}${index === 0 ? " can be held" : ""} to ${rate(cell)}`,
  );
  const rank = notWorse.length > 1 ? "Among the safest" : "The safest";
  const dealers = `the dealers tried${verdict.chase ? " other than chase" : ""}`;
  return [
    ...describeOtherReply(analysis, safest),
    `${rank} is ${labelOf(analysis, own)}: its worst case among ${dealers} is ${analysis.exact ? "" : "about "}${rate(own)}, while ${held.join(" and ")}.`,
  ].join(" ");
}
