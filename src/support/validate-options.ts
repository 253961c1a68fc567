import { InputError, quote } from "./input-error.ts";

/** For each option of a function, the types that its value may have, as {@link typeName} gives them. */
export type OptionTypes<Options> = Readonly<Record<keyof Options, readonly string[]>>;

function typeName(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (value instanceof AbortSignal) return "AbortSignal";
  if (value instanceof Map) return "Map";
  if (Symbol.iterator in value) return "list";
  if ("then" in value && typeof value.then === "function") return "Promise";
  // A URL or a Date keeps what it holds to itself, and would pass for an empty object.
  const tag = Object.prototype.toString.call(value).slice("[object ".length, -1);
  return tag === "Object" || Object.keys(value).length > 0 ? "object" : tag;
}

/** Lists an object's own fields, and those among `names` that it inherits, such as a class's getters. */
export function readFields(object: object, names: readonly string[]): [string, unknown][] {
  const inherited = names.filter((name) => name in object && !Object.keys(object).includes(name));
  return [...Object.entries(object), ...inherited.map((name): [string, unknown] => [name, Reflect.get(object, name)])];
}

/**
 * Checks a library function's options for callers without types, and copies them to a plain object. An option that was
 * ignored in silence would give a correct answer to the wrong question.
 * @throws {InputError} For an unknown option, or a value of the wrong type.
 */
export function validateOptions<Options extends object>(options: Options, types: OptionTypes<Options>): Options {
  if (typeName(options) !== "object") throw new InputError(`The options must be an object, not ${quote(options)}.`);
  const allowed = new Map<string, readonly string[]>(Object.entries(types));
  const fields = readFields(options, [...allowed.keys()]);
  for (const [name, value] of fields) {
    const expected = allowed.get(name);
    if (!expected) {
      const aside = allowed.has("rules") ? " House rules go inside rules." : "";
      throw new InputError(
        `${quote(name)} is not an option. The options are ${[...allowed.keys()].join(", ")}.${aside}`,
      );
    }
    if (value !== undefined && !expected.includes(typeName(value))) {
      const types = expected.join(" or ");
      const hint = typeName(value) === "Promise" ? " Is an await missing?" : "";
      throw new InputError(
        `The option \`${name}\` must be of type ${types}, not ${quote(value)} (${typeName(value)}).${hint}`,
      );
    }
    if (typeof value === "string" && value.includes("\0"))
      throw new InputError(`The option \`${name}\` holds a null character.`);
  }
  return Object.fromEntries(fields) as Options;
}

/** The types of the kinds of option that several functions take. */
export const TYPES = {
  text: ["string"],
  number: ["number", "string"],
  strategy: ["number", "string", "object", "function"],
  strategies: ["number", "string", "object", "function", "list"],
  list: ["string", "list"],
  rules: ["object", "string"],
  callback: ["function"],
} as const;
