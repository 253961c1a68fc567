import { errorMessage, InputError, printable } from "../support/input-error.ts";
import { decodeText, MEGABYTE } from "./text.ts";

/** The largest run that the limits allow is about a quarter of this, which leaves room for its charts. */
export const MAX_JSON_BYTES = 100 * MEGABYTE;

/** Our own files have six levels. Thousands would overflow the stack of whatever walks the value. */
const MAX_DEPTH = 64;

const charCode = (sign: string): number => sign.charCodeAt(0);
const QUOTE = charCode('"');
const BACKSLASH = charCode("\\");
const COMMA = charCode(",");
const OPEN_LIST = charCode("[");
const CLOSE_LIST = charCode("]");
const OPEN_OBJECT = charCode("{");
const CLOSE_OBJECT = charCode("}");

/**
 * Follows the brackets of a JSON text without building anything.
 * @param onField Is given where each field of the outermost object starts and ends.
 * @returns Whether every bracket was closed.
 * @throws {InputError} If they go too deep.
 */
function scanBrackets(file: string, text: string, onField?: (from: number, to: number) => void): boolean {
  let depth = 0;
  let from = 0;
  for (let place = 0; place < text.length; place++) {
    const code = text.charCodeAt(place);
    if (code === QUOTE) {
      for (place++; place < text.length && text.charCodeAt(place) !== QUOTE; place++) {
        if (text.charCodeAt(place) === BACKSLASH) place++;
      }
    } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      if (++depth === 1) from = place + 1;
      if (depth > MAX_DEPTH) {
        throw new InputError(
          `${printable(file)} is nested more than ${MAX_DEPTH} levels deep, so it cannot hold rules or a run.`,
        );
      }
    } else if (code === COMMA || code === CLOSE_LIST || code === CLOSE_OBJECT) {
      if (depth === 1) {
        onField?.(from, place);
        from = place + 1;
      }
      if (code !== COMMA) depth--;
    }
  }
  return depth === 0;
}

function parseObject(file: string, text: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(
      printable(`${file} is cut short or is not JSON: ${errorMessage(error).replace(/\s+/g, " ")}.`),
    );
  }
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return { ...value };
  throw new InputError(`${printable(file)} must hold a JSON object, between { and }.`);
}

/**
 * Reads a user's JSON file.
 * @param file The file's name in messages.
 * @throws {InputError} If it holds no JSON object, or one that is nested too deep.
 */
export function readJsonObject(file: string, bytes: Uint8Array): Record<string, unknown> {
  const text = decodeText(file, bytes);
  scanBrackets(file, text);
  return parseObject(file, text);
}

/**
 * Reads a few small fields of a large JSON object, in a fraction of the time and memory that all of it would take.
 * @param names Plain words. A field of over a megabyte is left out.
 * @throws {InputError} If the file is cut short or nested too deep.
 */
export function readJsonFields(file: string, bytes: Uint8Array, names: readonly string[]): Record<string, unknown> {
  const text = decodeText(file, bytes);
  const wanted = new RegExp(`\\s*"(${names.join("|")})"\\s*:`, "y");
  const shortest = Math.min(...names.map((name) => `"${name}":0`.length));
  const fields = new Map<string, string>();
  const closed = scanBrackets(file, text, (from, to) => {
    if (to - from < shortest || to - from > MEGABYTE) return;
    wanted.lastIndex = from;
    const name = wanted.exec(text)?.[1];
    if (name) fields.set(name, text.slice(from, to));
  });
  if (!closed) throw new InputError(`${printable(file)} is cut short or is not JSON: its brackets do not match.`);
  return parseObject(file, `{${[...fields.values()].join()}}`);
}
