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
  // Earlier releases read UTF-16 that has no mark, by a first character that is ASCII, so such files must go on opening.
  let unmarked = "utf-8";
  if (start[0] && start[1] === 0) unmarked = "utf-16le";
  if (start[0] === 0 && start[1]) unmarked = "utf-16be";
  return new TextDecoder(getBOMEncoding(start) ?? unmarked);
}

// Bytes 3 to 6 are not among these, since they are the suits in code page 437.
// biome-ignore lint/suspicious/noControlCharactersInRegex: no text has these, and any picture or program does
const BINARY = /[\0-\x02]/;

export const NO_TEXT = "is not a text file. It may be a picture, a PDF or a program";

/** Tells whether what was decoded is not text at all. */
export const isBinary = (text: string): boolean => text.includes(UNDECODED) && BINARY.test(text);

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
