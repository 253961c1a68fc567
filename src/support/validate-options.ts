import { InputError, quote } from "./input-error.ts";

/** For each option of a function, the types that its value may have, as {@link typeName} gives them. */
export type OptionTypes<Options> = Readonly<Record<keyof Options, readonly string[]>>;

function typeName(value: unknown): string {
  if (value === null) return "null";
  if (value instanceof AbortSignal) return "AbortSignal";
  return typeof value === "object" && Symbol.iterator in value ? "list" : typeof value;
}

/**
 * Guards a library function against callers without types. An option that was passed over in silence would give a sound
 * answer to another question than the one that was asked.
 * @param options What the function was given.
 * @param types The options that it takes.
 * @returns The options.
 * @throws {InputError} For an unknown option, or a value of the wrong type.
 */
export function validateOptions<Options extends object>(options: Options, types: OptionTypes<Options>): Options {
  if (typeName(options) !== "object") throw new InputError(`The options must be an object, not ${quote(options)}.`);
  const allowed = new Map<string, readonly string[]>(Object.entries(types));
  for (const [name, value] of Object.entries(options)) {
    const expected = allowed.get(name);
    if (!expected) {
      const aside = allowed.has("rules") ? " House rules go inside rules." : "";
      throw new InputError(`${quote(name)} is no option. The options are ${[...allowed.keys()].join(", ")}.${aside}`);
    }
    if (value !== undefined && !expected.includes(typeName(value))) {
      const types = expected.join(" or ");
      throw new InputError(
        `The option \`${name}\` must be of type ${types}, not ${quote(value)} (${typeName(value)}).`,
      );
    }
  }
  return options;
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
