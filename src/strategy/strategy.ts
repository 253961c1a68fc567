import { getSideFacts } from "../game/facts.ts";
import type { Action } from "../game/game.ts";
import { playerWins, showdown } from "../game/outcome.ts";
import type { Rules, Side } from "../game/rules.ts";
import type { HandTotal, Score } from "../game/score.ts";

/** Stands as soon as the total, soft or hard, reaches the threshold. */
export interface Threshold {
  readonly kind: "threshold";
  readonly label: string;
  readonly threshold: number;
}

/** The dealer who sees the player's total and draws until standing would win. */
export interface Chase {
  readonly kind: "chase";
  readonly label: string;
}

/** An action for each hand and each number of cards. */
export interface Chart {
  readonly kind: "chart";
  readonly label: string;
  /** The number of cards at which each column starts, rising. The first also covers shorter hands, the last longer. */
  readonly columns: readonly number[];
  /** An action for each column, by {@link handName}. A hand that cannot occur needs no row. */
  readonly rows: Readonly<Record<string, readonly Action[]>>;
}

/** When to stand. It is plain data, and the table, the kernel and the solver all read it through {@link stands}. */
export type Strategy = Threshold | Chase | Chart;

/** The chasing dealer. */
export const CHASE: Chase = Object.freeze({ kind: "chase", label: "chase" });

/** Makes the strategy that stands on a total, from 1 to 21, and on anything higher. */
export function threshold(total: number): Threshold {
  return Object.freeze({ kind: "threshold", label: String(total), threshold: total });
}

/** Names a hand's row in a chart, such as `hard 14`. */
export function handName(hand: HandTotal): string {
  return `${hand.soft ? "soft" : "hard"} ${hand.total}`;
}

/**
 * Tells whether a strategy's choices depend on the player's total. Such a dealer never stands against a higher total
 * with a hand that would draw against a lower one.
 */
export function seesPlayer(strategy: Strategy): boolean {
  return strategy.kind === "chase";
}

/**
 * Decides whether to stand on a hand that has not finished. No strategy stands on fewer cards than the rules ask.
 * @param playerTotal For a dealer's hand, the total on which the player stood.
 */
export function stands(strategy: Strategy, score: Score, side: Side, rules: Rules, playerTotal = 0): boolean {
  if (score.cards < getSideFacts(rules, side).fewestCards) return false;
  switch (strategy.kind) {
    case "threshold":
      return score.total >= strategy.threshold;
    case "chase":
      return !playerWins(showdown(playerTotal, score.total), rules);
    case "chart": {
      const column = strategy.columns.findLastIndex((cards) => cards <= score.cards);
      return strategy.rows[handName(score)]?.[Math.max(column, 0)] === "stand";
    }
  }
}
