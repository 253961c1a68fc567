// The best strategy chart against the dealer of a run's verdict. No file stores it: it follows from the rules and that dealer.

import type { Rules } from "../game/rules.ts";
import type { Run } from "../record/run.ts";
import { bestChart } from "../solver/chart-search.ts";
import { Dealers, dealersGraph } from "../solver/dealers.ts";
import { playBy } from "../solver/decision-problem.ts";
import { allHands } from "../solver/hand-graph.ts";
import { freshPile } from "../solver/pile.ts";
import { playerProblem } from "../solver/player-problem.ts";
import { strategyPolicy } from "../solver/policy.ts";
import type { Chart, Strategy } from "../strategy/strategy.ts";
import { at } from "../support/at.ts";
import { analyseRun, playersChoice } from "./analysis/analysis.ts";

/** The rules and the dealer that a chart is to be found for. */
export interface ChartQuestion {
  readonly rules: Rules;
  readonly dealer: Strategy;
}

/** The chart that `advise` gives, with its exact win rate for a lone player. */
export interface BestChart {
  readonly chart: Chart;
  readonly winRate: number;
  readonly dealer: Strategy;
}

/**
 * Rules are quick to solve if the player's hands times the dealer's are no more than this. The default rules have about a
 * million such pairs. A count, unlike a clock, gives every machine the same page.
 */
const MOST_PAIRS_OF_HANDS = 20_000_000;

/** Gives what to find a chart for, or `null` if the run has no verdict yet or carries its pile. */
export function chartQuestion(run: Run): ChartQuestion | null {
  const choice = playersChoice(analyseRun(run));
  if (!choice || run.rules.carryPile) return null;
  return { rules: run.rules, dealer: at(run.dealers, choice.against) };
}

/** Finds the best chart, or gives `null` under rules that are slow to solve. */
export function findBestChart({ rules, dealer }: ChartQuestion): BestChart | null {
  const graph = dealersGraph([dealer], rules);
  if (allHands("player", rules).hands.length * graph.hands.length > MOST_PAIRS_OF_HANDS) return null;
  const problem = playerProblem(Dealers.following([dealer], rules, graph), freshPile(rules));
  const chart = bestChart(problem);
  return { chart, dealer, winRate: playBy(problem, strategyPolicy(chart)).worth };
}
