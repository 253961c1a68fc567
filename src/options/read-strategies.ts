import type { Rules, Side } from "../game/rules.ts";
import { MAX_CHART_BYTES, readChart } from "../notation/chart/read-chart.ts";
import { noStrategy, readBuiltIn } from "../notation/strategies.ts";
import type { Player } from "../strategy/line-up.ts";
import type { Strategy } from "../strategy/strategy.ts";
import { at } from "../support/at.ts";
import { InputError, printable, quote } from "../support/input-error.ts";
import { chartFromValue, type StrategyValue } from "./strategy-values.ts";
import type { UserFiles } from "./user-files.ts";

/** One strategy: a threshold, `"chase"`, the path of a chart, a chart or a function. */
export type StrategyOption = string | number | StrategyValue;

/** Strategies as they are typed, such as `"8,12-18,chase,mine.csv"`, or one by one. */
export type StrategyList = StrategyOption | readonly StrategyOption[];

/** A strategy, or the path of a chart that is yet to be read. */
export type Item = Strategy | string;

/** Splits text at its commas, unless it names a file. */
function splitList(text: string, files: UserFiles): string[] {
  const parts = files.isFile(text) ? [text] : text.split(",").map((part) => part.trim());
  return parts.filter((part) => part !== "");
}

export function parseItems(
  value: StrategyOption,
  place: number,
  side: Side,
  rules: Rules,
  files: UserFiles,
  option: string = side,
): Item[] {
  if (typeof value === "number" || typeof value === "string") {
    return splitList(String(value), files).flatMap((text): Item[] => readBuiltIn(text, side, option) ?? [text]);
  }
  const isValue = typeof value === "function" || (typeof value === "object" && value && !Array.isArray(value));
  if (!isValue) throw noStrategy(side, option, `not ${quote(value)}`);
  return [chartFromValue(value, place, side, rules)];
}

function resolveChartPath(path: string, side: Side, option: string, files: UserFiles): string {
  const real = files.realPath(path);
  if (real !== undefined) return real;
  if (!/[/\\]|\.[a-z]+$/i.test(path)) throw noStrategy(side, option, `not ${quote(path)}`);
  throw new InputError((named) => `${named(option)} names the chart ${printable(path)}, but there is no such file.`);
}

/**
 * Reads the charts among some items, each once however often and by whatever path it is named.
 * @returns A strategy for each item. Those that are the same are one object, and the others have labels of their own.
 */
export function resolveItems(
  items: readonly Item[],
  side: Side,
  rules: Rules,
  files: UserFiles,
  option: string = side,
): Strategy[] {
  const firsts = new Map<Item, Item>();
  const same = items.map((item) => {
    const identity =
      typeof item === "string"
        ? resolveChartPath(item, side, option, files)
        : item.kind === "chart"
          ? item
          : item.label;
    const first = firsts.get(identity) ?? item;
    firsts.set(identity, first);
    return first;
  });
  const paths = [...firsts.values()].filter((item) => typeof item === "string");
  const labels = files.labelsFor(paths);
  const charts = paths.map((path, index) =>
    readChart(path, files.read(path, MAX_CHART_BYTES), at(labels, index), side, rules, files.notice),
  );
  const strategies = same.map((item) => (typeof item === "string" ? at(charts, paths.indexOf(item)) : item));
  checkLabels([...new Set(strategies)], side);
  return strategies;
}

export function checkLabels(strategies: readonly Player[], side: Side): void {
  const taken = new Set<string>();
  for (const { label } of strategies) {
    if (taken.has(label))
      throw new InputError(`Two of the ${side}'s strategies are called ${quote(label)}. Rename one.`);
    taken.add(label);
  }
}

/**
 * Reads the option `player` or `dealer`.
 * @returns The strategies in the order given, each once, frozen and with a label of its own.
 * @throws {InputError} For an empty list, an item that is no strategy, or a chart that is faulty.
 */
export function readStrategies(list: StrategyList, side: Side, rules: Rules, files: UserFiles): Strategy[] {
  const values: readonly StrategyOption[] = Array.isArray(list) ? Array.from(list) : [list];
  const items = values.flatMap((value, index) => parseItems(value, index + 1, side, rules, files));
  if (items.length === 0) throw noStrategy(side, side, "but none was given");
  return [...new Set(resolveItems(items, side, rules, files))];
}

/** As {@link readStrategies}, for a command that takes one strategy. */
export function readStrategy(value: StrategyOption, side: Side, rules: Rules, files: UserFiles): Strategy {
  const [strategy, ...others] = readStrategies(value, side, rules, files);
  if (strategy && others.length === 0) return strategy;
  throw new InputError(
    (named) => `${named(side)} takes one strategy here, not ${quote(value)}. Lists are for sweep and solve.`,
  );
}
