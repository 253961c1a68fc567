import type { Action } from "../game/game.ts";
import type { Duel } from "./duel.ts";
import type { HandNode } from "./hand-graph.ts";

/** The player's chance to win by each action. */
export type Odds = Readonly<Record<Action, number>>;

/** Two chances that differ by less than this share are the same but for rounding. */
const ROUNDING = 1e-12;

/**
 * @param odds What each action is worth.
 * @returns The better action, or `undefined` if they are worth the same.
 */
export function betterOf({ stand, hit }: Odds): Action | undefined {
  if (Math.abs(stand - hit) <= ROUNDING * Math.max(stand, hit)) return undefined;
  return stand > hit ? "stand" : "hit";
}

/**
 * Plays every later choice best for the very cards held, which is more than a chart can tell apart.
 * @param duel The dealer, the rules and the pile.
 * @param start A hand that the pile can give. The empty hand gives the win rate of perfect play.
 * @returns The chance to win by drawing to it and playing perfectly from there.
 */
export function perfectHit(duel: Duel, start: HandNode): number {
  return duel.playOn(start, (hand, byHitting) =>
    Math.max(byHitting(), duel.mayStand(hand) ? duel.byStanding(hand) : 0),
  );
}
