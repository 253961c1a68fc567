import type { Rules } from "./rules.ts";

/** The nine ways in which a game ends, in the order of every tally and every file's columns. */
export const OUTCOMES = [
  "player_21",
  "player_five_cards",
  "dealer_bust",
  "player_higher",
  "player_bust",
  "dealer_21",
  "dealer_five_cards",
  "dealer_higher",
  "tie",
] as const;

/** How a game ended. */
export type Outcome = (typeof OUTCOMES)[number];

const WINS: readonly Outcome[] = ["player_21", "player_five_cards", "dealer_bust", "player_higher"];

/** Compares the totals on which the two sides stood. */
export function showdown(playerTotal: number, dealerTotal: number): Outcome {
  if (playerTotal === dealerTotal) return "tie";
  return playerTotal > dealerTotal ? "player_higher" : "dealer_higher";
}

/** Tells whether the player wins a game that ends in this way. */
export function playerWins(outcome: Outcome, rules: Rules): boolean {
  return outcome === "tie" ? rules.ties === "player" : WINS.includes(outcome);
}

/**
 * Adds up the amounts of the outcomes that the player wins.
 * @param amounts A count or a probability for each outcome, in the order of {@link OUTCOMES}.
 */
export function winsAmong(amounts: ArrayLike<number>, rules: Rules): number {
  return OUTCOMES.reduce((wins, outcome, index) => wins + (playerWins(outcome, rules) ? (amounts[index] ?? 0) : 0), 0);
}
