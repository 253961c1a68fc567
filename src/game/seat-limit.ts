import { at } from "../support/at.ts";
import { sum } from "../support/numbers.ts";
import { openHands } from "./open-hands.ts";
import { kindsOf, packSize } from "./pack.ts";
import { type Rules, TWENTY_ONE } from "./rules.ts";

/** The longest game is a player who stood and a dealer who had not finished, from one pack, and one card more. */
function findLongestGame(rules: Rules): number {
  const kinds = kindsOf(rules);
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

const longestGames = new WeakMap<Rules, number>();

function mostCardsInGame(rules: Rules): number {
  const cards = longestGames.get(rules) ?? findLongestGame(rules);
  longestGames.set(rules, cards);
  return cards;
}

/**
 * @param rules The rules in force.
 * @returns The most seats at which the pile cannot run out, whatever the strategies: the size of the pack less the most
 * cards that one game can hold.
 */
export function mostSeats(rules: Rules): number {
  return packSize(rules) - mostCardsInGame(rules);
}

/**
 * Tells whether a table is too small ever to reach the reshuffle, so that each seat has a lone player's odds.
 *
 * Leaving out its last card, a game holds at most 20 points a side. A round that comes to the bottom card has therefore
 * fitted all the pack but one card a seat into 40 points a seat.
 * @param seats The number of seats.
 * @param rules The rules in force.
 * @returns `true` only if no strategies and no order of the cards lead to a reshuffle.
 */
export function neverReshuffles(seats: number, rules: Rules): boolean {
  if (rules.carryPile) return false;
  const values = kindsOf(rules).flatMap((kind) => Array<number>(kind.count).fill(kind.value));
  const leastPoints = sum(values.slice(0, values.length - seats));
  return leastPoints > seats * 2 * (TWENTY_ONE - 1) || seats * mostCardsInGame(rules) < values.length;
}
