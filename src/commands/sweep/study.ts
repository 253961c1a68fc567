import { DEFAULT_RULES, type Rules } from "../../game/rules.ts";
import { makeRules, ruleNamed } from "../../notation/house-rules.ts";
import { readRules, splitRules } from "../../options/read-rules.ts";
import type { UserFiles } from "../../options/user-files.ts";
import type { Part } from "../../record/study.ts";
import { type PlanOptions, readPlan } from "../../runs/plan-options.ts";
import { readSolvableGrid } from "../../runs/solve.ts";
import { cellCount } from "../../strategy/grid.ts";
import { at } from "../../support/at.ts";
import { InputError, printable } from "../../support/input-error.ts";
import { sum } from "../../support/numbers.ts";
import { parseSeed } from "../../support/random.ts";
import { checkComparable } from "../compare/comparison.ts";
import {
  type Combination,
  combinationText,
  readCombinations,
  SWEEP_VARIABLES,
  type Variable,
  type VaryOption,
  variableText,
} from "./vary.ts";

/** What a study varies, on top of the options of its command. */
export interface VaryOptions {
  /** House rules, `rules`, or in a sweep `seats`, `games` and `seed`, each with its values. There is a run for every combination. */
  readonly vary: VaryOption;
}

/** The options of a study. The rule flags come apart from `--rules`, since they hold under every rule set that is varied. */
export type StudyOptions = PlanOptions & VaryOptions & { readonly ruleFlags?: object };

/** The most characters that one value gets in a folder's name. */
const LONGEST_VALUE = 30;

const SWITCHES: Readonly<Record<string, string>> = { on: "true", yes: "true", off: "false", no: "false" };

function checkNothingOverruled(
  { rules, seats, games, seed, lineup, ruleFlags, shard }: StudyOptions,
  varied: Combination,
): void {
  if (shard !== undefined) {
    throw new InputError(
      (named) => `${named("vary")} does not go with ${named("shard")}: a shard is a part of a single sweep.`,
    );
  }
  if (lineup !== undefined && varied.has("seats")) {
    throw new InputError((named) => `${named("lineup")} sets the number of seats, so they cannot be varied.`);
  }
  const { base, changes } = splitRules(rules);
  const fixed = { rules: base, ...changes, ...ruleFlags, seats, games, seed };
  const twice = Object.entries(fixed).find(([name, value]) => value !== undefined && varied.has(name as Variable));
  if (twice) throw new InputError((named) => `${named(twice[0])} is both given and varied. Leave one out.`);
}

/** Turns a value as `--vary` spells it into one that the house rule takes: `on` is true, and `11/12/13` has commas. */
function ruleValue(name: Variable, value: string): string | undefined {
  const isSwitch = typeof Reflect.get(DEFAULT_RULES, name) === "boolean";
  return isSwitch && Object.hasOwn(SWITCHES, value) ? SWITCHES[value] : value.replaceAll("/", ",");
}

function combinationRules({ rules, ruleFlags }: StudyOptions, combination: Combination, files: UserFiles): Rules {
  const ruleSet = combination.get("rules");
  const base = readRules(ruleSet === undefined ? rules : { ...splitRules(rules).changes, base: ruleSet }, files);
  const varied = [...combination]
    .filter(([name]) => ruleNamed(name))
    .map(([name, value]) => [name, ruleValue(name, value)]);
  return makeRules(Object.fromEntries(varied), makeRules(ruleFlags, base));
}

/** Names each combination's folder, as in `decks-2_seats-20`. Of a rules file only the name is kept. */
function folderNames(combinations: readonly Combination[]): string[] {
  const taken = new Set<string>();
  return combinations.map((combination) => {
    const words = [...combination].map(([name, value]) => {
      const shown = name === "rules" ? value.replace(/^.*[/\\]|\.json$/g, "") : value;
      const safe = shown.toLowerCase().replace(/[^a-z\d]+/g, "-");
      return `${variableText(name)}-${safe.slice(0, LONGEST_VALUE)}`;
    });
    let folder = words.join("_");
    for (let copy = 2; taken.has(folder); copy++) folder = `${words.join("_")}-${copy}`;
    taken.add(folder);
    return folder;
  });
}

/**
 * Checks every combination, and gives them all one seed unless that is varied.
 * @throws {InputError} Naming the first combination that is not allowed.
 */
export function readParts(command: "sweep" | "solve", options: StudyOptions, files: UserFiles): Part[] {
  const combinations = readCombinations(options.vary);
  checkNothingOverruled(options, at(combinations, 0));
  const simulated = command === "solve" && SWEEP_VARIABLES.find((name) => at(combinations, 0).has(name));
  if (simulated) {
    throw new InputError(
      (named) =>
        `Exact odds are for one seat, and need no games. ${named("vary")} can vary the ${simulated} of a sweep.`,
    );
  }
  const seed = parseSeed(options.seed);
  const names = folderNames(combinations);
  const parts = combinations.map((combination, index): Part => {
    try {
      const own = {
        ...options,
        seed: combination.get("seed") ?? seed,
        games: combination.get("games") ?? options.games,
        seats: combination.get("seats") ?? options.seats,
        rules: combinationRules(options, combination, files),
      };
      const task =
        command === "sweep" ? { command, ...readPlan(own, files) } : { command, ...readSolvableGrid(own, files) };
      return { name: at(names, index), task };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError((named) => `With ${printable(combinationText(combination))}: ${error.messageWith(named)}`);
    }
  });
  checkComparable(sum(parts.map(({ task }) => cellCount(task))));
  return parts;
}
