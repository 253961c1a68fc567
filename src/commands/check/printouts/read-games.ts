// Puts the statements of a printout's lines together into games.

import { doubtBreak, findDoubt } from "./doubts.ts";
import { LineSplitter } from "./line-splitter.ts";
import { isInterim, OpenGame, type SaidWinner } from "./open-game.ts";
import {
  firstHandLine,
  type GameListener,
  lastHandLine,
  type PrintedLine,
  type PrintedResult,
} from "./printed-game.ts";
import { HandReader } from "./read-hands.ts";
import { CRASH, readLine } from "./read-line.ts";
import type { HandStatement, ReadLine, Statement, TalkStatement, WinnerStatement } from "./statement.ts";
import type { TaughtForm } from "./taught-forms.ts";

/** No table has so many seats. */
const MOST_SEATS = 500;

/** Is called only where a game keeps the doubt: the engine holds on to each number that is turned into text. */
const doubtUnread = (line: number | undefined): string | undefined =>
  line === undefined ? undefined : `line ${line} could not be read`;

/** Reads a printout a chunk at a time, and keeps only each seat's last game. */
export class GameReader {
  readonly #lines = new LineSplitter((text, number) => this.#readLine(text, number));
  readonly #hands = new HandReader();
  readonly #listener: GameListener;
  readonly #taught: readonly TaughtForm[];
  readonly #lastOfSeat = new Map<number | string | undefined, OpenGame>();
  #line: PrintedLine = { line: 0, text: "" };
  #games = 0;
  #game: OpenGame | undefined;
  #before: OpenGame | undefined;
  /** Whether winners stand above their hands. The first game tells. */
  #isWinnerAbove: boolean | undefined;
  /** A winner that waits for the hands below it. */
  #above: SaidWinner | undefined;
  /** The number of a line of unreadable cards, which casts doubt on the next hand or winner. */
  #unread: number | undefined;

  constructor(listener: GameListener, taught: readonly TaughtForm[] = []) {
    this.#listener = listener;
    this.#taught = taught;
  }

  /** Takes the next chunk, and throws an `InputError` as soon as a line is too long or the file is no text. */
  add(chunk: string | Uint8Array): void {
    this.#lines.add(chunk);
  }

  end(): void {
    const lastWhole = this.#line;
    this.#lines.end();
    this.#breakOff(this.#line !== lastWhole);
  }

  #readLine(printed: string, line: number): void {
    const read = readLine(printed, this.#taught);
    if (read.statements === CRASH) {
      // A program prints a winner all at once, but perhaps a hand card by card.
      this.#breakOff(this.#game?.winners.at(-1)?.line !== this.#line.line);
      this.#listener.onCrash();
    }
    this.#line = { line, text: read.text };
    for (const statement of read.statements) this.#apply(statement, read);
  }

  #apply(said: Statement, read: ReadLine): void {
    const game = this.#game;
    const { line, text } = this.#line;
    const last = this.#hands.last?.hand;
    if (said.kind === "hand") this.#addHand(said, read);
    else if (said.kind === "winner") this.#addWinner(said);
    else if (said.kind === "talk") this.#passOver(said);
    else if (said.kind === "heading") this.#hands.addHeading(said.who, line);
    else if (said.kind === "total") this.#hands.addTotal(said, line, game?.hasWinnerBelow ? undefined : game);
    else if (said.kind === "unreadable")
      this.#addUnreadable("has no known form", said.showsCards, said.speaksOfWinning);
    else if (said.kind === "bust" && game && last) game.saidBust ??= { line, text, side: said.who?.side ?? last.side };
  }

  #addHand(said: HandStatement, { fans }: ReadLine): void {
    const hand = this.#hands.read(said, (said.fan !== undefined && fans[said.fan]) || [], this.#line);
    if (!hand) this.#addUnreadable("shows cards, but not whose they are", true, false);
    if (!hand || hand === "pile") return;
    const game = !this.#above && this.#game?.takes(hand, !said.who) ? this.#goOn(this.#game) : this.#startGame();
    if (hand.side === "player") game.player = hand;
    else game.dealer = hand;
    game.talk = undefined;
    this.#hands.last = { hand, line: hand.line };
  }

  #passOver({ mayTellOfDealer, mayNameWinner, drawer }: TalkStatement): void {
    const game = this.#game;
    if (!game) return;
    const { line, text } = this.#line;
    const [first] = game.winners;
    if (mayTellOfDealer && (!first || line === lastHandLine(game) + 1))
      game.doubtIfMissing ??= `line ${line} may tell of the dealer's hand`;
    const drawnTo = drawer && !game.isOver && game[drawer];
    if (drawnTo) drawnTo.laterDraw = line;
    if (mayNameWinner && !first) game.talk ??= { line, text, namesSide: mayNameWinner === "with a side" };
    if (mayNameWinner && first?.who === "nobody") game.doubt ??= `line ${line} may say who won the tie`;
  }

  #addWinner({ who, wins, mayBeGeneral }: WinnerStatement): void {
    const { line, text } = this.#line;
    const said = { line, text, who, wins, mayBeGeneral };
    const game = this.#game;
    const isAwaited = game !== undefined && !this.#isWinnerAbove && game.winners.every(isInterim);
    const isBelow = game !== undefined && (!this.#isWinnerAbove || this.#hands.last?.line === line);
    // A word such as `Draw` is a tie only after two hands. Elsewhere it is a choice to take a card.
    if (who === "nobody" && !this.#isWinnerAbove && !(isAwaited && game.dealer?.cards.length)) return;
    const isWanted = isBelow ? isAwaited && (game.player || game.followsUnread) : !this.#above;
    if (mayBeGeneral && !isWanted) return;
    this.#hands.heading = undefined;
    if (isAwaited) this.#goOn(game).winners = [said];
    else if (this.#unread && !this.#isWinnerAbove) this.#startGame().winners = [said];
    else if (isBelow) this.#addAgain(game, said);
    else if (this.#isWinnerAbove === false) this.#reportSpare(said);
    else this.#addAbove(said);
  }

  /** Takes a winner for a game that has one. Only in other words, and right after it, is that the same game's. */
  #addAgain({ winners }: OpenGame, said: SaidWinner): void {
    const isNear = this.#hands.last?.line === said.line || winners.some(({ line }) => said.line <= line + 2);
    const isNew = winners.every(({ line, text }) => text !== said.text || line === said.line);
    if (isNear && isNew && winners.length < 4) winners.push(said);
    else this.#reportSpare(said);
  }

  #addAbove(said: SaidWinner): void {
    const game = this.#game;
    const first = this.#games === 0 ? game?.winners[0] : undefined;
    // A printout may open with a rule, or with the end of a lost game. Then the next winner is nearer to the first hands.
    const distance = game && first ? firstHandLine(game) - first.line + Number(first.mayBeGeneral) : 0;
    if (game && said.line - lastHandLine(game) < distance) {
      this.#isWinnerAbove = false;
      this.#reportSpare(first);
      game.winners = [said];
    } else if (said.line !== this.#above?.line) {
      this.#reportSpare(this.#above);
      this.#above = said;
    }
  }

  #addUnreadable(problem: string, showsCards: boolean, speaksOfWinning: boolean): void {
    const game = this.#game;
    const isOfNextGame =
      !game || this.#above !== undefined || (showsCards ? game.isOver : this.#isWinnerAbove === true);
    this.#report(this.#line, problem, { isUnknown: true, speaksOfWinning, isOfNextGame });
    if (game && !game.hasWinnerBelow) game.doubtIfMissing ??= doubtUnread(this.#line.line);
    if (showsCards) {
      this.#unread = this.#line.line;
      this.#hands.last = undefined;
      if (game?.hasWinnerBelow) this.#closeGame();
    }
    this.#hands.heading = undefined;
    const isAwaited = this.#isWinnerAbove ? !showsCards && !this.#above : !isOfNextGame && game.winners.length === 0;
    if (speaksOfWinning && isAwaited)
      this.#addWinner({ kind: "winner", who: "unknown", wins: true, mayBeGeneral: false });
  }

  #report(
    { line, text }: PrintedLine,
    problem: string,
    { isUnknown = false, speaksOfWinning = false, isOfNextGame = false },
  ): void {
    const game = this.#games + Number(this.#game !== undefined) + Number(isOfNextGame);
    this.#listener.onUnreadable({ game: Math.max(game, 1), line, text, problem, isUnknown, speaksOfWinning });
  }

  #reportSpare(said: SaidWinner | undefined): void {
    if (said && !isInterim(said) && !said.mayBeGeneral)
      this.#report(said, "names a winner, but no hands go with it", { speaksOfWinning: true });
  }

  #goOn(game: OpenGame): OpenGame {
    game.doubt ??= doubtUnread(this.#unread);
    this.#unread = undefined;
    return game;
  }

  #startGame(): OpenGame {
    this.#closeGame();
    const game = new OpenGame();
    this.#isWinnerAbove ??= this.#above !== undefined;
    if (this.#above) game.winners = [this.#above];
    game.doubtIfMissing = doubtUnread(this.#unread);
    game.followsUnread = this.#unread !== undefined;
    this.#above = undefined;
    this.#unread = undefined;
    this.#game = game;
    return game;
  }

  /** Ends the open game where the printout ends or the program crashes, which may be in the middle of the last line. */
  #breakOff(mayBeMidLine: boolean): void {
    const game = this.#game;
    const { last } = this.#hands;
    const cut = mayBeMidLine ? this.#line : undefined;
    if (game) doubtBreak(game, cut, last?.line === cut?.line ? last?.hand : undefined);
    this.#reportSpare(this.#above);
    this.#closeGame();
    this.#above = undefined;
    this.#before = undefined;
    this.#hands.heading = undefined;
  }

  #closeGame(): void {
    const game = this.#game;
    if (game && this.#isGame(game)) {
      game.results = game.winners.map((said) => this.#toResult(said, game));
      game.doubt ??= findDoubt(game, this.#before);
      game.number = ++this.#games;
      this.#before = game;
      this.#listener.onGame(game);
    }
    this.#game = undefined;
    this.#hands.last = undefined;
  }

  #toResult(said: SaidWinner, game: OpenGame): PrintedResult {
    const result = game.toResult(said, this.#hands.dealerName);
    if (result.winner === "unknown" && !isInterim(said) && game.player)
      this.#report(said, "names someone who has no hand", { isUnknown: true, speaksOfWinning: true });
    return result;
  }

  /** Tells whether some lines make a game, and reports those that are left alone. */
  #isGame(game: OpenGame): boolean {
    const { player, dealer, isLoneHand } = game;
    if (!player) {
      if (game.followsUnread) return true;
      if (dealer?.cards.length) this.#report(dealer, "is a dealer's hand, but no player's hand goes with it", {});
      else this.#reportSpare(game.winners[0]);
      return Boolean(dealer?.cards.length);
    }
    // With no side and no total, the name may be a thing's, as in `Burnt: 3♠ 4♦`.
    const mayBeThing = isLoneHand && !player.who.side && player.total === undefined;
    if (mayBeThing) this.#report(player, "shows cards that belong to no game", { isUnknown: true });
    // One card and no end is an opening deal.
    if (mayBeThing || (isLoneHand && player.cards.length === 1)) return false;
    const seat = player.who.seat ?? player.who.name;
    const earlier = this.#lastOfSeat.get(seat);
    if (earlier && game.repeats(earlier)) {
      game.doubt ??= `it may be the game on line ${firstHandLine(earlier)} again`;
      return !isLoneHand;
    }
    if (this.#lastOfSeat.size < MOST_SEATS || earlier) this.#lastOfSeat.set(seat, game);
    return true;
  }
}
