import type { OpenHand } from "../game/open-hands.ts";
import { OUTCOMES } from "../game/outcome.ts";
import type { Rules } from "../game/rules.ts";
import { at } from "../support/at.ts";
import { sum } from "../support/numbers.ts";
import type { Dealers } from "./dealers.ts";
import type { DecisionProblem } from "./decision-problem.ts";
import { allHands, mayStand } from "./hand-graph.ts";
import { dot } from "./lanes.ts";
import { type ByEnd, endWorths, evenMoney, type Pays } from "./payouts.ts";
import { type Pile, without } from "./pile.ts";
import type { OnProgress } from "./progress.ts";

/** The ways in which a card wins at once. */
const WINS = ["natural", "player_21", "player_five_cards"] as const;

/** Gives the place in {@link WINS} of the win that one more card makes of a hand, or −1 if it makes none. */
function findWin({ finishes, cards }: OpenHand, kind: number): number {
  if (finishes[kind] === "21") return WINS.indexOf(cards === 1 ? "natural" : "player_21");
  return finishes[kind] === "five_cards" ? WINS.indexOf("player_five_cards") : -1;
}

/** A search asks about one pile many times. */
const cache = new WeakMap<Pile, DecisionProblem>();

/**
 * Builds the part of the player's problem that needs no dealer: all but the worths of standing, which are left at 0.
 * The player draws first, so the next card depends only on the pile and the hand.
 */
export function drawingFrom(pile: Pile, rules: Rules, worths: ByEnd = endWorths(evenMoney(rules))): DecisionProblem {
  const graph = allHands("player", rules);
  const { hands, firstDraw, drawKind, drawTo } = graph;
  const wins = WINS.map((win) => worths[win]);
  const known = cache.get(pile);
  if (known?.graph === graph)
    return { ...known, standing: new Float64Array(hands.length), hits: { ...known.hits, wins } };
  const size = sum(pile);
  const drawChance = (hand: OpenHand, kind: number): number => {
    const left = (pile[kind] ?? 0) - (hand.held[kind] ?? 0);
    return left > 0 && hand.cards < size ? left / (size - hand.cards) : 0;
  };
  // A hand's cards that may still win, kind by kind. A bust is worth 0 whatever the payouts, so it is left out.
  const drawChances = new Float64Array(drawTo.length);
  const first = [0];
  const chances: number[] = [];
  const leadsTo: number[] = [];
  for (const hand of hands) {
    let draw = firstDraw[hand.index] ?? 0;
    for (let kind = 0; kind < pile.length; kind++) {
      const isDraw = draw < (firstDraw[hand.index + 1] ?? 0) && drawKind[draw] === kind;
      const win = findWin(hand, kind);
      if (!isDraw && win < 0) continue;
      chances.push(drawChance(hand, kind));
      leadsTo.push(isDraw ? (drawTo[draw] ?? 0) : hands.length + win);
      if (isDraw) drawChances[draw++] = drawChance(hand, kind);
    }
    first.push(chances.length);
  }
  const problem: DecisionProblem = {
    graph,
    share: 1,
    worthBefore: 0,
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
      wins,
    },
  };
  cache.set(pile, problem);
  return problem;
}

/**
 * Builds the player's problem against one dealer.
 * @param pile The pile before the player's first card. It must hold enough cards for any game.
 * @param matters Picks the hands on which standing is to be worked out, if not all are needed.
 */
export function playerProblem(
  dealer: Dealers,
  pile: Pile,
  onProgress?: OnProgress,
  matters: (hand: OpenHand) => boolean = () => true,
  pays: Pays = evenMoney(dealer.graph.rules),
): DecisionProblem {
  const worths = endWorths(pays);
  const problem = drawingFrom(pile, dealer.graph.rules, worths);
  const { graph, standing } = problem;
  const canCome = (hand: OpenHand): boolean => hand.held.every((count, kind) => count <= at(pile, kind));
  const hands = graph.hands.filter((hand) => mayStand(graph, hand) && canCome(hand) && matters(hand));
  // Hands that look alike to the dealer are quickest to play side by side.
  hands.sort((a, b) => a.total - b.total || a.cards - b.cards);
  const byOutcome = Float64Array.from(OUTCOMES, (outcome) => worths[outcome]);
  const take = (hand: OpenHand, outcomes: Float64Array): void => {
    const extraLoss = worths.bank_natural === 0 ? 0 : worths.bank_natural * dealer.naturalChance(hand, pile);
    standing[hand.index] = dot(byOutcome, outcomes) + extraLoss;
  };
  dealer.against(hands, pile, take, onProgress);
  return problem;
}
