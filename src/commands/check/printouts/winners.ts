// Gives each result to its game, and reports a result that fits none.

import type { Side } from "../../../game/rules.ts";
import { quote } from "../../../support/input-error.ts";
import type { OpenRound } from "./open-round.ts";
import {
  hasCards,
  hasEnded,
  hasMarkedBust,
  lastHandLine,
  type PrintedGame,
  type PrintedLine,
  type PrintedResult,
  talkAfterHands,
} from "./printed-game.ts";
import type { ResultStatement, Subject } from "./statement.ts";

/**
 * Tells whether the words before a verb are a name, perhaps after a word such as `Congratulations`. The name may have been
 * read with its Swedish genitive, from `Lisas kort`.
 */
const isCalled = (words: string | undefined, name: string | undefined): boolean =>
  words !== undefined && name !== undefined && (words === name || `${words}s` === name || words.endsWith(` ${name}`));

/** Tells whether a subject has a seat or a name, so that it can be told from a game's own player. */
const isOtherPlayer = ({ seat, name }: Subject, game: PrintedGame | undefined): boolean =>
  seat === undefined ? name !== undefined : game?.seat !== undefined;

const describePlayer = ({ seat, name }: Subject): string => (seat === undefined ? quote(name) : `player ${seat}`);

export class Winners {
  /** Whether a line since the last hand or result may have been a hand. The next result may then be that hand's. */
  mayHaveMissedHand = false;
  readonly #round: OpenRound;
  #lastResult: PrintedLine | undefined;
  /**
   * How many lines after its hands a result may stand, and surely be theirs. A spare result shows that the program may
   * print results before their hands. From then on only the next line will do, and none if the printout began so.
   */
  #reach = Number.POSITIVE_INFINITY;

  constructor(round: OpenRound) {
    this.#round = round;
  }

  addTie(line: PrintedLine): void {
    const game = this.#round.unfinished;
    if (!game || !hasCards(game.player) || !hasCards(game.dealer)) return;
    game.results = [{ ...line, winner: "nobody", isInterim: true }];
    game.isGuess ||= talkAfterHands(game) !== undefined;
  }

  /** Takes a line that starts no plain game. Right after a tie, it may name the tie's winner. */
  doubtTie({ line }: PrintedLine): void {
    const game = this.#round.last;
    const result = game?.results[0];
    if (game && result?.winner === "nobody" && line === result.line + 1) game.isGuess = true;
  }

  /** Reports a sentence about winning that could not be read. It may end a game, or take back its result. */
  addUnreadable(line: PrintedLine): void {
    const { last } = this.#round;
    if (last?.results.every((result) => line.line <= result.line + 1)) last.isGuess = true;
    this.#round.report(line, "speaks of a win or a loss, but it is not clear whose");
  }

  add(statement: ResultStatement, line: PrintedLine): void {
    const { subject, seat, wins, mayBeTally, isPlain } = statement;
    const { last, games } = this.#round;
    const own = games.findLast((game) => (seat === undefined ? isCalled(subject.name, game.name) : game.seat === seat));
    const side = this.#sideOf(subject, own);
    // A round's results may be listed after all its hands, or once more at its end.
    const game = own && (own.results.length === 0 || !this.#round.unfinished) ? own : last;
    const namesOther = side === "player" && game !== own && isOtherPlayer(subject, game);
    const first = game?.results[0];
    const isSpare = !game || (game === last && this.mayHaveMissedHand && hasEnded(game));
    if (mayBeTally && (!side || isSpare || namesOther || (first && first.winner !== "nobody"))) return;
    if (!side || isSpare) {
      if (side) this.#reportSpare(line);
      else this.addUnreadable(line);
      return;
    }
    const result: PrintedResult = {
      line: line.line,
      text: line.text,
      winner: wins === (side === "player") ? "player" : "dealer",
      wrongPlayer: namesOther ? describePlayer(subject) : undefined,
      isInterim: mayBeTally,
    };
    if (first && !first.isInterim) this.#addAgain(game, first, result, isPlain && !statement.isGuess);
    else {
      game.results = [result];
      game.isGuess ||= statement.isGuess || line.line > lastHandLine(game) + this.#reach;
      // In `Player 21 wins`, or in a summary after a bust, another number need not be another seat's.
      if (namesOther) game.isGuess ||= !isPlain || hasMarkedBust(game) || seat === game.player?.total;
      // A hand that does not say whose it is may be the named seat's. Alone, it may be the dealer's.
      if (game.player?.needsContext && game !== own)
        game.isGuess ||= seat !== undefined || (!game.dealer && (side === "dealer" || !this.#lastResult));
      // The lines between an earlier game's hands and its result may have been a part of it.
      if (game !== last) for (const later of games.slice(games.indexOf(game))) later.isGuess = true;
      if (statement.hasFigures && !game.dealer) game.talk ??= { ...line, namesSide: false };
    }
    this.#lastResult = line;
    this.mayHaveMissedHand = false;
  }

  /** Tells which side a subject is, or gives `undefined` if it has a name that no hand has. */
  #sideOf({ side, name }: Subject, own: PrintedGame | undefined): Side | undefined {
    if (name === undefined) return side;
    if (side !== "dealer" && isCalled(name, own?.name)) return "player";
    return side !== "player" && this.#round.isDealer(name) ? "dealer" : undefined;
  }

  /** Takes a second result for a game. It is a fault only where it plainly contradicts the line before it. */
  #addAgain(game: PrintedGame, first: PrintedResult, result: PrintedResult, isPlain: boolean): void {
    const isNextLine = result.line <= first.line + 1;
    const isSure = isNextLine && isPlain && !result.wrongPlayer && first.line > lastHandLine(game);
    if (result.winner === first.winner && result.wrongPlayer === first.wrongPlayer) {
      if (result.text === this.#lastResult?.text && result.line > this.#lastResult.line) this.#reportSpare(result);
      else if (!isNextLine) this.#reach = Math.min(this.#reach, 1);
    } else if (isSure && this.#allHaveResults()) game.results[1] ??= result;
    else {
      game.isGuess = true;
      this.#reportSpare(result);
    }
  }

  #allHaveResults(): boolean {
    return this.#round.games.every(({ results }) => results.length > 0);
  }

  #reportSpare(line: PrintedLine): void {
    const { last } = this.#round;
    // If results are listed for earlier games too, the last game may have taken one of theirs.
    if (last && !this.#allHaveResults()) last.isGuess = true;
    this.#reach = Math.min(this.#reach, last || this.mayHaveMissedHand ? 1 : 0);
    this.#round.report(line, "names a winner, but no hands come before it");
  }
}
