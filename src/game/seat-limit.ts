import { at } from "../support/at.ts";
import { InputError, quote } from "../support/input-error.ts";
import { memoizeWeakly } from "../support/memoize.ts";
import { parseWholeNumber, sum } from "../support/numbers.ts";
import { getFacts } from "./facts.ts";
import { openHands } from "./open-hands.ts";
import { type Rules, TWENTY_ONE } from "./rules.ts";

/**
 * Counts the cards of the longest game: a player who stood and a dealer who had not finished, from one pack, and one
 * card more.
 */
function findLongestGame(rules: Rules): number {
  const kinds = getFacts(rules).kinds;
  const dealers = openHands("dealer", rules).reverse();
  let most = 0;
  for (const player of openHands("player", rules).reverse()) {
    for (const dealer of dealers) {
      if (player.cards + dealer.cards <= most) break;
      const fits = kinds.every((kind, index) => at(player.held, index) + at(dealer.held, index) <= kind.count);
      if (fits) most = player.cards + dealer.cards;
    }
  }
  return most + 1;
}

const maxCardsInGame = memoizeWeakly(findLongestGame);

/**
 * Gives the most seats at which the pile cannot run out, whatever the strategies: the size of the pack less the most
 * cards that one game can hold.
 */
export function maxSeats(rules: Rules): number {
  return getFacts(rules).pack.length - maxCardsInGame(rules);
}

/**
 * Tells whether a table is too small ever to reach the reshuffle, so that each seat has a lone player's odds.
 *
 * Leaving out its last card, a game holds at most 20 points a side. A round that comes to the bottom card has therefore
 * fitted all the pack but one card a seat into 40 points a seat.
 * @returns `true` only if no strategies and no order of the cards lead to a reshuffle.
 */
export function neverReshuffles(seats: number, rules: Rules): boolean {
  if (rules.carryPile) return false;
  const { pack, worths } = getFacts(rules);
  const values = pack.map((card) => worths[card.rank].value).sort((a, b) => a - b);
  const leastPoints = sum(values.slice(0, values.length - seats));
  return leastPoints > seats * 2 * (TWENTY_ONE - 1) || seats * maxCardsInGame(rules) < values.length;
}

/** The number of seats unless another is asked for. */
export const DEFAULT_SEATS = 1;

/**
 * Reads the option `seats`, or gives its default.
 * @throws {InputError} If it is not a whole number from 1 to the limit under these rules.
 */
export function parseSeats(value: unknown, rules: Rules): number {
  if (value === undefined || value === DEFAULT_SEATS) return DEFAULT_SEATS;
  const limit = maxSeats(rules);
  if (Number(value) > limit) {
    throw new InputError(
      (named) =>
        `${named("seats")} must be 1 to ${limit} under these rules, not ${quote(value)}: with more, the pile could run out.`,
    );
  }
  return parseWholeNumber("seats", value, 1, limit);
}
