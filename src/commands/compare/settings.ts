// What differs between the runs of a comparison, and what to call each run by it.

import { RULE_NAMES } from "../../game/rules.ts";
import { findRuleSet } from "../../notation/house-rules.ts";
import { at } from "../../support/at.ts";
import { flagName } from "../../support/input-error.ts";
import type { ComparedRun } from "./comparison.ts";

/** Something that a run was asked for, with each run's value. */
export interface Setting {
  /** As `--vary` names it. */
  readonly name: string;
  readonly values: readonly string[];
}

const isVaried = ({ values }: Setting): boolean => new Set(values).size > 1;

const valueText = (value: unknown): string => (typeof value === "boolean" ? (value ? "on" : "off") : String(value));

const ruleSetName = ({ rules }: ComparedRun): string | undefined => findRuleSet(rules, ["decks"]);

/** The settings that tell the runs apart. Several rules go by their sets' names where they can, and runs that are set alike by their own. */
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
  ];
  const distinct = new Set(entries.map((_, run) => runLabel(settings, run)));
  return settings.length > 0 && distinct.size === entries.length
    ? settings
    : [setting("run", ({ name }) => name), ...settings];
}

/** Such as `ochko, decks 2`. */
export function runLabel(settings: readonly Setting[], run: number): string {
  return settings
    .map(({ name, values }) => (["run", "rules"].includes(name) ? "" : `${name} `) + at(values, run))
    .join(", ");
}
