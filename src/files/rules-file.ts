import { makeRules } from "../game/house-rules.ts";
import type { Rules } from "../game/rules.ts";
import { InputError, messageOf, printable } from "../support/input-error.ts";
import { readJsonObject } from "./json.ts";

/** House rules as the library takes them: some of the rules, or the path of a rules file or a `run.json`. */
export type RulesOption = Partial<Rules> | string;

/**
 * @param option The rules that were asked for, if any.
 * @returns The rules in force.
 * @throws {InputError} If the file cannot be read, or a rule is unknown or has a value that is not allowed.
 */
export function rulesOf(option: RulesOption = {}): Rules {
  if (typeof option !== "string") return makeRules(option);
  const json = readJsonObject(option);
  try {
    return makeRules(typeof json.rules === "object" && json.rules !== null ? json.rules : json);
  } catch (error) {
    throw new InputError(`${printable(option)}: ${messageOf(error)}`);
  }
}
