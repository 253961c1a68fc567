import { RULE_NAMES, type Rules } from "../game/rules.ts";
import { makeRules, RULE_SETS, ruleNamed } from "../notation/house-rules.ts";
import { readJsonFields, readJsonObject } from "../notation/json.ts";
import { MEGABYTE } from "../notation/text.ts";
import { decodeRunRules } from "../record/run-json.ts";
import { errorMessage, InputError, printable, quote } from "../support/input-error.ts";
import { readFields } from "../support/validate-options.ts";
import type { UserFiles } from "./user-files.ts";

/** Some house rules, as changes to a base. */
interface RuleChanges extends Partial<Rules> {
  /** The rules to start from: the name of a rule set, or the path of a rules file or a `run.json`. */
  readonly base?: string;
}

/** House rules as the library takes them: changes such as `{ base: "ochko", decks: 2 }`, or a base alone. */
export type RulesOption = RuleChanges | string;

/** Rules alone are a few lines. Only a `run.json`, or what `--json` printed, has a reason to be larger. */
const MAX_RULES_BYTES = MEGABYTE;

/** Over twice the largest run of thresholds that the limits allow. */
const MAX_RUN_BYTES = 60 * MEGABYTE;

function parseRulesJson(file: string, bytes: Uint8Array): Record<string, unknown> {
  if (bytes.length <= MAX_RULES_BYTES) return readJsonObject(file, bytes);
  const json = readJsonFields(file, bytes, ["format", "version", "rules"]);
  if ("rules" in json) return json;
  throw new InputError(
    `${printable(file)} is over the limit of ${MAX_RULES_BYTES / MEGABYTE} MB for a rules file, and is not a run.json.`,
  );
}

/** Reads the rules of a file, or of the rule set of that name if there is no such file. */
function readBase(option: string, files: UserFiles): Rules {
  if (!files.isFile(option)) {
    const ruleSet = RULE_SETS.get(option.trim().toLowerCase());
    if (ruleSet) return ruleSet;
    if (!/[/\\.]/.test(option)) {
      const names = [...RULE_SETS.keys()].join(", ");
      throw new InputError((named) => `${named("rules")} takes a file or one of ${names}, not ${quote(option)}.`);
    }
  }
  const json = parseRulesJson(option, files.read(option, MAX_RUN_BYTES));
  if ("parts" in json)
    throw new InputError(`${printable(option)} lists several runs (a study). Name the run.json of one of its runs.`);
  // A run.json, and what `--json` prints, have their rules under `rules`.
  const nested = typeof json.rules === "object" ? json.rules : null;
  const stray = nested && Object.keys(json).find((key) => key === "base" || ruleNamed(key));
  if (stray) {
    throw new InputError(
      `${printable(option)} has ${quote(stray)} beside "rules". Put all the rules in one place, as in {"decks": 2, "ace": 11}.`,
    );
  }
  if ("format" in json) return decodeRunRules(option, json);
  // What `--json` prints spells out every rule. In any other file, a name beside `rules` may be a misspelt rule.
  const others = Object.keys(json).filter((key) => key !== "rules");
  if (nested && others.length > 0 && Object.keys(nested).length < RULE_NAMES.length) {
    files.notice(
      `Only "rules" is read from ${printable(option)}, and not ${others.slice(0, 3).map(quote).join(", ")}.`,
    );
  }
  try {
    return makeRules(nested ?? json);
  } catch (error) {
    throw new InputError(`${printable(option)}: ${errorMessage(error)}`);
  }
}

/**
 * Splits the option `rules` into its base and its changes, which are not checked yet.
 * @throws {InputError} If the base is not a name or a path.
 */
export function splitRules(option: RulesOption = {}): { base: string | undefined; changes: object } {
  if (typeof option === "string") return { base: option, changes: {} };
  const { base, ...changes } = Object.fromEntries(readFields(option, ["base", ...RULE_NAMES]));
  if (base === undefined || typeof base === "string") return { base, changes };
  throw new InputError(`\`base\` must be the name of a rule set or the path of a file, not ${quote(base)}.`);
}

/**
 * Reads the option `rules`, and gives the rules in force.
 * @throws {InputError} If the file cannot be read, or a rule is unknown or has a value that is not allowed.
 */
export function readRules(option: RulesOption | undefined, files: UserFiles): Rules {
  const { base, changes } = splitRules(option);
  return base === undefined ? makeRules(changes) : makeRules(changes, readBase(base, files));
}
