// What the reader hands to the audit.
//
// A part that `isGuess` can show that a game is right, but never that it is wrong: where it breaks the rules, its line
// is reported as unreadable.

import type { Side } from "../../../game/rules.ts";
import type { NamedCard } from "../../../notation/cards.ts";
import { quote } from "../../../support/input-error.ts";
import type { Total } from "./statement.ts";

/** A line of a printout. */
export interface PrintedLine {
  /** The line's number, from 1. */
  readonly line: number;
  readonly text: string;
}

/** A hand as a program printed it. */
export interface PrintedHand extends PrintedLine {
  readonly cards: readonly NamedCard[];
  total: Total;
  markedBust: boolean;
  /** Whether its line could not be read. It then has no cards. */
  readonly unreadable: boolean;
  /** Whether its cards, its total or its owner could be read in another way. */
  isGuess: boolean;
  /** Whether it needs other lines for its owner or its total, or has only a name for its owner. */
  needsContext: boolean;
  /** Whether its line also says who won. */
  readonly isInResult: boolean;
  /** Whether a bust has been printed twice. A third time is another game, from a pile that is never shuffled. */
  wasRestated: boolean;
}

/** What a line says of a game's end. */
export interface PrintedResult extends PrintedLine {
  readonly winner: Side | "nobody";
  /** Whom it names, if that is another player than the game's. */
  readonly wrongPlayer?: string;
  /** Whether it may be about something else than this game. */
  isGuess: boolean;
  /** Whether a later result takes its place, as after `Player wins 10`. */
  readonly isInterim?: boolean;
}

/** A game as a program printed it. Any part may be missing. */
export interface PrintedGame {
  /** The game's number in its file, from 1. */
  number: number;
  seat: number | undefined;
  name: string | undefined;
  player: PrintedHand | undefined;
  dealer: PrintedHand | undefined;
  /** The first result that was printed, and then one that contradicts it, if any does. */
  results: PrintedResult[];
  /** A line after its hands that calls it a tie. That becomes its result if no winner is named. */
  tie: PrintedLine | undefined;
  /** Who a line of its own says is bust, or `true` if it does not say who. */
  saidBust: Side | boolean;
  /** Whether the dealer's hand was printed before the player's. */
  isDealerFirst: boolean;
  /** Whether a line in it was reported as unreadable, so that its hands may not be the whole story. */
  hasGaps: boolean;
  /** Whether its hands and its result may not belong together. */
  isGuess: boolean;
  /** Whether words in it were passed over. They may tell of what seems to be missing. */
  hasUnknownText: boolean;
  /** The first line that was passed over after its last hand. It may name a winner in a way that is not known. */
  unknownEnd: PrintedLine | undefined;
  /** Whether the line right after its hands speaks of a side in unknown words, as `Player takes the pot` does. */
  mayNameWinner: boolean;
  /** Whether its round was cut off or has lost a game, so that nobody knows when the pile ran out. */
  isInBrokenRound: boolean;
}

export interface GameListener {
  onGame(game: PrintedGame): void;
  /** Takes a line that could not be read, with the number of the game that it is in or follows. */
  onUnreadable(game: number, line: number, message: string): void;
}

/** No pack has a card for so many seats, so a longer round is taken in parts. */
export const LONGEST_ROUND = 500;

export const isSameCard = (a: NamedCard, b: NamedCard | undefined): boolean => a.rank === b?.rank && a.suit === b.suit;

/** Tells whether some cards are those of an earlier hand, and perhaps more. */
export const startsWith = (cards: readonly NamedCard[], earlier: PrintedHand): boolean =>
  earlier.cards.every((card, index) => isSameCard(card, cards[index]));

export const hasCards = (hand: PrintedHand | undefined): boolean =>
  hand !== undefined && (hand.cards.length > 0 || hand.unreadable);

export const hasMarkedBust = ({ player, dealer }: PrintedGame): boolean =>
  player?.markedBust === true || dealer?.markedBust === true;

/** Tells whether a game has a winner or a bust. */
export const hasEnded = (game: PrintedGame): boolean =>
  game.results.length > 0 || hasMarkedBust(game) || game.saidBust !== false;

/** Tells whether a game is at most one card and no end, as in an opening deal. That is no game yet. */
export function isLoneCard(game: PrintedGame): boolean {
  const { player, dealer } = game;
  const cards = (player?.cards.length ?? 0) + (dealer?.cards.length ?? 0);
  return cards <= 1 && !player?.unreadable && !dealer?.unreadable && game.results.length === 0 && !hasMarkedBust(game);
}

/** Tells whether anything that rests on a whole game rests on a guess. */
export const isGuessed = ({ isGuess, hasGaps, player, dealer }: PrintedGame): boolean =>
  isGuess || hasGaps || player?.isGuess === true || dealer?.isGuess === true;

/** Quotes a line that could not be read, and says what the trouble is. */
export function describeUnreadable(text: string, problem: string): string {
  const remedy = text.includes("\ufffd")
    ? ". The file is not UTF-8: open it in an editor, choose “Save as”, and pick the encoding UTF-8"
    : "";
  // Joined anew, since a slice of the line would keep its whole chunk in memory.
  return [...`${quote(text.trim())} ${problem}${remedy}`].join("");
}

/** Marks a game as one whose hands may not belong together, which leaves its round's pile in doubt too. */
export function markMixedUp(game: PrintedGame): void {
  game.isGuess = true;
  game.isInBrokenRound = true;
}

export const lastHandLine = ({ player, dealer }: PrintedGame): number => Math.max(player?.line ?? 0, dealer?.line ?? 0);
