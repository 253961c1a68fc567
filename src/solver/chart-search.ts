// Perfect play may treat two hands of one score differently, and a chart cannot. Charts are therefore found by branch
// and bound: settle some scores, play all other hands perfectly, and no chart that agrees on those scores can do better.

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
export type Stakes = Record<Action, number>;

/** Plays the settled scores as settled, and the rest perfectly. */
export function playUnder(problem: DecisionProblem, settled: Choices): Playout {
  const { graph } = problem;
  const byScore = graph.scores.map((score) => {
    const action = settled.get(scoreKey(score));
    return action ? Number(action === "stand") : Number.NaN;
  });
  return playOut(problem, byHand(graph, new Float64Array(byScore)));
}

/** The stakes of each score that is not settled, among the hands that this play comes to, or else among all. */
export function stakesIn(
  { problem, standChances, hitting }: Playout,
  settled: Choices,
  everyHand = false,
): Map<number, Stakes> {
  const { graph, standing } = problem;
  const shares = reachChances(problem, everyHand ? undefined : standChances);
  const open = graph.scores.map((score) =>
    mayStand(graph, score) && !settled.has(scoreKey(score))
      ? { key: scoreKey(score), stake: { stand: 0, hit: 0 }, isMet: false }
      : undefined,
  );
  const stakes = new Map<number, Stakes>();
  for (let hand = 0; hand < shares.length; hand++) {
    const share = shares[hand] ?? 0;
    const stand = standing[hand] ?? 0;
    const hit = hitting[hand] ?? 0;
    const score = open[graph.scoreOf[hand] ?? 0];
    if (!share || !score || isTie(stand, hit)) continue;
    if (!score.isMet) stakes.set(score.key, score.stake);
    score.isMet = true;
    if (gainFor(graph.side, stand - hit) > 0) score.stake.stand += share * Math.abs(stand - hit);
    else score.stake.hit += share * Math.abs(stand - hit);
  }
  return stakes;
}

const favoured = (stake: Stakes): Action => (stake.stand > stake.hit ? "stand" : "hit");

/** A score to settle next, and the action to try first. */
export type Branch = readonly [score: number, first: Action];

/** The score on which most is lost by the action that `lossOf` speaks for, if anything is lost at all. */
export function costliest(
  stakes: Map<number, Stakes>,
  lossOf: (stake: Stakes, score: number) => number,
): Branch | undefined {
  let [branch, most]: [Branch | undefined, number] = [undefined, 0];
  for (const [score, stake] of stakes) {
    const loss = lossOf(stake, score);
    if (loss > most) [branch, most] = [[score, favoured(stake)], loss];
  }
  return branch;
}

/** The score whose hands disagree most, if any do. */
export function disputeIn(stakes: Map<number, Stakes>): Branch | undefined {
  return costliest(stakes, ({ stand, hit }) => Math.min(stand, hit));
}

/** The two ways to settle one more score. */
export function listBranches(settled: Choices, [score, first]: Branch): Choices[] {
  const actions: Action[] = [first, first === "stand" ? "hit" : "stand"];
  return actions.map((action) => new Map(settled).set(score, action));
}

/**
 * The settled actions, and the favoured one on every other score. A score that the play never comes to still gets its
 * best action, for someone who has strayed from the chart.
 */
export function choicesIn(playout: Playout, settled: Choices): Choices {
  const stakes = [...stakesIn(playout, settled, true), ...stakesIn(playout, settled)];
  return new Map([...stakes.map(([score, stake]) => [score, favoured(stake)] as const), ...settled]);
}

export function chartWith(choices: Choices, label: string, { graph }: DecisionProblem): Chart {
  return buildChart(label, graph.side, graph.rules, (score) => choices.get(scoreKey(score)) ?? "hit");
}

/** A chart that no other beats with this problem. Few scores are ever in dispute, so the search is short. */
export function bestChart(problem: DecisionProblem, onProgress?: OnProgress): Chart {
  let best: { gain: number; choices: Choices } = { gain: Number.NEGATIVE_INFINITY, choices: new Map() };
  /** `from` and `width` say which share of the whole search this branch stands for. */
  const search = (settled: Choices, from: number, width: number): void => {
    onProgress?.(from);
    const playout = playUnder(problem, settled);
    const gain = gainFor(problem.graph.side, playout.winRate);
    if (gain <= best.gain) return;
    const dispute = disputeIn(stakesIn(playout, settled));
    if (!dispute) best = { gain, choices: choicesIn(playout, settled) };
    else
      for (const [half, branch] of listBranches(settled, dispute).entries())
        search(branch, from + (half * width) / 2, width / 2);
  };
  search(new Map(), 0, 1);
  return chartWith(best.choices, "best", problem);
}
