import { factsOf } from "../game/facts.ts";
import { playerWins, winsAmong } from "../game/outcome.ts";
import type { Rules } from "../game/rules.ts";
import { type Strategy, stands } from "../strategy/strategy.ts";
import { at } from "../support/at.ts";
import { sum } from "../support/numbers.ts";
import { Dealers } from "./dealers.ts";
import { type HandGraph, type HandNode, handGraph } from "./hand-graph.ts";
import { type Pile, without } from "./pile.ts";

/** One player against one dealer over one pile: what each of the player's hands is worth. */
export class Duel {
  readonly graph: HandGraph;
  readonly #pile: Pile;
  readonly #size: number;
  readonly #dealer: Dealers;
  /** By hand. Each is worked out when it is first asked for. */
  readonly #standing: (number | undefined)[];

  /**
   * @param dealer What the dealer plays by.
   * @param rules The rules in force.
   * @param pile The pile before the player's first card. It must hold enough cards for any game.
   */
  constructor(dealer: Strategy, rules: Rules, pile: Pile) {
    this.graph = handGraph("player", rules);
    this.#pile = pile;
    this.#size = sum(pile);
    this.#dealer = new Dealers([dealer], rules);
    this.#standing = this.graph.hands.map(() => undefined);
  }

  /**
   * @param hand A hand.
   * @returns Whether it has enough cards to stand on.
   */
  mayStand(hand: HandNode): boolean {
    return hand.cards >= factsOf(this.graph.rules).player.fewestCards;
  }

  /**
   * @param hand A hand that the pile can give.
   * @param kind A kind of card.
   * @returns The chance that its next card is of that kind.
   */
  chanceOf(hand: HandNode, kind: number): number {
    return Math.max((this.#pile[kind] ?? 0) - (hand.held[kind] ?? 0), 0) / (this.#size - hand.cards);
  }

  /**
   * @param hand A hand that the pile can give.
   * @returns The chance to win by standing on it.
   */
  byStanding(hand: HandNode): number {
    const chance =
      this.#standing[hand.index] ??
      winsAmong([...this.#dealer.against(hand.total, without(this.#pile, hand.held))], this.graph.rules);
    this.#standing[hand.index] = chance;
    return chance;
  }

  /**
   * @param hand A hand that the pile can give.
   * @param worthOf The chance to win from a hand that is one card longer.
   * @returns The chance to win by drawing to it.
   */
  byHitting(hand: HandNode, worthOf: (next: HandNode) => number): number {
    return hand.finishes.reduce((wins, finish, kind) => {
      const chance = this.chanceOf(hand, kind);
      if (chance === 0) return wins;
      const next = hand.next[kind];
      if (next) return wins + chance * worthOf(next);
      return finish && playerWins(`player_${finish}`, this.graph.rules) ? wins + chance : wins;
    }, 0);
  }

  /**
   * @param start A hand that the pile can give.
   * @param worthOf Gives the chance to win from a hand, and may ask what hitting it is worth.
   * @returns The chance to win by drawing to the first hand and going on in that way.
   */
  playOn(start: HandNode, worthOf: (hand: HandNode, byHitting: () => number) => number): number {
    const known = new Map<HandNode, number>();
    const remembered = (hand: HandNode): number => {
      const worth = known.get(hand) ?? worthOf(hand, () => this.byHitting(hand, remembered));
      known.set(hand, worth);
      return worth;
    };
    return this.byHitting(start, remembered);
  }

  /**
   * @param player What the player plays by.
   * @returns Its win rate.
   */
  winRateOf(player: Strategy): number {
    return this.playOn(at(this.graph.hands, 0), (hand, byHitting) =>
      stands(player, hand, "player", this.graph.rules) ? this.byStanding(hand) : byHitting(),
    );
  }
}
