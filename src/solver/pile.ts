import { kindsOf } from "../game/pack.ts";
import type { Rules } from "../game/rules.ts";
import { at } from "../support/at.ts";
import { InputError } from "../support/input-error.ts";

/** A shuffled pile: how many cards it holds of each of the pack's kinds. */
export type Pile = readonly number[];

/**
 * @param rules The rules in force.
 * @returns The pile that a round starts with.
 * @throws {InputError} If the pile is carried over, since then a round can start with any pile.
 */
export function freshPile(rules: Rules): Pile {
  if (rules.carryPile) {
    throw new InputError("--carry-pile has no exact solution. Leave it out, or estimate its odds with sweep.");
  }
  return kindsOf(rules).map((kind) => kind.count);
}

/**
 * @param pile A pile.
 * @param cards How many of each kind to take out of it.
 * @returns What is left.
 */
export function without(pile: Pile, cards: readonly number[]): Pile {
  return pile.map((count, kind) => count - at(cards, kind));
}
