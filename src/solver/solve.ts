// A game is the player's set of cards followed by the dealer's. The chance of a set is the number of orders in which a
// strategy comes to it, which is counted once, times the chance of one order, which every strategy shares.

import type { OpenHand } from "../game/open-hands.ts";
import { OUTCOMES } from "../game/outcome.ts";
import { cellCount, type Grid } from "../strategy/grid.ts";
import { stands } from "../strategy/strategy.ts";
import { at } from "../support/at.ts";
import { sum } from "../support/numbers.ts";
import { type DealerEnd, Dealers, dealersGraph } from "./dealers.ts";
import { ENDS, FINISHES, HandChances } from "./hand-chances.ts";
import { type HandGraph, handGraph } from "./hand-graph.ts";
import { LANES } from "./lanes.ts";
import { countOrders, countReached, type Orders } from "./orders.ts";
import { freshPile, type Pile } from "./pile.ts";
import { strategyPolicy } from "./policy.ts";
import type { OnProgress } from "./progress.ts";

/** A grid's exact figures, for one seat and a fresh pile. */
export interface Exact {
  /** For each cell, the probability of each outcome. */
  readonly outcomes: readonly (readonly number[])[];
  /** For each dealer, how a hand drawn from a full pile ends. It is empty for a dealer who sees the player's total. */
  readonly dealerEnds: readonly (readonly DealerEnd[])[];
}

/** The most states that a sweep spends on exact figures: a second or two of work. */
const BUDGET = 400_000_000;

/** What it costs, in states, to count one strategy's orders to one hand, and to add one hand's outcomes to one cell. */
const STATES_PER_COUNT = 40;
const STATES_PER_CELL = 6;

/** A grid's players, with the hands that they can come to. */
interface Players {
  readonly graph: HandGraph;
  readonly orders: readonly Orders[];
  /** The hands that some player stands on. */
  readonly stoodOn: readonly OpenHand[];
}

function playersGraph({ players, rules }: Grid): HandGraph {
  return handGraph("player", rules, (score) => players.some((player) => !stands(player, score, "player", rules)));
}

function buildPlayers({ players }: Grid, graph: HandGraph): Players {
  const orders = players.map((player) => countOrders(graph, strategyPolicy(player).standChances(graph, 0)));
  return { graph, orders, stoodOn: graph.hands.filter(({ index }) => orders.findLast(({ stood }) => stood[index])) };
}

/** Adds the outcomes of standing on one hand to the row of each player who does. */
function addToRows(
  rows: Float64Array,
  players: readonly Orders[],
  hand: number,
  inOneOrder: number,
  outcomes: Float64Array,
): void {
  for (let player = 0; player < players.length; player++) {
    const scale = (players[player]?.stood[hand] ?? 0) * inOneOrder;
    for (let index = 0, place = player * outcomes.length; scale > 0 && index < outcomes.length; index++, place++) {
      rows[place] = (rows[place] ?? 0) + scale * (outcomes[index] ?? 0);
    }
  }
}

/** Starts a player's row of outcomes, dealer after dealer, with those in which the dealer draws nothing. */
function finishedRow(ends: Float64Array, dealers: number): number[] {
  const cell = OUTCOMES.map(() => 0);
  for (const finish of FINISHES) cell[OUTCOMES.indexOf(`player_${finish}`)] = at(ends, ENDS.indexOf(finish) * LANES);
  return Array.from({ length: dealers }, () => cell).flat();
}

function solveCells(grid: Grid, players: Players, dealers: Dealers, pile: Pile, onProgress?: OnProgress): Exact {
  const chances = new HandChances(players.graph, players.orders);
  chances.drawFrom([pile]);
  const width = grid.dealers.length * OUTCOMES.length;
  const rows = new Float64Array(grid.players.length * width);
  for (const player of grid.players.keys())
    rows.set(finishedRow(chances.computeEnds(player), grid.dealers.length), player * width);
  dealers.against(
    players.stoodOn.filter(({ index }) => chances.inOneOrder(index) !== 0),
    pile,
    ({ index }, outcomes) => addToRows(rows, players.orders, index, chances.inOneOrder(index), outcomes),
    onProgress,
  );
  return {
    outcomes: Array.from({ length: cellCount(grid) }, (_, cell) => [
      ...rows.subarray(cell * OUTCOMES.length, (cell + 1) * OUTCOMES.length),
    ]),
    dealerEnds: dealers.alone(pile),
  };
}

/**
 * Computes every outcome of every cell for one seat, with card removal and no sampling. It uses only the four basic
 * operations, in a fixed order, so every machine gets the same bits.
 * @param pile The pile to play from, if not the whole pack. It must hold enough cards for any game.
 * @throws {InputError} If the pile is carried over from round to round.
 */
export function solveGrid(grid: Grid, pile: Pile = freshPile(grid.rules), onProgress?: OnProgress): Exact {
  const players = buildPlayers(grid, playersGraph(grid));
  return solveCells(grid, players, Dealers.following(grid.dealers, grid.rules), pile, onProgress);
}

/**
 * Solves a grid unless that is slow. The budget is in states, so the choice is the same on every machine.
 * @returns What {@link solveGrid} gives, or `null` if it would be slow or the pile is carried over.
 */
export function solveWithinBudget(grid: Grid): Exact | null {
  const { rules } = grid;
  if (rules.carryPile) return null;
  const graphs = { player: playersGraph(grid), dealer: dealersGraph(grid.dealers, rules) };
  const counts = graphs.player.hands.length * grid.players.length + graphs.dealer.hands.length * grid.dealers.length;
  if (counts * STATES_PER_COUNT > BUDGET) return null;
  const players = buildPlayers(grid, graphs.player);
  const dealers = Dealers.following(grid.dealers, rules, graphs.dealer);
  const additions = sum(players.orders.map(({ stood }) => countReached(stood))) * grid.dealers.length;
  const states = counts * STATES_PER_COUNT + players.stoodOn.length * dealers.states + additions * STATES_PER_CELL;
  return states > BUDGET ? null : solveCells(grid, players, dealers, freshPile(rules));
}
