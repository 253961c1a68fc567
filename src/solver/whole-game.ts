import type { Rank } from "../game/card.ts";
import { getFacts } from "../game/facts.ts";
import type { Rules, Side } from "../game/rules.ts";
import type { Score } from "../game/score.ts";
import { at } from "../support/at.ts";
import { buildProblems, type Terms } from "./best-reply.ts";
import { type DecisionProblem, reachChances } from "./decision-problem.ts";
import { type Bounds, type Equilibrium, solveEquilibrium } from "./equilibrium.ts";
import { allHands, mayStand } from "./hand-graph.ts";
import { countOrders } from "./orders.ts";
import { freshPile } from "./pile.ts";
import { drawingFrom } from "./player-problem.ts";
import { observe, type Policy, SIGHTS, type Sight } from "./policy.ts";
import { type SafeChart, safestChart } from "./safest-chart.ts";

/** A set of cards on which a side comes to choose, and what it does there in the equilibrium. */
export interface EquilibriumChoice extends Score {
  readonly side: Side;
  /** The player's number of cards or total, for a dealer who sees that. */
  readonly seen: number | null;
  /** The cards held. Of ranks of equal value, the first stands for all. */
  readonly ranks: readonly Rank[];
  readonly standChance: number;
  /** The share of all games in which it comes up. It is 0 where the player would have to stray from the equilibrium. */
  readonly share: number;
}

export interface RowBounds extends Bounds {
  /** Whether the search was stopped before it had ended. */
  readonly wasStopped?: boolean;
}

const UNSOLVED: RowBounds = { lower: 0, upper: 1, wasStopped: true };

/** Lists what else the dealer might see, but for `nothing`, which is always solved for the dealer's chart. */
export const otherSights = (asked: Sight): Sight[] => SIGHTS.filter((sight) => sight !== asked && sight !== "nothing");

/** Solves the game until a time on `Date`'s clock, and gives the bounds of its value as far as they have come. */
export function solveUntil(rules: Rules, dealerSees: Sight, deadline: number): RowBounds {
  let stopped: RowBounds | undefined;
  try {
    const { lower, upper } = solveEquilibrium({ rules, pile: freshPile(rules), dealerSees }, (bounds) => {
      if (Date.now() < deadline) return;
      stopped = { ...bounds, wasStopped: true };
      throw new RangeError("The time is up.");
    });
    return { lower, upper };
  } catch (error) {
    if (stopped) return stopped;
    throw error;
  }
}

/** All that is found of a game. */
export interface WholeGame {
  readonly rules: Rules;
  readonly dealerSees: Sight;
  /** The bounds of the value, for each thing that the dealer might see. */
  readonly bounds: Readonly<Record<Sight, RowBounds>>;
  readonly charts: Readonly<Record<Side, SafeChart>>;
  readonly choices: readonly EquilibriumChoice[];
}

/** How far the work has come. */
export interface GameProgress {
  /** Roughly what share of the work is done, from 0 to 1. */
  readonly share: number;
  /** What is being looked for: the equilibrium when the dealer sees something, or a side's chart. */
  readonly task: Sight | Side;
  /** The bounds so far: of that equilibrium, or else of the one that was asked for. */
  readonly bounds: Bounds;
}

/** Estimates how far a search has come. Bounds meet at about ten digits, and each digit takes about as long. */
const doneShare = ({ lower, upper }: Bounds): number => Math.min(-Math.log10(Math.max(upper - lower, 1e-10)) / 10, 1);

function listChoices(problem: DecisionProblem, policy: Policy, seen: number | null): EquilibriumChoice[] {
  const { graph } = problem;
  const { kinds } = getFacts(graph.rules);
  const standChances = policy.standChances(graph, seen ?? 0);
  const { stood, drawn } = countOrders(graph, standChances);
  const shares = reachChances(problem, standChances);
  return graph.hands
    .filter((hand) => mayStand(graph, hand) && at(stood, hand.index) + at(drawn, hand.index) > 0)
    .map(({ total, soft, cards, held, index }) => ({
      side: graph.side,
      seen,
      ranks: kinds.flatMap(({ ranks }, kind) => Array<Rank>(at(held, kind)).fill(at(ranks, 0))),
      total,
      soft,
      cards,
      standChance: at(standChances, index),
      share: at(shares, index),
    }));
}

/** Lists both sides' choices. The dealer has some for all that could be seen, since the proof covers every player. */
function allChoices({ player, dealer }: Equilibrium, terms: Terms, tick?: () => void): EquilibriumChoice[] {
  const { rules, pile, dealerSees } = terms;
  const graph = allHands("player", rules);
  const views = new Set(graph.hands.filter((hand) => mayStand(graph, hand)).map((hand) => observe(hand, dealerSees)));
  const dealers = buildProblems("dealer", player, terms, tick).flatMap((problem, seen) => {
    if (!views.has(seen)) return [];
    return listChoices(problem, dealer, dealerSees === "nothing" ? null : seen);
  });
  return [...listChoices(drawingFrom(pile, rules), player, null), ...dealers];
}

/**
 * Solves the game for one seat and a fresh pile, and finds a chart for each side.
 * @param onProgress Is called many times a second.
 * @param skipped Some of the {@link otherSights}, which the caller solves elsewhere or not at all.
 * @throws {InputError} If the pile is carried over.
 */
export function solveWholeGame(
  rules: Rules,
  dealerSees: Sight,
  onProgress?: (progress: GameProgress) => void,
  skipped: readonly Sight[] = [],
): WholeGame {
  const terms = { rules, pile: freshPile(rules), dealerSees };
  let done = 0;
  const report = (task: GameProgress["task"], share: number, { lower, upper }: Bounds): void =>
    onProgress?.({ share: (done + share) / (SIGHTS.length - skipped.length + 2), task, bounds: { lower, upper } });
  const solved = (sight: Sight): Equilibrium => {
    const found = solveEquilibrium({ ...terms, dealerSees: sight }, (bounds) =>
      report(sight, doneShare(bounds), bounds),
    );
    done++;
    return found;
  };
  const asked = solved(dealerSees);
  const blind = dealerSees === "nothing" ? asked : solved("nothing");
  const under = (sight: Sight): RowBounds => {
    if (sight === dealerSees) return asked;
    return skipped.includes(sight) ? UNSOLVED : solved(sight);
  };
  const bounds = { nothing: blind, count: under("count"), total: under("total") };
  const chartFor = (side: Side, opponent: Policy): SafeChart => {
    const found = safestChart(side, opponent, terms, (share) => report(side, share, asked));
    done++;
    return found;
  };
  const charts = { player: chartFor("player", asked.dealer), dealer: chartFor("dealer", blind.player) };
  return { rules, dealerSees, bounds, charts, choices: allChoices(asked, terms, () => report("dealer", 0, asked)) };
}
