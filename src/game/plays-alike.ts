import { openHands } from "./open-hands.ts";
import type { Rules, Score, Side } from "./rules.ts";
import { handName, type Strategy, seesPlayer, stands } from "./strategy.ts";

/** How a strategy plays, leaving out whatever it says of hands that it never comes to hold. */
export interface Play {
  /** The same text for two strategies exactly when they play alike. */
  readonly key: string;
  /** Whether it ever stands. A player who never does leaves the dealer nothing to decide. */
  readonly everStands: boolean;
}

/**
 * @param strategy A strategy.
 * @param side Who follows it.
 * @param rules The rules in force.
 * @returns How it plays. Thresholds 1 and 4 play alike, for one, since no two cards make less than 4.
 */
export function playOf(strategy: Strategy, side: Side, rules: Rules): Play {
  if (seesPlayer(strategy)) return { key: strategy.kind, everStands: true };
  const draws = (score: Score): boolean => !stands(strategy, score, side, rules);
  const hands = openHands(side, rules, draws);
  const drawnTo = new Set(hands.filter(draws).map((hand) => `${handName(hand)}/${hand.cards}`));
  return { key: [...drawnTo].sort().join(), everStands: !hands.every(draws) };
}
