// What the reader hands to the audit. A doubt is a clause that says what else would explain a finding, such as "the
// printout may be cut off here". A finding is certain only if what it rests on has none.

import type { Side } from "../../../game/rules.ts";
import type { NamedCard } from "../../../notation/cards.ts";
import type { Mark, Total, TotalPlace, Who } from "./statement.ts";

/** A line of a printout. */
export interface PrintedLine {
  /** The line's number, from 1. */
  readonly line: number;
  readonly text: string;
}

/** A hand as a program printed it. */
export interface PrintedHand extends PrintedLine {
  readonly side: Side;
  readonly who: Who;
  readonly cards: readonly NamedCard[];
  total: Total;
  mark: Mark;
  totalPlace: TotalPlace;
  /** Why the line may not show the whole hand. */
  doubt: string | undefined;
  /** A later line that says that its side took a card. */
  laterDraw?: number;
}

/** What a line says of a game's end. */
export interface PrintedResult extends PrintedLine {
  readonly winner: Side | "nobody" | "unknown";
  /** The seat that it names, if any. */
  readonly seat: number | undefined;
}

/** A game as a program printed it. Any part may be missing. */
export interface PrintedGame {
  /** The game's number in its file, from 1. */
  number: number;
  player: PrintedHand | undefined;
  dealer: PrintedHand | undefined;
  results: PrintedResult[];
  /** A line apart from the hands that says that a side is bust. */
  saidBust: (PrintedLine & { readonly side: Side }) | undefined;
  /** The first line after its hands that may name a winner in unknown words. */
  talk: (PrintedLine & { readonly namesSide: boolean }) | undefined;
  /** Why its parts may not belong together. */
  doubt: string | undefined;
  /** Why a dealer's line or a bust mark that it lacks may yet be there. */
  doubtIfMissing: string | undefined;
}

/** A line that could not be read. */
export interface UnreadLine extends PrintedLine {
  /** The game that it is in, or else the next. */
  readonly game: number;
  readonly problem: string;
  /** Whether its outline is unknown. A line of a known outline may still fit no game. */
  readonly isUnknown: boolean;
  readonly speaksOfWinning: boolean;
}

export interface GameListener {
  onGame(game: PrintedGame): void;
  onUnreadable(line: UnreadLine): void;
  onCrash(): void;
}

export const firstHandLine = ({ player, dealer }: PrintedGame): number =>
  Math.min(player?.line ?? Number.POSITIVE_INFINITY, dealer?.line ?? Number.POSITIVE_INFINITY);

export const lastHandLine = ({ player, dealer }: PrintedGame): number => Math.max(player?.line ?? 0, dealer?.line ?? 0);

/** Gives the side that is marked or said to be bust. */
export function bustSide({ player, dealer, saidBust }: PrintedGame): Side | undefined {
  if (player?.mark === "bust") return "player";
  return dealer?.mark === "bust" ? "dealer" : saidBust?.side;
}

/** Gives the doubt on what one hand shows. A side and a total vouch for a line, whatever stands around it. */
export const doubtOfHand = (hand: PrintedHand, game: PrintedGame): string | undefined =>
  hand.doubt ?? (hand.who.side && hand.total !== undefined ? undefined : game.doubt);

/** Says why a hand may be short of a card. One that has a total would show that by a wrong total. */
function doubtOfLength(hand: PrintedHand | undefined): string | undefined {
  if (hand?.laterDraw) return `line ${hand.laterDraw} may add a card to the hand`;
  return hand?.total === undefined ? hand?.doubt : undefined;
}

/** Gives the doubt on what a whole game shows. */
export const doubtOfGame = ({ doubt, player, dealer }: PrintedGame): string | undefined =>
  doubt ?? doubtOfLength(player) ?? doubtOfLength(dealer);
