import type { ZodMiniType } from "zod/mini";
import english from "zod/v4/locales/en.js";
import { errorMessage, InputError, printable, quote } from "../support/input-error.ts";
import type { Upgrade } from "./upgrades.ts";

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

/** A stored file needs a later version. The message is the rest of a sentence that starts with the file's name. */
export class NewerVersionError extends Error {}

export const newestFormat = (upgrades: readonly Upgrade[]): number => upgrades.length + 1;

/**
 * Brings a stored file up to the newest format, and decodes it.
 * @throws {InputError} If it is from a newer version, or `decode` fails.
 */
export function decodeStored<Value>(
  file: string,
  json: Record<string, unknown>,
  what: "run" | "study",
  upgrades: readonly Upgrade[],
  decode: (upgraded: unknown) => Value,
): Value {
  const { format } = json;
  const newest = newestFormat(upgrades);
  try {
    if (typeof format !== "number" || !Number.isInteger(format) || format < 1) {
      throw new Error(`format must be 1 to ${newest}.`);
    }
    if (format > newest) {
      const from = `has format ${format}, from a newer tjugoett (${quote(json.version ?? "unknown")}).`;
      throw new NewerVersionError(`${from} This one reads up to format ${newest}: upgrade it.`);
    }
    return decode(upgrades.slice(format - 1).reduce((older, upgrade) => upgrade(older), json));
  } catch (error) {
    const fault = error instanceof NewerVersionError ? "" : `is not a valid ${what}: `;
    throw new InputError(printable(`${file} ${fault}${errorMessage(error)}`));
  }
}
