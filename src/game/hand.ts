import type { Card } from "./card.ts";
import { getFacts } from "./facts.ts";
import type { Rules, Side } from "./rules.ts";
import { computeScore, NO_CARDS, type Score, withCard } from "./score.ts";

/** The cards that a player or the dealer holds. */
export class Hand {
  readonly #cards: Card[] = [];
  readonly #side: Side;
  readonly #rules: Rules;
  #holding = NO_CARDS;
  #score: Score | undefined;

  /** Starts an empty hand, which is scored by the rules for its side. */
  constructor(side: Side, rules: Rules) {
    this.#side = side;
    this.#rules = rules;
  }

  /** The cards, in the order in which they came. */
  get cards(): readonly Card[] {
    return this.#cards;
  }

  /** The best total, whether it is soft, and the number of cards. */
  get score(): Score {
    this.#score ??= computeScore(this.#holding, this.#side, this.#rules);
    return this.#score;
  }

  /** Adds a card to the hand. */
  take(card: Card): void {
    this.#cards.push(card);
    this.#score = undefined;
    this.#holding = withCard(this.#holding, getFacts(this.#rules).worthOf(card.rank));
  }
}
