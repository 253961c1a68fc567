import type { Analysis, CellFigures, Named } from "../analysis/analysis.ts";
import type { Choice } from "../analysis/contest.ts";
import type { Side } from "../game/rules.ts";
import { at } from "../support/at.ts";
import { decidingRate, interval, percent, roughly } from "./figures.ts";
import { advice, listed, someone } from "./naming.ts";

/** A part of the verdict in plain words, as both the terminal and the page tell it. */
export interface Finding {
  readonly side: Side;
  /** Such as `The player's safest strategy`. */
  readonly question: string;
  /** Such as `stand on 15`. */
  readonly answer: string;
  /** Whether the answer is too close to call. */
  readonly open: boolean;
  /** The sentence that gives the win rate, cut before and after the figure. */
  readonly claim: readonly [before: string, rate: string, after: string];
  /** How sure that is, in sentences. */
  readonly details: readonly string[];
}

/**
 * @param cell A cell's figures.
 * @returns A sentence on how sure its deciding rate is.
 */
export function certaintyOf({ exact, estimate }: CellFigures): string {
  if (!estimate) return exact === null ? "No games are played yet." : "That figure is exact.";
  if (exact === null) return `The 95% interval is ${interval(estimate)}.`;
  return `That figure is exact; the simulation gave ${percent(estimate)} (95% interval ${interval(estimate)}).`;
}

/**
 * @param analysis What a run shows.
 * @param choice One of its choices.
 * @returns Sentences on the strategies that equal it and on those that the run cannot tell from it, if any.
 */
export function rivalsOf(analysis: Analysis, choice: Choice): string[] {
  const named = (strategy: number): Named => at(analysis[`${choice.side}s`], strategy);
  const sentences: string[] = [];
  if (choice.equal.length > 0) {
    const why = analysis.exact ? "the exact odds are the same" : "they play alike here";
    sentences.push(`${listed([choice.strategy, ...choice.equal].map(named), "and")} are equal: ${why}.`);
  }
  if (choice.gamesToSettle !== null) {
    sentences.push(
      `${named(choice.strategy).label} leads, but its gap to ${listed(choice.tooClose.map(named), "and")} may be chance, and chance flatters a leader.`,
      `About ${roughly(choice.gamesToSettle)} games ${analysis.seats > 1 ? "a seat " : ""}would settle it, if the gap is as it looks.`,
    );
  }
  return sentences;
}

function findingOf(analysis: Analysis, choice: Choice, candidates: number, opponents: number): Finding {
  const { side } = choice;
  const otherSide = side === "player" ? "dealer" : "player";
  const named = (strategy: number): Named => at(analysis[`${side}s`], strategy);
  const cell = at(analysis.cells, choice.cell);
  const opponent = at(analysis[`${otherSide}s`], choice.against);
  const open = choice.tooClose.length > 0;
  const rank = candidates === 1 ? "" : opponents === 1 ? "best " : "safest ";
  const bound = side === "player" ? " at worst," : " at most,";
  const subject = open ? `With ${named(choice.strategy).label} the ${side}` : `The ${side} then`;
  return {
    side,
    question: `The ${side}'s ${rank}strategy${opponent.kind === "chase" ? " against chase" : ""}`,
    answer: open
      ? `too close to call: ${listed([choice.strategy, ...choice.tooClose].map(named), "or")}`
      : advice(named(choice.strategy)),
    open,
    claim: [
      `${subject} ${side === "player" ? "wins" : "holds the player to"} `,
      decidingRate(cell),
      ` of games${opponents > 1 ? bound : ""} against ${someone(otherSide, opponent)}.`,
    ],
    details: [certaintyOf(cell), ...rivalsOf(analysis, choice)],
  };
}

/**
 * @param analysis What a run shows.
 * @returns Its verdict: the player's part, the dealer's if there are dealers to choose from, and the part on `chase`.
 */
export function findingsOf(analysis: Analysis): Finding[] {
  const { player, dealer, chase } = analysis.verdict;
  const players = analysis.players.length;
  const blind = analysis.dealers.length - (chase ? 1 : 0);
  return [
    player && findingOf(analysis, player, players, blind),
    dealer && blind > 1 ? findingOf(analysis, dealer, blind, players) : null,
    chase && findingOf(analysis, chase, players, 1),
  ].filter((finding) => finding !== null);
}

/**
 * @param analysis What a run shows.
 * @returns The cell that the player's verdict rests on, or the first while there is none.
 */
export function verdictCell({ verdict }: Analysis): number {
  return (verdict.player ?? verdict.chase)?.cell ?? 0;
}
