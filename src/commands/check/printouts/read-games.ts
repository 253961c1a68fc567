// Reads a printout line by line, and finds the owner and the total of each hand where other lines give them. A line that
// shows cards or names a winner is used in a game, recognised as something else, or reported.

import type { NamedCard } from "../../../notation/cards.ts";
import { LineSplitter } from "./line-splitter.ts";
import { OpenRound } from "./open-round.ts";
import {
  type GameListener,
  hasCards,
  hasEnded,
  type PrintedHand,
  type PrintedLine,
  startsWith,
  talkAfterHands,
} from "./printed-game.ts";
import { readLine } from "./read-line.ts";
import type { CardsStatement, Statement, Subject, Total, TotalStatement } from "./statement.ts";
import { Winners } from "./winners.ts";

/** So many cards with no total are a list of the pile, and no hand. */
const FEWEST_IN_PILE = 13;

/** What an ace counts, which some programs print after it. */
const ACE_VALUES: readonly Total[] = [1, 11, 14];

/** After so many totals right below their hands, a `Total:` there is the hand's, and no running score. */
const HABIT = 4;

/** A line that says whose cards come next. */
interface Heading {
  readonly subject: Subject;
  readonly isGuess: boolean;
  /** A total that came between the heading and the cards. */
  total?: Total;
}

/** Reads a printout a chunk at a time, and keeps only the round that it is in. */
export class GameReader {
  readonly #lines = new LineSplitter((text, number) => this.#readLine(text, number));
  readonly #round: OpenRound;
  readonly #winners: Winners;
  #line: PrintedLine = { line: 0, text: "" };
  /** Whether the line is the last, and has no line end. */
  #isUnfinished = false;
  #heading: Heading | undefined;
  /** Whether cards with no owner are a list of the pile. */
  #isUnderPile = false;
  #totalsBelowHands = 0;
  #lastOwner: Subject | undefined;
  /** Whether the last hand took its owner or its seat from a heading. */
  #wasUnderHeading = false;
  #lastKind: Statement["kind"] | undefined;

  constructor(listener: GameListener) {
    this.#round = new OpenRound(listener);
    this.#winners = new Winners(this.#round);
  }

  /** Takes the next chunk, and throws an `InputError` as soon as a line is too long or the file is no text. */
  add(chunk: string | Uint8Array): void {
    this.#lines.add(chunk);
  }

  end(): void {
    this.#isUnfinished = true;
    this.#line = { line: 0, text: "" };
    this.#lines.end();
    // A printout that was cut off may lack the winner of its last tie, or the end of its last line.
    const { last } = this.#round;
    const [first, second] = last?.results ?? [];
    const restsOnLastWords = second || first?.wrongPlayer || last?.talk || !(last?.dealer || last?.player?.markedBust);
    if (last && (first?.winner === "nobody" || (restsOnLastWords && this.#mayBeCutOff()))) last.isGuess = true;
    this.#round.handOver(Number.POSITIVE_INFINITY);
  }

  #readLine(printed: string, line: number): void {
    const { text, runs, statements } = readLine(printed);
    this.#line = { line, text };
    for (const statement of statements) {
      this.#apply(statement, runs);
      // A few unknown words are a heading only if cards follow at once.
      const mayLeadToCards = statement.kind === "heading" || statement.kind === "total";
      if (!mayLeadToCards && !this.#heading?.subject.side) this.#heading = undefined;
      this.#lastKind = statement.kind;
    }
  }

  #apply(statement: Statement, runs: readonly (readonly NamedCard[])[]): void {
    switch (statement.kind) {
      case "hand":
        this.#addHand(statement, runs[statement.run] ?? []);
        break;
      case "draw":
        this.#addDraw(statement, runs[statement.run] ?? []);
        break;
      case "pile":
        this.#addPile(statement.total, runs[statement.run] ?? []);
        break;
      case "pile heading":
        this.#isUnderPile = true;
        break;
      case "heading":
        this.#addHeading(statement);
        break;
      case "no hand":
        this.#round.addHand(statement.subject, this.#newHand([]));
        break;
      case "unreadable hand":
        this.#addUnreadable(statement.subject);
        break;
      case "total":
        this.#addTotal(statement);
        break;
      case "possible total": {
        const hand = this.#handOf(statement.subject ?? this.#lastOwner);
        if (hand && hand.total === undefined && !this.#round.hasPendingDraws) {
          hand.total = statement.total;
          hand.isGuess = true;
        }
        break;
      }
      case "bust":
        this.#addBust(statement.subject);
        break;
      case "unseen draw": {
        const hand = this.#handOf(statement.subject);
        if (hand) hand.isGuess = true;
        break;
      }
      case "talk":
        this.#passOver(statement.mayBeHand, statement.namesSide);
        break;
      case "tie":
        this.#winners.addTie(this.#line);
        break;
      case "unreadable result":
        this.#passOver(false);
        this.#winners.addUnreadable(this.#line);
        break;
      case "result":
        this.#winners.add(statement, this.#line);
        this.#endHeading();
    }
  }

  #addHeading({ subject, isGuess }: Heading): void {
    // An unknown word under a side's heading may be a name, but also a remark.
    const above = subject.side || !this.#heading?.subject.side ? undefined : this.#heading;
    this.#heading = above ? { ...above, isGuess: true } : { subject, isGuess };
    this.#isUnderPile = false;
  }

  #endHeading(): void {
    this.#heading = undefined;
    this.#isUnderPile = false;
  }

  /** Tells whether the file may have been cut off in the middle of this line. */
  #mayBeCutOff(): boolean {
    return this.#isUnfinished && /[^)\]!\s]\s*$/.test(this.#line.text);
  }

  #newHand(cards: readonly NamedCard[], unreadable = false): PrintedHand {
    const { line, text } = this.#line;
    return {
      line,
      text,
      cards,
      total: undefined,
      markedBust: false,
      unreadable,
      isGuess: this.#mayBeCutOff(),
      needsContext: false,
      wasRestated: false,
    };
  }

  /** Finds the hand that a subject has in the game under way. */
  #handOf(subject: Subject | undefined): PrintedHand | undefined {
    const game = this.#round.unfinished;
    if (!game || !subject) return undefined;
    if (this.#round.sideOf(subject) === "dealer") return game.dealer;
    const isOwn = subject.side
      ? (subject.seat ?? game.seat) === (game.seat ?? subject.seat)
      : subject.name === game.name;
    return isOwn ? game.player : undefined;
  }

  #passOver(mayBeHand: boolean, namesSide = false): void {
    const game = this.#round.last;
    if (mayBeHand && (!game || hasEnded(game))) this.#winners.mayHaveMissedHand = true;
    if (game?.results.length === 0 && !talkAfterHands(game)) game.talk = { ...this.#line, namesSide };
    this.#winners.doubtTie(this.#line);
  }

  #addUnreadable(subject: Subject | undefined, problem = "seems to show cards, but cannot be read as a hand"): void {
    if (subject) {
      this.#round.addHand(subject, this.#newHand([], true));
      this.#round.report(this.#line, "starts like a hand, but is not cards and one total");
    } else this.#round.report(this.#line, problem);
    const game = this.#round.last;
    if (game && (!game.dealer || game.results.every(({ isInterim }) => isInterim))) game.isGuess = true;
    this.#winners.mayHaveMissedHand = true;
  }

  #addPile(total: Total, cards: readonly NamedCard[]): void {
    // A few cards with what looks like their total may be the hand of someone called Deck.
    if (cards.length < 8 && Number(total) > cards.length && Number(total) <= 35) this.#addUnreadable(undefined);
    else {
      this.#isUnderPile = true;
      this.#passOver(cards.length > 1 && cards.length < 8);
    }
  }

  #addDraw(statement: CardsStatement, cards: readonly NamedCard[]): void {
    // `Dealer draws 10♠ 8♦ (18)` is the whole hand, if no cards of that side's came before.
    const { subject, total, isGuess } = statement;
    if (subject && cards.length > 1 && total !== undefined && !hasCards(this.#handOf(subject)))
      this.#addHand({ ...statement, isGuess: isGuess || this.#round.hasPendingDraws }, cards);
    else this.#round.addDraws(cards, this.#line.line);
  }

  /** Finds the owner of cards that name none: the owner of the hand that they go on from, or else the heading. */
  #findHeading(cards: readonly NamedCard[]): Heading | undefined {
    const earlier = this.#handOf(this.#lastOwner);
    const goesOn = earlier && hasCards(earlier) && startsWith(cards, earlier);
    return this.#lastOwner && goesOn ? { subject: this.#lastOwner, isGuess: earlier.isGuess } : this.#heading;
  }

  #addHand(statement: CardsStatement, cards: readonly NamedCard[]): void {
    const { subject: named, total } = statement;
    const isLongList = total === undefined && cards.length >= FEWEST_IN_PILE;
    if ((isLongList && !named?.side) || (this.#isUnderPile && !named && total === undefined)) {
      this.#addPile(total, cards);
      return;
    }
    const heading = named ? undefined : this.#findHeading(cards);
    const subject = named ?? heading?.subject;
    if (!subject) {
      this.#addUnreadable(undefined, "shows cards, but not whose they are");
      return;
    }
    const hand = this.#newHand(cards);
    hand.total = total ?? heading?.total;
    hand.markedBust = statement.isBust;
    const mayBeAcesValue = ACE_VALUES.includes(total) && cards.at(-1)?.rank === "A";
    hand.isGuess ||= statement.isGuess || isLongList || mayBeAcesValue || heading?.isGuess || hand.total !== total;
    this.#lastOwner = this.#withSeat(subject);
    this.#wasUnderHeading = this.#lastOwner !== named;
    hand.needsContext = this.#wasUnderHeading || !named?.side;
    this.#endHeading();
    if (subject.side === "dealer" || total === undefined) this.#winners.doubtTie(hand);
    this.#round.addHand(this.#lastOwner, hand);
    this.#winners.mayHaveMissedHand = false;
  }

  /** Gives a player with no number the seat that the heading names. */
  #withSeat(subject: Subject): Subject {
    const seat = this.#heading?.subject.seat;
    return subject.side === "player" && subject.seat === undefined && seat !== undefined
      ? { ...subject, seat }
      : subject;
  }

  #addTotal(statement: TotalStatement): void {
    const { subject, total, isBust, isGuess } = statement;
    const hand = this.#handOf(subject ?? this.#heading?.subject ?? this.#lastOwner);
    const player = this.#round.unfinished?.player;
    // `Dealer: 20` where the dealer's hand should be is a hand without its cards.
    const isDealersTurn = subject?.side === "dealer" && !hand && player && !player.markedBust;
    if (hand?.cards.length) this.#giveTotal(hand, statement);
    else if (!subject && this.#heading && this.#lastKind === "heading") this.#heading.total = total;
    else if (isDealersTurn && isGuess && total !== 0) this.#addUnreadable(subject);
    else this.#passOver(subject?.side !== undefined && total !== 0);
    if (isBust) this.#addBust(subject);
  }

  /** Gives a hand a total from another line. That is sure only as its one total, right after it, and clearly its own. */
  #giveTotal(hand: PrintedHand, { subject, total, isBust, isGuess }: TotalStatement): void {
    const followsHand = this.#lastKind === "hand" || this.#lastKind === "bust";
    if (followsHand) this.#totalsBelowHands++;
    const isOwn = subject !== undefined || this.#wasUnderHeading || this.#totalsBelowHands >= HABIT;
    const isSure = hand.total === undefined && followsHand && isOwn && !isGuess && !this.#mayBeCutOff();
    if (hand.total !== total && !isSure) hand.isGuess = true;
    hand.needsContext ||= hand.total === undefined;
    if (!this.#round.hasPendingDraws || followsHand) hand.total ??= total;
    hand.markedBust ||= isBust && hand.total === total;
  }

  #addBust(subject: Subject | undefined): void {
    const game = this.#round.last;
    if (!game) return;
    const owner = subject ?? (this.#lastKind === "hand" || this.#lastKind === "no hand" ? this.#lastOwner : undefined);
    const side = owner && hasCards(this.#handOf(owner)) ? this.#round.sideOf(owner) : undefined;
    if (side || !game.saidBust) game.saidBust = { ...this.#line, side };
  }
}
