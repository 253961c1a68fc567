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

/** A text in quotes, or one of the things that people write in JSON and that it does not allow. */
const SLIP = /"[^"\\]*(?:\\.[^"\\]*)*"?|(?<comma>,(?=\s*[\]}]))|(?<comment>\/[/*]|#)|(?<quote>['“”])/g;

const SLIPS: Readonly<Record<string, string>> = {
  comma: "has a comma after the last item, which JSON does not allow. Remove it",
  comment: "has a comment, which JSON does not allow. Remove it",
  quote: 'has a quotation mark that JSON does not allow. Write "',
};

/** Says what keeps a text from being JSON, and on which line where that is known. */
function describeFault(file: string, text: string, error: unknown): string {
  const onLine = (place: number): string => `${file}, line ${text.slice(0, place).split("\n").length},`;
  for (const { groups = {}, index } of text.matchAll(SLIP)) {
    const slip = Object.keys(SLIPS).find((name) => groups[name]);
    if (slip) return `${onLine(index)} ${SLIPS[slip]}.`;
  }
  if (text.trim() === "" || !scanBrackets(file, text)) return `${file} is cut short, or its brackets do not match.`;
  const [cause = "", position] = errorMessage(error)
    .replace(/\s+/g, " ")
    .split(/ (?:in JSON )?at position /);
  return `${position ? onLine(Number.parseInt(position, 10)) : file} is not JSON: ${cause}.`;
}

function parseObject(file: string, text: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(printable(describeFault(file, text, error)));
  }
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return { ...value };
  throw new InputError(`${printable(file)} must hold a JSON object, between { and }.`);
}

/**
 * Reads a user's JSON file.
 * @param file The file's name in messages.
 * @throws {InputError} If it holds no JSON object, or one that is nested too deep or has a field twice.
 */
export function readJsonObject(file: string, bytes: Uint8Array): Record<string, unknown> {
  const text = decodeText(file, bytes);
  const fields: string[] = [];
  scanBrackets(file, text, (from, to) => fields.push(text.slice(from, to)));
  const json = parseObject(file, text);
  // JSON.parse keeps the last of two fields with one name, and drops the other without a word.
  const names = new Set<string>();
  for (const name of fields.flatMap((field) => /^\s*("[^"\\]*")\s*:/.exec(field)?.[1] ?? [])) {
    if (names.has(name)) throw new InputError(printable(`${file} gives ${name} twice. Leave one out.`));
    names.add(name);
  }
  return json;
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
  if (!closed) throw new InputError(`${printable(file)} is cut short, or its brackets do not match.`);
  return parseObject(file, `{${[...fields.values()].join()}}`);
}
