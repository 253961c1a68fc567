// The solver spends nearly all its time in this file's loops. So the graph is laid out in typed arrays, and they are
// read with `?? 0`, which costs nothing, where the rest of the project uses `at`.
import { TWENTY_ONE } from "../game/rules.ts";
import type { Finish } from "../game/score.ts";
import { at } from "../support/at.ts";
import { sum } from "../support/numbers.ts";
import type { HandGraph, HandNode } from "./hand-graph.ts";
import type { CountedHands, Orders } from "./orders.ts";
import type { Pile } from "./pile.ts";

/** Whatever is kept by finish is stored side by side, in this order. */
export const FINISHES: readonly Finish[] = ["21", "bust", "five_cards"];
const WIDTH = 3;

/** The ways in which a turn ends: standing on each total under 21, and then each finish. */
export const ENDS: readonly (number | Finish)[] = [...Array(TWENTY_ONE).keys(), ...FINISHES];

// A hand's row holds: its number of cards; a hand that is one card shorter, the kind of that card, and how many of the
// kind the shorter hand holds; where its pattern's counts start; and how many of its own cards would lead to each finish.
const CARDS = 0;
const SHORTER = 1;
const LAST_KIND = 2;
const HELD_BEFORE = 3;
const PATTERN = 4;
const HELD_OUTS = 5;
const ROW = HELD_OUTS + WIDTH;

/** Adds up how many of some cards would finish a hand in each way. */
function countOuts(finishes: Int8Array, cards: Pile, outs: Int32Array, offset: number): void {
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
  /** A row for each hand. */
  readonly #layout: Int32Array;
  /** The few different ways in which the kinds finish a hand. */
  readonly #patterns: Int8Array[] = [];
  /** For each pattern, how many of the pile's cards lead to each finish. */
  readonly #pileOuts: Int32Array;
  /** For each hand, the chance of its cards in one order, and of that followed by each finish. */
  readonly #held: Float64Array;
  readonly #finished: Float64Array;
  readonly #ends = new Float64Array(ENDS.length);

  /** @param graph One side's hands. */
  constructor({ hands }: HandGraph) {
    this.#layout = new Int32Array(hands.length * ROW);
    this.#held = new Float64Array(hands.length);
    this.#finished = new Float64Array(hands.length * WIDTH);
    const patterns = new Map<string, number>();
    for (const hand of hands) this.#layOut(hand, patterns);
    this.#pileOuts = new Int32Array(patterns.size * WIDTH);
  }

  #layOut(hand: HandNode, patterns: Map<string, number>): void {
    const layout = this.#layout;
    const name = hand.finishes.join();
    const pattern = patterns.get(name) ?? patterns.size;
    patterns.set(name, pattern);
    this.#patterns[pattern] ??= Int8Array.from(hand.finishes, (finish) => (finish ? FINISHES.indexOf(finish) : -1));
    layout[hand.index * ROW + CARDS] = hand.cards;
    layout[hand.index * ROW + PATTERN] = pattern * WIDTH;
    countOuts(at(this.#patterns, pattern), hand.held, layout, hand.index * ROW + HELD_OUTS);
    hand.next.forEach((next, kind) => {
      if (!next) return;
      layout[next.index * ROW + SHORTER] = hand.index;
      layout[next.index * ROW + LAST_KIND] = kind;
      layout[next.index * ROW + HELD_BEFORE] = hand.held[kind] ?? 0;
    });
  }

  /** @param pile The pile that the chances are for, from now on. */
  drawFrom(pile: Pile): void {
    const size = sum(pile);
    // The chance of one given card after so many have been drawn.
    const perCard = new Float64Array(TWENTY_ONE + 1).map((_, drawn) => (drawn < size ? 1 / (size - drawn) : 0));
    const pileOuts = this.#pileOuts.fill(0);
    this.#patterns.forEach((pattern, index) => {
      countOuts(pattern, pile, pileOuts, index * WIDTH);
    });
    this.#fill(new Int32Array(pile), perCard);
  }

  #fill(pile: Int32Array, perCard: Float64Array): void {
    const [layout, pileOuts, held, finished] = [this.#layout, this.#pileOuts, this.#held, this.#finished];
    for (let hand = 0, row = 0; hand < held.length; hand++, row += ROW) {
      const cards = layout[row + CARDS] ?? 0;
      const ofKind = (pile[layout[row + LAST_KIND] ?? 0] ?? 0) - (layout[row + HELD_BEFORE] ?? 0);
      const chance = hand === 0 ? 1 : (held[layout[row + SHORTER] ?? 0] ?? 0) * ofKind * (perCard[cards - 1] ?? 0);
      const withOneMore = chance * (perCard[cards] ?? 0);
      const outs = layout[row + PATTERN] ?? 0;
      held[hand] = chance;
      finished[hand * WIDTH] = withOneMore * ((pileOuts[outs] ?? 0) - (layout[row + HELD_OUTS] ?? 0));
      finished[hand * WIDTH + 1] = withOneMore * ((pileOuts[outs + 1] ?? 0) - (layout[row + HELD_OUTS + 1] ?? 0));
      finished[hand * WIDTH + 2] = withOneMore * ((pileOuts[outs + 2] ?? 0) - (layout[row + HELD_OUTS + 2] ?? 0));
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
   * @returns The chance of each of the {@link ENDS}. The next call writes over it.
   */
  endsOf({ standing, standingByTotal, drawing }: Orders): Float64Array {
    this.#addUpStands(standing, standingByTotal);
    this.#addUpFinishes(drawing);
    return this.#ends;
  }

  #addUpStands({ hands, orders }: CountedHands, byTotal: Int32Array): void {
    const held = this.#held;
    for (let total = 0, index = 0; total < TWENTY_ONE; total++) {
      let chance = 0;
      const end = index + (byTotal[total] ?? 0);
      for (; index < end; index++) {
        chance += (orders[index] ?? 0) * (held[hands[index] ?? 0] ?? 0);
      }
      this.#ends[total] = chance;
    }
  }

  #addUpFinishes({ hands, orders }: CountedHands): void {
    const finished = this.#finished;
    let twentyOne = 0;
    let bust = 0;
    let fiveCards = 0;
    for (let index = 0; index < hands.length; index++) {
      const offset = (hands[index] ?? 0) * WIDTH;
      const count = orders[index] ?? 0;
      twentyOne += count * (finished[offset] ?? 0);
      bust += count * (finished[offset + 1] ?? 0);
      fiveCards += count * (finished[offset + 2] ?? 0);
    }
    this.#ends[TWENTY_ONE] = twentyOne;
    this.#ends[TWENTY_ONE + 1] = bust;
    this.#ends[TWENTY_ONE + 2] = fiveCards;
  }
}
