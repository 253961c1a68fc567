// Puts hands into games. The games of a round stay open, since later lines may still add to any of them.

import type { Side } from "../../../game/rules.ts";
import { cardName, type NamedCard } from "../../../notation/cards.ts";
import { at } from "../../../support/at.ts";
import { GuessMarker } from "./guesses.ts";
import {
  describeUnreadable,
  type GameListener,
  hasCards,
  hasEnded,
  isLoneCard,
  isSameCard,
  LONGEST_ROUND,
  lastHandLine,
  markMixedUp,
  type PrintedGame,
  type PrintedHand,
  type PrintedLine,
  startsWith,
} from "./printed-game.ts";
import type { Subject } from "./statement.ts";

const holds = (hand: PrintedHand | undefined, card: NamedCard): boolean =>
  hand?.cards.some((held) => isSameCard(held, card)) === true;

/** A card that a line says was drawn, until a hand is seen to hold it. */
interface Draw {
  readonly card: NamedCard;
  readonly line: number;
  readonly game: PrintedGame | undefined;
}

export class OpenRound {
  /** The round's games. The last is the one under way. */
  games: PrintedGame[] = [];
  readonly #listener: GameListener;
  readonly #guesses = new GuessMarker();
  #handedOver = 0;
  #draws: Draw[] = [];
  #dealerName: string | undefined;
  #hasDealer = false;
  #hasDealerFirst = false;
  /** Whether a card was shown that is in no hand, so that the round's hands may be short of cards. */
  #hasLooseCard = false;
  /** The last line that may be a lost game, and the line at which the round before ended. */
  #lostLine = 0;
  #previousEnd = 0;

  constructor(listener: GameListener) {
    this.#listener = listener;
  }

  get last(): PrintedGame | undefined {
    // Asked for several times in each line, and `at(-1)` is slow in Node 20.
    const { games } = this;
    return games.length > 0 ? games[games.length - 1] : undefined;
  }

  /** The game under way, unless it has a result. */
  get unfinished(): PrintedGame | undefined {
    const { last } = this;
    return last?.results.length === 0 ? last : undefined;
  }

  get hasPendingDraws(): boolean {
    return this.#draws.length > 0;
  }

  /**
   * Tells whether a name is the dealer's. Where no dealer has been named, the computer that answers another's hand is
   * one.
   */
  isDealer(name: string | undefined): boolean {
    if (name === undefined) return false;
    if (name === this.#dealerName) return true;
    return !this.#hasDealer && /^(computer|cpu|datorn?)$/.test(name) && this.games.some((game) => game.name !== name);
  }

  sideOf({ side, name }: Subject): Side {
    return side ?? (this.isDealer(name) ? "dealer" : "player");
  }

  /** Reports a line as unreadable. */
  report({ line, text }: PrintedLine, problem: string): void {
    this.#report(line, describeUnreadable(text, problem));
  }

  /** Reports a line that may be all that is left of a game. */
  reportLostGame(line: PrintedLine, problem: string): void {
    this.#lostLine = line.line;
    this.report(line, problem);
  }

  #report(line: number, message: string): void {
    this.#listener.onUnreadable(Math.max(this.#handedOver + this.games.length, 1), line, message);
  }

  /** Notes cards that are drawn, which a hand must then show. */
  addDraws(cards: readonly NamedCard[], line: number): void {
    const game = this.unfinished;
    for (const card of cards) {
      if (!holds(game?.player, card) && !holds(game?.dealer, card)) this.#draws.push({ card, line, game });
    }
    if (this.#draws.length > 2 * LONGEST_ROUND) this.#reportDraws(at(this.#draws, LONGEST_ROUND).line);
  }

  #reportDraws(before: number): void {
    for (const { card, line, game } of this.#draws.filter((draw) => draw.line < before)) {
      if (game) game.hasGaps = true;
      this.#hasLooseCard = true;
      this.#report(line, `${cardName(card)} is drawn here, but is in no hand`);
    }
    this.#draws = this.#draws.filter((draw) => draw.line >= before);
  }

  /** Puts a hand into its game, which may be a new one. */
  addHand(subject: Subject, hand: PrintedHand): void {
    const side = this.sideOf(subject);
    const game = side === "player" ? this.#gameForPlayer(subject, hand) : this.#gameForDealer(subject, hand);
    if (!game) return;
    const earlier = side === "player" ? game.player : game.dealer;
    if (earlier?.cards.length === hand.cards.length) {
      if (game.results.length > 0 && hand.total === earlier.total) return;
      if (hand.total === undefined) hand.isGuess ||= earlier.isGuess;
      hand.total ??= earlier.total;
      hand.markedBust ||= earlier.markedBust;
    }
    hand.wasRestated = earlier?.markedBust === true;
    if (side === "player") game.player = hand;
    else game.dealer = hand;
    game.unknownEnd = undefined;
    game.mayNameWinner = false;
    game.tie = undefined;
    if (this.#draws.length > 0) this.#draws = this.#draws.filter(({ card }) => !holds(hand, card));
  }

  #gameForDealer({ name }: Subject, hand: PrintedHand): PrintedGame | undefined {
    if (!hand.isGuess) this.#dealerName = name ?? this.#dealerName;
    this.#hasDealer = true;
    const { last } = this;
    if (last && !last.dealer) {
      const isAfterResult = last.results.length > 0 && !last.player?.isInResult && hasCards(hand);
      last.isGuess ||= isAfterResult && !this.#hasDealerFirst;
      if (!isAfterResult || !this.#hasDealerFirst) return last;
    } else if (last && restates(hand, last, "dealer")) return last;
    // A second dealer before any result shows that the first may have been another game's.
    if (last && (last.results.length === 0 || last.player?.line === hand.line)) markMixedUp(last);
    return hasCards(hand) || hand.isInResult || !last ? this.#startGame() : undefined;
  }

  #gameForPlayer({ seat, name }: Subject, hand: PrintedHand): PrintedGame {
    const own = this.games.findLast(
      (game) => game.player && (seat === undefined ? (name ?? game.name) === game.name : seat === game.seat),
    );
    const game =
      own && (own === this.last || !hand.unreadable) && restates(hand, own, "player")
        ? this.#resume(own)
        : this.#newGameForPlayer(own, hand);
    game.seat = seat ?? game.seat;
    game.name = name ?? game.name;
    return game;
  }

  /** Makes a game the one under way, as when a seat takes its turn after an opening deal. */
  #resume(game: PrintedGame): PrintedGame {
    if (game === this.last || game.dealer || game.results.length > 0) return game;
    const place = this.games.indexOf(game);
    // Hands that it skips and that have no end may be a part of it.
    const skipped = this.games.slice(place + 1).filter((other) => !hasEnded(other) && !isLoneCard(other));
    if (skipped.length > 0) [game, ...skipped].forEach(markMixedUp);
    this.games.push(...this.games.splice(place, 1));
    return game;
  }

  /** Starts a player's game, or joins a dealer's hand that came first. A seat that has played starts a new round. */
  #newGameForPlayer(own: PrintedGame | undefined, hand: PrintedHand): PrintedGame {
    const { last } = this;
    // The same cards with another total may be one hand before and after its ace was counted anew.
    if (
      own?.player &&
      own.results.length === 0 &&
      own.player.total !== hand.total &&
      startsWith(hand.cards, own.player)
    )
      own.player.isGuess = true;
    const isWaiting = last && !last.player && (last.results.length === 0 || last.dealer?.isInResult);
    const waiting = isWaiting ? this.games.pop() : undefined;
    if (own) this.#endRound();
    if (!waiting) return this.#startGame();
    this.#hasDealerFirst = true;
    waiting.isDealerFirst = true;
    this.games.push(waiting);
    return waiting;
  }

  #startGame(): PrintedGame {
    if (this.games.length >= LONGEST_ROUND) this.#endRound();
    const game: PrintedGame = {
      number: 0,
      seat: undefined,
      name: undefined,
      player: undefined,
      dealer: undefined,
      results: [],
      tie: undefined,
      saidBust: false,
      isDealerFirst: false,
      hasGaps: false,
      isGuess: false,
      hasUnknownText: false,
      unknownEnd: undefined,
      mayNameWinner: false,
      isInBrokenRound: false,
    };
    this.games.push(game);
    return game;
  }

  /** Ends the round. Cards that were drawn after its last game belong to the next. */
  #endRound(): void {
    const { last } = this;
    this.handOver(last ? Math.max(lastHandLine(last), last.results[0]?.line ?? 0) : 0);
  }

  /** Gives the round's games to the listener. A card that was drawn before the line `end` should be in a hand by now. */
  handOver(end: number): void {
    if (this.#draws.length > 0) this.#reportDraws(end);
    const { last } = this;
    const games = this.games.some(isLoneCard) ? this.#dropLoneCards() : this.games;
    this.games = [];
    for (const game of games) {
      game.isInBrokenRound ||= this.#hasLooseCard || this.#lostLine > this.#previousEnd;
      if (game.tie && game.results.length === 0) {
        // The winner of a tie may be named in unknown words on the next line, or after the printout was cut off.
        const isGuess =
          game.unknownEnd?.line === game.tie.line + 1 || (game === last && end === Number.POSITIVE_INFINITY);
        game.results.push({ ...game.tie, winner: "nobody", isGuess });
      }
      if (this.#hasLooseCard) for (const hand of [game.player, game.dealer]) if (hand) hand.isGuess = true;
    }
    // An opening deal that no hand went on from casts doubt on the hands that follow it.
    if (!last || !isLoneCard(last)) this.#hasLooseCard = false;
    this.#previousEnd = end;
    for (const game of this.#guesses.mark(games)) {
      game.number = ++this.#handedOver;
      this.#listener.onGame(game);
    }
  }

  /** Gives the games without the lone cards. Each is reported unless its owner may be a thing, as in `Trump: 3♠`. */
  #dropLoneCards(): PrintedGame[] {
    for (const { player, dealer, seat, name } of this.games.filter(isLoneCard)) {
      const hand = hasCards(player) ? player : dealer;
      if (!hand?.cards.length) continue;
      this.#hasLooseCard = true;
      const mayBeThing = hand === player && name !== undefined && seat === undefined && hand.total === undefined;
      if (!mayBeThing) this.report(hand, "shows one card, but no game goes on from it");
    }
    return this.games.filter((game) => !isLoneCard(game));
  }
}

/**
 * Tells whether a hand is a game's earlier one again, or that one with more cards, as from a program that prints each
 * draw.
 */
function restates(hand: PrintedHand, game: PrintedGame, side: Side): boolean {
  const earlier = side === "player" ? game.player : game.dealer;
  if (!earlier) return false;
  const isOpen = game.results.length === 0;
  const mayGrow = isOpen && (side === "dealer" || ((game.dealer?.cards.length ?? 0) <= 1 && !game.dealer?.unreadable));
  if (hand.unreadable || earlier.unreadable) return mayGrow && !earlier.markedBust;
  if (!startsWith(hand.cards, earlier)) return false;
  if (hand.cards.length > earlier.cards.length) return mayGrow;
  if ((earlier.total ?? hand.total) !== (hand.total ?? earlier.total)) return false;
  if (!isOpen)
    return (hand.isInResult && !earlier.isInResult) || (side === "dealer" && !game.isDealerFirst && !hand.isInResult);
  // The very same line twice in a row is two games, from a pile that is never shuffled.
  const isNextGame = hand.text === earlier.text && earlier.line === lastHandLine(game) && !game.unknownEnd;
  return !earlier.wasRestated && !isNextGame;
}
