import { showdown } from "../game/outcome.ts";
import type { Rules } from "../game/rules.ts";
import { at } from "../support/at.ts";
import { memoizeWeakly } from "../support/memoize.ts";
import { sum } from "../support/numbers.ts";
import type { DecisionProblem } from "./decision-problem.ts";
import { ENDS, FINISHES, HandChances } from "./hand-chances.ts";
import { allHands, type HandGraph } from "./hand-graph.ts";
import { addScaled, inLanes, LANES } from "./lanes.ts";
import { countOrders } from "./orders.ts";
import { type ByEnd, endWorths, evenMoney, naturalChances, type Pays } from "./payouts.ts";
import { type Pile, without } from "./pile.ts";
import { listObservations, observe, type Policy, type Sight } from "./policy.ts";
import type { OnProgress } from "./progress.ts";

/** For each of the dealer's hands in one order, the share of all games in which it follows a hand that stood. */
interface Games {
  readonly all: Float64Array;
  /** Those in which the next card would bust it. */
  readonly busts: Float64Array;
  /** All of them, each weighted by the worth of the showdown if the dealer stands. */
  readonly showdowns: Float64Array;
  /** Those in which the next card would make a natural, weighted by its worth. */
  readonly naturals: Float64Array;
}

function buildProblem(
  graph: HandGraph,
  { all, busts, showdowns, naturals }: Games,
  worthBefore: number,
): DecisionProblem {
  const { firstDraw, drawTo } = graph;
  const drawChances = new Float64Array(drawTo.length);
  const bustChances = new Float64Array(all.length);
  const outright = new Float64Array(all.length);
  const standing = new Float64Array(all.length);
  for (let hand = 0; hand < all.length; hand++) {
    const games = all[hand] ?? 0;
    if (games === 0) continue;
    bustChances[hand] = (busts[hand] ?? 0) / games;
    // Whatever the payouts, the dealer's bust is worth 1, and the dealer's wins 0 but for a natural.
    outright[hand] = ((busts[hand] ?? 0) + (naturals[hand] ?? 0)) / games;
    standing[hand] = (showdowns[hand] ?? 0) / games;
    for (let draw = firstDraw[hand] ?? 0; draw < (firstDraw[hand + 1] ?? 0); draw++) {
      drawChances[draw] = (all[drawTo[draw] ?? 0] ?? 0) / games;
    }
  }
  return {
    graph,
    share: at(all, 0),
    worthBefore,
    standing,
    drawChances,
    bustChance: ({ index }) => at(bustChances, index),
    hits: { outright, firstCard: firstDraw, chances: drawChances, leadsTo: drawTo, wins: [] },
  };
}

function addAt(hands: Int32Array, sums: Float64Array, figures: Float64Array, scale: number): void {
  for (const hand of hands) sums[hand] = (sums[hand] ?? 0) + scale * (figures[hand] ?? 0);
}

/** Plays the player's turn. Gives the share of games in which it stands, by hand, and the worth of the other games. */
function playTurn(player: Policy, graph: HandGraph, pile: Pile, worths: ByEnd): { stood: Float64Array; won: number } {
  const orders = countOrders(graph, player.standChances(graph, 0));
  const chances = new HandChances(graph, [orders]);
  chances.drawFrom([pile]);
  const ends = chances.computeEnds(0);
  const finishes = FINISHES.map((finish) => worths[`player_${finish}`] * at(ends, ENDS.indexOf(finish) * LANES));
  // No player may stand on one card, so all have the same chance of a natural.
  const natural = sum(naturalChances(graph, pile).map(({ chance }) => chance));
  return {
    stood: orders.stood.map((count, hand) => count * chances.inOneOrder(hand)),
    won: sum(finishes) + (worths.natural - worths.player_21) * natural,
  };
}

const getChances = memoizeWeakly((graph: HandGraph) => new HandChances(graph));

/**
 * Builds the dealer's problems against one player. The dealer does not see the player's cards, so weighs every hand on
 * which that player would have stood. Each such hand has taken other cards out of the pile, so the dealer's own cards
 * tell a little about the player's hand, and that hand about the next card.
 * @param pile The pile before the player's first card. It must hold enough cards for any game.
 * @returns A problem for each of the sight's {@link listObservations}. Their worths add up to the game's.
 */
export function dealerProblems(
  player: Policy,
  sight: Sight,
  rules: Rules,
  pile: Pile,
  onProgress?: OnProgress,
  pays: Pays = evenMoney(rules),
): DecisionProblem[] {
  const worths = endWorths(pays);
  const players = allHands("player", rules);
  const graph = allHands("dealer", rules);
  const chances = getChances(graph);
  const byHand = (): Float64Array => new Float64Array(graph.hands.length);
  const { stood, won } = playTurn(player, players, pile, worths);
  const stands = players.hands.filter(({ index }) => at(stood, index) > 0);
  let done = 0;
  return listObservations(sight).map((seen) => {
    const games = { all: byHand(), busts: byHand(), showdowns: byHand(), naturals: byHand() };
    const inView = stands.filter((hand) => observe(hand, sight) === seen);
    for (const total of new Set(inView.map((hand) => hand.total))) {
      const held = byHand();
      for (const batch of inLanes(inView.filter((hand) => hand.total === total))) {
        onProgress?.(done / stands.length);
        done += batch.length;
        const shares = batch.map(({ index }) => at(stood, index));
        chances.drawFrom(batch.map((hand) => without(pile, hand.held)));
        chances.addTo(held, games.busts, shares);
      }
      addScaled(games.all, held, 1);
      graph.byTotal.forEach((hands, dealerTotal) => {
        const worth = worths[showdown(total, dealerTotal)];
        if (worth > 0) addAt(hands, games.showdowns, held, worth);
      });
    }
    for (const { index, held } of worths.bank_natural === 0 ? [] : inView) {
      for (const { hand, chance } of naturalChances(graph, without(pile, held))) {
        games.naturals[hand] = at(games.naturals, hand) + worths.bank_natural * at(stood, index) * chance;
      }
    }
    return buildProblem(graph, games, seen === 0 ? won : 0);
  });
}
