import { RANKS, rankIndex, SUITS } from "../../../game/card.ts";
import { getFacts } from "../../../game/facts.ts";
import type { Rules } from "../../../game/rules.ts";
import { cardName, type NamedCard } from "../../../notation/cards.ts";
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

const copies = new Uint32Array(DECK_SIZE);

/** Counts some cards, and gives the highest count that they reach. */
function addCopies(cards: readonly NamedCard[] = [], counts = copies): number {
  let most = 0;
  for (const card of cards) {
    const place = cardIndex(card);
    if (place < 0) continue;
    const times = (counts[place] ?? 0) + 1;
    counts[place] = times;
    if (times > most) most = times;
  }
  return most;
}

/** Counts how often the commonest card comes. After this quick look most rounds need no other. */
export function mostCopiesIn(round: readonly PrintedGame[]): number {
  // For so few, a loop is quicker than `fill`.
  for (let place = 0; place < DECK_SIZE; place++) copies[place] = 0;
  let most = 0;
  for (const { player, dealer } of round) most = Math.max(most, addCopies(player?.cards), addCopies(dealer?.cards));
  return most;
}

/** A card that comes too often. */
export interface Repeat {
  readonly card: NamedCard;
  readonly finding: Finding;
}

/** The cards that a round takes from its first pile: one for each seat, and then the others until only the bottom card is left. */
class FirstPile {
  readonly #rules: Rules;
  /** A carried pile may be reshuffled at any time. */
  readonly #startsFull: boolean;
  #left: number;
  #printed = 0;
  /** For each card, the lines that show it, if the hands are printed in the order in which they were drawn. */
  readonly #lines = new Map<number, number[]>();
  /** How often each card came, whatever that order. */
  readonly #surely = new Uint32Array(DECK_SIZE);

  constructor(seats: number, rules: Rules) {
    this.#rules = rules;
    this.#left = getFacts(rules).pack.length - 1 - seats;
    this.#startsFull = !rules.carryPile && this.#left >= 0;
  }

  /** Notes that cards were drawn which no line shows, so that the pile may have run out. */
  loseCount(): void {
    this.#left = 0;
  }

  /** Takes a hand's cards, and gives those that the pile did not hold. */
  take(hand: PrintedHand, game: PrintedGame): Repeat[] {
    const { cards } = hand;
    const { decks } = this.#rules;
    const dealt = Number(hand === game.player && cards.length > 0);
    const drawn = Math.min(cards.length - dealt, this.#left);
    const early = this.#startsFull ? dealt + drawn : 0;
    const isGone = (card: NamedCard): boolean => (this.#surely[cardIndex(card)] ?? 0) >= decks;
    // In another order, the cards that were gone could be those drawn after the reshuffle, unless they are too many.
    const holdsInAnyOrder = cards.filter(isGone).length > cards.length - early;
    const repeats = cards.slice(0, early).flatMap((card, order) => {
      const lines = this.#lines.get(cardIndex(card)) ?? [];
      this.#lines.set(cardIndex(card), lines);
      if (!card.suit || lines.push(hand.line) <= decks) return [];
      const wasDealtLate = order < dealt && this.#printed >= getFacts(this.#rules).pack.length - 1;
      const message = wasDealtLate
        ? `${cardName(card)} is this seat's first card, but came on line ${lines[0]} too. With ${this.#printed} cards before it, it seems dealt after a reshuffle: every seat must get its first card before any seat plays`
        : describeRepeat(
            card,
            `${lines.length} times in this round before any reshuffle, first on line ${lines[0]}`,
            decks,
          );
      let doubt = doubtOfGame(game) ?? hand.doubt;
      if (!holdsInAnyOrder || !isGone(card))
        doubt ??=
          early < cards.length || this.#left === 0 ? OTHER_ORDER : `the game on line ${lines[0]} may be misread`;
      return { card, finding: makeFinding(game, "repeated_card", hand, message, doubt) };
    });
    if (early === cards.length && !doubtOfGame(game)) addCopies(cards, this.#surely);
    this.#left -= drawn;
    this.#printed += cards.length;
    return repeats;
  }
}

const describeRepeat = (card: NamedCard, where: string, decks: number): string =>
  `${cardName(card)} comes ${where}, but a pack of ${pluralise(decks, "deck")} has ${decks}`;

/** Finds the cards of a hand that come too often in its game. `copies` holds the game's earlier cards. */
function repeatsInGame(hand: PrintedHand, game: PrintedGame, { decks }: Rules): Repeat[] {
  return hand.cards.flatMap((card) => {
    const times = addCopies([card]);
    if (times <= decks) return [];
    const message = describeRepeat(card, `${times} times in this game`, decks);
    return { card, finding: makeFinding(game, "repeated_card", hand, message, doubtOfGame(game) ?? hand.doubt) };
  });
}

/**
 * Finds cards that come more often than the pack holds them: in one game, or in a round before any reshuffle.
 * @param seats The size of the whole table, of which some games may be missing.
 * @param isWhole Tells whether a game shows all the cards that it took.
 */
export function repeatedCards(
  round: readonly PrintedGame[],
  seats: number,
  rules: Rules,
  isWhole: (game: PrintedGame) => boolean,
): Repeat[] {
  const pile = new FirstPile(seats, rules);
  const repeats: Repeat[] = [];
  let lastSeat = 0;
  for (const game of round) {
    const seat = game.player?.who.seat ?? lastSeat;
    if (seat > lastSeat + 1 || !game.player) pile.loseCount();
    lastSeat = seat;
    copies.fill(0);
    for (const hand of [game.player, game.dealer]) {
      if (!hand) continue;
      const inGame = repeatsInGame(hand, game, rules);
      const inRound = pile.take(hand, game).filter(({ card }) => !inGame.some((other) => other.card === card));
      repeats.push(...inGame, ...inRound);
    }
    if (!isWhole(game)) pile.loseCount();
  }
  return repeats;
}
