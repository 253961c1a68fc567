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
  /** Whether a bust has been printed twice. A third time is another game, from a pile that is never shuffled. */
  wasRestated: boolean;
}

/** What a line says of a game's end. */
export interface PrintedResult extends PrintedLine {
  readonly winner: Side | "nobody";
  /** Whom it names, if that is another player than the game's. */
  readonly wrongPlayer?: string;
  /** Whether a later result takes its place, as after `Tie!` or `Player wins 10`. */
  readonly isInterim?: boolean;
}

/** A line whose words were passed over. */
export interface Talk extends PrintedLine {
  /** Whether it speaks of a side, as `Player takes the pot` does. */
  readonly namesSide: boolean;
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
  /** A line apart from the hands that speaks of a bust, and whose it is if the line says so. */
  saidBust: (PrintedLine & { readonly side: Side | undefined }) | undefined;
  /** The first talk after its hands, or else talk among them. It may tell of what seems to be missing. */
  talk: Talk | undefined;
  /** Whether its result may be misread, or its parts may not belong together. */
  isGuess: boolean;
  /** Whether a line in or beside its round was reported. That may be a lost game, which took cards from the pile. */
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
  game.results.length > 0 || hasMarkedBust(game) || game.saidBust !== undefined;

/** Tells whether anything that rests on a whole game rests on a guess. */
export const isGuessed = ({ isGuess, player, dealer }: PrintedGame): boolean =>
  isGuess || player?.isGuess === true || dealer?.isGuess === true;

/** Quotes a line that could not be read, and says what the trouble is. */
export function describeUnreadable(text: string, problem: string): string {
  const remedy = text.includes("\ufffd")
    ? ". The file is not UTF-8: open it in an editor, choose “Save as”, and pick the encoding UTF-8"
    : "";
  // Joined anew, since a slice of the line would keep its whole chunk in memory.
  return [...`${quote(text.trim())} ${problem}${remedy}`].join("");
}

export const lastHandLine = ({ player, dealer }: PrintedGame): number => Math.max(player?.line ?? 0, dealer?.line ?? 0);

export const talkAfterHands = (game: PrintedGame): Talk | undefined =>
  game.talk && game.talk.line > lastHandLine(game) ? game.talk : undefined;
