import type { Card } from "./card.ts";

/** Where a table's cards come from. All chance enters the game here. */
export interface CardSource {
  /** Whether the next draw starts with a reshuffle. */
  readonly isAboutToShuffle?: boolean;
  /** Takes the next card. */
  draw(): Card;
  /** Takes back the cards of a finished game. */
  discard(cards: readonly Card[]): void;
}

/** Returns the given cards in a new order, top card first. */
export type Shuffle = (cards: readonly Card[]) => Card[];

/** The pile that cards are drawn from, and the discards that refill it. */
export class DrawPile implements CardSource {
  #cards: Card[];
  #discards: Card[] = [];
  readonly #shuffle: Shuffle;

  /**
   * Shuffles a pack into a pile.
   * @param shuffle How to shuffle, now and at each reshuffle.
   * @param top Cards to move to the top of the first pile, in dealing order, so that a deal can be replayed.
   */
  constructor(pack: readonly Card[], shuffle: Shuffle, top: readonly Card[] = []) {
    this.#shuffle = shuffle;
    const rest = shuffle(pack);
    const pull = (wanted: Card): Card[] => {
      const index = rest.findIndex((card) => card.equals(wanted));
      return index < 0 ? [] : rest.splice(index, 1);
    };
    this.#cards = [...top.flatMap(pull), ...rest];
  }

  get isAboutToShuffle(): boolean {
    return this.#cards.length === 1;
  }

  /**
   * Draws the top card. When only the bottom card is left, it is first shuffled with the discards into a new pile.
   * @throws {RangeError} If only the bottom card is left and there are no discards. The seat limit rules this out.
   */
  draw(): Card {
    if (this.isAboutToShuffle) this.#cards = this.#shuffle([...this.#cards, ...this.#discards.splice(0)]);
    const card = this.#cards.length > 1 ? this.#cards.shift() : undefined;
    if (!card) throw new RangeError("The pile has run out.");
    return card;
  }

  /** Puts the cards of a finished game on the discards. */
  discard(cards: readonly Card[]): void {
    this.#discards.push(...cards);
  }
}
