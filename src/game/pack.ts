import { Card } from "./card.ts";
import { lowValue, RANKS, type Rank } from "./rank.ts";
import type { Rules } from "./rules.ts";
import { SUITS } from "./suit.ts";

/** The cards of a pack that play alike: one rank, or several of equal value. */
export interface Kind {
  /** What each is worth, with an ace as 1. */
  readonly value: number;
  /** Whether they are the aces. */
  readonly ace: boolean;
  /** Their ranks. */
  readonly ranks: readonly Rank[];
  /** How many the pack holds. */
  readonly count: number;
}

/**
 * @param rules The rules in force.
 * @returns Every card in play, in order.
 */
export function packOf(rules: Rules): Card[] {
  const deck = SUITS.flatMap((suit) => RANKS.map((rank) => new Card(rank, suit)));
  return Array.from({ length: rules.decks }, () => deck).flat();
}

/**
 * @param rules The rules in force.
 * @returns The number of cards in play.
 */
export function packSize(rules: Rules): number {
  return rules.decks * SUITS.length * RANKS.length;
}

/**
 * @param rules The rules in force.
 * @returns The pack by kind of card: the aces, and then the rest from the lowest value up.
 */
export function kindsOf(rules: Rules): Kind[] {
  const kind = (value: number, ranks: Rank[]): Kind => ({
    value,
    ace: ranks.includes("A"),
    ranks,
    count: ranks.length * SUITS.length * rules.decks,
  });
  const plain = RANKS.filter((rank) => rank !== "A");
  const values = [...new Set(plain.map((rank) => lowValue(rank, rules)))].sort((a, b) => a - b);
  const worth = (value: number): Rank[] => plain.filter((rank) => lowValue(rank, rules) === value);
  return [kind(1, ["A"]), ...values.map((value) => kind(value, worth(value)))];
}
