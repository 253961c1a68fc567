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
import { describeSide, describeStrategy, formatList } from "../../output/naming.ts";
import type { StrategyName } from "../../strategy/line-up.ts";
import { at } from "../../support/at.ts";
import { type Analysis, type CellFigures, playersChoice } from "../analysis/analysis.ts";
import type { Choice } from "../analysis/question.ts";
import { seatsDiffer } from "../analysis/sample.ts";

/** A part of the verdict in plain words, as both the terminal and the page tell it. */
export interface VerdictPart {
  readonly side: Side;
  /** The question, such as `The player's safest strategy`. */
  readonly question: string;
  /** The answer, such as `stand on 15`. */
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

/** Says how sure a cell's deciding rate is. */
export function describeCertainty({ exact, estimate }: CellFigures): string {
  if (!estimate) return exact === null ? "No games are played yet." : "That figure is exact.";
  if (exact === null) return `The 95% interval is ${formatInterval(estimate)}.`;
  return `That figure is exact; the simulation gave ${formatPercent(estimate)} (95% interval ${formatInterval(estimate)}).`;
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
  if (choice.gamesToSettle !== null) {
    sentences.push(
      `Expect to need at least ${formatRoughly(choice.gamesToSettle)} games ${analysis.seats > 1 ? "a seat " : ""}to tell them apart, and far more if the true gap is smaller.`,
    );
  }
  if (choice.asGood.length > 0 && analysis.tolerance !== null) {
    sentences.push(
      `${formatList(choice.asGood.map(named), "or")} may be as good, but no more than ${withPoints(formatTolerance(analysis.tolerance))} better.`,
    );
  }
  return sentences;
}

/** Says how far a cell's seats differ, once games are played at a table of several. */
export function describeSeats({ cells, players, dealers }: Analysis, cell: number): string | null {
  const { player, dealer, seats, rounds } = at(cells, cell);
  const ranked = seats
    .flatMap(({ estimate }, index) => (estimate ? [{ ...estimate, seat: index + 1 }] : []))
    .sort((a, b) => a.value - b.value);
  if (ranked.length === 0) return null;
  const least = at(ranked, 0);
  const most = at(ranked, ranked.length - 1);
  const pair = `${at(players, player).label} against ${at(dealers, dealer).label}`;
  const range = `from ${formatPercent(least)} (seat ${least.seat}) to ${formatPercent(most)} (seat ${most.seat})`;
  return `With ${pair} the seats win ${range}. ${seatsDiffer(ranked, rounds) ? "That spread is more than chance explains" : "This run cannot tell that spread from chance"}.`;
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

/** Gives the word for how a strategy was chosen from so many, against so many opponents. */
function rankOfChoice(candidates: number, opponents: number): string {
  if (candidates === 1) return "given";
  return opponents === 1 ? "best" : "safest";
}

/** Formats a cell's deciding rate for a sentence: to two decimals, or fewer if a simulation does not support two. */
function headlineRate({ exact, estimate }: CellFigures): string {
  if (exact !== null || !estimate) return formatRate({ exact, estimate }, HEADLINE_DECIMALS);
  return formatPercent(estimate.value, Math.min(HEADLINE_DECIMALS, significantDecimals(estimate)));
}

function describeChoice(analysis: Analysis, choice: Choice, candidates: number, opponents: number): VerdictPart {
  const { side } = choice;
  const otherSide = opposite(side);
  const strategies = analysis[`${side}s`];
  const chosen = at(strategies, choice.strategy);
  const cell = at(analysis.cells, choice.cell);
  const opponent = at(analysis[`${otherSide}s`], choice.against);
  const open = choice.tooClose.length > 0;
  const who = chosen.kind === "lineup" ? "average seat" : side;
  const subject = open ? `With ${chosen.label} the ${who}` : `The ${who} then`;
  const sought = `${rankOfChoice(candidates, opponents)} ${kindOfChoice(strategies)}`;
  const isSameCell = side === "dealer" && analysis.verdict.player?.cell === choice.cell;
  const isChase = opponent.kind === "chase";
  const worstCase = opponents > 1 ? asWorstCase(analysis, choice) : "";
  const against = isChase
    ? "a dealer who sees the player's total and draws until standing would win"
    : describeSide(otherSide, opponent) + worstCase;
  const certainty = isSameCell || cell.exact !== null ? [] : [describeCertainty(cell)];
  return {
    side,
    question: isChase ? `The ${sought} against chase` : `The ${side}'s ${sought}`,
    answer: describeAnswer(analysis, choice),
    open,
    claim: [
      `${subject} ${side === "player" ? "wins" : "holds the player to"} `,
      headlineRate(cell),
      ` of games against ${against}.`,
    ],
    isRepeat: isSameCell,
    cell,
    details: [...certainty, ...describeRivals(analysis, choice)],
  };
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

/** Gives the decimals for all the simulated rates in a table: those that the verdict's cell supports. */
export function tableDecimals(analysis: Analysis): number {
  const { estimate } = at(analysis.cells, verdictCell(analysis));
  return estimate ? significantDecimals(estimate) : HEADLINE_DECIMALS;
}

/** Gives the decimals for all the rates in a table of seats: those that the first seat in the verdict's cell supports. */
export function seatDecimals(analysis: Analysis): number {
  const estimate = at(analysis.cells, verdictCell(analysis)).seats[0]?.estimate;
  return estimate ? significantDecimals(estimate) : HEADLINE_DECIMALS;
}
