import type { Side } from "../../../game/rules.ts";
import type { NamedCard } from "../../../notation/cards.ts";
import type { Total } from "./statements.ts";

// What the reader hands to the audit.

/** A hand as a program printed it. */
export interface PrintedHand {
  readonly line: number;
  readonly cards: readonly NamedCard[];
  total: Total;
  markedBust: boolean;
  /** Whether a bust has been printed twice. A third time is another game, from a pile that is never shuffled. */
  wasRestated: boolean;
  /** Whether its line could not be read. It then has no cards. */
  readonly unreadable: boolean;
}

/** What a line says of a game's end. */
interface PrintedResult {
  readonly line: number;
  readonly winner: Side | "nobody";
  /** Whom it names, if that is another player than the game's. */
  readonly wrongPlayer?: string;
}

/** A game as a program printed it. Any part may be missing. */
export interface PrintedGame {
  /** From 1. */
  number: number;
  seat: number | undefined;
  name: string | undefined;
  player: PrintedHand | undefined;
  dealer: PrintedHand | undefined;
  /** The first that was printed, and then one that contradicts it, if any does. */
  readonly results: PrintedResult[];
  /** Who a line of its own says is bust, or `true` if it does not say who. */
  saidBust: Side | boolean;
  /** Whether a line in it was not understood, so that its hands may not be the whole story. */
  hasGaps: boolean;
  /** Whether its last words were passed over. They may name a winner in a way that is not known. */
  endsInUnknownText: boolean;
}

export interface GameListener {
  onGame(game: PrintedGame): void;
  /** @param game The number of the game that the line is in or follows. */
  onUnreadable(game: number, line: number, message: string): void;
}

/** No pack has a card for so many seats, so a longer round is taken in parts. */
export const LONGEST_ROUND = 500;
