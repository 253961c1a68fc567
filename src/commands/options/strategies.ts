import type { Rules, Side } from "../../game/rules.ts";
import { MOST_CHART_BYTES, readChart } from "../../notation/chart/read-chart.ts";
import { noStrategy, readBuiltIn } from "../../notation/strategies.ts";
import type { Strategy } from "../../strategy/strategy.ts";
import { at } from "../../support/at.ts";
import { InputError, printable, quote } from "../../support/input-error.ts";
import { chartFromValue, type StrategyValue } from "./strategy-values.ts";
import type { UserFiles } from "./user-files.ts";

/** One strategy: a threshold, `"chase"`, the path of a chart, a chart or a function. */
export type StrategyOption = string | number | StrategyValue;

/** Strategies as they are typed, such as `"8,12-18,chase,mine.csv"`, or one by one. */
export type StrategyList = StrategyOption | readonly StrategyOption[];

/** A strategy, or the path of a chart that is yet to be read. */
type Item = Strategy | string;

/** Splits text at its commas, unless it names a file. */
export function splitList(text: string, files: UserFiles): string[] {
  const parts = files.isFile(text) ? [text] : text.split(",").map((part) => part.trim());
  return parts.filter((part) => part !== "");
}

function itemsOf(value: StrategyOption, place: number, side: Side, rules: Rules, files: UserFiles): Item[] {
  if (typeof value === "number" || typeof value === "string") {
    return splitList(String(value), files).flatMap((text): Item[] => readBuiltIn(text, side) ?? [text]);
  }
  const isValue = typeof value === "function" || (typeof value === "object" && value && !Array.isArray(value));
  if (!isValue) throw noStrategy(side, side, `not ${quote(value)}`);
  return [chartFromValue(value, place, side, rules)];
}

function realPathOf(path: string, side: Side, files: UserFiles): string {
  const real = files.realPath(path);
  if (real !== undefined) return real;
  if (!/[/\\]|\.[a-z]+$/i.test(path)) throw noStrategy(side, side, `not ${quote(path)}`);
  throw new InputError((named) => `${named(side)} names the chart ${printable(path)}, but there is no such file.`);
}

/**
 * Reads the option `player` or `dealer`.
 * @returns The strategies in the order given, each once, frozen and with a label of its own.
 * @throws {InputError} For an empty list, an item that is no strategy, or a chart that is faulty.
 */
export function readStrategies(list: StrategyList, side: Side, rules: Rules, files: UserFiles): Strategy[] {
  const values: readonly StrategyOption[] = Array.isArray(list) ? Array.from(list) : [list];
  const byIdentity = new Map<Item, Item>();
  for (const item of values.flatMap((value, index) => itemsOf(value, index + 1, side, rules, files))) {
    const identity =
      typeof item === "string" ? realPathOf(item, side, files) : item.kind === "chart" ? item : item.label;
    if (!byIdentity.has(identity)) byIdentity.set(identity, item);
  }
  const items = [...byIdentity.values()];
  if (items.length === 0) throw noStrategy(side, side, "but none was given");
  const paths = items.filter((item) => typeof item === "string");
  const labels = files.labelsFor(paths);
  const strategies = items.map((item) =>
    typeof item === "string"
      ? readChart(item, files.read(item, MOST_CHART_BYTES), at(labels, paths.indexOf(item)), side, rules)
      : item,
  );
  const taken = new Set<string>();
  for (const { label } of strategies) {
    if (taken.has(label))
      throw new InputError(`Two of the ${side}'s strategies are called ${quote(label)}. Rename one.`);
    taken.add(label);
  }
  return strategies;
}

/** As {@link readStrategies}, for a command that takes one strategy. */
export function readStrategy(value: StrategyOption, side: Side, rules: Rules, files: UserFiles): Strategy {
  const [strategy, ...others] = readStrategies(value, side, rules, files);
  if (strategy && others.length === 0) return strategy;
  throw new InputError(
    (named) => `${named(side)} takes one strategy here, not ${quote(value)}. Lists are for sweep and solve.`,
  );
}
