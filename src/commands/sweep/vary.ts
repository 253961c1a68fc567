import { RULE_NAMES, type Rules } from "../../game/rules.ts";
import { parseGames } from "../../notation/games.ts";
import { MAX_PARTS } from "../../record/study.ts";
import { flagName, InputError, quote, toText } from "../../support/input-error.ts";
import { formatNumber, fromTo } from "../../support/numbers.ts";
import { readFields } from "../../support/validate-options.ts";

/** What only a sweep can vary. */
export const SWEEP_VARIABLES = ["seats", "games", "seed"] as const;

/** What a study can vary. */
export type Variable = keyof Rules | "rules" | (typeof SWEEP_VARIABLES)[number];

/** What to vary: `"decks=1-8"`, a list of those, or `{ decks: [1, 2], rules: "tjugoett,ochko" }`. */
export type VaryOption = string | readonly string[] | { readonly [Name in Variable]?: string | readonly unknown[] };

/** A value for each thing that varies, as text. */
export type Combination = ReadonlyMap<Variable, string>;

const VARIABLES: readonly Variable[] = [...RULE_NAMES, "rules", ...SWEEP_VARIABLES];

const varyError = (fault: string): InputError => new InputError((named) => `${named("vary")} ${fault}.`);

/** Spells a variable as people type it, as in `five-cards`. */
export const variableText = (name: Variable): string => flagName(name).slice(2);

function variableNamed(name: string): Variable {
  const variable = VARIABLES.find((known) => known.toLowerCase() === name.replace(/[-_ ]/g, "").toLowerCase());
  if (variable) return variable;
  throw varyError(`cannot vary ${quote(name)}. The names are ${VARIABLES.map(variableText).join(", ")}`);
}

function parseValues(name: Variable, given: unknown): string[] {
  const items: unknown[] = Array.isArray(given) ? given : toText(given).split(",");
  const values = items.flatMap((item) => {
    if (typeof item === "object" && !Array.isArray(item))
      throw varyError(`takes numbers, names and paths for ${name}, not ${quote(item)}`);
    const text = Array.isArray(item) ? item.map(toText).join("/") : String(item).trim();
    const [from = 0, to = -1] = /^(\d+)\s*[-–]\s*(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
    if (name === "courts" && !/[/,]/.test(text))
      throw varyError("takes the courts with slashes, as in courts=11/12/13,10/10/10");
    if (text === "") throw varyError(`needs values for ${name}, as in decks=1,2,4 or seats=1-20`);
    if (to - from >= MAX_PARTS) throw varyError(`makes over ${MAX_PARTS} combinations with ${quote(text)} alone`);
    return to < from ? text : fromTo(from, to).map(String);
  });
  if (values.length === 0) throw varyError(`needs values for ${name}`);
  // 1k and 1000 are one value.
  const meanings = values.map((value) => (name === "games" ? parseGames(value) : value));
  return values.filter((_, index) => meanings.indexOf(meanings[index] ?? "") === index);
}

function splitAtEquals(text: unknown): [name: string, values: unknown] {
  const [, name, values] = /^([^=]+)=(.*)$/s.exec(toText(text)) ?? [];
  if (name === undefined) throw varyError(`takes NAME=VALUES, as in decks=1,2,4 or seats=1-20, not ${quote(text)}`);
  return [name, values];
}

function namesAndValues(option: VaryOption): [name: string, values: unknown][] {
  if (typeof option === "string") return [splitAtEquals(option)];
  if (Array.isArray(option)) return option.map(splitAtEquals);
  return readFields(option as object, VARIABLES).filter(([, values]) => values !== undefined);
}

/**
 * Lists every combination, with the last variable changing fastest.
 * @throws {InputError} For an unknown name, one given twice, no values, or too many combinations.
 */
export function readCombinations(option: VaryOption): Combination[] {
  const varied = new Map<Variable, string[]>();
  for (const [name, values] of namesAndValues(option)) {
    const variable = variableNamed(name);
    if (varied.has(variable)) throw varyError(`names ${name} twice. Give its values in one list`);
    varied.set(variable, parseValues(variable, values));
  }
  if (varied.size === 0) throw varyError("needs something to vary, as in decks=1,2,4");
  const count = [...varied.values()].reduce((product, values) => product * values.length, 1);
  if (count > MAX_PARTS) throw varyError(`makes ${formatNumber(count)} combinations, and the limit is ${MAX_PARTS}`);
  return [...varied].reduce<Combination[]>(
    (earlier, [name, values]) => earlier.flatMap((others) => values.map((value) => new Map(others).set(name, value))),
    [new Map()],
  );
}

/** Spells a combination out, as in `decks=2 five-cards=none`. */
export function combinationText(combination: Combination): string {
  return [...combination].map(([name, value]) => `${variableText(name)}=${value}`).join(" ");
}
