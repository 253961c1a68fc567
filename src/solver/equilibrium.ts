// A double oracle: solve the small game between the policies found so far, add each side's best reply to the other's
// mix, and go on until the two replies meet. The linear programs only propose. The bounds come from exact best replies
// to the very policies that are returned, so they hold whatever the programs do.

import type { Side } from "../game/rules.ts";
import { at } from "../support/at.ts";
import { buildProblems, replyTo, type Terms, usualPolicy } from "./best-reply.ts";
import { allHands } from "./hand-graph.ts";
import { type Mix, type Policy, policyOfMix } from "./policy.ts";
import { SmallGame } from "./small-game.ts";

/** What the value of a game lies between. */
export interface Bounds {
  /** What the player's policy wins against the best reply to it. */
  readonly lower: number;
  /** What the best reply to the dealer's policy wins. */
  readonly upper: number;
}

/** Each side's best play, with the proof of how good it is. */
export interface Equilibrium extends Bounds, Readonly<Record<Side, Policy>> {}

/** Tells whether two bounds have met, so that the value is known to every digit that is shown. */
export function haveMet({ lower, upper }: Bounds): boolean {
  return upper - lower < 1e-9;
}

/** The search goes on to this gap, which leaves little but rounding. */
const SOUGHT_GAP = 1e-11;
const MAX_ROUNDS = 100;

/**
 * Finds each side's best play when either may choose by chance. If the bounds cannot be closed, it returns the closest.
 * @param onProgress Is called with the bounds so far, many times a second.
 */
export function solveEquilibrium(
  terms: Terms,
  onProgress?: (bounds: Bounds) => void,
  mostRounds = MAX_ROUNDS,
): Equilibrium {
  const bounds = { lower: 0, upper: 1 };
  const tick = onProgress && ((): void => onProgress({ ...bounds }));
  const isClosed = (): boolean => bounds.upper - bounds.lower < SOUGHT_GAP;
  const game = new SmallGame(terms);
  let player = usualPolicy("player", terms);
  let newDealer = usualPolicy("dealer", terms);
  let dealerMix: Mix = { policies: [newDealer], chances: [1] };
  for (let round = 0; round < mostRounds && !isClosed(); round++) {
    const problem = at(buildProblems("player", newDealer, terms, tick), 0);
    const small = game.solveWith(newDealer, problem, Math.max((bounds.upper - bounds.lower) / 10, SOUGHT_GAP / 10));
    if (!small) break;
    if (small.upper < bounds.upper) {
      bounds.upper = small.upper;
      dealerMix = small.dealer;
    }
    if (isClosed()) break;
    const mixed = policyOfMix(small.player, allHands("player", terms.rules), "nothing");
    const reply = replyTo("player", mixed, terms, tick);
    if (reply.winRate > bounds.lower) {
      bounds.lower = reply.winRate;
      player = mixed;
    }
    newDealer = reply.policy;
  }
  const dealer = policyOfMix(dealerMix, allHands("dealer", terms.rules), terms.dealerSees);
  // The reply to a single dealer is known already. A mix is played afresh, as the one policy that it has become.
  const isKnown = dealerMix.policies.length === 1 && bounds.upper < 1;
  const upper = isKnown ? bounds.upper : replyTo("dealer", dealer, terms, tick).winRate;
  // Where the two have met, rounding alone could put them in the wrong order.
  return { lower: bounds.lower, upper: Math.max(upper, bounds.lower), player, dealer };
}
