// The game that is being read: which hands and winners belong to it.

import type { Side } from "../../../game/rules.ts";
import type { NamedCard } from "../../../notation/cards.ts";
import {
  lastHandLine,
  type PrintedGame,
  type PrintedHand,
  type PrintedLine,
  type PrintedResult,
} from "./printed-game.ts";
import type { Who, WinnerStatement } from "./statement.ts";

/** A line that names a winner. Its names are looked up when the game's hands are all there. */
export type SaidWinner = PrintedLine & Omit<WinnerStatement, "kind">;

/** Tells whether a later line may take this one's place, as `Dealer wins` does after `Tie!`. */
export const isInterim = ({ who }: SaidWinner): boolean => who === "nobody" || who === "unknown";

const isIn =
  ({ cards }: PrintedHand) =>
  (card: NamedCard): boolean =>
    cards.some(({ rank, suit }) => rank === card.rank && suit === card.suit);

const mayBeSame = <Value>(a: Value | undefined, b: Value | undefined): boolean => (a ?? b) === (b ?? a);

/** Tells whether some words hold a name. That may have been read with its Swedish genitive, from `Lisas kort`. */
const isCalled = (words: string, name: string | undefined): boolean =>
  name !== undefined && (` ${words} `.includes(` ${name} `) || `${words}s` === name);

export class OpenGame implements PrintedGame {
  number = 0;
  player: PrintedGame["player"];
  dealer: PrintedGame["dealer"];
  results: PrintedResult[] = [];
  saidBust: PrintedGame["saidBust"];
  talk: PrintedGame["talk"];
  doubt: string | undefined;
  doubtIfMissing: string | undefined;
  winners: SaidWinner[] = [];
  /** Whether it starts with a line that could not be read, which may be its player's hand. */
  followsUnread = false;

  /** Whether a winner stands on a line of its own below the hands. */
  get hasWinnerBelow(): boolean {
    return (this.winners[this.winners.length - 1]?.line ?? 0) > lastHandLine(this);
  }

  /** Whether no more cards are to come. */
  get isOver(): boolean {
    return this.hasWinnerBelow || (this.dealer !== undefined && this.winners.length > 0);
  }

  /** Whether it is a player's hand and nothing more. */
  get isLoneHand(): boolean {
    return !this.dealer?.cards.length && this.winners.length === 0;
  }

  /** Tells whether its player's hand is that of an earlier game again, as in a summary of the round. */
  repeats({ player, winners }: OpenGame): boolean {
    if (this.dealer || !this.player || winners.length === 0) return false;
    return player?.cards.length === this.player.cards.length && player.cards.every(isIn(this.player));
  }

  /** Tells whether a hand belongs here: as its side's first, or as that hand again with more cards or more words. */
  takes(hand: PrintedHand, isUnderHeading: boolean): boolean {
    const { dealer } = this;
    const earlier = hand.side === "player" ? this.player : dealer;
    const followsDealer = dealer !== undefined && (isUnderHeading || hand.line <= dealer.line + 1);
    if (!earlier) return hand.side === "dealer" || (followsDealer && !this.hasWinnerBelow);
    const hasEnded = this.winners.some((said) => said.line >= earlier.line && !isInterim(said));
    if (hasEnded || (hand.side === "player" && dealer?.cards.length)) return false;
    if (!mayBeSame(earlier.who.seat, hand.who.seat) || !mayBeSame(earlier.who.name, hand.who.name)) return false;
    if (earlier.cards.every(isIn(hand))) return hand.text !== earlier.text;
    if (earlier.mark !== "bust" && !earlier.cards.some(isIn(hand)))
      hand.doubt = `the hand's first cards may be those on line ${earlier.line}`;
    return false;
  }

  /** Says which side a line makes the winner. That is unknown if it has a name that no hand has. */
  toResult({ line, text, who, wins }: SaidWinner, dealerName: string | undefined): PrintedResult {
    if (typeof who === "string") return { line, text, winner: who, seat: undefined };
    const side = this.#sideOf(who, dealerName);
    const winner = wins === (side === "player") ? "player" : "dealer";
    return { line, text, winner: side ? winner : "unknown", seat: who.seat };
  }

  #sideOf({ side, name }: Who, dealerName: string | undefined): Side | undefined {
    if (name === undefined) return side;
    if (side !== "dealer" && isCalled(name, this.player?.who.name)) return "player";
    return side !== "player" && isCalled(name, dealerName) ? "dealer" : undefined;
  }
}
