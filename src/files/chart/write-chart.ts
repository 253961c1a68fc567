import fs from "node:fs";
import path from "node:path";
import { choicesOf } from "../../game/chart-gaps.ts";
import type { Rules, Side } from "../../game/rules.ts";
import type { Chart } from "../../game/strategy.ts";
import { at } from "../../support/at.ts";
import { InputError, printable } from "../../support/input-error.ts";
import { csvText, type Sheet } from "../csv.ts";
import { causeOf } from "../system-error.ts";
import { writeFiles } from "../write.ts";

/**
 * @param columns The number of cards at which each of a chart's columns starts.
 * @param side Whose chart it is.
 * @param rules The rules in force.
 * @returns The numbers of cards that each column covers, such as `2`, `3-4` and `5+`.
 */
export function columnSpans(columns: readonly number[], side: Side, rules: Rules): string[] {
  const lengths = choicesOf(side, rules).map((score) => score.cards);
  return columns.map((start, index) => {
    const from = index === 0 ? Math.min(start, ...lengths) : start;
    const next = columns[index + 1];
    if (next === undefined) return Math.max(...lengths) > from ? `${from}+` : `${from}`;
    return next > from + 1 ? `${from}-${next - 1}` : `${from}`;
  });
}

/**
 * @param chart A player's chart.
 * @param rules The rules in force.
 * @returns The sheet that `--player FILE` reads as that chart.
 */
export function chartSheet(chart: Chart, rules: Rules): Sheet<Record<string, string>> {
  const names = ["hand", ...columnSpans(chart.columns, "player", rules).map((span) => `${span} cards`)];
  const byName = <T>(cells: readonly T[]): Record<string, T> =>
    Object.fromEntries(names.map((name, place) => [name, at(cells, place)]));
  return {
    name: "best-chart",
    columns: byName(names.map(() => "label" as const)),
    rows: Object.entries(chart.rows).map(([hand, actions]) => byName([hand, ...actions])),
  };
}

/**
 * Checks, before any work, that a chart can be saved.
 * @param file The value of `--save-chart`.
 * @param force Whether a file that is there may be replaced.
 * @param newFolder A folder that will have been made by then, if any.
 * @throws {InputError} If the file is there and may not be replaced, or cannot be written.
 */
export function checkChartPath(file: string, force = false, newFolder?: string): void {
  if (file.trim() === "" || /[/\\]$/.test(file)) {
    throw new InputError("--save-chart needs the name of a file, such as best.csv.");
  }
  const folder = path.resolve(path.dirname(file));
  const refusal = (cause: string): InputError =>
    new InputError(`Cannot save the chart as ${printable(file)}: ${cause}.`);
  let found: fs.Stats | undefined;
  try {
    found = fs.lstatSync(file, { throwIfNoEntry: false });
    if (newFolder === undefined || folder !== path.resolve(newFolder))
      fs.accessSync(`${folder}${path.sep}`, fs.constants.W_OK);
  } catch (error) {
    throw refusal(causeOf(error));
  }
  if (found && !found.isFile()) throw refusal(`it is ${found.isDirectory() ? "a folder" : "no ordinary file"}`);
  if (found && !force) {
    throw new InputError(`${printable(file)} already exists. Choose another name, or add --force to replace it.`);
  }
}

/**
 * Saves a player's chart, whole or not at all.
 * @param file A path that {@link checkChartPath} has passed.
 * @param chart The chart.
 * @param rules The rules in force.
 * @param locale The locale whose Excel is to open it, if any.
 * @throws {Error} If it cannot be written.
 */
export function saveChart(file: string, chart: Chart, rules: Rules, locale?: string): Promise<void> {
  return writeFiles(path.dirname(file), { [path.basename(file)]: csvText(chartSheet(chart, rules), locale) });
}
