// Gathers games into rounds, whose games share a pile. A round goes on for as long as the seats' numbers rise.

import { getFacts } from "../../../game/facts.ts";
import type { Game } from "../../../game/game.ts";
import type { Rules } from "../../../game/rules.ts";
import { maxSeats } from "../../../game/seat-limit.ts";
import { doubtOfGame, type PrintedGame } from "../printouts/printed-game.ts";
import { type Finding, Findings, withDoubt } from "./findings.ts";
import { cardIndex, DECK_SIZE, mostCopiesIn, type Repeat, repeatedCards } from "./repeated-cards.ts";

/** No pack has a card for so many seats, so a longer round is taken in parts. */
const LONGEST_ROUND = 500;

const LARGER_TABLE = "the round may have been cut short, and a larger table would have had a reshuffle by then";
const SEATS_FALL = "the seats are not played in order, and these may be two rounds";
export const ONE_DEALER = "one dealer's hand seems to serve the whole table";

/** Is given a round's repeated cards, and a way to find them under other rules. */
type OnRepeats = (repeats: readonly Finding[], under: (rules: Rules) => Finding[]) => void;

export class Rounds {
  count = 0;
  mostSeats = 0;
  hasUnnumberedSeat = false;
  hasReshuffle = false;
  /** Whether the round under way ends in a crash, as far as it has come. */
  hasCrashed = false;
  readonly #rules: Rules;
  readonly #findings: Findings;
  readonly #onRepeats: OnRepeats;
  readonly #firstCards = new Float64Array(DECK_SIZE);
  #games: PrintedGame[] = [];
  /** The round's games that may have taken more cards than they show. */
  #unfinished: PrintedGame[] = [];
  #lastSeat: number | undefined;
  #seatsFall = false;
  #cardsFromPile = 0;
  #roundsWithMostSeats = 0;
  /** Whether one of those ended with no crash. */
  #hasWholeRound = false;
  /** The repeated cards that are certain if the rounds with the most seats so far turn out to be whole. */
  #ifWhole = new Findings();
  /** Whether a player has stood, and neither a dealer nor a winner has followed. */
  #isPlayerWaiting = false;
  #dealersInRound = 0;
  /** The dealers' hands that came after a waiting player, less those that came after another dealer's hand in a round. */
  #sharedDealers = 0;

  constructor(rules: Rules, findings: Findings, onRepeats: OnRepeats) {
    this.#rules = rules;
    this.#findings = findings;
    this.#onRepeats = onRepeats;
  }

  /** Whether several players stand and one dealer's hand follows, more often than each gets a hand of the dealer's. */
  get haveOneDealer(): boolean {
    return this.#sharedDealers > 0;
  }

  /** Takes a game before it is judged. */
  add(game: PrintedGame): void {
    const seat = game.player?.who.seat;
    if (game.player || this.count === 0) {
      const goesOn = seat !== undefined && this.#lastSeat !== undefined && seat > this.#lastSeat;
      if (goesOn && this.#games.length < LONGEST_ROUND) this.#games.push(game);
      else this.#startRound(game);
      if (this.hasCrashed || (!goesOn && seat !== undefined)) this.#isPlayerWaiting = false;
      this.#seatsFall ||= seat !== undefined && seat > 1 && seat + 1 === this.#lastSeat;
      this.hasUnnumberedSeat ||= game.player !== undefined && seat === undefined;
      this.#lastSeat = seat;
    } else if (this.#games.length < LONGEST_ROUND) this.#games.push(game);
    this.hasCrashed = false;
    if (!game.dealer?.cards.length) return;
    if (this.#isPlayerWaiting && game.player) {
      game.doubt = ONE_DEALER;
      this.#sharedDealers++;
    } else if (this.#dealersInRound > 0) this.#sharedDealers--;
    this.#dealersInRound++;
    this.#isPlayerWaiting = false;
  }

  /** Takes that game again, as far as the rules let it be dealt. */
  addDealt(printed: PrintedGame, dealt: Game): void {
    if (dealt.waitsFor === "nothing" && !doubtOfGame(printed)) return;
    if (this.#unfinished.length < LONGEST_ROUND) this.#unfinished.push(printed);
    const hasStood = dealt.turn === "dealer" && dealt.waitsFor === "card";
    this.#isPlayerWaiting ||= hasStood && !printed.dealer && printed.results.length === 0;
  }

  end(): void {
    this.#closeRound(true);
    this.#findings.addAll(this.#ifWhole, this.#roundsWithMostSeats > 1 ? undefined : LARGER_TABLE);
  }

  /** Counts how often each card of a deck started a round, by its name. */
  firstCards(rules: Rules): Map<string, number> {
    return new Map(getFacts(rules).pack.map((card) => [String(card), this.#firstCards[cardIndex(card)] ?? 0]));
  }

  #startRound(game: PrintedGame): void {
    const { player } = game;
    this.#closeRound(false);
    this.#games = [game];
    if (this.#unfinished.length > 0) this.#unfinished = [];
    this.#dealersInRound = 0;
    this.count++;
    const place = player?.cards[0] && !this.#rules.carryPile ? cardIndex(player.cards[0]) : -1;
    if (place >= 0) this.#firstCards[place] = (this.#firstCards[place] ?? 0) + 1;
  }

  #closeRound(isLast: boolean): void {
    const round = this.#games;
    const seats = Math.max(round.length, this.#lastSeat ?? 0);
    if (seats > this.mostSeats) {
      this.#findings.addAll(this.#ifWhole, LARGER_TABLE);
      this.#ifWhole = new Findings();
      this.mostSeats = seats;
      this.#roundsWithMostSeats = 0;
      this.#hasWholeRound = false;
    }
    if (seats === this.mostSeats) this.#roundsWithMostSeats++;
    // The last round may be cut off at the very seat where the others crashed.
    const mayBeWhole = seats === this.mostSeats && !this.hasCrashed && (!isLast || this.#hasWholeRound);
    this.#hasWholeRound ||= mayBeWhole;
    if (!this.#rules.carryPile) this.#cardsFromPile = 0;
    for (const { player, dealer } of round)
      this.#cardsFromPile += (player?.cards.length ?? 0) + (dealer?.cards.length ?? 0);
    this.hasReshuffle ||= this.#cardsFromPile >= getFacts(this.#rules).pack.length;
    const copies = mostCopiesIn(round);
    if (copies > 1) this.#findRepeats(copies, isLast || this.hasCrashed ? this.mostSeats : seats, mayBeWhole);
  }

  /** Finds the repeated cards at a table of some size. They are certain in a whole round, or if they hold at any size. */
  #findRepeats(copies: number, seats: number, mayBeWhole: boolean): void {
    const find = (rules: Rules, size = seats): Repeat[] =>
      copies > rules.decks ? repeatedCards(this.#games, size, rules, this.#unfinished) : [];
    const repeats = find(this.#rules);
    const atLargest = repeats.length > 0 ? find(this.#rules, Math.max(seats, maxSeats(this.#rules))) : [];
    const inOneGame = repeats.length > 0 && this.#seatsFall ? find(this.#rules, Number.POSITIVE_INFINITY) : undefined;
    for (const { card, finding } of repeats) {
      const isAmong = (some: readonly Repeat[]): boolean =>
        some.some((other) => other.card === card && other.finding.line === finding.line && other.finding.certain);
      if (inOneGame && !isAmong(inOneGame)) this.#findings.add(withDoubt(finding, SEATS_FALL));
      else if (!finding.certain || isAmong(atLargest)) this.#findings.add(finding);
      else if (mayBeWhole) this.#ifWhole.add(finding);
      else this.#findings.add(withDoubt(finding, LARGER_TABLE));
    }
    const findingsOf = (some: readonly Repeat[]): Finding[] => some.map(({ finding }) => finding);
    this.#onRepeats(findingsOf(repeats), (rules) => findingsOf(find(rules)));
  }
}
