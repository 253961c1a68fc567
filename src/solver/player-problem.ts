import type { OpenHand } from "../game/open-hands.ts";
import { playerWins, winsAmong } from "../game/outcome.ts";
import type { Rules } from "../game/rules.ts";
import type { Finish } from "../game/score.ts";
import { at } from "../support/at.ts";
import { sum } from "../support/numbers.ts";
import type { Dealers } from "./dealers.ts";
import type { DecisionProblem } from "./decision-problem.ts";
import { FINISHES } from "./hand-chances.ts";
import { allHands, mayStand } from "./hand-graph.ts";
import { type Pile, without } from "./pile.ts";
import type { OnProgress } from "./progress.ts";

/** A search asks about one pile many times. */
const cache = new WeakMap<Pile, DecisionProblem>();

/**
 * Builds the part of the player's problem that needs no dealer: all but the worths of standing, which are left at 0.
 * The player draws first, so the next card depends only on the pile and the hand.
 */
export function drawingFrom(pile: Pile, rules: Rules): DecisionProblem {
  const graph = allHands("player", rules);
  const { hands, firstDraw, drawKind, drawTo } = graph;
  const known = cache.get(pile);
  if (known?.graph === graph) return { ...known, standing: new Float64Array(hands.length) };
  const size = sum(pile);
  const winning = new Set<Finish | undefined>(FINISHES.filter((finish) => playerWins(`player_${finish}`, rules)));
  const drawChance = (hand: OpenHand, kind: number): number => {
    const left = (pile[kind] ?? 0) - (hand.held[kind] ?? 0);
    return left > 0 && hand.cards < size ? left / (size - hand.cards) : 0;
  };
  // A hand's cards that may still win, kind by kind.
  const drawChances = new Float64Array(drawTo.length);
  const first = [0];
  const chances: number[] = [];
  const leadsTo: number[] = [];
  for (const hand of hands) {
    let draw = firstDraw[hand.index] ?? 0;
    for (let kind = 0; kind < pile.length; kind++) {
      const isDraw = draw < (firstDraw[hand.index + 1] ?? 0) && drawKind[draw] === kind;
      if (!isDraw && !winning.has(hand.finishes[kind])) continue;
      chances.push(drawChance(hand, kind));
      leadsTo.push(isDraw ? (drawTo[draw] ?? 0) : hands.length);
      if (isDraw) drawChances[draw++] = drawChance(hand, kind);
    }
    first.push(chances.length);
  }
  const problem: DecisionProblem = {
    graph,
    share: 1,
    wonBefore: 0,
    standing: new Float64Array(hands.length),
    drawChances,
    bustChance(hand) {
      const left = without(pile, hand.held);
      return sum(left.filter((_, kind) => hand.finishes[kind] === "bust")) / sum(left);
    },
    hits: {
      outright: new Float64Array(hands.length),
      firstCard: new Int32Array(first),
      chances: new Float64Array(chances),
      leadsTo: new Int32Array(leadsTo),
    },
  };
  cache.set(pile, problem);
  return problem;
}

/**
 * Builds the player's problem against one dealer.
 * @param pile The pile before the player's first card. It must hold enough cards for any game.
 * @param from How many cards of each kind the player holds already. Hands without them are not worked out.
 */
export function playerProblem(
  dealer: Dealers,
  pile: Pile,
  onProgress?: OnProgress,
  from: readonly number[] = [],
): DecisionProblem {
  const problem = drawingFrom(pile, dealer.graph.rules);
  const { graph, standing } = problem;
  const canCome = (hand: OpenHand): boolean =>
    hand.held.every((count, kind) => count <= at(pile, kind) && count >= (from[kind] ?? 0));
  const hands = graph.hands.filter((hand) => mayStand(graph, hand) && canCome(hand));
  // Hands that look alike to the dealer are quickest to play side by side.
  hands.sort((a, b) => a.total - b.total || a.cards - b.cards);
  const take = (hand: OpenHand, outcomes: Float64Array): void => {
    standing[hand.index] = winsAmong(outcomes, graph.rules);
  };
  dealer.against(hands, pile, take, onProgress);
  return problem;
}
