import fs from "node:fs";
import path from "node:path";
import type { Rules, Side } from "../../game/rules.ts";
import { errorCause, writeFiles } from "../../node/write.ts";
import { chartSheet } from "../../notation/chart/write-chart.ts";
import { csvText } from "../../notation/csv.ts";
import type { ChartValue } from "../../strategy/chart.ts";
import { InputError, printable } from "../../support/input-error.ts";

/**
 * Checks, before any work, that a chart can be saved.
 * @param file The value of `--save-chart`.
 * @param force Whether a file that is there may be replaced.
 * @param newFolder A folder that will have been made by then, if any.
 * @returns Its absolute path, which holds even if the program moves to another directory.
 * @throws {InputError} If the file is there and may not be replaced, or cannot be written.
 */
export function checkChartPath(file: string, force = false, newFolder?: string): string {
  if (file.trim() === "" || /[/\\]$/.test(file)) {
    throw new InputError((named) => `${named("saveChart")} needs the name of a file, such as best.csv.`);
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
    throw refusal(errorCause(error));
  }
  if (found && !found.isFile()) throw refusal(`it is ${found.isDirectory() ? "a folder" : "no ordinary file"}`);
  if (found && !force) {
    throw new InputError(
      (named) => `${printable(file)} already exists. Choose another name, or add ${named("force")} to replace it.`,
    );
  }
  return path.resolve(file);
}

/**
 * Saves a player's chart, whole or not at all.
 * @param file A path that {@link checkChartPath} gave.
 * @param locale The locale whose Excel is to open it, if any.
 * @throws {Error} If it cannot be written.
 */
export function saveChart(file: string, chart: ChartValue, rules: Rules, locale?: string, side?: Side): Promise<void> {
  return writeFiles(path.dirname(file), { [path.basename(file)]: csvText(chartSheet(chart, rules, side), locale) });
}
