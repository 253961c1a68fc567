import { getSideFacts } from "../game/facts.ts";
import { openHands } from "../game/open-hands.ts";
import type { Rules, Side } from "../game/rules.ts";
import type { Score } from "../game/score.ts";
import { at } from "../support/at.ts";
import { getChoices } from "./chart.ts";
import type { Grid } from "./grid.ts";
import { distinctStrategies, type Player, seatStrategies } from "./line-up.ts";
import { handName, type Strategy, seesPlayer, stands } from "./strategy.ts";

/** Names the hands that a strategy comes to hold and stands on. They decide all its play. */
function standsOn(strategy: Strategy, side: Side, rules: Rules): string {
  if (seesPlayer(strategy)) return strategy.kind;
  const isStand = (score: Score): boolean => stands(strategy, score, side, rules);
  const hands = openHands(side, rules, (score) => !isStand(score));
  return [...new Set(hands.filter(isStand).map((hand) => `${handName(hand)}/${hand.cards}`))].sort().join();
}

/**
 * Finds the strategies that make the same choice on every hand that they can come to hold. Thresholds 1 and 4 do, for
 * one, since no two cards make less than 4.
 * @returns For each strategy, the place of the first that plays like it, which may be its own.
 */
export function firstAlike(strategies: readonly Strategy[], side: Side, rules: Rules): number[] {
  // Most strategies already differ on their first choice, and need no walk through the longer hands.
  const firsts = openHands(side, rules, ({ cards }) => cards < getSideFacts(rules, side).fewestCards);
  const openings = strategies.map((strategy) => firsts.map((hand) => stands(strategy, hand, side, rules)).join());
  const plays = strategies.map((strategy, index) =>
    openings.some((opening, other) => other !== index && opening === openings[index])
      ? standsOn(strategy, side, rules)
      : index,
  );
  return plays.map((play) => plays.indexOf(play));
}

/** Tells whether a player always draws to the end, which leaves the dealer nothing to decide. */
export function neverStands(player: Strategy, rules: Rules): boolean {
  // The first hand that a strategy would stand on is reached by drawing, so the scores alone tell.
  return !getChoices("player", rules).some((score) => stands(player, score, "player", rules));
}

/** Finds, for each cell, the first cell whose games are played alike, which may be itself. */
export function firstAlikeCells({ players, dealers, rules }: Grid<Player>): number[] {
  const seated = distinctStrategies(players);
  const strategies = seated.filter((strategy) => strategy.kind !== "counter");
  const alike = firstAlike(strategies, "player", rules);
  const plays = new Map<string, { play: number | undefined; stands: boolean }>([
    // A counter plays like no other, and a shift can make it stand on any total.
    ...seated.map(({ label }, index) => [label, { play: -1 - index, stands: true }] as const),
    ...strategies.map(
      (strategy, index) => [strategy.label, { play: alike[index], stands: !neverStands(strategy, rules) }] as const,
    ),
  ]);
  const seats = players.map((player) => seatStrategies(player).map(({ label }) => plays.get(label)));
  const rows = seats.map((row) => row.map((seat) => seat?.play).join());
  const columns = firstAlike(dealers, "dealer", rules);
  return rows.flatMap((row, player) => {
    const first = rows.indexOf(row) * dealers.length;
    const dealerMatters = at(seats, player).some((seat) => seat?.stands);
    return columns.map((column) => first + (dealerMatters ? column : 0));
  });
}
