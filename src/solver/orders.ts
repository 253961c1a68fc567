import { TWENTY_ONE } from "../game/rules.ts";
import { type Strategy, stands } from "../strategy/strategy.ts";
import type { HandGraph } from "./hand-graph.ts";

/** Some hands of a graph, each with the number of orders in which its cards can come. */
export interface CountedHands {
  readonly hands: Int32Array;
  readonly orders: Float64Array;
}

/** Where a strategy leads. Every order of one set of cards is equally likely, so this holds for every pile. */
export interface Orders {
  /** The hands that it reaches and stands on, by rising total. */
  readonly standing: CountedHands;
  /** How many of those hands have each total. */
  readonly standingByTotal: Int32Array;
  /** The hands that it reaches and draws to. */
  readonly drawing: CountedHands;
}

/**
 * Counts the orders of kinds in which a strategy comes to each hand without having stood on the way.
 * @param graph The hands of the strategy's side.
 * @param strategy The strategy.
 * @param playerTotal For a dealer, the total on which the player stood.
 * @returns The counts.
 */
export function ordersOf(graph: HandGraph, strategy: Strategy, playerTotal?: number): Orders {
  const orders = new Float64Array(graph.hands.length).fill(1, 0, 1);
  const standing = Array.from({ length: TWENTY_ONE }, (): number[] => []);
  const drawing: number[] = [];
  for (const hand of graph.hands) {
    const count = orders[hand.index];
    if (!count) continue;
    if (stands(strategy, hand, graph.side, graph.rules, playerTotal)) {
      standing[hand.total]?.push(hand.index);
      continue;
    }
    drawing.push(hand.index);
    for (const next of hand.next) if (next) orders[next.index] = (orders[next.index] ?? 0) + count;
  }
  const counted = (hands: number[]): CountedHands => ({
    hands: new Int32Array(hands),
    orders: new Float64Array(hands).map((hand) => orders[hand] ?? 0),
  });
  return {
    standing: counted(standing.flat()),
    standingByTotal: Int32Array.from(standing, (hands) => hands.length),
    drawing: counted(drawing),
  };
}
