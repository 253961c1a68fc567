// What one line of a printout can say.

import type { Side } from "../../../game/rules.ts";

/** Whom a statement is about. One that has only a name may be about either side. */
export interface Subject {
  readonly side: Side | undefined;
  readonly seat: number | undefined;
  /** The name in lower case. */
  readonly name: string | undefined;
}

/** A total as it was printed. It stays text if it is no plain whole number. */
export type Total = number | string | undefined;

/** A run of cards: a whole hand, cards that are drawn, or a list of the pile. */
export interface CardsStatement {
  readonly kind: "hand" | "draw" | "pile";
  /** The run's place among the line's runs. */
  readonly run: number;
  /** Whose cards they are. Without it, they belong to the last heading. */
  readonly subject: Subject | undefined;
  readonly total: Total;
  readonly isBust: boolean;
  /** Whether the words leave room for another reading. */
  readonly isGuess: boolean;
}

export interface TotalStatement {
  readonly kind: "total";
  readonly subject: Subject | undefined;
  readonly total: Total;
  readonly isBust: boolean;
  /** Whether the number may be something else, such as money. */
  readonly isGuess: boolean;
}

export interface ResultStatement {
  readonly kind: "result";
  readonly subject: Subject;
  readonly wins: boolean;
  /** The seat that the line names, on either side of the verb. */
  readonly seat: number | undefined;
  /** Whether it may be about money, a rule or many games, as `Player wins 10` may. */
  readonly mayBeTally: boolean;
  readonly isGuess: boolean;
  /** Whether the line says nothing else, as in `Dealer wins!`. */
  readonly isPlain: boolean;
  /** Whether the line has a number or cards, which may stand for a hand that is not shown. */
  readonly hasFigures: boolean;
}

export type Statement =
  | CardsStatement
  | TotalStatement
  | ResultStatement
  /** A number in words that are not known, as in `Player rests on 17`. It counts only for a hand that has no total. */
  | { readonly kind: "possible total"; readonly subject: Subject | undefined; readonly total: Total }
  | { readonly kind: "no hand"; readonly subject: Subject }
  | { readonly kind: "heading"; readonly subject: Subject; readonly isGuess: boolean }
  /** An `unseen draw` says that a card was taken, but not which. */
  | { readonly kind: "unreadable hand" | "bust" | "unseen draw"; readonly subject: Subject | undefined }
  | { readonly kind: "unreadable result" | "tie" | "pile heading" }
  /** Words that are passed over. They may be a hand if they have figures. */
  | { readonly kind: "talk"; readonly mayBeHand: boolean; readonly namesSide: boolean };
