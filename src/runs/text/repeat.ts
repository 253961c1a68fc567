import { ruleFlags } from "../../notation/house-rules.ts";
import { copyNamer } from "../../output/chart-copies.ts";
import { formatRoughly, formatTolerance } from "../../output/figures.ts";
import type { Run } from "../../record/run.ts";
import { countSuffix, type SeatStrategy } from "../../strategy/counter.ts";
import type { Grid } from "../../strategy/grid.ts";
import { distinctStrategies, formatLineUp, type Player } from "../../strategy/line-up.ts";
import { THIS_FOLDER } from "../../support/shell.ts";

/** Gives the parts of the list that asks for some strategies, such as `8`, `12-18` and `mine.csv`. */
function joinRanges(strategies: readonly SeatStrategy[], getName: (strategy: SeatStrategy) => string): string[] {
  const followsOn = (index: number): boolean => {
    const before = strategies[index - 1];
    const after = strategies[index];
    return before?.kind === "threshold" && after?.kind === "threshold" && after.threshold === before.threshold + 1;
  };
  const parts: string[] = [];
  strategies.forEach((strategy, index) => {
    if (!followsOn(index)) parts.push(getName(strategy));
    else if (!followsOn(index + 1)) parts.push(`${parts.pop()}-${strategy.label}`);
  });
  return parts;
}

/**
 * Makes a function that gives the word that asks for one of a grid's strategies.
 * @param prefix The path to the copies of the grid's charts, with its last slash.
 */
export function strategyNamer(grid: Grid<Player>, prefix = ""): (strategy: SeatStrategy) => string {
  const copyPath = copyNamer(grid, prefix);
  const name = (strategy: SeatStrategy): string => {
    if (strategy.kind === "counter") return name(strategy.base) + countSuffix(strategy.step);
    return strategy.kind === "chart" ? copyPath(strategy) : strategy.label;
  };
  return name;
}

/** Gives the arguments that ask for a grid's strategies and rules, with `prefix` before the path of each chart. */
export function gridArguments(grid: Grid<Player>, prefix = ""): string[] {
  const getName = strategyNamer(grid, prefix);
  // A path with a comma is read whole only as a word of its own, and a page's folder may turn out to have one.
  const words = (strategies: readonly SeatStrategy[]): string[] => {
    const parts = joinRanges(strategies, getName);
    return parts.some((part) => part.includes(",") || part.startsWith(THIS_FOLDER)) ? parts : [parts.join(",")];
  };
  const lineUps = grid.players
    .filter((player) => player.kind === "lineup")
    .flatMap(({ neighbours }) => ["--lineup", formatLineUp(neighbours, getName, ",")]);
  const players = lineUps.length > 0 ? lineUps : ["--player", ...words(distinctStrategies(grid.players))];
  return [...players, "--dealer", ...words(grid.dealers), ...ruleFlags(grid.rules)];
}

/** Writes a count as `--games` reads it, with a letter if it is round. */
export function countArgument(count: number): string {
  return Number(count.toPrecision(3)) === count && count < 1e12 ? formatRoughly(count, "short") : String(count);
}

/** Gives the arguments with which a run's command gives the same figures again, with `prefix` as above. */
export function repeatArguments(run: Run, prefix = "", locale?: string): string[] {
  const copies = locale === undefined ? [] : ["--locale", locale];
  if (run.command === "solve") return [...gridArguments(run, prefix), ...copies];
  return [
    ...gridArguments(run, prefix),
    ...(run.seats > 1 ? ["--seats", String(run.seats)] : []),
    ...(run.tolerance ? ["--settle", `${formatTolerance(run.tolerance)}%`] : ["--games", countArgument(run.games)]),
    ...["--seed", String(run.seed)],
    ...(run.shard ? ["--shard", `${run.shard.index}/${run.shard.count}`] : []),
    ...copies,
  ];
}
