// Bytes become text here, for every reader.

import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { InputError, printable } from "../support/input-error.ts";

/** A million bytes. */
export const MEGABYTE = 1_000_000;

/** What a byte becomes that is no UTF-8, such as a letter or a dash in Windows-1252. No reader's words depend on those. */
const UNDECODED = "\ufffd";

/**
 * Makes the decoder for a text that starts with these bytes, of which it needs three. The byte-order mark is dropped.
 */
export function createDecoder(start: Uint8Array): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getBOMEncoding(start) ?? "utf-8");
}

// Bytes 3 to 6 are not among these, since they are the suits in code page 437.
// biome-ignore lint/suspicious/noControlCharactersInRegex: no text has these, and any picture or program does
const BINARY = /[\0-\x02]/;

/** Every other byte of UTF-16 is zero, wherever its letters are Latin. */
const UNMARKED_UTF_16 = /(?:\0[^\0]){3}/;

export const SAVE_AS_UTF_8 = "open it in an editor, choose “Save as”, and pick the encoding UTF-8";

export const NO_TEXT =
  "is not a text file that can be read. It may be a picture, a PDF, a program, or UTF-16 with no byte-order mark. " +
  `If it holds text, ${SAVE_AS_UTF_8}`;

/** Tells whether what was decoded is not text at all. */
export const isBinary = (text: string): boolean =>
  UNMARKED_UTF_16.test(text.slice(0, 1000)) || (text.includes(UNDECODED) && BINARY.test(text));

/**
 * Decodes a user's file.
 * @throws {InputError} If the file is not text.
 */
export function decodeText(file: string, bytes: Uint8Array): string {
  const text = createDecoder(bytes).decode(bytes);
  if (isBinary(text)) throw new InputError(`${printable(file)} ${NO_TEXT}.`);
  return text;
}

/** Gives a function that puts back the letters of some words, where those were undecoded. */
export function wordRestorer(words: readonly string[]): (text: string) => string {
  const damage = (word: string): string => word.replace(/\P{ASCII}/gu, UNDECODED);
  const whole = new Map(words.filter((word) => damage(word) !== word).map((word) => [damage(word), word]));
  const pattern = new RegExp(`(?<![a-z])(?:${[...whole.keys()].join("|")})(?![a-z])`, "gi");
  return (text) =>
    text.includes(UNDECODED) ? text.replace(pattern, (word) => whole.get(word.toLowerCase()) ?? word) : text;
}
