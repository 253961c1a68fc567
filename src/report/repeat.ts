import type { Run } from "../analysis/run.ts";
import type { Grid } from "../game/grid.ts";
import { ruleFlags } from "../game/house-rules.ts";
import type { Strategy } from "../game/strategy.ts";
import { roughly } from "./figures.ts";

/**
 * @param chart A chart.
 * @returns The name of the file that commands give for it.
 */
export function chartFileName(chart: Strategy): string {
  return `${chart.label}.csv`;
}

/**
 * @param strategies Some strategies.
 * @returns The list that asks for them, such as `8,12-18,mine.csv`.
 */
export function strategyList(strategies: readonly Strategy[]): string {
  const runsOn = (index: number): boolean => {
    const [before, after] = [strategies[index - 1], strategies[index]];
    return before?.kind === "threshold" && after?.kind === "threshold" && after.threshold === before.threshold + 1;
  };
  const parts = strategies.map((strategy, index) => {
    if (runsOn(index)) return runsOn(index + 1) ? "" : `-${strategy.label}`;
    return `,${strategy.kind === "chart" ? chartFileName(strategy) : strategy.label}`;
  });
  return parts.join("").slice(1);
}

/**
 * @param grid A grid.
 * @returns The arguments that ask for its strategies and rules.
 */
export function gridArguments({ players, dealers, rules }: Grid): string[] {
  return ["--player", strategyList(players), "--dealer", strategyList(dealers), ...ruleFlags(rules)];
}

/**
 * @param run A run.
 * @returns The arguments with which its command gives the same figures again.
 */
export function repeatArguments(run: Run): string[] {
  if (run.command === "solve") return gridArguments(run);
  const isRound = Number(run.games.toPrecision(3)) === run.games && run.games < 1e12;
  return [
    ...gridArguments(run),
    ...(run.seats > 1 ? ["--seats", String(run.seats)] : []),
    ...["--games", isRound ? roughly(run.games, "short") : String(run.games), "--seed", String(run.seed)],
    ...(run.shard ? ["--shard", `${run.shard.index}/${run.shard.count}`] : []),
  ];
}
