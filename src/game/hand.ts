import { sum } from "../support/numbers.ts";
import type { Card } from "./card.ts";
import { lowValue } from "./rank.ts";
import { type Rules, type Score, scoreOf } from "./rules.ts";

/** The cards that a player or the dealer holds. */
export class Hand {
  readonly #cards: Card[];
  readonly #rules: Rules;

  /**
   * @param rules The rules by which it is scored.
   * @param cards The cards that it starts with.
   */
  constructor(rules: Rules, cards: readonly Card[] = []) {
    this.#rules = rules;
    this.#cards = [...cards];
  }

  /** @returns The cards, in the order in which they came. */
  get cards(): readonly Card[] {
    return this.#cards;
  }

  /** @returns The best total, whether it is soft, and the number of cards. */
  get score(): Score {
    const lowTotal = sum(this.#cards.map((card) => lowValue(card.rank, this.#rules)));
    const hasAce = this.#cards.some((card) => card.rank === "A");
    return scoreOf(lowTotal, hasAce, this.#cards.length, this.#rules);
  }

  /** @param card The card to take. */
  take(card: Card): void {
    this.#cards.push(card);
  }
}
