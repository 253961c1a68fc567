import { opposite, type Side } from "../../game/rules.ts";
import {
  formatInterval,
  formatPercent,
  formatRate,
  formatRoughly,
  formatTolerance,
  HEADLINE_DECIMALS,
  significantDecimals,
  withPoints,
} from "../../output/figures.ts";
import { capitalise, describeSide, describeStrategy, formatList } from "../../output/naming.ts";
import type { StrategyName } from "../../strategy/line-up.ts";
import { at } from "../../support/at.ts";
import { pluralise } from "../../support/numbers.ts";
import { type Analysis, type CellFigures, playersChoice } from "../analysis/analysis.ts";
import type { Choice } from "../analysis/question.ts";
import { describeCount, seatCounters } from "./counting.ts";

/** Up to this many games, the wins are given as a count too. */
const MOST_COUNTED = 100_000;

/** A part of the verdict in plain words, as both the terminal and the page tell it. */
export interface VerdictPart {
  readonly side: Side;
  /** The question, such as `The player's safest strategy`. */
  readonly question: string;
  /** The answer, such as `stand on 15`, or `wins 31.37% (exact)` for a strategy that was given. */
  readonly answer: string;
  /** Whether the answer is too close to call. */
  readonly open: boolean;
  /** The sentence that gives the win rate, cut before and after the figure. */
  readonly claim: readonly [before: string, rate: string, after: string];
  /** Whether that rate is the one of the part before. */
  readonly isRepeat: boolean;
  /** The cell that the rate is of. */
  readonly cell: CellFigures;
  /** How sure the rate and the answer are, in sentences. */
  readonly details: readonly string[];
}

/** Gives a cell's simulated rate: with its interval, and with its count if that is small enough to take in. */
function describeSimulated({ estimate, wins, games }: CellFigures): string | null {
  if (!estimate) return null;
  const count = games <= MOST_COUNTED ? `${pluralise(wins, "win")} in ${pluralise(games, "game")}, or ` : "";
  return `${count}${formatPercent(estimate)} (95% interval ${formatInterval(estimate)})`;
}

/** Says how sure a cell's deciding rate is. */
export function describeCertainty(cell: CellFigures): string {
  const { exact, estimate } = cell;
  if (!estimate) return exact === null ? "No games are played yet." : "That figure is exact.";
  if (exact === null) return `That figure is simulated; its 95% interval is ${formatInterval(estimate)}.`;
  return `That figure is exact; the simulation gave ${describeSimulated(cell)}.`;
}

/** Names the strategies that equal a choice, and those that the run cannot tell from it, if any. */
export function describeRivals(analysis: Analysis, choice: Choice): string[] {
  const named = (strategy: number): StrategyName => at(analysis[`${choice.side}s`], strategy);
  const sentences: string[] = [];
  if (choice.equal.length > 0) {
    const why = analysis.exact ? "the exact odds are the same" : "they play alike here";
    sentences.push(`${formatList([choice.strategy, ...choice.equal].map(named), "and")} are equal: ${why}.`);
  }
  if (choice.tooClose.length > 0) {
    sentences.push(`This run picks ${named(choice.strategy).label}, but that may be chance.`);
  }
  if (choice.gamesToDecide !== null) {
    sentences.push(
      `Expect to need at least ${formatRoughly(choice.gamesToDecide)} games ${analysis.seats > 1 ? "a seat " : ""}to tell them apart, and far more if the true gap is smaller.`,
    );
  }
  if (choice.asGood.length > 0 && analysis.tolerance !== null) {
    sentences.push(
      `${formatList(choice.asGood.map(named), "or")} may be as good, but no more than ${withPoints(formatTolerance(analysis.tolerance))} better.`,
    );
  }
  return sentences;
}

/** Puts a choice in words, such as `stand on 15` or `too close to call: 15 or 16`. */
export function describeAnswer(analysis: Analysis, { side, strategy, tooClose }: Choice): string {
  const named = [strategy, ...tooClose].map((index) => at(analysis[`${side}s`], index));
  return tooClose.length > 0 ? `too close to call: ${formatList(named, "or")}` : describeStrategy(at(named, 0));
}

/** Counts the strategies that each side chooses among. `chase` is none of them, since it has a verdict of its own. */
export function candidateCounts({ players, dealers }: Analysis): Record<Side, number> {
  return { player: players.length, dealer: dealers.filter(({ kind }) => kind !== "chase").length };
}

const isSure = (choice: Choice): boolean => choice.tooClose.length === 0 && choice.asGood.length === 0;

/** Tells whether the run shows a strategy to be a best reply. */
export const isShownBest = (reply: Choice, strategy: number): boolean =>
  isSure(reply) && [reply.strategy, ...reply.equal].includes(strategy);

/** Gives the best reply to the strategy that a choice fell on. */
function replyTo(analysis: Analysis, { side, strategy }: Choice): Choice {
  return at(side === "player" ? analysis.dealerReplies : analysis.playerReplies, strategy);
}

/** Says in what sense the opponent is a worst case. It is shown to be only if it is shown to be the best reply. */
function asWorstCase(analysis: Analysis, choice: Choice): string {
  const shown = isShownBest(replyTo(analysis, choice), choice.against);
  const opponents = choice.side === "player" ? "dealers" : "players";
  const blind = choice.side === "player" && analysis.verdict.chase ? " who do not see the player's total" : "";
  return `, ${shown ? "the" : "in this run the"} toughest of the ${opponents} tried${blind}`;
}

/** Says so if each side's safest strategy is also its best reply to the other's. */
export function describeSwitching(analysis: Analysis): string[] {
  const { player, dealer, chase } = analysis.verdict;
  if (!player || !dealer || candidateCounts(analysis).player < 2) return [];
  const holds =
    isShownBest(replyTo(analysis, player), dealer.strategy) && isShownBest(replyTo(analysis, dealer), player.strategy);
  const aside = chase ? " (chase aside)" : "";
  return holds
    ? [`Neither side gains by changing to another of the strategies tried, if the other keeps its own${aside}.`]
    : [];
}

/** Gives the word for what a side chooses among. A chart or a counter is no threshold. */
function kindOfChoice(strategies: readonly StrategyName[]): string {
  if (strategies.some(({ kind }) => kind === "lineup")) return "line-up";
  return strategies.every(({ kind }) => kind === "threshold" || kind === "chase") ? "threshold" : "strategy";
}

/** Formats a cell's deciding rate for a sentence: to two decimals, or fewer if a simulation does not support two. */
export function headlineRate({ exact, estimate }: CellFigures): string {
  if (exact !== null || !estimate) return formatRate({ exact, estimate }, HEADLINE_DECIMALS);
  return formatPercent(estimate.value, Math.min(HEADLINE_DECIMALS, significantDecimals(estimate)));
}

/** Gives the question and the answer for a choice among several strategies. */
function headlineChoice(analysis: Analysis, choice: Choice, opponents: number): [question: string, answer: string] {
  const sought = `${opponents === 1 ? "best" : "safest"} ${kindOfChoice(analysis[`${choice.side}s`])}`;
  const isChase = choice.side === "player" && at(analysis.dealers, choice.against).kind === "chase";
  return [isChase ? `The ${sought} against chase` : `The ${choice.side}'s ${sought}`, describeAnswer(analysis, choice)];
}

/** A strategy that was given, and chosen from no others, is no advice. Its result is the headline. */
function headlineResult(analysis: Analysis, choice: Choice, opponents: number): [question: string, answer: string] {
  const player = at(analysis.players, choice.strategy);
  const against = opponents > 1 ? "at its worst" : `against ${at(analysis.dealers, choice.against).label}`;
  const subject =
    player.kind === "threshold" ? `Standing on ${player.label}` : capitalise(describeSide("player", player));
  const rate = headlineRate(at(analysis.cells, choice.cell));
  return [`${subject}, ${against}`, `wins ${rate} (${analysis.exact ? "exact" : "simulated"})`];
}

function describeChoice(analysis: Analysis, choice: Choice, candidates: number, opponents: number): VerdictPart {
  const { side } = choice;
  const otherSide = opposite(side);
  const chosen = at(analysis[`${side}s`], choice.strategy);
  const cell = at(analysis.cells, choice.cell);
  const opponent = at(analysis[`${otherSide}s`], choice.against);
  const open = choice.tooClose.length > 0;
  const who = chosen.kind === "lineup" ? "average seat" : side;
  const subject = open ? `with ${chosen.label} the ${who}` : `the ${who} then`;
  const isSameCell = side === "dealer" && analysis.verdict.player?.cell === choice.cell;
  const worstCase = opponents > 1 ? asWorstCase(analysis, choice) : "";
  const against =
    opponent.kind === "chase"
      ? "a dealer who sees the player's total and draws until standing would win"
      : describeSide(otherSide, opponent) + worstCase;
  const [question, answer] = (candidates > 1 ? headlineChoice : headlineResult)(analysis, choice, opponents);
  const simulated =
    cell.estimate &&
    (cell.exact === null
      ? `The 95% interval is ${formatInterval(cell.estimate)}.`
      : `The simulation gave ${describeSimulated(cell)}.`);
  return {
    side,
    question,
    answer,
    open,
    claim: [
      `${cell.exact === null ? "In the simulation" : "By the exact odds"}, ${subject} ${side === "player" ? "wins" : "holds the player to"} `,
      headlineRate(cell),
      ` of games against ${against}.`,
    ],
    isRepeat: isSameCell,
    cell,
    details: [
      ...(simulated && !isSameCell ? [simulated] : []),
      ...describeRivals(analysis, choice),
      ...(countingAnswer(analysis) === choice ? [describeCount(analysis, choice.cell) ?? ""] : []),
    ],
  };
}

/** Finds the first part of the verdict whose strategy counts cards. How to count is told beside it. */
export function countingAnswer(analysis: Analysis): Choice | undefined {
  const { player, chase } = analysis.verdict;
  const counts = (choice: Choice | null): choice is Choice =>
    choice !== null && seatCounters(analysis, at(analysis.cells, choice.cell)).some(Boolean);
  return [player, chase].find(counts);
}

/** Puts a run's verdict in words: the player's part, the dealer's if there are dealers to choose from, and the part on `chase`. */
export function describeVerdict(analysis: Analysis): VerdictPart[] {
  const { player, dealer, chase } = analysis.verdict;
  const { player: players, dealer: blind } = candidateCounts(analysis);
  return [
    player && describeChoice(analysis, player, players, blind),
    dealer && blind > 1 ? describeChoice(analysis, dealer, blind, players) : null,
    chase && describeChoice(analysis, chase, players, 1),
  ].filter((finding) => finding !== null);
}

/** Gives the cell that the player's verdict rests on, or the first while there is none. */
export function verdictCell(analysis: Analysis): number {
  return playersChoice(analysis)?.cell ?? 0;
}
