// The solver weighs a game's ends by their worth: what the player has after the game, out of a stake of one half. A loss
// is then worth 0 and a win at even money 1, so at even money a mean worth is a win rate, to the last bit. The ends
// that lose the stake can be left out of the sums. A worth may be well above 1, and that of the bank's natural below 0.

import { OUTCOMES } from "../game/outcome.ts";
import type { Rules } from "../game/rules.ts";
import { at } from "../support/at.ts";
import { sum } from "../support/numbers.ts";
import type { HandGraph } from "./hand-graph.ts";
import { type Pile, without } from "./pile.ts";

/** What the player wins on a stake of 1. Any other win pays 1, and any other loss costs 1. */
export interface Pays {
  /** For the player's 21, with five cards too: 1 to 10. */
  readonly "21": number;
  /** For the player's 21 with two cards: 1 to 10. */
  readonly natural: number;
  /** For the player's five-card win: 1 to 10. */
  readonly "five-cards": number;
  /** For equal totals: −1, 1, or 0 to return the stake. */
  readonly tie: number;
  /** What the player loses to the dealer's 21 with two cards: 1 to 10. */
  readonly "bank-natural": number;
}

/** Gives the payouts by which every win pays 1. The most money then comes from the most wins. */
export function evenMoney(rules: Rules): Pays {
  return { 21: 1, natural: 1, "five-cards": 1, tie: rules.ties === "player" ? 1 : -1, "bank-natural": 1 };
}

export function isEvenMoney(pays: Pays, rules: Rules): boolean {
  return Object.entries(evenMoney(rules)).every(([name, amount]) => pays[name as keyof Pays] === amount);
}

/** Turns the player's gain on a stake of 1 into a worth. */
export const toWorth = (gain: number): number => (gain + 1) / 2;

/** Turns a worth, or a win rate at even money, into the player's gain on a stake of 1. */
export const toGain = (worth: number): number => 2 * worth - 1;

/** Tells whether a gain is above 0 by more than rounding. */
export const isGain = (gain: number): boolean => gain > 1e-12;

/** The ways in which a game is paid: by its outcome, unless that is a side's 21 with two cards. */
export const PAID_ENDS = [...OUTCOMES, "natural", "bank_natural"] as const;

export type ByEnd = Readonly<Record<(typeof PAID_ENDS)[number], number>>;

/** Gives the player's gain on a stake of 1 for each way in which a game ends. */
export function endGains(pays: Pays): ByEnd {
  return {
    natural: pays.natural,
    player_21: pays[21],
    player_five_cards: pays["five-cards"],
    dealer_bust: 1,
    player_higher: 1,
    tie: pays.tie,
    player_bust: -1,
    dealer_21: -1,
    dealer_five_cards: -1,
    dealer_higher: -1,
    bank_natural: -pays["bank-natural"],
  };
}

export function endWorths(pays: Pays): ByEnd {
  return Object.fromEntries(Object.entries(endGains(pays)).map(([end, gain]) => [end, toWorth(gain)])) as ByEnd;
}

/** Lists a side's hands of one card, each with the chance that a pile gives that card and then one that makes 21. */
export function naturalChances({ hands }: HandGraph, pile: Pile): { hand: number; chance: number }[] {
  const pairs = sum(pile) * (sum(pile) - 1);
  // The shortest hands come first.
  return hands
    .slice(0, 1 + pile.length)
    .filter(({ cards }) => cards === 1)
    .map(({ index, held, finishes }) => {
      const seconds = without(pile, held).filter((_, kind) => finishes[kind] === "21");
      return { hand: index, chance: (at(pile, held.indexOf(1)) * sum(seconds)) / pairs };
    });
}
