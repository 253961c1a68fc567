// Why the verdict is what it is, told from the run's own figures. Of a simulation, only what is beyond chance is told.

import { decimalsToTell, formatPoints, formatRate } from "../../output/figures.ts";
import { describeSide, joinPhrases } from "../../output/naming.ts";
import { at } from "../../support/at.ts";
import { wilson } from "../../support/interval.ts";
import { type Analysis, type CellFigures, playersChoice } from "../analysis/analysis.ts";
import type { Choice } from "../analysis/question.ts";
import { MIN_ROUNDS } from "../analysis/sample.ts";
import { hasLosses, type Losses, splitLosses, thresholdCells } from "../plots/losses.ts";
import { decidingGap, decidingRate, exactGap } from "../plots/scene.ts";
import { hasWorstCases } from "../plots/worst-case.ts";
import { candidateCounts } from "./verdict.ts";

/** Two simulated shares differ if intervals that reach this many standard errors do not meet. */
const CLEAR_REACH = 3;

/** Thresholds that are no further than this behind the best reply are named as close to it. */
const CLOSE = 0.003;

/** The safest strategy is compared with so many of the best replies to its toughest dealer, and with the next safest. */
const CLOSEST_REPLIES = 2;

const labelOf = ({ players }: Analysis, { player }: CellFigures): string => at(players, player).label;

/** Measures how much more often one cell loses in some way than another, and how much of that could be chance. */
function excessOfLosses(
  analysis: Analysis,
  way: keyof Losses,
  more: CellFigures,
  fewer: CellFigures,
): { excess: number; margin: number } {
  const high = splitLosses(analysis, more)[way];
  const low = splitLosses(analysis, fewer)[way];
  if (analysis.exact) return { excess: high - low, margin: 0 };
  // A round counts as one game, which errs on the safe side however its seats depend on each other.
  const margin = high - wilson(high, more.rounds, CLEAR_REACH).low + wilson(low, fewer.rounds, CLEAR_REACH).high - low;
  return { excess: high - low, margin };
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
  const changes = [
    excessOfLosses(analysis, "byBust", higher, lower),
    excessOfLosses(analysis, "toDealer", lower, higher),
  ];
  if (changes.some(({ excess, margin }) => excess <= margin)) return [];
  const decimals = changes.some(({ margin }) => margin > 0.01) ? 0 : 1;
  const [busts, saved] = changes.map(({ excess }) => formatPoints(excess, decimals));
  if (Number(busts) === 0 || Number(saved) === 0) return [];
  const about = analysis.exact ? "" : "about ";
  const step = `going from ${labelOf(analysis, lower)} to ${labelOf(analysis, higher)}`;
  const effect =
    busts === saved
      ? `makes little difference: it busts ${about}${busts} more games in 100, and saves about as many from the dealer`
      : `busts ${about}${busts} more games in 100, and saves ${about}${saved} from the dealer`;
  return [`Against ${describeSide("dealer", at(analysis.dealers, dealer))}, ${step} ${effect}.`];
}

/** Names some thresholds, which are in order: as a range if there are three or more and none is missing. */
function nameThresholds(thresholds: readonly number[]): string {
  const first = at(thresholds, 0);
  const last = at(thresholds, thresholds.length - 1);
  if (thresholds.length > 2 && last - first === thresholds.length - 1) return `${first} to ${last}`;
  return joinPhrases(thresholds.map(String), "and");
}

/** Names the thresholds that do nearly as well as the best reply to a dealer. A simulated gap counts by its far end. */
function describeClose(analysis: Analysis, dealer: number): string[] {
  if (!analysis.exact && analysis.rounds < MIN_ROUNDS) return [];
  const behind = (cell: CellFigures): number =>
    exactGap(analysis, cell) ?? Math.max(cell.gap?.high ?? 1, -(cell.gap?.low ?? 0));
  const close = thresholdCells(analysis, dealer).filter((cell) => behind(cell) <= CLOSE);
  const furthest = Math.max(...close.map(behind));
  if (close.length < 2 || furthest === 0) return [];
  const names = nameThresholds(close.map((cell) => Number(labelOf(analysis, cell))));
  const bound = Math.ceil(1000 * furthest) / 10;
  return [
    `The thresholds ${names} ${close.length > 2 ? "all" : "both"} come within ${bound} games in 100 of the best reply to this dealer.`,
  ];
}

/** Says how the best reply to a dealer goes with the verdict, where that names another strategy. */
function describeOtherReply(analysis: Analysis, dealer: number): string[] {
  const safest = analysis.verdict.player;
  const reply = at(analysis.playerReplies, dealer);
  if (!safest || candidateCounts(analysis).dealer < 2 || at(analysis.dealers, dealer).kind === "chase") return [];
  if ([reply.strategy, ...reply.equal].includes(safest.strategy)) return [];
  const own = at(analysis.players, safest.strategy).label;
  const other = at(analysis.players, reply.strategy).label;
  const isOpen = [...reply.tooClose, ...reply.asGood].includes(safest.strategy);
  const finding = isOpen ? `this run cannot tell ${other} from ${own}` : `${other} wins more than ${own}`;
  return [`Against this one dealer, ${finding}. But you may meet another, so the answer above goes by the worst case.`];
}

/** Says how the two ways to lose trade against each other, for the thresholds that meet a cell's dealer. */
export function describeTradeOff(analysis: Analysis, cell: number): string {
  const { dealer } = at(analysis.cells, cell);
  return [
    "You can lose in two ways: by going bust, or to the dealer's hand after you stand.",
    ...describeStep(analysis, dealer),
    ...describeClose(analysis, dealer),
    ...describeOtherReply(analysis, dealer),
  ].join(" ");
}

/** Lists the worst cases of the safest strategy's chief rivals, the best first. */
function findRivals(analysis: Analysis, safest: Choice): CellFigures[] {
  const { cells, dealerReplies } = analysis;
  const notWorse = [safest.strategy, ...safest.equal, ...safest.asGood];
  const byReply = cells
    .filter(({ player, dealer }) => dealer === safest.against && !notWorse.includes(player))
    .sort((a, b) => decidingGap(analysis, a) - decidingGap(analysis, b))
    .map(({ player }) => at(cells, at(dealerReplies, player).cell))
    .filter((worstCase) => decidingRate(worstCase) < decidingRate(at(cells, safest.cell)));
  const closest = byReply.slice(0, CLOSEST_REPLIES);
  return byReply
    .toSorted((a, b) => decidingRate(b) - decidingRate(a))
    .filter((cell, rank) => rank === 0 || closest.includes(cell));
}

/** Says why the verdict's strategy is the safest, by setting its worst case beside those of its rivals. */
export function describeSafest(analysis: Analysis): string | null {
  const { cells, verdict } = analysis;
  const safest = verdict.player;
  if (!safest || candidateCounts(analysis).dealer < 2 || safest.tooClose.length > 0) return null;
  const own = at(cells, safest.cell);
  const rivals = findRivals(analysis, safest);
  if (rivals.length === 0) return null;
  const decimals = decimalsToTell([own, ...rivals].map(decidingRate));
  const held = rivals.map((cell, index) => {
    const dealer = at(analysis.dealers, cell.dealer);
    const who = dealer.kind === "threshold" ? `${index === 0 ? "a dealer" : "one"} on ${dealer.label}` : dealer.label;
    return `${who} holds ${labelOf(analysis, cell)} to ${formatRate(cell, decimals)}`;
  });
  const rank = safest.equal.length + safest.asGood.length > 0 ? "among the safest" : "the safest";
  const label = labelOf(analysis, own);
  return [
    `You may meet any dealer, so a strategy goes by its worst case, and ${label} is ${rank}.`,
    `${analysis.exact ? "By the exact odds" : "In the simulation"}, none of the dealers tried${verdict.chase ? " other than chase" : ""} holds ${label} under ${formatRate(own, decimals)}.`,
    `But ${joinPhrases(held, "and")}.`,
  ].join(" ");
}

/** Gives the heading above these reasons. It names the verdict's threshold if that is the clear answer, and has a reason. */
export function whyHeading(analysis: Analysis): string {
  const choice = playersChoice(analysis);
  const chosen = choice?.tooClose.length === 0 && at(analysis.players, choice.strategy);
  const hasReason =
    choice &&
    (describeSafest(analysis) !== null || (hasLosses(analysis) && describeStep(analysis, choice.against).length > 0));
  if (hasReason && chosen && chosen.kind === "threshold") return `Why ${chosen.label}?`;
  return hasWorstCases(analysis) ? "Which strategy is safest?" : "How games are lost";
}
