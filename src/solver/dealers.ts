import { OUTCOMES, showdown } from "../game/outcome.ts";
import { type Rules, TWENTY_ONE } from "../game/rules.ts";
import { type Strategy, seesPlayer, stands } from "../strategy/strategy.ts";
import { at } from "../support/at.ts";
import { sum } from "../support/numbers.ts";
import type { DealerEnd } from "./exact.ts";
import { ENDS, HandChances } from "./hand-chances.ts";
import { type HandGraph, handGraph } from "./hand-graph.ts";
import { type Orders, ordersOf } from "./orders.ts";
import type { Pile } from "./pile.ts";

const HIGHEST_STAND = TWENTY_ONE - 1;

/** By the player's total, the place in {@link OUTCOMES} that each of the dealer's {@link ENDS} leads to. */
const OUTCOME_OF_END = Array.from({ length: TWENTY_ONE }, (_, playerTotal) =>
  Int32Array.from(ENDS, (end) =>
    OUTCOMES.indexOf(typeof end === "number" ? showdown(playerTotal, end) : `dealer_${end}`),
  ),
);

/** Some dealer strategies, ready to play out their turn from any pile. They share the chances of their hands. */
export class Dealers {
  readonly #strategies: readonly Strategy[];
  readonly #graph: HandGraph;
  readonly #chances: HandChances;
  /** By dealer, and then by the player's total if the dealer sees it. */
  readonly #orders: Orders[][];

  /**
   * @param strategies What the dealers play by.
   * @param rules The rules in force.
   */
  constructor(strategies: readonly Strategy[], rules: Rules) {
    this.#strategies = strategies;
    this.#graph = handGraph("dealer", rules, (score) =>
      strategies.some((strategy) => !stands(strategy, score, "dealer", rules, HIGHEST_STAND)),
    );
    this.#chances = new HandChances(this.#graph);
    this.#orders = strategies.map(() => []);
  }

  /** @returns How many hands they can hold between them. */
  get handCount(): number {
    return this.#graph.hands.length;
  }

  /** @returns The most hands that {@link against} looks at, with a hand counted again for each dealer who comes to it. */
  get states(): number {
    const orders = this.#strategies.map((_, dealer) => this.#ordersOf(dealer, HIGHEST_STAND));
    return this.handCount + sum(orders.map(({ standing, drawing }) => standing.hands.length + drawing.hands.length));
  }

  /**
   * @param playerTotal The total on which the player stood.
   * @param pile What the player left.
   * @returns The chance of each outcome, dealer after dealer.
   */
  against(playerTotal: number, pile: Pile): Float64Array {
    this.#chances.drawFrom(pile);
    const outcomeOf = at(OUTCOME_OF_END, playerTotal);
    const outcomes = new Float64Array(this.#strategies.length * OUTCOMES.length);
    for (let dealer = 0; dealer < this.#strategies.length; dealer++) {
      const ends = this.#chances.endsOf(this.#ordersOf(dealer, playerTotal));
      for (let end = 0; end < ends.length; end++) {
        const place = dealer * OUTCOMES.length + (outcomeOf[end] ?? 0);
        outcomes[place] = (outcomes[place] ?? 0) + (ends[end] ?? 0);
      }
    }
    return outcomes;
  }

  /**
   * @param pile The pile to draw from, with no player.
   * @returns For each dealer, the ends that can happen, by rising total. One who sees the player's total has none.
   */
  alone(pile: Pile): DealerEnd[][] {
    this.#chances.drawFrom(pile);
    return this.#strategies.map((strategy, dealer) => {
      if (seesPlayer(strategy)) return [];
      const ends = this.#chances.endsOf(this.#ordersOf(dealer, 0));
      const all = ENDS.map((end, index) => ({ endsOn: end === "21" ? TWENTY_ONE : end, probability: at(ends, index) }));
      return all.filter((end) => end.probability > 0);
    });
  }

  #ordersOf(dealer: number, playerTotal: number): Orders {
    const strategy = at(this.#strategies, dealer);
    const seen = seesPlayer(strategy) ? playerTotal : 0;
    const known = at(this.#orders, dealer);
    known[seen] ??= ordersOf(this.#graph, strategy, seen);
    return known[seen];
  }
}
