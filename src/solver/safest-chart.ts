// A chart's guarantee is its win rate against the best reply to it, which is slow to find. So the search keeps the
// opponents that it has met: no chart is sure of more than it gets against the hardest of them.

import type { Side } from "../game/rules.ts";
import type { Chart } from "../strategy/strategy.ts";
import { at } from "../support/at.ts";
import { buildProblems, replyTo, type Terms } from "./best-reply.ts";
import {
  type Branch,
  type Choices,
  chartWith,
  completeChoices,
  findCostliest,
  findDispute,
  findPreferences,
  listBranches,
  playUnder,
} from "./chart-search.ts";
import { type DecisionProblem, gainFor, type Playout, playBy } from "./decision-problem.ts";
import { type Policy, strategyPolicy } from "./policy.ts";
import type { OnProgress } from "./progress.ts";

/** A chart, and the player's win rate when it meets the best reply to it. */
export interface SafeChart {
  readonly chart: Chart;
  readonly guarantee: number;
}

/** A gain that is not worth a search. */
const TOLERANCE = 1e-9;

/** The search ends after so many best replies or so many playouts, so it finds the same chart on every machine. */
const MAX_REPLIES = 20;
const MAX_PLAYOUTS = 3000;

class ChartSearch {
  best: SafeChart | undefined;
  readonly #side: Side;
  readonly #terms: Terms;
  readonly #tick: () => void;
  /** The problem against each opponent so far, the latest first. */
  readonly #problems: DecisionProblem[] = [];
  #replies = 0;
  #playouts = 0;

  constructor(side: Side, terms: Terms, onProgress?: OnProgress) {
    this.#side = side;
    this.#terms = terms;
    this.#tick = () => onProgress?.(Math.min(this.#spent, 1));
  }

  get #spent(): number {
    return Math.max(this.#replies / MAX_REPLIES, this.#playouts / MAX_PLAYOUTS);
  }

  meet(opponent: Policy): DecisionProblem {
    const problem = at(buildProblems(this.#side, opponent, { ...this.#terms, dealerSees: "nothing" }, this.#tick), 0);
    this.#problems.unshift(problem);
    return problem;
  }

  search(fixed: Choices): void {
    if (this.best && this.#spent >= 1) return;
    const bound = this.#playWorst((problem) => playUnder(problem, fixed));
    if (!this.#beatsBest(bound.worth)) return;
    const branch = findDispute(findPreferences(bound, fixed)) ?? this.#tryOut(completeChoices(bound, fixed), fixed);
    for (const further of branch ? listBranches(fixed, branch) : []) this.search(further);
  }

  #beatsBest(winRate: number): boolean {
    return !this.best || gainFor(this.#side, winRate - this.best.guarantee) > TOLERANCE;
  }

  /** Plays against each opponent, and gives the worst result, or the first that rules out a better chart. */
  #playWorst(play: (problem: DecisionProblem) => Playout): Playout {
    const playouts: Playout[] = [];
    for (const problem of this.#problems) {
      this.#tick();
      this.#playouts++;
      const playout = play(problem);
      if (!this.#beatsBest(playout.worth)) return playout;
      playouts.push(playout);
    }
    return playouts.reduce((worst, next) => (gainFor(this.#side, next.worth - worst.worth) < 0 ? next : worst));
  }

  /** Keeps a chart if it is the best so far, and gives the score on which its hardest opponent most calls for a change. */
  #tryOut(choices: Choices, fixed: Choices): Branch | undefined {
    const chart = chartWith(choices, `${this.#side}-chart`, at(this.#problems, 0));
    const policy = strategyPolicy(chart);
    let { problem, worth: winRate } = this.#playWorst((known) => playBy(known, policy));
    if (this.#beatsBest(winRate)) {
      this.#replies++;
      const reply = replyTo(this.#side, policy, this.#terms, this.#tick);
      if (this.#beatsBest(reply.winRate)) this.best = { chart, guarantee: reply.winRate };
      if (gainFor(this.#side, winRate - reply.winRate) > TOLERANCE) problem = this.meet(reply.policy);
    }
    const preferences = findPreferences(playUnder(problem, fixed), fixed);
    return findCostliest(
      preferences,
      (preference, score) => preference[choices.get(score) === "stand" ? "hit" : "stand"],
    );
  }
}

/**
 * Searches for the chart with the best guarantee. A dealer's chart makes no use of what the dealer sees.
 * @param opponent The first opponent to meet. The other side's play in the equilibrium is the best start.
 */
export function safestChart(side: Side, opponent: Policy, terms: Terms, onProgress?: OnProgress): SafeChart {
  const search = new ChartSearch(side, terms, onProgress);
  search.meet(opponent);
  search.search(new Map());
  if (!search.best) throw new Error("the search for a chart tried none");
  return search.best;
}
