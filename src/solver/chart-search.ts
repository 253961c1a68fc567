// Perfect play may treat two hands of one score differently, and a chart cannot. Charts are therefore found by branch
// and bound: fix some scores, play all other hands perfectly, and no chart that agrees on those scores can do better.

import type { Action } from "../game/game.ts";
import { buildChart } from "../strategy/chart.ts";
import type { Chart } from "../strategy/strategy.ts";
import { type DecisionProblem, gainFor, isTie, type Playout, playOut, reachChances } from "./decision-problem.ts";
import { mayStand, scoreKey } from "./hand-graph.ts";
import { byHand } from "./policy.ts";
import type { OnProgress } from "./progress.ts";

/** Actions by {@link scoreKey}. */
export type Choices = ReadonlyMap<number, Action>;

/** For each action, how much the hands of one score that prefer it gain by it, weighted by their chances. */
export type Preference = Record<Action, number>;

/** Plays the fixed scores as fixed, and the rest perfectly. */
export function playUnder(problem: DecisionProblem, fixed: Choices): Playout {
  const { graph } = problem;
  const byScore = graph.scores.map((score) => {
    const action = fixed.get(scoreKey(score));
    return action ? Number(action === "stand") : Number.NaN;
  });
  return playOut(problem, byHand(graph, new Float64Array(byScore)));
}

/** Sums the preference of each score that is not fixed, over the hands that this play comes to, or over every hand. */
export function findPreferences(
  { problem, standChances, hitting }: Playout,
  fixed: Choices,
  everyHand = false,
): Map<number, Preference> {
  const { graph, standing } = problem;
  const shares = reachChances(problem, everyHand ? undefined : standChances);
  const open = graph.scores.map((score) =>
    mayStand(graph, score) && !fixed.has(scoreKey(score))
      ? { key: scoreKey(score), preference: { stand: 0, hit: 0 }, isMet: false }
      : undefined,
  );
  const preferences = new Map<number, Preference>();
  for (let hand = 0; hand < shares.length; hand++) {
    const share = shares[hand] ?? 0;
    const stand = standing[hand] ?? 0;
    const hit = hitting[hand] ?? 0;
    const score = open[graph.scoreOf[hand] ?? 0];
    if (!share || !score || isTie(stand, hit)) continue;
    if (!score.isMet) preferences.set(score.key, score.preference);
    score.isMet = true;
    if (gainFor(graph.side, stand - hit) > 0) score.preference.stand += share * Math.abs(stand - hit);
    else score.preference.hit += share * Math.abs(stand - hit);
  }
  return preferences;
}

const favoured = (preference: Preference): Action => (preference.stand > preference.hit ? "stand" : "hit");

/** A score to fix next, and the action to try first. */
export type Branch = readonly [score: number, first: Action];

/** Finds the score with the greatest loss, as `lossOf` measures it, if anything is lost at all. */
export function findCostliest(
  preferences: Map<number, Preference>,
  lossOf: (preference: Preference, score: number) => number,
): Branch | undefined {
  let branch: Branch | undefined;
  let most = 0;
  for (const [score, preference] of preferences) {
    const loss = lossOf(preference, score);
    if (loss > most) {
      branch = [score, favoured(preference)];
      most = loss;
    }
  }
  return branch;
}

/** Finds the score whose hands disagree most, if any do. */
export function findDispute(preferences: Map<number, Preference>): Branch | undefined {
  return findCostliest(preferences, ({ stand, hit }) => Math.min(stand, hit));
}

/** Lists the two ways to fix one more score. */
export function listBranches(fixed: Choices, [score, first]: Branch): Choices[] {
  const actions: Action[] = [first, first === "stand" ? "hit" : "stand"];
  return actions.map((action) => new Map(fixed).set(score, action));
}

/**
 * Adds the favoured action for every score that is not fixed. A score that the play never comes to still gets its
 * best action, for someone who has strayed from the chart.
 */
export function completeChoices(playout: Playout, fixed: Choices): Choices {
  const preferences = [...findPreferences(playout, fixed, true), ...findPreferences(playout, fixed)];
  return new Map([...preferences.map(([score, preference]) => [score, favoured(preference)] as const), ...fixed]);
}

export function chartWith(choices: Choices, label: string, { graph }: DecisionProblem): Chart {
  return buildChart(label, graph.side, graph.rules, (score) => choices.get(scoreKey(score)) ?? "hit");
}

/** Finds a chart that no other beats in this problem. Few scores are ever in dispute, so the search is short. */
export function bestChart(problem: DecisionProblem, onProgress?: OnProgress): Chart {
  let best: { gain: number; choices: Choices } = { gain: Number.NEGATIVE_INFINITY, choices: new Map() };
  /** Searches one branch. `from` and `width` say which share of the whole search the branch stands for. */
  const search = (fixed: Choices, from: number, width: number): void => {
    onProgress?.(from);
    const playout = playUnder(problem, fixed);
    const gain = gainFor(problem.graph.side, playout.worth);
    if (gain <= best.gain) return;
    const dispute = findDispute(findPreferences(playout, fixed));
    if (!dispute) {
      best = { gain, choices: completeChoices(playout, fixed) };
      return;
    }
    for (const [half, branch] of listBranches(fixed, dispute).entries()) {
      search(branch, from + (half * width) / 2, width / 2);
    }
  };
  search(new Map(), 0, 1);
  return chartWith(best.choices, "best", problem);
}
