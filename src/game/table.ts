import type { Card } from "./card.ts";
import type { CardSource } from "./draw-pile.ts";
import { getFacts } from "./facts.ts";
import { type Action, Game } from "./game.ts";
import type { Rules } from "./rules.ts";
import { parseSeats } from "./seat-limit.ts";

/** Makes the choice that a game waits for. Seats are numbered from 0, and `count` is the table's. */
export type Chooser = (game: Game, seat: number, count: number) => Action;

/**
 * A dealer and a row of seats. It keeps the count: the sum of `Facts.countValues` over the cards turned up since the last
 * shuffle. A seat's first card lies face down until that seat's turn begins.
 */
export class Table {
  readonly #rules: Rules;
  readonly #choose: Chooser;
  readonly #newPile: () => CardSource;
  readonly #seats: number;
  #carriedPile: CardSource | undefined;
  #count = 0;

  /**
   * Sets up a table, with one seat unless `seats` is given.
   * @param choose Makes every choice, the dealer's too.
   * @param newPile Gives a full pile.
   * @throws {InputError} If the pile could run out with so many seats.
   */
  constructor(rules: Rules, choose: Chooser, newPile: () => CardSource, seats?: number) {
    this.#rules = rules;
    this.#choose = choose;
    this.#newPile = newPile;
    this.#seats = parseSeats(seats, rules);
  }

  /**
   * Gives each seat one card, and then lets each in turn play the dealer.
   * @returns The finished games, by seat.
   */
  playRound(): Game[] {
    if (!this.#carriedPile) this.#count = 0;
    const pile = this.#carriedPile ?? this.#newPile();
    if (this.#rules.carryPile) this.#carriedPile = pile;
    const firstCards = Array.from({ length: this.#seats }, () => this.#draw(pile));
    return firstCards.map((card, seat) => this.#playGame(seat, card, pile));
  }

  #draw(pile: CardSource): Card {
    if (pile.isAboutToShuffle) this.#count = 0;
    return pile.draw();
  }

  #turnUp(card: Card): Card {
    this.#count += getFacts(this.#rules).countValues[card.rank];
    return card;
  }

  #playGame(seat: number, firstCard: Card, pile: CardSource): Game {
    const game = new Game(this.#rules);
    game.take(this.#turnUp(firstCard));
    while (game.waitsFor !== "nothing") {
      if (game.waitsFor === "card") game.take(this.#turnUp(this.#draw(pile)));
      else game.choose(this.#choose(game, seat, this.#count));
    }
    pile.discard([...game.player.cards, ...game.dealer.cards]);
    return game;
  }
}
