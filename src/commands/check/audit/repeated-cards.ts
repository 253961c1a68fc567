import { RANKS, rankIndex, SUITS } from "../../../game/card.ts";
import { getFacts } from "../../../game/facts.ts";
import type { Rules } from "../../../game/rules.ts";
import { cardName, type NamedCard } from "../../../notation/cards.ts";
import { at } from "../../../support/at.ts";
import { pluralise } from "../../../support/numbers.ts";
import { doubtOfGame, type PrintedGame, type PrintedHand } from "../printouts/printed-game.ts";
import { type Finding, makeFinding } from "./findings.ts";
import { OTHER_ORDER } from "./judge.ts";

export const DECK_SIZE = RANKS.length * SUITS.length;

const FIRST_SUIT = "♠".charCodeAt(0);

/** A suit's place in {@link SUITS}, by how far its sign comes after the first suit's. */
const SUIT_PLACES = new Uint8Array(8);
for (const [place, suit] of SUITS.entries()) SUIT_PLACES[suit.charCodeAt(0) - FIRST_SUIT] = place;

/** Numbers a card below {@link DECK_SIZE}, or gives −1 if it has no suit. */
export function cardIndex({ rank, suit }: NamedCard): number {
  return suit ? rankIndex(rank) * SUITS.length + (SUIT_PLACES[suit.charCodeAt(0) - FIRST_SUIT] ?? 0) : -1;
}

const copies = Array<number>(DECK_SIZE).fill(0);

function clearCopies(): void {
  // For so few, a loop is quicker than `fill`.
  for (let place = 0; place < DECK_SIZE; place++) copies[place] = 0;
}

function addCopy(place: number, counts: number[]): number {
  const times = (counts[place] ?? 0) + 1;
  counts[place] = times;
  return times;
}

/** Counts some cards, and gives the highest count that they reach. */
function addCopies(cards: readonly NamedCard[] = [], counts = copies): number {
  let most = 0;
  for (const card of cards) {
    const place = cardIndex(card);
    if (place >= 0) most = Math.max(most, addCopy(place, counts));
  }
  return most;
}

/** Counts how often the commonest card comes. After this quick look most rounds need no other. */
export function mostCopiesIn(round: readonly PrintedGame[]): number {
  clearCopies();
  let most = 0;
  for (const { player, dealer } of round) most = Math.max(most, addCopies(player?.cards), addCopies(dealer?.cards));
  return most;
}

/** A card that comes too often. */
export interface Repeat {
  readonly card: NamedCard;
  readonly finding: Finding;
}

const describeRepeat = (card: NamedCard, where: string, decks: number): string =>
  `${cardName(card)} comes ${where}, but a pack of ${pluralise(decks, "deck")} has ${decks}`;

/**
 * Follows a round's cards. Its first pile gives a card to each seat, and then the games' other cards until only the
 * bottom card is left.
 */
class RoundOfCards {
  readonly repeats: Repeat[] = [];
  readonly #rules: Rules;
  readonly #packSize: number;
  /** A carried pile may be reshuffled at any time. */
  readonly #startsFull: boolean;
  #left: number;
  #printed = 0;
  /** How often each card came from the first pile, and on what line first, if hands are printed as they were drawn. */
  readonly #early = Array<number>(DECK_SIZE).fill(0);
  readonly #firstLines = Array<number>(DECK_SIZE).fill(0);
  /** How often it came from that pile, whatever the order. */
  readonly #surelyEarly = Array<number>(DECK_SIZE).fill(0);

  constructor(seats: number, rules: Rules) {
    this.#rules = rules;
    this.#packSize = getFacts(rules).pack.length;
    this.#left = this.#packSize - 1 - seats;
    this.#startsFull = !rules.carryPile && this.#left >= 0;
  }

  /** Notes that cards were drawn which no line shows, so that the pile may have run out. */
  loseCount(): void {
    this.#left = 0;
  }

  take(game: PrintedGame): void {
    clearCopies();
    if (game.player) this.#takeHand(game.player, game);
    if (game.dealer) this.#takeHand(game.dealer, game);
  }

  #takeHand(hand: PrintedHand, game: PrintedGame): void {
    const { cards } = hand;
    const { decks } = this.#rules;
    const dealt = Number(hand === game.player && cards.length > 0);
    const drawn = Math.min(cards.length - dealt, this.#left);
    const early = this.#startsFull ? dealt + drawn : 0;
    for (let order = 0; order < cards.length; order++) {
      const card = at(cards, order);
      const place = cardIndex(card);
      if (place < 0) continue;
      const inGame = addCopy(place, copies);
      const inRound = order < early ? addCopy(place, this.#early) : 0;
      if (inRound === 1) this.#firstLines[place] = hand.line;
      if (inGame > decks) this.#find(card, hand, game, describeRepeat(card, `${inGame} times in this game`, decks));
      else if (inRound > decks)
        this.#find(card, hand, game, this.#describeEarly(card, order < dealt), this.#doubtEarly(card, cards, early));
    }
    if (early === cards.length && !doubtOfGame(game)) addCopies(cards, this.#surelyEarly);
    this.#left -= drawn;
    this.#printed += cards.length;
  }

  #find(card: NamedCard, hand: PrintedHand, game: PrintedGame, message: string, doubt?: string): void {
    const finding = makeFinding(game, "repeated_card", hand, message, doubtOfGame(game) ?? hand.doubt ?? doubt);
    this.repeats.push({ card, finding });
  }

  #describeEarly(card: NamedCard, isSeatsFirst: boolean): string {
    const line = this.#firstLines[cardIndex(card)];
    if (isSeatsFirst && this.#printed >= this.#packSize - 1)
      return `${cardName(card)} is this seat's first card, but came on line ${line} too. With ${this.#printed} cards before it, it seems dealt after a reshuffle: every seat must get its first card before any seat plays`;
    const where = `${this.#early[cardIndex(card)]} times in this round before any reshuffle, first on line ${line}`;
    return describeRepeat(card, where, this.#rules.decks);
  }

  /** In another order, a hand's cards that were gone could be those drawn after the reshuffle, unless they are too many. */
  #doubtEarly(card: NamedCard, cards: readonly NamedCard[], early: number): string | undefined {
    const isGone = (one: NamedCard): boolean => (this.#surelyEarly[cardIndex(one)] ?? 0) >= this.#rules.decks;
    if (isGone(card) && cards.filter(isGone).length > cards.length - early) return undefined;
    return early < cards.length ? OTHER_ORDER : "the game in which it came first may be misread";
  }
}

/**
 * Finds cards that come more often than the pack holds them: in one game, or in a round before any reshuffle.
 * @param seats The size of the whole table, of which some games may be missing.
 * @param unfinished The games that may have taken more cards than they show.
 */
export function repeatedCards(
  round: readonly PrintedGame[],
  seats: number,
  rules: Rules,
  unfinished: readonly PrintedGame[],
): Repeat[] {
  const cards = new RoundOfCards(seats, rules);
  let lastSeat = 0;
  for (const game of round) {
    const seat = game.player?.who.seat ?? lastSeat;
    if (seat > lastSeat + 1 || !game.player) cards.loseCount();
    lastSeat = seat;
    cards.take(game);
    if (unfinished.includes(game)) cards.loseCount();
  }
  return cards.repeats;
}
