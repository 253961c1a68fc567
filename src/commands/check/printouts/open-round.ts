// Puts hands into games. The games of a round stay open, since later lines may still add to any of them.

import type { Side } from "../../../game/rules.ts";
import { cardName, type NamedCard } from "../../../notation/cards.ts";
import { at } from "../../../support/at.ts";
import { FormChecker } from "./plain-form.ts";
import {
  describeUnreadable,
  type GameListener,
  hasCards,
  isSameCard,
  LONGEST_ROUND,
  lastHandLine,
  type PrintedGame,
  type PrintedHand,
  type PrintedLine,
  startsWith,
  talkAfterHands,
} from "./printed-game.ts";
import type { Subject } from "./statement.ts";

const holds = (hand: PrintedHand | undefined, card: NamedCard): boolean =>
  hand?.cards.some((held) => isSameCard(held, card)) === true;

/** Tells whether a game is at most one card and no end, as in an opening deal. That is no game yet. */
function isLoneCard(game: PrintedGame): boolean {
  const { player, dealer } = game;
  const cards = (player?.cards.length ?? 0) + (dealer?.cards.length ?? 0);
  return cards <= 1 && !player?.unreadable && !dealer?.unreadable && game.results.length === 0 && !player?.markedBust;
}

/** Tells whether a hand is a game's earlier one again, or that one with more cards. */
function restates(hand: PrintedHand, game: PrintedGame, side: Side): boolean {
  const earlier = game[side];
  if (!earlier || game.results.length > 0) return false;
  // A hand may grow until the other side's shows that its turn is over.
  const mayGrow =
    side === "dealer"
      ? hasCards(earlier) || !(game.player?.markedBust || talkAfterHands(game))
      : (game.dealer?.cards.length ?? 0) <= 1 && !game.dealer?.unreadable;
  if (hand.unreadable || earlier.unreadable) return mayGrow && !earlier.markedBust;
  if (!startsWith(hand.cards, earlier)) return false;
  if (hand.cards.length > earlier.cards.length) return mayGrow;
  // A pile that is never shuffled gives the same game again: as the very next line, or as a third copy of a bust.
  const isNextLine = hand.text === earlier.text && earlier.line === lastHandLine(game) && !talkAfterHands(game);
  return !isNextLine && !earlier.wasRestated;
}

export class OpenRound {
  /** The round's games. The last is the one under way. */
  games: PrintedGame[] = [];
  readonly #listener: GameListener;
  readonly #forms = new FormChecker();
  #handedOver = 0;
  /** The cards that lines say were drawn, until a hand is seen to hold them. */
  #draws: { card: NamedCard; line: number }[] = [];
  #dealerName: string | undefined;
  #hasDealer = false;
  /** Whether a card was shown that is in no hand, so that any of the round's hands may be short of it. */
  #hasLooseCard = false;
  #lastReportedLine = 0;
  #previousRoundEnd = 0;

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

  /** Tells whether a name is the dealer's. Where there is no other dealer, a computer that answers a player is one. */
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

  #report(line: number, message: string): void {
    this.#lastReportedLine = Math.max(this.#lastReportedLine, line);
    this.#listener.onUnreadable(Math.max(this.#handedOver + this.games.length, 1), line, message);
  }

  /** Notes cards that are drawn, which a hand must then show. */
  addDraws(cards: readonly NamedCard[], line: number): void {
    const game = this.unfinished;
    for (const card of cards) {
      if (!holds(game?.player, card) && !holds(game?.dealer, card)) this.#draws.push({ card, line });
    }
    if (this.#draws.length > 2 * LONGEST_ROUND) this.#reportDraws(at(this.#draws, LONGEST_ROUND).line);
  }

  #reportDraws(before: number): void {
    for (const { card, line } of this.#draws.filter((draw) => draw.line < before)) {
      this.#hasLooseCard = true;
      this.#report(line, `${cardName(card)} is drawn here, but is in no hand`);
    }
    this.#draws = this.#draws.filter((draw) => draw.line >= before);
  }

  /** Puts a hand into its game, which may be a new one. */
  addHand(subject: Subject, hand: PrintedHand): void {
    const side = this.sideOf(subject);
    const game = side === "player" ? this.#gameForPlayer(subject, hand) : this.#gameForDealer(subject, hand);
    const earlier = game[side];
    if (earlier?.cards.length === hand.cards.length) {
      hand.total ??= earlier.total;
      hand.isGuess ||= earlier.isGuess || hand.total !== (earlier.total ?? hand.total);
      hand.markedBust ||= earlier.markedBust;
      hand.wasRestated = earlier.markedBust;
    }
    game[side] = hand;
    if (this.#draws.length > 0) this.#draws = this.#draws.filter(({ card }) => !holds(hand, card));
  }

  #gameForDealer({ name }: Subject, hand: PrintedHand): PrintedGame {
    if (!hand.isGuess) this.#dealerName = name ?? this.#dealerName;
    this.#hasDealer = true;
    const { last } = this;
    return last && (!last.dealer || restates(hand, last, "dealer")) ? last : this.#startGame();
  }

  #gameForPlayer({ seat, name }: Subject, hand: PrintedHand): PrintedGame {
    const own = this.games.findLast(
      (game) => game.player && (seat === undefined ? (name ?? game.name) === game.name : seat === game.seat),
    );
    const goesOn = own && (own === this.last || !hand.unreadable) && restates(hand, own, "player");
    const game = goesOn ? this.#resume(own) : this.#newGameForPlayer(own !== undefined);
    game.seat = seat ?? game.seat;
    game.name = name ?? game.name;
    return game;
  }

  /** Makes a game the one under way, as when a seat takes its turn after an opening deal. */
  #resume(game: PrintedGame): PrintedGame {
    if (!game.dealer) this.games.push(...this.games.splice(this.games.indexOf(game), 1));
    return game;
  }

  /** Starts a player's game, or joins a dealer's hand that came first. A seat that has played starts a new round. */
  #newGameForPlayer(hasPlayed: boolean): PrintedGame {
    const { last } = this;
    const isWaiting = last && !last.player && last.results.every(({ line }) => line === last.dealer?.line);
    const waiting = isWaiting ? this.games.pop() : undefined;
    if (hasPlayed) this.#endRound();
    if (!waiting) return this.#startGame();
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
      saidBust: undefined,
      talk: undefined,
      isGuess: false,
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
    for (const game of this.#forms.markGuesses(games)) {
      if (this.#hasLooseCard) for (const hand of [game.player, game.dealer]) if (hand) hand.isGuess = true;
      game.isInBrokenRound = this.#lastReportedLine > this.#previousRoundEnd;
      game.number = ++this.#handedOver;
      this.#listener.onGame(game);
    }
    // An opening deal that no hand went on from casts doubt on the hands that follow it.
    if (!last || !isLoneCard(last)) this.#hasLooseCard = false;
    this.#previousRoundEnd = end;
  }

  /** Gives the games without the lone cards. Each is reported unless its owner may be a thing, as in `Trump: 3♠`. */
  #dropLoneCards(): PrintedGame[] {
    for (const { player, dealer, seat, name } of this.games.filter(isLoneCard)) {
      const hand = player?.cards.length ? player : dealer;
      if (!hand?.cards.length) continue;
      this.#hasLooseCard = true;
      const mayBeThing = hand === player && name !== undefined && seat === undefined && hand.total === undefined;
      if (!mayBeThing) this.report(hand, "shows one card, but no game goes on from it");
    }
    return this.games.filter((game) => !isLoneCard(game));
  }
}
