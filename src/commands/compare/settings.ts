// What differs between the runs of a comparison, and what to call each run by it.

import { RULE_NAMES } from "../../game/rules.ts";
import { findRuleSet } from "../../notation/house-rules.ts";
import { at } from "../../support/at.ts";
import { flagName } from "../../support/input-error.ts";
import { memoizeWeakly } from "../../support/memoize.ts";
import { formatNumber } from "../../support/numbers.ts";
import type { ComparedRun } from "./comparison.ts";

/** Something that a run was asked for, with each run's value. */
export interface Setting {
  /** As `--vary` names it. */
  readonly name: string;
  readonly values: readonly string[];
}

/** Runs that are listed together, and measured from the first of them. */
export interface RunGroup {
  /** What these runs share and the others do not, such as `ochko`. Empty if this is the only group. */
  readonly heading: string;
  /** The runs, by their places in the comparison. */
  readonly runs: readonly number[];
}

const isVaried = ({ values }: Setting): boolean => new Set(values).size > 1;

function luckText(entry: ComparedRun, name: "games" | "seed"): string {
  const value = entry[name];
  if (value === null) return "–";
  return name === "games" ? formatNumber(value) : String(value);
}

function valueText(value: unknown): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  return String(value);
}

/** Names a run's rule set, which stays the same with any number of decks. */
export const ruleSetName = ({ rules }: ComparedRun): string | undefined => findRuleSet(rules, ["decks"]);

/** The settings that change a run's luck, and not its odds. */
const LUCK_SETTINGS = ["games", "seed"] as const;

export const isLuck = ({ name }: Setting): boolean => LUCK_SETTINGS.some((luck) => luck === name);

/** Finds the sets of sweeps that have the same odds: the same rules, seats and strategies. */
function findRepeats(entries: readonly ComparedRun[]): ComparedRun[][] {
  const byTable = new Map<string, ComparedRun[]>();
  for (const entry of entries.filter(({ seed }) => seed !== null)) {
    const key = JSON.stringify([entry.rules, entry.seats, entry.players, entry.dealers, entry.charts]);
    byTable.set(key, [...(byTable.get(key) ?? []), entry]);
  }
  return [...byTable.values()];
}

/** Lists those of {@link LUCK_SETTINGS} that differ between sweeps with the same odds. Such sweeps are about the simulation. */
export const luckSettings = memoizeWeakly((entries: readonly ComparedRun[]): ("games" | "seed")[] =>
  LUCK_SETTINGS.filter((name) => findRepeats(entries).some((runs) => new Set(runs.map((run) => run[name])).size > 1)),
);

/** Counts how often a setting changes from one run to the next. In a study, the first `--vary` changes least often. */
const countChanges = ({ values }: Setting): number =>
  values.filter((value, run) => run > 0 && value !== values[run - 1]).length;

/**
 * Finds the settings that tell the runs apart, in the order in which they were varied. Several rules go by the name of
 * their set where they can. The folders' names come first if the user typed them, or if two runs are set alike.
 */
export function varyingSettings(entries: readonly ComparedRun[]): Setting[] {
  const setting = (name: string, read: (entry: ComparedRun) => unknown): Setting => ({
    name,
    values: entries.map(read).map(valueText),
  });
  const byRule = RULE_NAMES.map((name) => setting(flagName(name).slice(2), ({ rules }) => rules[name])).filter(
    isVaried,
  );
  const decks = byRule.filter(({ name }) => name === "decks");
  const bySet = byRule.length - decks.length > 1 && entries.every(ruleSetName);
  const settings = [
    ...(bySet ? [setting("rules", ruleSetName), ...decks] : byRule),
    ...[setting("seats", ({ seats }) => seats)].filter(isVaried),
    ...luckSettings(entries).map((name) => setting(name, (entry) => luckText(entry, name))),
  ].sort((a, b) => countChanges(a) - countChanges(b));
  const distinct = new Set(entries.map((_, run) => runLabel(settings, run)));
  const needsNames =
    entries.some(({ study }) => study === null) || settings.length === 0 || distinct.size < entries.length;
  return needsNames ? [setting("run", ({ name }) => name), ...settings] : settings;
}

/** Names a run by its settings, such as `ochko, decks 2`. */
export function runLabel(settings: readonly Setting[], run: number): string {
  return settings
    .map(({ name, values }) => (["run", "rules"].includes(name) ? "" : `${name} `) + at(values, run))
    .join(", ");
}

/**
 * Groups the runs by the first setting, if another setting varies inside the first group. `inner` has the settings
 * that are left to tell a group's runs apart.
 */
export function groupRuns(entries: readonly ComparedRun[]): { groups: RunGroup[]; inner: Setting[] } {
  const settings = varyingSettings(entries);
  const allRuns = [...entries.keys()];
  const [first, ...others] = settings.filter(({ name }) => name !== "run");
  const parts = [...new Set(first?.values)].map((value) => allRuns.filter((run) => first?.values[run] === value));
  const variesIn = (runs: readonly number[], { values }: Setting): boolean =>
    new Set(runs.map((run) => values[run])).size > 1;
  if (!others.some((setting) => variesIn(at(parts, 0), setting))) {
    return { groups: [{ heading: "", runs: allRuns }], inner: settings };
  }
  const inner = settings.filter((setting) => parts.some((runs) => variesIn(runs, setting)));
  const outer = settings.filter((setting) => !inner.includes(setting));
  return { groups: parts.map((runs) => ({ heading: runLabel(outer, at(runs, 0)), runs })), inner };
}

/** Lists the runs as the table does: group by group. */
export function inTableOrder(entries: readonly ComparedRun[]): ComparedRun[] {
  return groupRuns(entries).groups.flatMap(({ runs }) => runs.map((run) => at(entries, run)));
}
