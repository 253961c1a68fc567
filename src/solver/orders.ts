import type { HandGraph } from "./hand-graph.ts";

/**
 * Where a policy leads: for each hand, the number of orders of kinds in which it comes to that hand. Every order of one
 * set of cards is equally likely, so this holds for every pile. Where the policy chooses by chance, an order counts as
 * much as the chance of the choices along it.
 */
export interface Orders {
  /** The orders in which it comes to the hand and stands. */
  readonly stood: Float64Array;
  /** The orders in which it comes to the hand and draws. */
  readonly drawn: Float64Array;
}

/** Counts the orders in which a policy comes to each hand, from its chance to stand on each. */
export function countOrders({ firstDraw, drawTo }: HandGraph, standChances: Float64Array): Orders {
  const stood = new Float64Array(standChances.length);
  const drawn = new Float64Array(standChances.length).fill(1, 0, 1);
  follow(firstDraw, drawTo, standChances, stood, drawn);
  return { stood, drawn };
}

function follow(
  firstDraw: Int32Array,
  drawTo: Int32Array,
  standChances: Float64Array,
  stood: Float64Array,
  drawn: Float64Array,
): void {
  for (let hand = 0; hand < drawn.length; hand++) {
    const chance = standChances[hand] ?? 0;
    const onward = (drawn[hand] ?? 0) * (1 - chance);
    stood[hand] = (drawn[hand] ?? 0) * chance;
    drawn[hand] = onward;
    const end = onward > 0 ? (firstDraw[hand + 1] ?? 0) : 0;
    for (let draw = firstDraw[hand] ?? 0; draw < end; draw++) {
      const longer = drawTo[draw] ?? 0;
      drawn[longer] = (drawn[longer] ?? 0) + onward;
    }
  }
}

/** Counts the hands that have any orders. */
export function countReached(orders: Float64Array): number {
  let count = 0;
  for (let hand = 0; hand < orders.length; hand++) if (orders[hand] !== 0) count++;
  return count;
}
