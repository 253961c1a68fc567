import type { Card } from "./card.ts";
import type { CardSource } from "./draw-pile.ts";
import { type Action, Game } from "./game.ts";
import type { Rules } from "./rules.ts";
import { parseSeats } from "./seat-limit.ts";

/** Makes the choice that a game waits for. Seats count from 0. */
export type Chooser = (game: Game, seat: number) => Action;

/** A dealer and a row of seats. */
export class Table {
  readonly #rules: Rules;
  readonly #choose: Chooser;
  readonly #newPile: () => CardSource;
  readonly #seats: number;
  #carriedPile: CardSource | undefined;

  /**
   * @param rules The rules in force.
   * @param choose Makes every choice, the dealer's too.
   * @param newPile Gives a full pile.
   * @param seats The number of seats, if there are several.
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
    const pile = this.#carriedPile ?? this.#newPile();
    if (this.#rules.carryPile) this.#carriedPile = pile;
    const firstCards = Array.from({ length: this.#seats }, () => pile.draw());
    return firstCards.map((card, seat) => this.#playGame(seat, card, pile));
  }

  #playGame(seat: number, firstCard: Card, pile: CardSource): Game {
    const game = new Game(this.#rules);
    game.take(firstCard);
    while (game.waitsFor !== "nothing") {
      if (game.waitsFor === "card") game.take(pile.draw());
      else game.choose(this.#choose(game, seat));
    }
    pile.discard([...game.player.cards, ...game.dealer.cards]);
    return game;
  }
}
