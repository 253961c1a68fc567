import { InputError, messageOf, printable } from "../support/input-error.ts";
import { decodeText, MEGABYTE } from "./text.ts";

/** The largest run that the limits allow is about a quarter of this, which leaves room for its charts. */
export const MOST_JSON_BYTES = 100 * MEGABYTE;

/**
 * Reads a user's JSON file.
 * @param file What messages call it.
 * @param bytes Its contents.
 * @returns The object that it holds.
 * @throws {InputError} If it holds no JSON object.
 */
export function readJsonObject(file: string, bytes: Uint8Array): Record<string, unknown> {
  const text = decodeText(bytes);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(printable(`${file} is cut short or is not JSON: ${messageOf(error).replace(/\s+/g, " ")}.`));
  }
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return { ...value };
  throw new InputError(`${printable(file)} must hold a JSON object, between { and }.`);
}
