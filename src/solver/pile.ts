import type { Rank } from "../game/card.ts";
import { getFacts } from "../game/facts.ts";
import type { Rules } from "../game/rules.ts";
import { at } from "../support/at.ts";
import { InputError } from "../support/input-error.ts";

/** A shuffled pile: how many cards it holds of each of the pack's kinds. */
export type Pile = readonly number[];

/** Exact odds were asked for with a carried pile. */
export class CarriedPileError extends InputError {
  /** Words the refusal. `simulator` is what the message calls the way to simulate. */
  constructor(simulator = "sweep") {
    super(
      (named) => `${named("carryPile")} has no exact solution. Turn it off, or estimate its odds with ${simulator}.`,
    );
  }
}

/** Refuses a pile that is carried over, since a round could then start with any pile. */
export function checkSolvable(rules: Rules): void {
  if (rules.carryPile) throw new CarriedPileError();
}

/**
 * Gives the pile that every round starts with.
 * @throws {InputError} If the pile is carried over.
 */
export function freshPile(rules: Rules): Pile {
  checkSolvable(rules);
  return getFacts(rules).kinds.map((kind) => kind.count);
}

/** Takes so many cards of each kind out of a pile, and gives what is left. */
export function without(pile: Pile, cards: readonly number[]): Pile {
  return pile.map((count, kind) => count - at(cards, kind));
}

/** Counts how many of some cards are of each of the pack's kinds. */
export function countByKind(cards: readonly Rank[], rules: Rules): number[] {
  return getFacts(rules).kinds.map((kind) => cards.filter((rank) => kind.ranks.includes(rank)).length);
}
