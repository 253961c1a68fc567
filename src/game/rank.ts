import type { Rules } from "./rules.ts";

/** The thirteen ranks, from the ace up. */
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"] as const;

/** A card's rank. */
export type Rank = (typeof RANKS)[number];

/**
 * @param rank A rank.
 * @param rules The rules in force.
 * @returns What it is worth, with an ace as 1.
 */
export function lowValue(rank: Rank, rules: Rules): number {
  const index = RANKS.indexOf(rank);
  return rules.courts[index - RANKS.indexOf("J")] ?? index + 1;
}
