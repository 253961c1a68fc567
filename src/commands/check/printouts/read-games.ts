// Gathers what the lines of a printout say into games.

import type { Side } from "../../../game/rules.ts";
import { cardName, type NamedCard } from "../../../notation/cards.ts";
import { quote } from "../../../support/input-error.ts";
import { LineSplitter } from "./line-splitter.ts";
import { type Label, readLine, type Statement } from "./read-line.ts";
import { undecorated } from "./words.ts";

/** A hand as a program printed it. */
export interface PrintedHand {
  readonly line: number;
  readonly cards: readonly NamedCard[];
  readonly total: number | undefined;
  readonly markedBust: boolean;
  /** The line in quotes, if it could not be read. */
  readonly unreadable: string | undefined;
}

/** A game as a program printed it. Any part may be missing. */
export interface PrintedGame {
  /** From 1. */
  readonly number: number;
  readonly seat: number | undefined;
  readonly player: PrintedHand | undefined;
  readonly dealer: PrintedHand | undefined;
  readonly winner: Side | "nobody" | undefined;
  readonly winnerLine: number;
  /** Whether a line of its own speaks of a bust. */
  readonly tellsOfBust: boolean;
}

type OpenGame = { -readonly [Part in keyof PrintedGame]: PrintedGame[Part] } & { name: string | undefined };

const holdsSomething = (hand: PrintedHand | undefined): boolean =>
  hand !== undefined && (hand.cards.length > 0 || hand.unreadable !== undefined);

/** Whether a hand is an earlier one with more cards, as from a program that prints it after each draw. */
const grewFrom = (hand: PrintedHand, { cards, unreadable }: PrintedHand): boolean =>
  !unreadable &&
  (cards.length === 0 || cards.length < hand.cards.length) &&
  cards.map(cardName).join() === hand.cards.slice(0, cards.length).map(cardName).join();

/** Reads a printout a chunk at a time, and keeps only the game that it is in. */
export class GameReader {
  readonly #onGame: (game: PrintedGame) => void;
  readonly #lines = new LineSplitter((text, number) => {
    this.#text = text;
    this.#line = number;
    readLine(text, this.#hear);
  });
  #text = "";
  #line = 0;
  #game = GameReader.#newGame(1);
  /** A label with no cards, which may come on the next line. */
  #waiting: Label | undefined;

  constructor(onGame: (game: PrintedGame) => void) {
    this.#onGame = onGame;
  }

  static #newGame(number: number): OpenGame {
    const none = undefined;
    return {
      number,
      seat: none,
      name: none,
      player: none,
      dealer: none,
      winner: none,
      winnerLine: 0,
      tellsOfBust: false,
    };
  }

  /** @throws {InputError} As soon as a line is too long. */
  add(chunk: string | Uint8Array): void {
    this.#lines.add(chunk);
  }

  end(): void {
    this.#lines.end();
    this.#closeGame();
  }

  readonly #hear = (statement: Statement): void => {
    const game = this.#game;
    const waiting = this.#waiting;
    this.#waiting = undefined;
    switch (statement.kind) {
      case "hand": {
        const { label = waiting, cards, score } = statement;
        if (!label) return;
        if (cards.length === 0) this.#waiting = label;
        this.#place(label, {
          line: this.#line,
          cards,
          total: score.total,
          markedBust: score.markedBust,
          unreadable: undefined,
        });
        return;
      }
      case "figure":
        // A bare number is a statistic, unless it stands where the dealer's hand is due.
        if (statement.label.side === "dealer" && holdsSomething(game.player) && !game.dealer && !game.winner)
          this.#placeUnreadable(statement.label);
        return;
      case "unreadable":
        this.#placeUnreadable(statement.label);
        return;
      case "bust":
        game.tellsOfBust = true;
        return;
      case "named winner":
        if (game.name && statement.text.includes(game.name)) this.#declare("player");
        return;
      case "winner":
        this.#declare(statement.winner);
    }
  };

  #declare(winner: Side | "nobody"): void {
    const game = this.#game;
    if (game.winner || !(game.player ?? game.dealer)) return;
    game.winner = winner;
    game.winnerLine = this.#line;
  }

  #placeUnreadable(label: Label): void {
    const unreadable = [...quote(undecorated(this.#text).trim())].join("");
    this.#place(label, { line: this.#line, cards: [], total: undefined, markedBust: false, unreadable });
  }

  /** A second hand for one side starts the next game. */
  #place({ side, seat, name }: Label, hand: PrintedHand): void {
    const { [side]: earlier, winner, dealer } = this.#game;
    const goesOn =
      earlier &&
      !winner &&
      (side === "dealer" || (seat === this.#game.seat && !holdsSomething(dealer))) &&
      grewFrom(hand, earlier);
    if ((earlier || (winner && side === "player")) && !goesOn) this.#closeGame();
    const game = this.#game;
    if (side === "dealer") game.dealer = hand;
    else [game.player, game.seat, game.name] = [hand, seat, name];
  }

  #closeGame(): void {
    const game = this.#game;
    const isGame =
      holdsSomething(game.player) || holdsSomething(game.dealer) || (game.player && game.dealer && game.winner);
    if (isGame) this.#onGame(game);
    this.#game = GameReader.#newGame(game.number + (isGame ? 1 : 0));
  }
}
