// Gives each result to its game, and reports a result that fits none.

import type { Side } from "../../../game/rules.ts";
import { quote } from "../../../support/input-error.ts";
import type { OpenRound } from "./open-round.ts";
import {
  hasCards,
  hasEnded,
  hasMarkedBust,
  isLoneCard,
  lastHandLine,
  markMixedUp,
  type PrintedGame,
  type PrintedLine,
  type PrintedResult,
} from "./printed-game.ts";
import type { ResultStatement, Subject } from "./statement.ts";

/**
 * Tells whether the words beside a verb are a name, perhaps with a word such as `Congratulations` before or after it.
 */
const isCalled = (words: string | undefined, name: string | undefined): boolean =>
  words !== undefined && name !== undefined && (words === name || words.endsWith(` ${name}`));

/** Tells whether a subject has a seat or a name, so that it can be told from a game's own player. */
const isOtherPlayer = ({ seat, name }: Subject, game: PrintedGame | undefined): boolean =>
  seat === undefined ? name !== undefined : game?.seat !== undefined;

const describePlayer = ({ seat, name }: Subject): string => (seat === undefined ? quote(name) : `player ${seat}`);

export class Winners {
  readonly #round: OpenRound;
  #lastResult: PrintedLine | undefined;
  /** What has come since the last hand or result: a line that may be a hand in an unknown form, or one that was reported. */
  #since: "nothing" | "possible hand" | "report" = "nothing";
  /** Whether results have come without hands, so that the program may print them before their hands. */
  #comesFirst: "never" | "sometimes" | "always" = "never";

  constructor(round: OpenRound) {
    this.#round = round;
  }

  /** Notes a line between results. After a possible hand, a result may be that hand's. */
  note(what: "hand" | "possible hand" | "report"): void {
    const { last } = this.#round;
    if (what !== "possible hand") this.#since = what === "hand" ? "nothing" : what;
    else if (this.#since === "nothing" && (!last || hasEnded(last))) this.#since = what;
  }

  addTie(line: PrintedLine): void {
    const game = this.#round.unfinished;
    if (!game || !hasCards(game.player) || !hasCards(game.dealer)) return;
    game.tie = line;
    game.unknownEnd = undefined;
  }

  /** Reports a sentence about winning that could not be read. It may take back the result before it. */
  addUnreadable(line: PrintedLine): void {
    for (const result of this.#round.last?.results ?? []) result.isGuess ||= line.line <= result.line + 1;
    if (this.#since !== "report") this.#round.report(line, "speaks of a win or a loss, but it is not clear whose");
  }

  /** Gives a result to its game. `mayBeCutOff` says that the end of its line may be missing. */
  add(statement: ResultStatement, line: PrintedLine, mayBeCutOff: boolean): void {
    const { subject, seat, wins, mayBeTally } = statement;
    const { last, games } = this.#round;
    const own = games.findLast((game) => (seat === undefined ? isCalled(subject.name, game.name) : game.seat === seat));
    const side = this.#sideOf(subject, own);
    if (!side) {
      if (!mayBeTally) this.addUnreadable(line);
      return;
    }
    // A round's results may be listed after all its hands, or once more at its end.
    const game = own && (own.results.length === 0 || !this.#round.unfinished) ? own : last;
    const namesOther = side === "player" && game !== own && isOtherPlayer(subject, game);
    const [first] = game?.results ?? [];
    if (mayBeTally && (!game || namesOther || first)) return;
    if (!game || (game === last && this.#since !== "nothing" && hasEnded(game))) {
      if (!mayBeTally) this.#reportWithoutHands(line);
      return;
    }
    const result: PrintedResult = {
      line: line.line,
      text: line.text,
      winner: wins === (side === "player") ? "player" : "dealer",
      wrongPlayer: namesOther ? describePlayer(subject) : undefined,
      isGuess: statement.isGuess || this.#mayBeOthers(game, game === own, line),
      isInterim: mayBeTally,
    };
    const { player } = game;
    if (player && game === own && seat === undefined) player.needsContext = false;
    // A number that the hand's own line does not have may be any player's.
    if (player?.needsContext && subject.seat !== undefined && game !== own) game.isGuess = true;
    // In `Player 21 wins`, or in a summary after a bust, another number need not be another seat's.
    if (namesOther && (!statement.isPlain || hasMarkedBust(game) || seat === player?.total)) result.isGuess = true;
    // What came between a player's hand and its result may have been its dealer's, unless it was another seat's game.
    if (!first && game !== last && (!game.dealer || last?.seat === undefined))
      games.slice(games.indexOf(game)).forEach(markMixedUp);
    if (mayBeCutOff && (first || (namesOther && /\d$/.test(line.text)))) result.isGuess = true;
    if ((statement.hasNumber || (mayBeCutOff && !statement.isPlain)) && !game.dealer) game.hasUnknownText = true;
    if (first && !first.isInterim) this.#addAgain(game, first, result, statement.isPlain);
    else game.results = [result];
    this.#lastResult = line;
    this.#since = "nothing";
  }

  /** Tells which side a subject is, or gives `undefined` if it has a name that no hand has. */
  #sideOf({ side, name }: Subject, own: PrintedGame | undefined): Side | undefined {
    if (name === undefined) return side;
    if (side !== "dealer" && isCalled(name, own?.name)) return "player";
    return side !== "player" && this.#round.isDealer(name) ? "dealer" : undefined;
  }

  /** Tells whether a result may belong to another game than this, or to none. */
  #mayBeOthers(game: PrintedGame, namesGame: boolean, { line }: PrintedLine): boolean {
    const isApart = line > lastHandLine(game) + 1;
    if (this.#comesFirst === "always" || (this.#comesFirst === "sometimes" && isApart)) return true;
    if (hasMarkedBust(game) && game.unknownEnd) return true;
    return (
      !namesGame &&
      this.#round.games.some((other) => other !== game && !hasEnded(other) && !other.tie && !isLoneCard(other))
    );
  }

  /** Takes a second result for a game. It is a fault only where it plainly contradicts the line before it. */
  #addAgain(game: PrintedGame, first: PrintedResult, result: PrintedResult, isPlain: boolean): void {
    const isNextLine = result.line <= first.line + 1;
    if (result.winner === first.winner && result.wrongPlayer === first.wrongPlayer) {
      if (result.text === this.#lastResult?.text && result.line > this.#lastResult.line)
        this.#reportWithoutHands(result);
      else if (!isNextLine && this.#comesFirst === "never") this.#comesFirst = "sometimes";
      return;
    }
    const isOnlyTaker = this.#round.games.every((other) => other.results.length > 0 || isLoneCard(other));
    if (isNextLine && isPlain && isOnlyTaker && !result.wrongPlayer) {
      game.results[1] ??= result;
      return;
    }
    first.isGuess = true;
    // Two hands that both claim the win may be from two games.
    if (result.line === lastHandLine(game)) markMixedUp(game);
    this.#reportWithoutHands(result);
  }

  #reportWithoutHands(line: PrintedLine): void {
    if (this.#since === "report") return;
    const { last, games } = this.#round;
    // If results are listed for earlier games too, the last game may have taken one of theirs.
    if (last && games.some(({ results }) => results.length === 0)) last.isGuess = true;
    const isFirstLine = !last && this.#since === "nothing";
    if (this.#comesFirst !== "always") this.#comesFirst = isFirstLine ? "always" : "sometimes";
    this.#round.reportLostGame(line, "names a winner, but no hands come before it");
  }
}
