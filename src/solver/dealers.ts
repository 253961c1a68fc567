import { OUTCOMES, showdown } from "../game/outcome.ts";
import { type Rules, TWENTY_ONE } from "../game/rules.ts";
import { type Strategy, seesPlayer, stands } from "../game/strategy.ts";
import { at } from "../support/at.ts";
import { sum } from "../support/numbers.ts";
import type { DealerEnd } from "./exact.ts";
import { type Ends, HandChances } from "./hand-chances.ts";
import { type HandGraph, handGraph } from "./hand-graph.ts";
import { type Orders, ordersOf } from "./orders.ts";
import type { Pile } from "./pile.ts";

const HIGHEST_STAND = TWENTY_ONE - 1;

/** The place in {@link OUTCOMES} of each showdown, by the player's total and the dealer's. */
const SHOWDOWNS = Array.from({ length: TWENTY_ONE }, (_, player) =>
  Array.from({ length: TWENTY_ONE }, (_, dealer) => OUTCOMES.indexOf(showdown(player, dealer))),
);

/**
 * @param side Whose turn ended.
 * @param ends How it ended.
 * @returns The chance of each outcome in which that side finished with no showdown.
 */
export function finishedOutcomes(side: "player" | "dealer", ends: Ends): number[] {
  const outcomes = OUTCOMES.map(() => 0);
  outcomes[OUTCOMES.indexOf(side === "player" ? "player_bust" : "dealer_bust")] = ends.bust;
  outcomes[OUTCOMES.indexOf(side === "player" ? "player_21" : "dealer_21")] = ends[21];
  outcomes[OUTCOMES.indexOf(side === "player" ? "player_five_cards" : "dealer_five_cards")] = ends.five_cards;
  return outcomes;
}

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
   * @returns For each dealer, the chance of each outcome.
   */
  against(playerTotal: number, pile: Pile): number[][] {
    this.#chances.drawFrom(pile);
    const showdowns = at(SHOWDOWNS, playerTotal);
    return this.#strategies.map((_, dealer) => {
      const ends = this.#chances.endsOf(this.#ordersOf(dealer, playerTotal));
      const outcomes = finishedOutcomes("dealer", ends);
      for (let total = 0; total < TWENTY_ONE; total++) {
        const outcome = showdowns[total] ?? 0;
        outcomes[outcome] = (outcomes[outcome] ?? 0) + (ends.stood[total] ?? 0);
      }
      return outcomes;
    });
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
      const all: DealerEnd[] = [
        ...[...ends.stood, ends[21]].map((probability, total) => ({ endsOn: total, probability })),
        { endsOn: "bust", probability: ends.bust },
        { endsOn: "five_cards", probability: ends.five_cards },
      ];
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
