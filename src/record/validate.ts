import type { ZodMiniType } from "zod/mini";
import english from "zod/v4/locales/en.js";
import { RULE_NAMES, type Rules } from "../game/rules.ts";
import { isChanged } from "../notation/house-rules.ts";
import { errorMessage, InputError, printable, quote } from "../support/input-error.ts";

/**
 * Checks a value against a schema, and gives the fields that the schema names, in the schema's order.
 * @throws {Error} Naming the first field that is missing or wrong.
 */
export function validate<Shape>(schema: ZodMiniType<Shape>, value: unknown): Shape {
  const parsed = schema.safeParse(value, { error: english().localeError });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Error(`${issue?.path.join(".")}: ${issue?.message.replace(/^Invalid input: /, "")}.`);
}

/** Picks the rules that a format knows, or gives `undefined` if one that it does not know is in use. */
export function pickRules(names: readonly (keyof Rules)[], rules: Rules): object | undefined {
  if (RULE_NAMES.some((name) => !names.includes(name) && isChanged(name, rules))) return undefined;
  return Object.fromEntries(names.map((name) => [name, rules[name]]));
}

/**
 * Picks the fields of a run that a format names, in its order. Checking the thousands of counts would cost a short sweep a
 * tenth of its time, so of the fields in `bulk` the named parts are taken as they are.
 */
export function pickFields(
  shape: Readonly<Record<string, ZodMiniType>>,
  bulk: Readonly<Record<string, object>>,
  run: object,
): object {
  const fields = Object.entries(shape).map(([name, schema]) => {
    const value = Reflect.get(run, name);
    const parts = bulk[name];
    if (!parts || !value) return [name, validate(schema, value)];
    const pick = (item: object): object =>
      Object.fromEntries(Object.keys(parts).map((part) => [part, Reflect.get(item, part)]));
    return [name, Array.isArray(value) ? value.map(pick) : pick(value)];
  });
  return Object.fromEntries(fields);
}

/** A stored file needs a later version. The message is the rest of a sentence that starts with the file's name. */
export class NewerVersionError extends Error {}

/**
 * Decodes a stored file in one of its formats, which count from 1.
 * @throws {InputError} If it is from a newer version, or `decode` fails.
 */
export function decodeStored<Format, Value>(
  file: string,
  json: Record<string, unknown>,
  what: "run" | "study",
  formats: readonly Format[],
  decode: (format: Format) => Value,
): Value {
  try {
    if (typeof json.format === "number" && json.format > formats.length) {
      const from = `has format ${json.format}, from a newer tjugoett (${quote(json.version ?? "unknown")}).`;
      throw new NewerVersionError(`${from} This one reads up to format ${formats.length}: upgrade it.`);
    }
    const format = formats.find((_, index) => json.format === index + 1);
    if (!format) throw new Error(`format must be 1 to ${formats.length}.`);
    return decode(format);
  } catch (error) {
    const fault = error instanceof NewerVersionError ? "" : `is not a valid ${what}: `;
    throw new InputError(printable(`${file} ${fault}${errorMessage(error)}`));
  }
}
