import type { Rules, Side } from "../game/rules.ts";
import { MAX_CHART_BYTES, readChart } from "../notation/chart/read-chart.ts";
import { noStrategy, readBuiltIn } from "../notation/strategies.ts";
import {
  type Counter,
  countSuffix,
  createCounter,
  DEFAULT_STEP,
  MAX_STEP,
  type SeatStrategy,
} from "../strategy/counter.ts";
import type { Player } from "../strategy/line-up.ts";
import type { Strategy } from "../strategy/strategy.ts";
import { at } from "../support/at.ts";
import { InputError, printable, quote } from "../support/input-error.ts";
import { fromTo, parseWholeNumber } from "../support/numbers.ts";
import { chartFromValue, type StrategyValue } from "./strategy-values.ts";
import type { UserFiles } from "./user-files.ts";

/** One strategy: a threshold, `"chase"`, the path of a chart, a chart or a function. */
export type StrategyOption = string | number | StrategyValue;

/** Strategies as they are typed, such as `"8,12-18,15+count,chase,mine.csv"`, or one by one. */
export type StrategyList = StrategyOption | readonly StrategyOption[];

/** A strategy, or the path of a chart that is yet to be read. */
type Base = Strategy | string;

/** One of a list's strategies, with the step of its count if it keeps one. */
export interface ListedStrategy {
  readonly base: Base;
  readonly step?: number;
}

/** Matches a counter, such as `15+count` or `mine.csv+count:2-4`. */
const COUNTER = /^(.*?)\s*\+\s*count(.*)$/is;

function parseSteps(text: string, item: string, option: string): number[] {
  if (text === "") return [DEFAULT_STEP];
  const [, first, last = first] = /^\s*:\s*(\d+)(?:\s*[-–]\s*(\d+))?$/.exec(text) ?? [];
  const from = Number(first);
  const to = Number(last);
  if (from >= 1 && from <= to && to <= MAX_STEP) return fromTo(from, to);
  throw new InputError(
    (named) =>
      `${named(option)} takes a player who counts cards as 15+count, or with a step from 1 to ${MAX_STEP} as 15+count:2 or 15+count:2-4, not ${quote(item)}.`,
  );
}

function parseText(text: string, side: Side, option: string, files: UserFiles): ListedStrategy[] {
  const [, base = text, steps] = (!files.isFile(text) && !/\.csv$/i.test(text) && COUNTER.exec(text)) || [];
  const bases: Base[] = readBuiltIn(base, side, option) ?? [base];
  if (steps === undefined) return bases.map((one) => ({ base: one }));
  if (base === "") throw noStrategy(side, option, `before +count, not ${quote(text)}`);
  return bases.flatMap((one) => parseSteps(steps, text, option).map((step) => ({ base: one, step })));
}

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
): ListedStrategy[] {
  if (typeof value === "number" || typeof value === "string") {
    return splitList(String(value), files).flatMap((text) => parseText(text, side, option, files));
  }
  const isValue = typeof value === "function" || (typeof value === "object" && value && !Array.isArray(value));
  if (!isValue) throw noStrategy(side, option, `not ${quote(value)}`);
  const base = chartFromValue(value, place, side, rules);
  const { count = false } = value as { readonly count?: unknown };
  if (count === false) return [{ base }];
  return [{ base, step: count === true ? DEFAULT_STEP : parseWholeNumber("count", count, 1, MAX_STEP) }];
}

function resolveChartPath(path: string, side: Side, option: string, files: UserFiles): string {
  const real = files.realPath(path);
  if (real !== undefined) return real;
  if (!/[/\\]|\.[a-z]+$/i.test(path)) throw noStrategy(side, option, `not ${quote(path)}`);
  throw new InputError(
    (named) => `${named(option)} names the strategy chart ${printable(path)}, but there is no such file.`,
  );
}

/**
 * Reads the charts among some items, each once however often and by whatever path it is named.
 * @returns A strategy for each item. Those that are the same are one object, and the others have labels of their own.
 */
export function resolveItems(
  items: readonly ListedStrategy[],
  side: Side,
  rules: Rules,
  files: UserFiles,
  option: string = side,
): SeatStrategy[] {
  const identify = (base: Base): Base => {
    if (typeof base === "string") return resolveChartPath(base, side, option, files);
    return base.kind === "chart" ? base : base.label;
  };
  const firsts = new Map<Base, Base>();
  const same = items.map(({ base }) => {
    const identity = identify(base);
    const first = firsts.get(identity) ?? base;
    firsts.set(identity, first);
    return first;
  });
  const paths = [...firsts.values()].filter((item) => typeof item === "string");
  const labels = files.labelsFor(paths);
  const charts = paths.map((path, index) =>
    readChart(path, files.read(path, MAX_CHART_BYTES), at(labels, index), side, rules, files.notice),
  );
  const bases = same.map((item) => (typeof item === "string" ? at(charts, paths.indexOf(item)) : item));
  checkLabels([...new Set(bases)], side);
  const counters = new Map<string, Counter>();
  const strategies = bases.map((base, index) => {
    const { step } = at(items, index);
    if (step === undefined) return base;
    if (side === "dealer" || base.kind === "chase") {
      throw new InputError((named) => `Only a player can keep a count. Leave +count out of ${named(option)}.`);
    }
    const counter = counters.get(base.label + countSuffix(step)) ?? createCounter(base, step);
    counters.set(counter.label, counter);
    return counter;
  });
  checkLabels([...new Set(strategies)], side);
  return strategies;
}

/**
 * Passes on a strategy that keeps no count.
 * @throws {InputError} For a counter, which has no exact odds.
 */
export function refuseCounter(strategy: SeatStrategy): Strategy {
  if (strategy.kind !== "counter") return strategy;
  throw new InputError(
    (named) =>
      `${quote(strategy.label)} counts cards, which has no exact odds. Leave +count out, or simulate it: run sweep with several ${named("seats")} or with ${named("carryPile")}.`,
  );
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
export function readStrategies(list: StrategyList, side: Side, rules: Rules, files: UserFiles): SeatStrategy[] {
  const values: readonly StrategyOption[] = Array.isArray(list) ? Array.from(list) : [list];
  const items = values.flatMap((value, index) => parseItems(value, index + 1, side, rules, files));
  if (items.length === 0) throw noStrategy(side, side, "but none was given");
  return [...new Set(resolveItems(items, side, rules, files))];
}

/** Reads the option `player` or `dealer` for a command that takes one strategy. */
export function readStrategy(value: StrategyOption, side: Side, rules: Rules, files: UserFiles): SeatStrategy {
  const [strategy, ...others] = readStrategies(value, side, rules, files);
  if (strategy && others.length === 0) return strategy;
  throw new InputError(
    (named) => `${named(side)} takes one strategy here, not ${quote(value)}. Lists are for sweep and solve.`,
  );
}
