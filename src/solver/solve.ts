// A game is the player's set of cards followed by the dealer's. The chance of a set is the number of orders in which a
// strategy comes to it, which is counted once, times the chance of one order, which every strategy shares.

import { OUTCOMES } from "../game/outcome.ts";
import type { Grid } from "../strategy/grid.ts";
import { stands } from "../strategy/strategy.ts";
import { at } from "../support/at.ts";
import { sum } from "../support/numbers.ts";
import { Dealers } from "./dealers.ts";
import type { Exact } from "./exact.ts";
import { ENDS, FINISHES, HandChances } from "./hand-chances.ts";
import { type HandGraph, type HandNode, handGraph } from "./hand-graph.ts";
import { type Orders, ordersOf } from "./orders.ts";
import { freshPile, type Pile, without } from "./pile.ts";

/** The most states that a sweep spends on exact figures: about two seconds' work. */
const BUDGET = 400_000_000;

/** What it costs, in states, to count one strategy's orders to one hand, and to add one hand's outcomes to one cell. */
const STATES_PER_COUNT = 40;
const STATES_PER_CELL = 6;

/** A hand that some players stand on, with the number of orders in which each of them comes to it. */
type Stands = Map<HandNode, { readonly player: number; readonly orders: number }[]>;

function playersGraph({ players, rules }: Grid): HandGraph {
  return handGraph("player", rules, (score) => players.some((player) => !stands(player, score, "player", rules)));
}

function standsOf(graph: HandGraph, players: readonly Orders[]): Stands {
  const byHand: Stands = new Map(graph.hands.map((hand) => [hand, []]));
  players.forEach(({ standing }, player) => {
    standing.hands.forEach((hand, index) => {
      byHand.get(at(graph.hands, hand))?.push({ player, orders: at(standing.orders, index) });
    });
  });
  return new Map([...byHand].filter(([, standers]) => standers.length > 0));
}

function addScaled(sums: Float64Array, chances: Float64Array, scale: number): void {
  for (let index = 0; index < sums.length; index++) sums[index] = (sums[index] ?? 0) + scale * (chances[index] ?? 0);
}

/** A player's outcomes, dealer after dealer, with only those filled in for which the dealer draws nothing. */
function finishedRow(ends: Float64Array, dealers: number): Float64Array {
  const cell = OUTCOMES.map(() => 0);
  for (const finish of FINISHES) cell[OUTCOMES.indexOf(`player_${finish}`)] = at(ends, ENDS.indexOf(finish));
  return new Float64Array(Array.from({ length: dealers }, () => cell).flat());
}

function playOut(grid: Grid, graph: HandGraph, players: readonly Orders[], dealers: Dealers, pile: Pile): Exact {
  const chances = new HandChances(graph);
  chances.drawFrom(pile);
  const rows = players.map((orders) => finishedRow(chances.endsOf(orders), grid.dealers.length));
  for (const [hand, standers] of standsOf(graph, players)) {
    const inOneOrder = chances.inOneOrder(hand.index);
    if (inOneOrder === 0) continue;
    const outcomes = dealers.against(hand.total, without(pile, hand.held));
    for (const { player, orders } of standers) addScaled(at(rows, player), outcomes, orders * inOneOrder);
  }
  const cellOf = (row: Float64Array, dealer: number): number[] => [
    ...row.subarray(dealer * OUTCOMES.length, (dealer + 1) * OUTCOMES.length),
  ];
  return {
    outcomes: rows.flatMap((row) => grid.dealers.map((_, dealer) => cellOf(row, dealer))),
    dealerEnds: dealers.alone(pile),
  };
}

/**
 * Computes every outcome of every cell for one seat, with card removal and no sampling. It uses only the four basic
 * operations, in a fixed order, so every machine gets the same bits.
 * @param grid The strategies and the rules.
 * @param pile The pile to play from, if not the whole pack. It must hold enough cards for any game.
 * @returns The exact figures.
 * @throws {InputError} If the pile is carried over from round to round.
 */
export function solveGrid(grid: Grid, pile: Pile = freshPile(grid.rules)): Exact {
  const graph = playersGraph(grid);
  const players = grid.players.map((player) => ordersOf(graph, player));
  return playOut(grid, graph, players, new Dealers(grid.dealers, grid.rules), pile);
}

/**
 * Solves a grid unless that is slow. The budget is in states, so the choice is the same on every machine.
 * @param grid The strategies and the rules.
 * @returns What {@link solveGrid} gives, or `null` if it would be slow or the pile is carried over.
 */
export function solveWithinBudget(grid: Grid): Exact | null {
  if (grid.rules.carryPile) return null;
  const graph = playersGraph(grid);
  const dealers = new Dealers(grid.dealers, grid.rules);
  const counts = graph.hands.length * grid.players.length + dealers.handCount * grid.dealers.length;
  if (counts * STATES_PER_COUNT > BUDGET) return null;
  const players = grid.players.map((player) => ordersOf(graph, player));
  const stoodOn = new Set(players.flatMap(({ standing }) => [...standing.hands])).size;
  const additions = sum(players.map(({ standing }) => standing.hands.length)) * grid.dealers.length;
  const states = counts * STATES_PER_COUNT + stoodOn * dealers.states + additions * STATES_PER_CELL;
  return states > BUDGET ? null : playOut(grid, graph, players, dealers, freshPile(grid.rules));
}
