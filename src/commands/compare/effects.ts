// What each varied thing does to the win rate, where several are varied at once.

import { mean } from "simple-statistics";
import { formatPoints } from "../../output/figures.ts";
import { capitalise } from "../../output/naming.ts";
import { ROUNDING } from "../../runs/analysis/question.ts";
import { at } from "../../support/at.ts";
import type { ComparedRun } from "./comparison.ts";
import { changeDecimals, differSignificantly, type Focus, getReadings, isExact, type Reading } from "./readings.ts";
import { isLuck, runLabel, type Setting, varyingSettings } from "./settings.ts";

/** Some runs' figures that differ in one setting alone, by its values. */
type Series = ReadonlyMap<string, Reading>;

/** Words some changes in percentage points, as in `lowers the win rate by 0.09 to 0.13 points`. */
function describeChanges(pairs: readonly (readonly [Reading, Reading])[], exactDecimals: number): string {
  const changes = pairs.map(([from, to]) => to.value - from.value);
  const decimals = Math.min(...pairs.map(([from, to]) => changeDecimals(from, to, exactDecimals)));
  const range = (sizes: readonly number[], signed: (text: string) => string = String): string => {
    const ends = [Math.min(...sizes), Math.max(...sizes)].map((size) => signed(formatPoints(size, decimals)));
    return [...new Set(ends)].join(" to ");
  };
  if (changes.every((change) => change > 0)) return `raises the win rate by ${range(changes)} points`;
  if (changes.every((change) => change < 0)) return `lowers the win rate by ${range(changes.map(Math.abs))} points`;
  return `changes the win rate by ${range(changes, (text) => (Number(text) > 0 ? `+${text}` : text))} points`;
}

function describeEffect(setting: Setting, all: readonly Series[], among: number, decimals: number): string[] {
  const values = [...new Set(setting.values)];
  const whole = all.filter((series) => series.size === values.length);
  if (whole.length === 0) return [];
  const readingsAt = (value: string): Reading[] => whole.flatMap((series) => series.get(value) ?? []);
  const means = values.map((value) => mean(readingsAt(value).map((reading) => reading.value)));
  const ends = [means.indexOf(Math.min(...means)), means.lastIndexOf(Math.max(...means))].sort((a, b) => a - b);
  const [from = "", to = ""] = ends.map((place) => at(values, place));
  const pairs = readingsAt(from).map((reading, index) => [reading, at(readingsAt(to), index)] as const);
  const name = capitalise(setting.name.replaceAll("-", " "));
  if (pairs.every(([a, b]) => isExact(a) && isExact(b) && Math.abs(a.value - b.value) <= ROUNDING)) {
    return [`${name}: the win rate is the same with ${from} as with ${to}.`];
  }
  const doubted = pairs.filter(([a, b]) => !(isExact(a) && isExact(b)) && !differSignificantly(a, b, among)).length;
  const doubt = doubted === 0 ? "" : ` ${doubted === pairs.length ? "That" : "Some of that"} may be chance.`;
  const widest = values.length > 2 ? ", the two that lie furthest apart," : "";
  return [`${name}: going from ${from} to ${to}${widest} ${describeChanges(pairs, decimals)}.${doubt}`];
}

/** Says in a sentence what each setting does while the others stay as they are. With one setting, the headline says that. */
export function effectSentences(entries: readonly ComparedRun[], focus: Focus, exactDecimals: number): string[] {
  const settings = varyingSettings(entries).filter(({ name }) => name !== "run");
  if (settings.length < 2) return [];
  // Where a simulated figure stands beside its exact one, the exact one tells what a setting does.
  const readings = getReadings(entries, focus).map(({ truth, ...reading }) =>
    truth === null
      ? { ...reading, truth }
      : { ...reading, truth, value: truth, low: truth, high: truth, rate: { ...reading.rate, exact: truth } },
  );
  return settings
    .filter((setting) => !isLuck(setting))
    .flatMap((setting) => {
      const others = settings.filter((other) => other !== setting);
      const series = new Map<string, Map<string, Reading>>();
      for (const reading of readings) {
        const run = entries.indexOf(reading.entry);
        const key = runLabel(others, run);
        series.set(key, (series.get(key) ?? new Map()).set(at(setting.values, run), reading));
      }
      return describeEffect(setting, [...series.values()], readings.length, exactDecimals);
    });
}
