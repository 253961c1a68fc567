// What a line of a printout can say.

import type { Side } from "../../../game/rules.ts";
import type { NamedCard } from "../../../notation/cards.ts";

/** Whom a statement is about. Someone with only a name may be on either side. */
export interface Who {
  readonly side?: Side;
  readonly seat?: number;
  /** The name in lower case. */
  readonly name?: string;
}

/** A total as it was printed. It stays text if it is no plain whole number. */
export type Total = number | string | undefined;

/** Where a total stands. One apart from its cards is in a label or on a line of its own, as other numbers also are. */
export type TotalPlace = "after" | "before" | "apart";

/** What follows a hand. Other words may be a program's own mark for a bust, or not, so they never accuse. */
export type Mark = "bust" | "other words" | "none";

export interface HandStatement {
  readonly kind: "hand";
  /** Without an owner, the cards belong to the heading above them. */
  readonly who: Who | undefined;
  /** The place of its cards among the line's fans. A side that did not play has none. */
  readonly fan: number | undefined;
  readonly total: Total;
  readonly mark: Mark;
  readonly totalPlace: TotalPlace;
}

export interface TotalStatement {
  readonly kind: "total";
  readonly who: Who | undefined;
  readonly total: Total;
  readonly mark: Mark;
}

export interface WinnerStatement {
  readonly kind: "winner";
  readonly who: Who | "nobody" | "unknown";
  readonly wins: boolean;
  /** Whether the same words serve as a rule or a tally, so that they count only for a game that waits for its winner. */
  readonly mayBeGeneral: boolean;
}

/** A line that is passed over. */
export interface TalkStatement {
  readonly kind: "talk";
  /** Whether it may tell of a dealer's hand that no line shows. */
  readonly mayTellOfDealer: boolean;
  /** Whether it may name a winner in unknown words, and if so whether it names a side. */
  readonly mayNameWinner?: "with a side" | "with no side";
  /** The side that it says took a card. */
  readonly drawer?: Side;
}

export type Statement =
  | HandStatement
  | WinnerStatement
  | TalkStatement
  | TotalStatement
  | { readonly kind: "heading"; readonly who: Who | "pile" }
  | { readonly kind: "bust"; readonly who: Who | undefined }
  | { readonly kind: "unreadable"; readonly showsCards: boolean; readonly speaksOfWinning: boolean }
  | { readonly kind: "crash" };

/** A line without its decoration, its fans of cards, and what it says. */
export interface ReadLine {
  readonly text: string;
  readonly fans: readonly (readonly NamedCard[])[];
  readonly statements: readonly Statement[];
}
