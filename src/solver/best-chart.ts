import type { Chart } from "../strategy/strategy.ts";
import { branchesOf, type Choices, chartWith, choicesIn, disputeIn, playUnder, stakesIn } from "./chart-search.ts";
import { type DecisionProblem, gainFor } from "./outlook.ts";
import type { OnProgress } from "./progress.ts";

/** A chart that no other beats with this outlook. Few scores are ever in dispute, so the search is short. */
export function bestChart(outlook: DecisionProblem, onProgress?: OnProgress): Chart {
  let best: { gain: number; choices: Choices } = { gain: Number.NEGATIVE_INFINITY, choices: new Map() };
  /** `from` and `width` say which share of the whole search this branch stands for. */
  const search = (settled: Choices, from: number, width: number): void => {
    onProgress?.(from);
    const playout = playUnder(outlook, settled);
    const gain = gainFor(outlook.graph.side, playout.winRate);
    if (gain <= best.gain) return;
    const dispute = disputeIn(stakesIn(playout, settled));
    if (!dispute) best = { gain, choices: choicesIn(playout, settled) };
    else
      for (const [half, branch] of branchesOf(settled, dispute).entries())
        search(branch, from + (half * width) / 2, width / 2);
  };
  search(new Map(), 0, 1);
  return chartWith(best.choices, "best", outlook);
}
