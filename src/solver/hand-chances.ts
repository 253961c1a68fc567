import type { OpenHand } from "../game/open-hands.ts";
import { TWENTY_ONE } from "../game/rules.ts";
import type { Finish } from "../game/score.ts";
import { at } from "../support/at.ts";
import { sum } from "../support/numbers.ts";
import type { HandGraph } from "./hand-graph.ts";
import { addLanes, addUp, type DrawStep, type DrawSteps, drawCards, groupSteps, LANES, type Sums } from "./lanes.ts";
import type { Orders } from "./orders.ts";
import type { Pile } from "./pile.ts";

export const FINISHES: readonly Finish[] = ["21", "bust", "five_cards"];

/** The ways in which a turn ends: standing on each total under 21, and then each finish. */
export const ENDS: readonly (number | Finish)[] = [...Array(TWENTY_ONE).keys(), ...FINISHES];

/** Where the chances of a bust come among the lists of chances, after those of the hands themselves. */
const BUSTS = 1 + FINISHES.indexOf("bust");

/** A set of kinds of card. Kind `k` is bit `k`, so that equal sets are equal numbers and can share one count. */
type Outs = number;

// biome-ignore lint/suspicious/noBitwiseOperators: a set of kinds is a number with a bit for each
const onlyKind = (kind: number): Outs => 1 << kind;

function countAmong(outs: Outs, cards: Pile): number {
  let count = 0;
  for (let kind = 0; kind < cards.length; kind++) {
    // biome-ignore lint/suspicious/noBitwiseOperators: multiplying by the kind's bit spares this hot loop a branch
    count += ((outs >> kind) & 1) * (cards[kind] ?? 0);
  }
  return count;
}

function countOuts(sets: readonly Outs[], pile: Pile, counts: Float64Array, lane: number): void {
  for (let set = 0; set < sets.length; set++) counts[set * LANES + lane] = countAmong(sets[set] ?? 0, pile);
}

function fillPerCard(size: number, perCard: Float64Array, lane: number): void {
  for (let drawn = 0; drawn < TWENTY_ONE; drawn++)
    perCard[drawn * LANES + lane] = drawn < size ? 1 / (size - drawn) : 0;
}

/** Finds the kinds that lead to each of the {@link FINISHES}. */
function findOuts({ finishes }: OpenHand): Outs[] {
  const outs = FINISHES.map(() => 0);
  for (let kind = 0; kind < finishes.length; kind++) {
    const finish = finishes[kind];
    const place = finish ? FINISHES.indexOf(finish) : -1;
    if (place >= 0) outs[place] = (outs[place] ?? 0) + onlyKind(kind);
  }
  return outs;
}

/**
 * Writes a term for each of some hands that has any orders, and marks its chance as needed.
 * @returns The next free term.
 */
function addTerms(
  hands: Int32Array,
  orders: Float64Array,
  start: number,
  needed: Uint8Array,
  places: Int32Array,
  times: Float64Array,
  first: number,
): number {
  let term = first;
  for (let index = 0; index < hands.length; index++) {
    const hand = hands[index] ?? 0;
    const count = orders[hand] ?? 0;
    if (count === 0) continue;
    needed[start + hand] = 1;
    places[term] = (start + hand) * LANES;
    times[term++] = count;
  }
  return term;
}

/**
 * The chance of each hand of a graph when it is drawn from a given pile, with card removal. Cards are counted in whole
 * numbers before anything is divided, so that what cannot happen gets exactly 0 and nothing gets less.
 */
export class HandChances {
  /** For each hand the chance of its cards in one order. Then the same followed by each finish, a finish at a time. */
  readonly #chances: Float64Array;
  readonly #cardSteps: DrawSteps;
  readonly #finishSteps: DrawSteps;
  /** For each of the policies, its {@link ENDS} as sums. */
  readonly #sums: readonly Sums[];
  /** The sets of outs that the steps draw from, and how many of each the piles hold. */
  readonly #outs: Outs[] = [];
  readonly #outCounts: Float64Array;
  /** The chance of one given card after so many have been drawn. */
  readonly #perCard = new Float64Array(TWENTY_ONE * LANES);
  readonly #ends = new Float64Array(ENDS.length * LANES);

  /**
   * Plans the steps that lead to each hand's chance.
   * @param policies Where some policies lead, so that hands that none comes to are left out. {@link addTo} needs none.
   */
  constructor(graph: HandGraph, policies?: readonly Orders[]) {
    const { hands, firstDraw, drawKind, drawTo } = graph;
    const count = hands.length;
    const cache = new Map<OpenHand["finishes"], Outs[]>();
    const outs: Outs[][] = [];
    const finishing = FINISHES.map((): number[] => []);
    // Each hand's chance comes from the last hand that leads to it.
    const shorter = new Int32Array(count);
    const lastKind = new Int32Array(count);
    for (let index = 0, draw = 0; index < count; index++) {
      const hand = at(hands, index);
      const own = cache.get(hand.finishes) ?? findOuts(hand);
      cache.set(hand.finishes, own);
      outs.push(own);
      for (let finish = 0; finish < own.length; finish++) if (own[finish]) finishing[finish]?.push(index);
      for (const end = firstDraw[index + 1] ?? 0; draw < end; draw++) {
        shorter[drawTo[draw] ?? 0] = index;
        lastKind[drawTo[draw] ?? 0] = drawKind[draw] ?? 0;
      }
    }

    const needed = new Uint8Array((1 + FINISHES.length) * count);
    if (!policies) needed.fill(1, 0, count).fill(1, BUSTS * count, (BUSTS + 1) * count);
    const ending = [...graph.byTotal, ...finishing.map((some) => new Int32Array(some))];
    const places = new Int32Array(needed.length);
    const times = new Float64Array(needed.length);
    this.#sums = (policies ?? []).map(({ stood, drawn }) => {
      const firstTerm = new Int32Array(ENDS.length + 1);
      let terms = 0;
      for (let end = 0; end < ENDS.length; end++) {
        const start = Math.max(end + 1 - TWENTY_ONE, 0) * count;
        terms = addTerms(at(ending, end), start ? drawn : stood, start, needed, places, times, terms);
        firstTerm[end + 1] = terms;
      }
      return { firstTerm, places: places.slice(0, terms), times: times.slice(0, terms) };
    });

    const cardSteps: DrawStep[] = [];
    const finishSteps: DrawStep[] = [];
    for (let index = count - 1; index >= 0; index--) {
      const { cards, held } = at(hands, index);
      for (let finish = 0; finish < FINISHES.length; finish++) {
        const to = (1 + finish) * count + index;
        const among = outs[index]?.[finish];
        if (!among || !needed[to]) continue;
        needed[index] = 1;
        finishSteps.push({
          to: to * LANES,
          from: index * LANES,
          drawn: cards * LANES,
          among: this.#outsIndex(among),
          gone: countAmong(among, held),
        });
      }
      if (index === 0 || !needed[index]) continue;
      const from = shorter[index] ?? 0;
      const kind = lastKind[index] ?? 0;
      needed[from] = 1;
      cardSteps.push({
        to: index * LANES,
        from: from * LANES,
        drawn: (cards - 1) * LANES,
        among: this.#outsIndex(onlyKind(kind)),
        gone: (held[kind] ?? 0) - 1,
      });
    }
    this.#cardSteps = groupSteps(cardSteps);
    this.#finishSteps = groupSteps(finishSteps);
    this.#outCounts = new Float64Array(this.#outs.length * LANES);
    this.#chances = new Float64Array(needed.length * LANES).fill(1, 0, LANES);
  }

  #outsIndex(outs: Outs): number {
    const place = this.#outs.indexOf(outs);
    return (place < 0 ? this.#outs.push(outs) - 1 : place) * LANES;
  }

  /** Works out every chance anew, from a pile for each lane or for the first few lanes. */
  drawFrom(piles: readonly Pile[]): void {
    piles.forEach((pile, lane) => {
      countOuts(this.#outs, pile, this.#outCounts, lane);
      fillPerCard(sum(pile), this.#perCard, lane);
    });
    drawCards(this.#cardSteps, this.#chances, this.#outCounts, this.#perCard, false);
    drawCards(this.#finishSteps, this.#chances, this.#outCounts, this.#perCard, true);
  }

  /** Gives the chance that the first pile starts with a hand's kinds of card in one given order. */
  inOneOrder(hand: number): number {
    return this.#chances[hand * LANES] ?? 0;
  }

  /**
   * Adds each hand's chance in one order to `held`, and the chance of that followed by a bust to `busts`.
   * @param weights How much each pile counts.
   */
  addTo(held: Float64Array, busts: Float64Array, weights: readonly number[]): void {
    addLanes(this.#chances, weights, held);
    addLanes(this.#chances.subarray(BUSTS * held.length * LANES), weights, busts);
  }

  /** Computes one policy's chance of each of the {@link ENDS}, in lanes. The next call writes over the result. */
  computeEnds(policy: number): Float64Array {
    addUp(at(this.#sums, policy), this.#chances, this.#ends);
    return this.#ends;
  }
}
