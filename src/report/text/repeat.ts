import { chartSheet } from "../../notation/chart/write-chart.ts";
import { csvText } from "../../notation/csv.ts";
import { ruleFlags } from "../../notation/house-rules.ts";
import type { Run } from "../../record/run.ts";
import type { Grid } from "../../strategy/grid.ts";
import type { Player } from "../../strategy/line-up.ts";
import { spelt, strategiesIn } from "../../strategy/line-up.ts";
import type { Chart, Strategy } from "../../strategy/strategy.ts";
import type { Files } from "../../support/files.ts";
import { roughly } from "./figures.ts";

/**
 * The file from which a chart gets its label back. A comma would split a list, and a dealer's chart that only shares
 * its label with a player's goes in a folder.
 */
function fileNameOf({ players }: Grid<Player>, chart: Chart): string {
  const name = `${chart.label.replace(/\.csv$/, "").replaceAll(",", "_")}.csv`;
  const namesake = strategiesIn(players).find(({ label }) => label === chart.label);
  return namesake && JSON.stringify(namesake) !== JSON.stringify(chart) ? `dealer/${name}` : name;
}

function argumentOf(grid: Grid<Player>, strategy: Strategy): string {
  return strategy.kind === "chart" ? fileNameOf(grid, strategy) : strategy.label;
}

/**
 * @param grid A grid.
 * @returns The chart files that its arguments name.
 */
export function strategyFiles(grid: Grid<Player>): Files {
  const charts = [...strategiesIn(grid.players), ...grid.dealers].filter((strategy) => strategy.kind === "chart");
  return Object.fromEntries(charts.map((chart) => [fileNameOf(grid, chart), csvText(chartSheet(chart, grid.rules))]));
}

/**
 * @param grid A grid.
 * @param strategies Some of its strategies.
 * @returns The list that asks for them, such as `8,12-18,mine.csv`.
 */
export function strategyList(grid: Grid<Player>, strategies: readonly Strategy[]): string {
  const runsOn = (index: number): boolean => {
    const [before, after] = [strategies[index - 1], strategies[index]];
    return before?.kind === "threshold" && after?.kind === "threshold" && after.threshold === before.threshold + 1;
  };
  const parts = strategies.map((strategy, index) => {
    if (runsOn(index)) return runsOn(index + 1) ? "" : `-${strategy.label}`;
    return `,${argumentOf(grid, strategy)}`;
  });
  return parts.join("").slice(1);
}

/**
 * @param grid A grid.
 * @returns The arguments that ask for its strategies and rules.
 */
export function gridArguments(grid: Grid<Player>): string[] {
  const lineUps = grid.players
    .filter((player) => player.kind === "lineup")
    .flatMap(({ neighbours }) => ["--lineup", spelt(neighbours, (strategy) => argumentOf(grid, strategy), ",")]);
  const players = lineUps.length > 0 ? lineUps : ["--player", strategyList(grid, strategiesIn(grid.players))];
  return [...players, "--dealer", strategyList(grid, grid.dealers), ...ruleFlags(grid.rules)];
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
