// The last step: statements become games. A line that shows cards or names a winner is used in a game, recognised as
// something else, or reported. None is dropped.

import type { Side } from "../../../game/rules.ts";
import { cardName, type NamedCard } from "../../../notation/cards.ts";
import { at } from "../../../support/at.ts";
import { quote } from "../../../support/input-error.ts";
import { memoize } from "../../../support/memoize.ts";
import { LineSplitter } from "./line-splitter.ts";
import { type GameListener, LONGEST_ROUND, type PrintedGame, type PrintedHand } from "./printed-game.ts";
import { readStatements, type Statement, type Subject, type Total } from "./statements.ts";
import { CARDS_PLACEHOLDER, findCards, HAS_SUIT, type SplitLine, stripDecoration } from "./words.ts";

const isSameCard = (a: NamedCard, b: NamedCard | undefined): boolean => a.rank === b?.rank && a.suit === b.suit;
const hasCards = (hand: PrintedHand | undefined): boolean =>
  hand !== undefined && (hand.cards.length > 0 || hand.unreadable);
const startsWith = (cards: readonly NamedCard[], earlier: PrintedHand): boolean =>
  !earlier.unreadable && earlier.cards.every((card, index) => isSameCard(card, cards[index]));
const holds = (hand: PrintedHand | undefined, card: NamedCard): boolean =>
  hand?.cards.some((held) => isSameCard(held, card)) === true;

/** Short texts are much quicker to look up than one that is joined from them. */
const readAround = memoize((head) => memoize((tail) => readStatements(head + CARDS_PLACEHOLDER + tail), 200), 200);

function parseLine(
  printed: string,
  suit = -1,
): { text: string; runs: SplitLine["runs"]; statements: readonly Statement[] } {
  const text = stripDecoration(printed);
  const { head, tail, runs } = findCards(text, text === printed ? suit : undefined);
  return { text, runs, statements: runs.length === 0 ? readStatements(tail) : readAround(head)(tail) };
}

/** A line with no suit has most likely come before. */
const parseCommonLine = memoize(parseLine);

/** A card that a line says was drawn, until a hand is seen to hold it. */
interface Draw {
  readonly card: NamedCard;
  readonly line: number;
  readonly game: PrintedGame | undefined;
}

/** Reads a printout a chunk at a time, and keeps only the round that it is in. */
export class GameReader {
  readonly #listener: GameListener;
  readonly #lines = new LineSplitter((text, number) => this.#readLine(text, number));
  #text = "";
  #statements: readonly Statement[] = [];
  #line = 0;
  #emitted = 0;
  /** The games that later lines may still add to. The last is the one under way. */
  #round: PrintedGame[] = [];
  #draws: Draw[] = [];
  /** Whose cards come next, if their line does not say. */
  #heading: Subject | "pile" | undefined;
  /** A line of a few unknown words, which is a heading only if cards follow at once. */
  #bareName: Subject | undefined;
  #dealerName: string | undefined;
  #hasDealer = false;
  #lastHand: PrintedHand | undefined;
  #earlyTotal: Total;
  #lastKind: Statement["kind"] | undefined;
  /** The line that last ended a game, and what has come since: a sign of another game, or a line that was reported. */
  #lastResult = "";
  #sinceResult: "nothing" | "sign" | "report" = "nothing";

  constructor(listener: GameListener) {
    this.#listener = listener;
  }

  /** @throws {InputError} As soon as a line is too long, or the file turns out to be no text. */
  add(chunk: string | Uint8Array): void {
    this.#lines.add(chunk);
  }

  end(): void {
    this.#lines.end();
    this.#flush(Number.POSITIVE_INFINITY);
  }

  #readLine(printed: string, line: number): void {
    // A line of JSON, as `play --json` prints, names hands and winners but is no printout.
    if (this.#emitted + this.#round.length === 0 && printed.startsWith('{"')) return;
    const suit = printed.search(HAS_SUIT);
    const { text, runs, statements } = suit < 0 ? parseCommonLine(printed) : parseLine(printed, suit);
    this.#text = text;
    this.#line = line;
    this.#statements = statements;
    let run = 0;
    for (const statement of statements) {
      const { kind } = statement;
      const cards =
        kind === "hand" || kind === "draw" || kind === "pile" || kind === "unreadable" ? runs[run++] : undefined;
      this.#apply(statement, cards ?? []);
      if (kind !== "heading" && kind !== "total") this.#bareName = undefined;
      this.#lastKind = kind;
    }
    const game = this.#round.at(-1);
    const isTalk = statements.every(({ kind }) => kind === "heading");
    if (game && (!isTalk || /\p{L}/u.test(text))) game.endsInUnknownText = isTalk;
  }

  #apply(statement: Statement, cards: readonly NamedCard[]): void {
    const game = this.#round.at(-1);
    const isOpen = game !== undefined && game.results.length === 0;
    switch (statement.kind) {
      case "hand":
        this.#addHand(statement.subject, cards, statement.total, statement.isBust);
        break;
      case "draw": {
        // `Dealer draws 10♠ 8♦ (18)` is the whole hand, if no cards of that side's came before.
        const { subject, total, isBust } = statement;
        const isWhole =
          subject && cards.length > 1 && total !== undefined && !(isOpen && hasCards(game[this.#side(subject)]));
        if (isWhole) this.#addHand(subject, cards, total, isBust);
        else this.#addDraws(cards, isOpen ? game : undefined);
        break;
      }
      case "pile":
        // A few cards with what looks like their total may be the hand of someone called Deck.
        if (cards.length < 8 && Number(statement.total) > cards.length && Number(statement.total) <= 35)
          this.#addUnreadable(undefined);
        else this.#heading = "pile";
        break;
      case "pile heading":
        this.#heading = "pile";
        break;
      case "heading":
        if (statement.subject.side) [this.#heading, this.#bareName] = [statement.subject, undefined];
        else this.#bareName = statement.subject;
        break;
      case "no hand":
        if (statement.subject.side === "player" || (game && !game.dealer))
          this.#place(statement.subject, this.#newHand([]));
        this.#heading = statement.subject;
        break;
      case "figure":
        // It is a statistic, unless it stands where the dealer's hand is due.
        if (statement.subject.side === "dealer" && isOpen && !game.dealer && !game.player?.markedBust)
          this.#addUnreadable(statement.subject);
        else if (this.#sinceResult === "nothing") this.#sinceResult = "sign";
        break;
      case "unreadable":
        this.#addUnreadable(statement.subject);
        break;
      case "total":
        this.#addTotal(statement.subject, statement.total, statement.isBust);
        break;
      case "bust":
        if (game) game.saidBust = statement.subject?.side ?? (game.saidBust || true);
        break;
      case "tie":
        if (isOpen) game.results.push({ line: this.#line, winner: "nobody" });
        break;
      case "result":
        this.#addResult(statement.subject, statement.wins, statement.isSure);
    }
  }

  #side({ side, name }: Subject): Side {
    // Where no dealer has been named, the computer that answers another's hand is one.
    const isComputer = (): boolean =>
      !this.#hasDealer && /^(computer|cpu|datorn?)$/.test(name ?? "") && this.#round.some((game) => game.name !== name);
    return side ?? (name === this.#dealerName || isComputer() ? "dealer" : "player");
  }

  #newHand(cards: readonly NamedCard[], total?: Total, markedBust = false, unreadable = false): PrintedHand {
    return { line: this.#line, cards, total, markedBust, unreadable, wasRestated: false };
  }

  #report(fault: string, line = this.#line, what = quote(this.#text.trim())): void {
    const game = this.#round.at(-1);
    if (game && line === this.#line && game.results.length === 0) game.hasGaps = true;
    if (line === this.#line) this.#sinceResult = "report";
    // Joined anew, since a slice of the line would keep its whole chunk in memory.
    this.#listener.onUnreadable(
      Math.max(this.#emitted + this.#round.length, 1),
      line,
      [...`${what} ${fault}`].join(""),
    );
  }

  #addUnreadable(subject: Subject | undefined): void {
    if (subject) this.#place(subject, this.#newHand([], undefined, false, true));
    this.#report(
      subject
        ? "starts like a hand, but is not cards and a total"
        : "seems to show cards, but cannot be read as a hand",
    );
  }

  #addDraws(cards: readonly NamedCard[], game: PrintedGame | undefined): void {
    for (const card of cards) {
      if (!holds(game?.player, card) && !holds(game?.dealer, card)) this.#draws.push({ card, line: this.#line, game });
    }
    if (this.#draws.length > 2 * LONGEST_ROUND) this.#reportDraws(at(this.#draws, LONGEST_ROUND).line);
  }

  #reportDraws(before: number): void {
    for (const { card, line, game } of this.#draws.filter((draw) => draw.line < before)) {
      if (game) game.hasGaps = true;
      this.#report("is drawn here, but is in no hand", line, cardName(card));
    }
    this.#draws = this.#draws.filter((draw) => draw.line >= before);
  }

  #addHand(named: Subject | undefined, cards: readonly NamedCard[], total: Total, isBust: boolean): void {
    if (!named && this.#heading === "pile" && total === undefined && !this.#bareName) return;
    const heading = this.#heading === "pile" ? undefined : this.#heading;
    const earlier = heading && this.#round.at(-1)?.[this.#side(heading)];
    const goesOn = earlier !== undefined && earlier.cards.length > 0 && startsWith(cards, earlier);
    const isDue =
      this.#lastKind === "heading" || this.#lastKind === "no hand" || earlier !== this.#lastHand || !hasCards(earlier);
    const subject = named ?? (goesOn ? heading : (this.#bareName ?? (isDue ? heading : undefined)));
    if (!subject) {
      this.#report("shows cards, but not whose they are");
      return;
    }
    const hand = this.#newHand(cards, total ?? this.#earlyTotal, isBust);
    const lacksSeat = subject.side === "player" && subject.seat === undefined && heading?.seat !== undefined;
    const seated = lacksSeat ? { ...subject, seat: heading.seat } : subject;
    this.#place(seated, hand);
    this.#heading = seated;
    this.#lastHand = hand;
    this.#earlyTotal = undefined;
    if (this.#draws.length > 0) this.#draws = this.#draws.filter(({ card }) => !holds(hand, card));
  }

  #addTotal(subject: Subject | undefined, total: Total, isBust: boolean): void {
    const game = this.#round.at(-1);
    const follows = this.#lastKind === "hand" || this.#lastKind === "bust";
    const hand = subject
      ? game?.results.length === 0
        ? game[this.#side(subject)]
        : undefined
      : follows
        ? this.#lastHand
        : undefined;
    if (hand?.cards.length && hand.total === undefined && this.#draws.length === 0)
      [hand.total, hand.markedBust] = [total, hand.markedBust || isBust];
    else if (this.#lastKind === "heading" && !this.#bareName) this.#earlyTotal = total;
    else if (game && isBust) game.saidBust ||= true;
  }

  /** Whether a hand is an earlier one again, or that one with more cards, as from a program that prints each draw. */
  #repeats(hand: PrintedHand, game: PrintedGame, side: Side): boolean {
    const earlier = game[side];
    if (
      !earlier ||
      !(hand.unreadable ? earlier.cards.length === 0 && !earlier.unreadable : startsWith(hand.cards, earlier))
    )
      return false;
    const isOpen = game.results.length === 0;
    if (hand.unreadable || hand.cards.length > earlier.cards.length)
      return isOpen && (side === "dealer" || !hasCards(game.dealer));
    const isEcho =
      earlier === this.#lastHand &&
      this.#lastKind === "hand" &&
      earlier.total === hand.total &&
      this.#text.includes(":");
    const isRestated = isOpen
      ? !isEcho && !earlier.wasRestated
      : !this.#text.includes(":") && this.#statements.some(({ kind }) => kind === "result");
    return isRestated && (earlier.total ?? hand.total) === (hand.total ?? earlier.total);
  }

  #place(subject: Subject, hand: PrintedHand): void {
    const side = this.#side(subject);
    const { seat, name } = subject;
    const last = this.#round.at(-1);
    let game = last;
    if (side === "dealer") {
      this.#dealerName = name ?? this.#dealerName;
      this.#hasDealer = true;
      if (!last || (last.dealer && !this.#repeats(hand, last, side))) game = this.#startGame();
    } else {
      const own = this.#round.findLast(
        (other) => other.player && other.seat === seat && (seat !== undefined || (name ?? other.name) === other.name),
      );
      if (own && this.#repeats(hand, own, side)) {
        // After an opening deal, the seat's game takes its turn only now.
        if (own !== last && !own.dealer && own.results.length === 0)
          this.#round.push(...this.#round.splice(this.#round.indexOf(own), 1));
        game = own;
      } else {
        const dealerCameFirst = last && !last.player && last.results.length === 0 ? this.#round.pop() : undefined;
        if (own) this.#flush(this.#lastLine());
        game = dealerCameFirst ?? this.#startGame();
        if (dealerCameFirst) this.#round.push(dealerCameFirst);
      }
      game.seat = seat;
      game.name = name ?? game.name;
    }
    const earlier = side === "player" ? game?.player : game?.dealer;
    if (earlier?.cards.length === hand.cards.length)
      [hand.total, hand.markedBust] = [hand.total ?? earlier.total, hand.markedBust || earlier.markedBust];
    hand.wasRestated = earlier?.markedBust === true;
    if (game && side === "player") game.player = hand;
    else if (game) game.dealer = hand;
  }

  #startGame(): PrintedGame {
    if (this.#round.length >= LONGEST_ROUND) this.#flush(this.#lastLine());
    const game = {
      number: 0,
      seat: undefined,
      name: undefined,
      player: undefined,
      dealer: undefined,
      results: [],
      saidBust: false,
      hasGaps: false,
      endsInUnknownText: false,
    };
    this.#round.push(game);
    return game;
  }

  #addResult(subject: Subject | undefined, wins: boolean, isSure: boolean): void {
    const last = this.#round.at(-1);
    const isNamed = (game: PrintedGame): boolean =>
      subject?.seat !== undefined
        ? game.seat === subject.seat
        : subject?.name !== undefined && game.name === subject.name;
    const own = this.#round.findLast(isNamed);
    const side =
      subject && (subject.side ?? (own ? "player" : this.#side(subject) === "dealer" ? "dealer" : undefined));
    const isOpen = last?.results.every(({ winner }) => winner === "nobody") ?? false;
    if (!side) {
      // With no game open, only a short line is taken to name someone.
      const mayName =
        isOpen || (subject !== undefined && this.#text.trim().split(/ +/).length <= 3 && last !== undefined);
      if (isSure && mayName && this.#sinceResult !== "report")
        this.#report("speaks of a win or a loss, but it is not clear whose");
      return;
    }
    // A round's results may be listed after all its hands, or once more at its end.
    const game = own && (own.results.length === 0 || !isOpen) ? own : last;
    const first = game?.results.find(({ winner }) => winner !== "nobody");
    const isWrongPlayer =
      side === "player" &&
      game !== own &&
      (own !== undefined || (subject.seat !== undefined && game?.seat !== undefined));
    if (!isSure && (!game || first || isWrongPlayer)) return;
    if (
      !game ||
      (first && (this.#sinceResult !== "nothing" || (first.line < this.#line && this.#text === this.#lastResult)))
    ) {
      if (this.#sinceResult !== "report") this.#report("names a winner, but no hands come before it");
      this.#sinceResult = "sign";
      return;
    }
    const winner = wins === (side === "player") ? "player" : "dealer";
    const wrongPlayer = isWrongPlayer
      ? subject.seat === undefined
        ? quote(subject.name)
        : `player ${subject.seat}`
      : undefined;
    // A winner takes the place of a tie.
    if (!first) game.results.pop();
    if (!first || (game.results.length === 1 && (first.winner !== winner || wrongPlayer)))
      game.results.push({ line: this.#line, winner, wrongPlayer });
    this.#lastResult = this.#text;
    this.#sinceResult = "nothing";
    this.#heading = undefined;
  }

  #lastLine(): number {
    const game = this.#round.at(-1);
    return Math.max(game?.player?.line ?? 0, game?.dealer?.line ?? 0, game?.results[0]?.line ?? 0);
  }

  /** Hands over the round's games. A card that was drawn before the line `end` should by now be in a hand. */
  #flush(end: number): void {
    if (this.#draws.length > 0) this.#reportDraws(end);
    for (const game of this.#round) {
      if (!hasCards(game.player) && !hasCards(game.dealer) && game.results.length === 0) continue;
      game.number = ++this.#emitted;
      this.#listener.onGame(game);
    }
    this.#round = [];
  }
}
