// The solver spends nearly all its time in this file's loops. So the graph is laid out in typed arrays, and they are
// read with `?? 0`, which costs nothing, where the rest of the project uses `at`.
import { type Finish, TWENTY_ONE } from "../game/rules.ts";
import { at } from "../support/at.ts";
import { sum } from "../support/numbers.ts";
import type { HandGraph, HandNode } from "./hand-graph.ts";
import type { Orders } from "./orders.ts";
import type { Pile } from "./pile.ts";

/** The chances of the ways in which one side's turn ends. */
export interface Ends extends Readonly<Record<Finish, number>> {
  /** The chance of standing, by total. */
  readonly stood: readonly number[];
}

/** Counts by finish are stored side by side, in this order. */
const FINISHES: readonly Finish[] = ["bust", "21", "five_cards"];
const WIDTH = 3;

/** How many of some cards would finish a hand in each way. */
function countOuts(finishes: Int8Array, cards: Pile, outs: Int32Array, offset: number): void {
  outs.fill(0, offset, offset + WIDTH);
  for (let kind = 0; kind < finishes.length; kind++) {
    const finish = finishes[kind] ?? -1;
    if (finish >= 0) outs[offset + finish] = (outs[offset + finish] ?? 0) + (cards[kind] ?? 0);
  }
}

/**
 * The chance of each hand of a graph when it is drawn from a given pile, with card removal. Cards are counted in whole
 * numbers before anything is divided, so that what cannot happen gets exactly 0 and nothing gets less.
 */
export class HandChances {
  readonly #totals: Int32Array;
  readonly #cards: Int32Array;
  /** For each hand, one that is a card shorter, the kind of that card, and how many of them the shorter one holds. */
  readonly #shorter: Int32Array;
  readonly #lastKind: Int32Array;
  readonly #heldBefore: Int32Array;
  /** The few different ways in which the kinds finish a hand, and which of them each hand has. */
  readonly #patterns: Int8Array[] = [];
  readonly #patternOf: Int32Array;
  /** The cards that would finish a hand: those that it holds itself, by hand, and those of the pile, by pattern. */
  readonly #heldOuts: Int32Array;
  readonly #pileOuts: Int32Array;
  /** The chance of a hand's cards in one order, and of that followed by each finish. */
  readonly #held: Float64Array;
  readonly #finished: Float64Array;

  /** @param graph One side's hands. */
  constructor({ hands }: HandGraph) {
    this.#totals = new Int32Array(hands.map((hand) => hand.total));
    this.#cards = new Int32Array(hands.map((hand) => hand.cards));
    this.#shorter = new Int32Array(hands.length);
    this.#lastKind = new Int32Array(hands.length);
    this.#heldBefore = new Int32Array(hands.length);
    this.#patternOf = new Int32Array(hands.length);
    this.#heldOuts = new Int32Array(hands.length * WIDTH);
    this.#held = new Float64Array(hands.length);
    this.#finished = new Float64Array(hands.length * WIDTH);
    const patterns = new Map<string, number>();
    for (const hand of hands) this.#layOut(hand, patterns);
    this.#pileOuts = new Int32Array(patterns.size * WIDTH);
  }

  #layOut(hand: HandNode, patterns: Map<string, number>): void {
    const name = hand.finishes.join();
    const pattern = patterns.get(name) ?? patterns.size;
    patterns.set(name, pattern);
    this.#patterns[pattern] ??= Int8Array.from(hand.finishes, (finish) => (finish ? FINISHES.indexOf(finish) : -1));
    this.#patternOf[hand.index] = pattern;
    countOuts(at(this.#patterns, pattern), hand.held, this.#heldOuts, hand.index * WIDTH);
    hand.next.forEach((next, kind) => {
      if (!next) return;
      this.#shorter[next.index] = hand.index;
      this.#lastKind[next.index] = kind;
      this.#heldBefore[next.index] = hand.held[kind] ?? 0;
    });
  }

  /** @param pile The pile that the chances are for, from now on. */
  drawFrom(pile: Pile): void {
    const size = sum(pile);
    const held = this.#held;
    const finished = this.#finished;
    const pileOuts = this.#pileOuts;
    for (const [index, pattern] of this.#patterns.entries()) countOuts(pattern, pile, pileOuts, index * WIDTH);
    for (let hand = 0; hand < held.length; hand++) {
      const left = size - (this.#cards[hand] ?? 0);
      const ofKind = (pile[this.#lastKind[hand] ?? 0] ?? 0) - (this.#heldBefore[hand] ?? 0);
      const before = held[this.#shorter[hand] ?? 0] ?? 0;
      const chance = hand === 0 ? 1 : before > 0 ? (before * ofKind) / (left + 1) : 0;
      const perCard = left > 0 ? chance / left : 0;
      held[hand] = chance;
      const pattern = (this.#patternOf[hand] ?? 0) * WIDTH;
      for (let finish = 0; finish < WIDTH; finish++) {
        const outs = (pileOuts[pattern + finish] ?? 0) - (this.#heldOuts[hand * WIDTH + finish] ?? 0);
        finished[hand * WIDTH + finish] = perCard * outs;
      }
    }
  }

  /**
   * @param hand A hand's place in the graph.
   * @returns The chance that the pile starts with its kinds of card in one given order.
   */
  inOneOrder(hand: number): number {
    return at(this.#held, hand);
  }

  /**
   * @param orders Where a strategy leads.
   * @returns How its turn ends.
   */
  endsOf({ standing, drawing }: Orders): Ends {
    const stood: number[] = new Array(TWENTY_ONE).fill(0);
    for (let index = 0; index < standing.hands.length; index++) {
      const hand = standing.hands[index] ?? 0;
      const total = this.#totals[hand] ?? 0;
      stood[total] = (stood[total] ?? 0) + (standing.orders[index] ?? 0) * (this.#held[hand] ?? 0);
    }
    const finished = this.#finished;
    let bust = 0;
    let twentyOne = 0;
    let fiveCards = 0;
    for (let index = 0; index < drawing.hands.length; index++) {
      const offset = (drawing.hands[index] ?? 0) * WIDTH;
      const orders = drawing.orders[index] ?? 0;
      bust += orders * (finished[offset] ?? 0);
      twentyOne += orders * (finished[offset + 1] ?? 0);
      fiveCards += orders * (finished[offset + 2] ?? 0);
    }
    return { stood, bust, 21: twentyOne, five_cards: fiveCards };
  }
}
