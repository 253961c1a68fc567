import type { Card } from "./card.ts";

/** Returns the given cards in a new order, top card first. All chance enters the game here. */
export type Shuffle = (cards: readonly Card[]) => Card[];

/** The pile that cards are drawn from, and the discards that refill it. */
export class DrawPile {
  #cards: Card[];
  #discards: Card[] = [];
  readonly #shuffle: Shuffle;

  /**
   * @param pack The cards to shuffle into the pile.
   * @param shuffle How to shuffle them, now and at each reshuffle.
   */
  constructor(pack: readonly Card[], shuffle: Shuffle) {
    this.#shuffle = shuffle;
    this.#cards = shuffle(pack);
  }

  /**
   * Draws the top card. When only the bottom card is left, it is first shuffled with the discards into a new pile.
   * @returns The card.
   * @throws {RangeError} If only the bottom card is left and there are no discards. The seat limit rules this out.
   */
  draw(): Card {
    if (this.#cards.length === 1) this.#cards = this.#shuffle([...this.#cards, ...this.#discards.splice(0)]);
    const card = this.#cards.length > 1 ? this.#cards.shift() : undefined;
    if (!card) throw new RangeError("The pile has run out.");
    return card;
  }

  /** @param cards The cards of a finished hand. */
  discard(cards: readonly Card[]): void {
    this.#discards.push(...cards);
  }
}
