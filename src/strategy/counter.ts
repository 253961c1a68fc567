import type { Rules } from "../game/rules.ts";
import type { Score } from "../game/score.ts";
import { getChoices } from "./chart.ts";
import { type Chart, type Strategy, stands, type Threshold } from "./strategy.ts";

/** A player who keeps the count that `Table` defines, and shifts each hard total by it. It has no exact odds. */
export interface Counter {
  readonly kind: "counter";
  readonly label: string;
  /** How the counter plays at a count of 0. */
  readonly base: Threshold | Chart;
  /** How much the count must move to shift a total by one. */
  readonly step: number;
}

/** How one seat plays. */
export type SeatStrategy = Strategy | Counter;

export const DEFAULT_STEP = 3;
export const MAX_STEP = 20;

/** Gives what follows the base in a counter's name, such as `+count:2`. */
export const countSuffix = (step: number): string => (step === DEFAULT_STEP ? "+count" : `+count:${step}`);

export function createCounter(base: Threshold | Chart, step: number): Counter {
  return Object.freeze({ kind: "counter", label: base.label + countSuffix(step), base, step });
}

/** Gives the strategy that a seat plays by at a count of 0. */
export const withoutCount = (strategy: SeatStrategy): Strategy =>
  strategy.kind === "counter" ? strategy.base : strategy;

/**
 * Tells whether a threshold or a chart stands on a hard total that the count has shifted. If a chart has no choice for
 * that total and number of cards, the nearest total is used, and of two as near the lower.
 */
export function standsOnShifted(base: Strategy, total: number, cards: number, rules: Rules): boolean {
  const choices =
    base.kind === "chart" ? getChoices("player", rules).filter((other) => !other.soft && other.cards === cards) : [];
  const [nearest = { total, soft: false, cards }] = choices.sort(
    (a, b) => Math.abs(a.total - total) - Math.abs(b.total - total),
  );
  return stands(base, nearest, "player", rules);
}

/** Decides on a player's hand that has not finished. */
export function seatStands(strategy: SeatStrategy, score: Score, rules: Rules, count: number): boolean {
  if (strategy.kind !== "counter" || score.soft) return stands(withoutCount(strategy), score, "player", rules);
  return standsOnShifted(strategy.base, score.total - Math.trunc(count / strategy.step), score.cards, rules);
}
