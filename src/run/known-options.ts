import { RULE_NAMES } from "../game/house-rules.ts";
import { InputError, quote } from "../support/input-error.ts";

/** For each option of a library function, what `typeof` may say of its value. */
export type OptionTypes<Options> = Readonly<Record<keyof Options, readonly string[]>>;

/**
 * Guards the library against callers without types. An option that was passed over in silence would give a sound answer
 * to another question than the one that was asked.
 * @param options What a library function was given.
 * @param types The options that it takes.
 * @returns The options.
 * @throws {InputError} For an unknown option, or a value of the wrong type.
 */
export function known<Options extends object>(options: Options, types: OptionTypes<Options>): Options {
  if (typeof options !== "object" || options === null) {
    throw new InputError(`The options must be an object, not ${quote(options)}.`);
  }
  const allowed = new Map<string, readonly string[]>(Object.entries(types));
  for (const [name, value] of Object.entries(options)) {
    const expected = allowed.get(name);
    if (!expected) {
      const isRule = allowed.has("rules") && RULE_NAMES.some((rule) => rule === name);
      const advice = isRule ? `Write rules: { ${name}: … }` : `The options are ${[...allowed.keys()].join(", ")}`;
      throw new InputError(`${quote(name)} is no option. ${advice}.`);
    }
    if (value !== undefined && (value === null || !expected.includes(typeof value))) {
      throw new InputError(`The option ${name} must be of type ${expected.join(" or ")}, not ${quote(value)}.`);
    }
  }
  return options;
}

const TEXT = ["string"];
const VALUE = ["number", "string"];
const LIST = [...VALUE, "object"];
const RULES = ["object", "string"];

const FOLDER = { out: TEXT, force: ["boolean"], locale: TEXT };
const WORK = { workers: VALUE, signal: ["object"], onProgress: ["function"] };
const GRID = { player: LIST, dealer: LIST, rules: RULES };
const TABLE = { seats: VALUE, games: VALUE, seed: VALUE };

/** The options of each of the library's functions. The type checker holds them to the declared ones. */
export const OPTIONS = {
  play: { player: VALUE, dealer: VALUE, ...TABLE, cards: TEXT, rules: RULES },
  sweep: { ...GRID, ...TABLE, precision: VALUE, shard: TEXT, ...WORK, ...FOLDER },
  solve: { ...GRID, ...FOLDER },
  advise: { dealer: VALUE, hand: TEXT, seen: TEXT, saveChart: TEXT, rules: RULES, ...FOLDER },
  resume: { games: VALUE, ...WORK, locale: TEXT },
  merge: FOLDER,
  report: { locale: TEXT },
} as const;
