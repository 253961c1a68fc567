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

/**
 * @param playerTotal The total on which the player stood.
 * @param dealerTotal The total on which the dealer stood.
 * @returns The outcome of the showdown.
 */
export function showdown(playerTotal: number, dealerTotal: number): Outcome {
  if (playerTotal === dealerTotal) return "tie";
  return playerTotal > dealerTotal ? "player_higher" : "dealer_higher";
}

/**
 * @param outcome How a game ended.
 * @param rules The rules in force.
 * @returns Whether the player won it.
 */
export function playerWins(outcome: Outcome, rules: Rules): boolean {
  return outcome === "tie" ? rules.ties === "player" : WINS.includes(outcome);
}

/**
 * @param amounts A count or a probability for each outcome, in the order of {@link OUTCOMES}.
 * @param rules The rules in force.
 * @returns The sum of those that the player wins.
 */
export function winsAmong(amounts: ArrayLike<number>, rules: Rules): number {
  return OUTCOMES.reduce((wins, outcome, index) => wins + (playerWins(outcome, rules) ? (amounts[index] ?? 0) : 0), 0);
}
