import fs from "node:fs";
import path from "node:path";
import { type Rules, type Side, TWENTY_ONE } from "../game/rules.ts";
import { CHASE, type Strategy, threshold } from "../game/strategy.ts";
import { at } from "../support/at.ts";
import { InputError, printable, quote } from "../support/input-error.ts";
import { labelsFor } from "./chart/labels.ts";
import { readChart } from "./chart/read-chart.ts";

/** Strategies as they are typed, such as `8,12-18,chase,mine.csv`, or as a list of such items. */
export type StrategyList = string | number | readonly (string | number)[];

function isFile(name: string): boolean {
  try {
    return !fs.statSync(name).isDirectory();
  } catch {
    return false;
  }
}

function allowedFor(side: Side): string {
  const chase = side === "dealer" ? " chase," : "";
  return `--${side} takes a threshold from 1 to ${TWENTY_ONE}, a range such as 12-18,${chase} or a chart file`;
}

function itemsOf(list: StrategyList, side: Side): string[] {
  const values: readonly unknown[] = Array.isArray(list) ? list : [list];
  const items = values.flatMap((value) => {
    if (typeof value === "number") return String(value);
    if (typeof value !== "string") throw new InputError(`${allowedFor(side)}, not ${quote(value)}.`);
    return isFile(value) ? value : value.split(",").map((item) => item.trim());
  });
  const named = items.filter((item) => item !== "");
  if (named.length === 0) throw new InputError(`${allowedFor(side)}, but none was given.`);
  return named;
}

/** Reads a threshold, a range or `chase`. Anything else that could be a file's name gives `undefined`. */
function builtIn(item: string, side: Side): Strategy[] | undefined {
  if (item.toLowerCase() === CHASE.label) {
    if (side === "dealer") return [CHASE];
    throw new InputError(`Only the dealer can chase, since the player goes first. ${allowedFor(side)}.`);
  }
  const [, first, last = first] = /^(\d+)(?:\s*[-–]\s*(\d+))?$/.exec(item) ?? [];
  if (first === undefined) return undefined;
  const [from, to] = [Number(first), Number(last)];
  if (Math.min(from, to) < 1 || Math.max(from, to) > TWENTY_ONE) {
    throw new InputError(`${allowedFor(side)}, not ${quote(item)}.`);
  }
  if (from > to) throw new InputError(`A range in --${side} must rise: write ${to}-${from}, not ${quote(item)}.`);
  return Array.from({ length: to - from + 1 }, (_, step) => threshold(from + step));
}

/** The one path of a file, however it was named. */
function realPathOf(item: string, side: Side): string {
  if (!fs.existsSync(item)) {
    if (!/[/\\]|\.[a-z]+$/i.test(item)) throw new InputError(`${allowedFor(side)}, not ${quote(item)}.`);
    throw new InputError(`--${side} names the chart ${printable(item)}, but there is no such file.`);
  }
  try {
    return fs.realpathSync(item);
  } catch {
    // A pipe has no path of its own.
    return path.resolve(item);
  }
}

/**
 * Reads the value of `--player` or `--dealer`.
 * @param list The strategies. An item that names an existing file is not split at its commas.
 * @param side Who is to play by them.
 * @param rules The rules in force, which decide the rows that a chart needs.
 * @returns The strategies in the order given, each once, frozen and with a label of its own.
 * @throws {InputError} For an empty list, an item that is no strategy, or a chart file that is faulty.
 */
export function readStrategies(list: StrategyList, side: Side, rules: Rules): Strategy[] {
  const byIdentity = new Map<string, Strategy | string>();
  for (const item of itemsOf(list, side).flatMap((text): (Strategy | string)[] => builtIn(text, side) ?? [text])) {
    const identity = typeof item === "string" ? realPathOf(item, side) : item.label;
    if (!byIdentity.has(identity)) byIdentity.set(identity, item);
  }
  const items = [...byIdentity.values()];
  const files = items.filter((item) => typeof item === "string");
  const labels = labelsFor(files);
  return items.map((item) =>
    typeof item === "string" ? readChart(item, at(labels, files.indexOf(item)), side, rules) : item,
  );
}

/**
 * Reads the value of `--player` or `--dealer` for a command that takes one strategy.
 * @param value The strategy.
 * @param side Who is to play by it.
 * @param rules The rules in force.
 * @returns The strategy, frozen.
 * @throws {InputError} As {@link readStrategies} does, and for a list or a range.
 */
export function readStrategy(value: string | number, side: Side, rules: Rules): Strategy {
  const [strategy, ...others] = readStrategies(value, side, rules);
  if (strategy && others.length === 0) return strategy;
  throw new InputError(`--${side} takes one strategy here, not ${quote(value)}. Lists are for sweep and solve.`);
}
