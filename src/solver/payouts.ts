// The solver weighs a game's ends by their worth: what the player has after the game, out of a stake of one half. A loss
// is then worth 0 and a win at even money 1, so at even money a mean worth is a win rate, to the last bit. No worth is
// negative, so sums lose no digits, and the ends that lose can be left out of them. A worth may be well above 1.

import type { Outcome } from "../game/outcome.ts";
import type { Rules } from "../game/rules.ts";

/** What the player wins on a stake of 1. Any other win pays 1, and any loss costs 1. */
export interface Pays {
  /** For the player's 21, with five cards too: 1 to 10. */
  readonly "21": number;
  /** For the player's 21 with two cards: 1 to 10. */
  readonly natural: number;
  /** For the player's five-card win: 1 to 10. */
  readonly "five-cards": number;
  /** For equal totals: −1, 1, or 0 to return the stake. */
  readonly tie: number;
}

/** Gives the payouts by which every win pays 1. The most money then comes from the most wins. */
export function evenMoney(rules: Rules): Pays {
  return { 21: 1, natural: 1, "five-cards": 1, tie: rules.ties === "player" ? 1 : -1 };
}

export function isEvenMoney(pays: Pays, rules: Rules): boolean {
  return Object.entries(evenMoney(rules)).every(([name, amount]) => pays[name as keyof Pays] === amount);
}

/** Turns the player's gain on a stake of 1 into a worth. */
export const toWorth = (gain: number): number => (gain + 1) / 2;

/** Turns a worth, or a win rate at even money, into the player's gain on a stake of 1. */
export const toGain = (worth: number): number => 2 * worth - 1;

/** The worth of each way in which a game ends. A `natural` is a `player_21` with two cards. */
export type EndWorths = Readonly<Record<Outcome | "natural", number>>;

export function endWorths(pays: Pays): EndWorths {
  return {
    natural: toWorth(pays.natural),
    player_21: toWorth(pays[21]),
    player_five_cards: toWorth(pays["five-cards"]),
    dealer_bust: 1,
    player_higher: 1,
    tie: toWorth(pays.tie),
    player_bust: 0,
    dealer_21: 0,
    dealer_five_cards: 0,
    dealer_higher: 0,
  };
}
