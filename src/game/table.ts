import { InputError, quote } from "../support/input-error.ts";
import { wholeNumber } from "../support/numbers.ts";
import type { Card } from "./card.ts";
import { DrawPile, type Shuffle } from "./draw-pile.ts";
import type { Cell } from "./grid.ts";
import { Hand } from "./hand.ts";
import { type Outcome, showdown } from "./outcome.ts";
import { packOf } from "./pack.ts";
import { type Finish, finishOf, type Rules, type Side } from "./rules.ts";
import { mostSeats } from "./seat-limit.ts";
import { stands } from "./strategy.ts";

/** The number of seats unless another is asked for. */
export const DEFAULT_SEATS = 1;

/** One seat's finished game against the dealer. */
export interface Game {
  /** The seat's number, from 1. */
  readonly seat: number;
  readonly player: Hand;
  /** Empty unless the player stood. */
  readonly dealer: Hand;
  readonly outcome: Outcome;
}

/**
 * @param value The number of seats that was asked for, if any.
 * @param rules The rules in force.
 * @returns The number of seats.
 * @throws {InputError} If it is no whole number from 1 to the limit under these rules.
 */
export function seatsOf(value: unknown, rules: Rules): number {
  if (value === undefined || value === DEFAULT_SEATS) return DEFAULT_SEATS;
  const limit = mostSeats(rules);
  if (Number(value) > limit) {
    throw new InputError(
      `--seats must be 1 to ${limit} under these rules, not ${quote(value)}: the pile could run out.`,
    );
  }
  return wholeNumber("--seats", value, 1, limit);
}

/** A dealer and a row of seats. This is the statement of the rules that the kernel and the solver are tested against. */
export class Table {
  readonly #rules: Rules;
  readonly #strategies: Cell;
  readonly #shuffle: Shuffle;
  readonly #seats: number;
  #carriedPile: DrawPile | undefined;

  /**
   * @param rules The rules in force.
   * @param strategies What every seat plays by, and what the dealer plays by.
   * @param shuffle How the cards are shuffled.
   * @param seats The number of seats.
   * @throws {InputError} If the pile could run out with so many seats.
   */
  constructor(rules: Rules, strategies: Cell, shuffle: Shuffle, seats: number = DEFAULT_SEATS) {
    this.#rules = rules;
    this.#strategies = strategies;
    this.#shuffle = shuffle;
    this.#seats = seatsOf(seats, rules);
  }

  /**
   * Gives each seat one card, and then lets each in turn play the dealer.
   * @returns The games, by seat.
   */
  playRound(): Game[] {
    const pile = this.#carriedPile ?? new DrawPile(packOf(this.#rules), this.#shuffle);
    if (this.#rules.carryPile) this.#carriedPile = pile;
    const firstCards = Array.from({ length: this.#seats }, () => pile.draw());
    return firstCards.map((card, index) => this.#playGame(index + 1, card, pile));
  }

  #playGame(seat: number, firstCard: Card, pile: DrawPile): Game {
    const player = new Hand(this.#rules, [firstCard]);
    const dealer = new Hand(this.#rules);
    const outcome = this.#playOut(player, dealer, pile);
    pile.discard([...player.cards, ...dealer.cards]);
    return { seat, player, dealer, outcome };
  }

  #playOut(player: Hand, dealer: Hand, pile: DrawPile): Outcome {
    const playerFinish = this.#playHand("player", player, pile);
    if (playerFinish) return `player_${playerFinish}`;
    const dealerFinish = this.#playHand("dealer", dealer, pile, player.score.total);
    if (dealerFinish) return `dealer_${dealerFinish}`;
    return showdown(player.score.total, dealer.score.total);
  }

  /** Draws until the hand finishes, and says how, or until its strategy stands. */
  #playHand(side: Side, hand: Hand, pile: DrawPile, playerTotal?: number): Finish | undefined {
    for (;;) {
      hand.take(pile.draw());
      const { score } = hand;
      const finish = finishOf(score, side, this.#rules);
      if (finish || stands(this.#strategies[side], score, side, this.#rules, playerTotal)) return finish;
    }
  }
}
