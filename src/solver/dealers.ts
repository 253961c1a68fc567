import type { OpenHand } from "../game/open-hands.ts";
import { OUTCOMES, showdown } from "../game/outcome.ts";
import { type Rules, TWENTY_ONE } from "../game/rules.ts";
import { type Strategy, stands } from "../strategy/strategy.ts";
import { at } from "../support/at.ts";
import { sum } from "../support/numbers.ts";
import { ENDS, HandChances } from "./hand-chances.ts";
import { type HandGraph, handGraph } from "./hand-graph.ts";
import { inLanes, LANES } from "./lanes.ts";
import { countOrders, countReached, type Orders } from "./orders.ts";
import { naturalChances } from "./payouts.ts";
import { type Pile, without } from "./pile.ts";
import { listObservations, observe, type Policy, type Sight, strategyPolicy } from "./policy.ts";
import type { OnProgress } from "./progress.ts";

/** The chance of one of the ways in which a dealer's hand ends. */
export interface DealerEnd {
  /** A total (21 too), or a finish with no total. */
  readonly endsOn: number | "bust" | "five_cards";
  readonly probability: number;
}

const HIGHEST_STAND = TWENTY_ONE - 1;

/** For each total of the player's, the place in {@link OUTCOMES} that each of the dealer's {@link ENDS} leads to. */
const OUTCOME_OF_END = Int32Array.from(
  Array.from({ length: TWENTY_ONE }, (_, playerTotal) =>
    ENDS.map((end) => OUTCOMES.indexOf(typeof end === "number" ? showdown(playerTotal, end) : `dealer_${end}`)),
  ).flat(),
);

/** Builds the graph of the hands that some dealers can come to. */
export function dealersGraph(strategies: readonly Strategy[], rules: Rules): HandGraph {
  return handGraph("dealer", rules, (score) =>
    strategies.some((strategy) => !stands(strategy, score, "dealer", rules, HIGHEST_STAND)),
  );
}

/**
 * Adds one dealer's ends to the outcomes that they lead to.
 * @param totals The player's total in each lane. A lane with 0 is left out.
 * @param start The place of that dealer's outcomes in the first lane.
 * @param width The distance to those in the next lane.
 */
function addOutcomes(
  ends: Float64Array,
  totals: Int32Array,
  outcomes: Float64Array,
  start: number,
  width: number,
): void {
  const count = ends.length / LANES;
  for (let lane = 0; lane < totals.length; lane++) {
    const total = totals[lane] ?? 0;
    for (let end = 0; total > 0 && end < count; end++) {
      const place = start + lane * width + (OUTCOME_OF_END[total * count + end] ?? 0);
      outcomes[place] = (outcomes[place] ?? 0) + (ends[end * LANES + lane] ?? 0);
    }
  }
}

/** Groups a batch of hands by what the dealer sees of them. A group has its hands' totals, and 0 in the other lanes. */
function byView(batch: readonly OpenHand[], sight: Sight): Map<number, Int32Array> {
  const views = new Map<number, Int32Array>();
  batch.forEach((hand, lane) => {
    const totals = views.get(observe(hand, sight)) ?? new Int32Array(LANES);
    totals[lane] = hand.total;
    views.set(observe(hand, sight), totals);
  });
  return views;
}

/** Some dealers, ready to play out their turn from any pile. They share the chances of their hands. */
export class Dealers {
  readonly graph: HandGraph;
  /** The most hands that one of the player's is played against, counted again for each dealer who comes to them. */
  readonly states: number;
  readonly #sights: readonly Sight[];
  /** Where each dealer's policies start in `#chances`, which has one for each thing that each dealer may see. */
  readonly #firstView: number[] = [];
  readonly #orders: readonly Orders[];
  readonly #chances: HandChances;

  /** Prepares the dealers, on a graph that has every hand that one of their policies comes to. */
  constructor(policies: readonly Policy[], graph: HandGraph) {
    const orders: Orders[] = [];
    this.states = graph.hands.length;
    for (const policy of policies) {
      this.#firstView.push(orders.length);
      orders.push(
        ...listObservations(policy.sight).map((seen) => countOrders(graph, policy.standChances(graph, seen))),
      );
      const longest = at(orders, orders.length - 1);
      this.states += countReached(longest.stood) + countReached(longest.drawn);
    }
    this.graph = graph;
    this.#sights = policies.map(({ sight }) => sight);
    this.#orders = orders;
    this.#chances = new HandChances(graph, orders);
  }

  static following(strategies: readonly Strategy[], rules: Rules, graph = dealersGraph(strategies, rules)): Dealers {
    return new Dealers(strategies.map(strategyPolicy), graph);
  }

  /**
   * Plays against each of some hands that the player stands on.
   * @param pile The pile before the player's first card. It must be able to give each hand.
   * @param take Is given, for each hand in turn, the chance of each outcome, dealer after dealer. It may not keep them.
   */
  against(
    hands: readonly OpenHand[],
    pile: Pile,
    take: (hand: OpenHand, outcomes: Float64Array) => void,
    onProgress?: OnProgress,
  ): void {
    const chances = this.#chances;
    const width = this.#sights.length * OUTCOMES.length;
    const outcomes = new Float64Array(LANES * width);
    inLanes(hands).forEach((batch, done, batches) => {
      onProgress?.(done / batches.length);
      chances.drawFrom(batch.map((hand) => without(pile, hand.held)));
      outcomes.fill(0);
      const totals = new Int32Array(batch.map(({ total }) => total));
      for (let dealer = 0; dealer < this.#sights.length; dealer++) {
        const sight = this.#sights[dealer] ?? "nothing";
        const first = this.#firstView[dealer] ?? 0;
        const start = dealer * OUTCOMES.length;
        if (sight === "nothing") addOutcomes(chances.computeEnds(first), totals, outcomes, start, width);
        else {
          for (const [seen, totalsInView] of byView(batch, sight)) {
            addOutcomes(chances.computeEnds(first + seen), totalsInView, outcomes, start, width);
          }
        }
      }
      batch.forEach((hand, lane) => {
        take(hand, outcomes.subarray(lane * width, (lane + 1) * width));
      });
    });
  }

  /** Computes the chance that the first dealer makes 21 with two cards, once the player has stood on a hand. */
  naturalChance(hand: OpenHand, pile: Pile): number {
    const { drawn } = at(this.#orders, observe(hand, at(this.#sights, 0)));
    const chances = naturalChances(this.graph, without(pile, hand.held));
    return sum(chances.map((first) => first.chance * at(drawn, first.hand)));
  }

  /** Lists how each dealer's hand can end with no player, by rising total. A dealer who sees the player gets no list. */
  alone(pile: Pile): DealerEnd[][] {
    this.#chances.drawFrom([pile]);
    return this.#sights.map((sight, dealer) => {
      if (sight !== "nothing") return [];
      const ends = this.#chances.computeEnds(at(this.#firstView, dealer));
      return ENDS.map((end, index) => ({
        endsOn: end === "21" ? TWENTY_ONE : end,
        probability: at(ends, index * LANES),
      })).filter((end) => end.probability > 0);
    });
  }
}
