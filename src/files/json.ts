import { InputError, messageOf, printable } from "../support/input-error.ts";
import { decodeText, MEGABYTE, readBytes } from "./read.ts";

/** The largest run that the limits allow is about a quarter of this, which leaves room for its charts. */
const MOST_BYTES = 100 * MEGABYTE;

/**
 * Reads a user's JSON file.
 * @param file Its path.
 * @returns The object that it holds.
 * @throws {InputError} If it cannot be read, is too large or holds no JSON object.
 */
export function readJsonObject(file: string): Record<string, unknown> {
  const text = decodeText(readBytes(file, MOST_BYTES));
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(printable(`${file} is cut short or is not JSON: ${messageOf(error).replace(/\s+/g, " ")}.`));
  }
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return { ...value };
  throw new InputError(`${printable(file)} must hold a JSON object, between { and }.`);
}
