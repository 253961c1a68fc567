// Bytes become text here, for every reader.

import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { InputError, printable } from "../support/input-error.ts";

/** A million bytes. */
export const MEGABYTE = 1_000_000;

/** What a byte becomes that is no UTF-8, such as a letter or a dash in Windows-1252. No reader's words depend on those. */
const UNDECODED = "\ufffd";

/** The decoder for a text that starts with these bytes, of which it needs three. It drops the byte-order mark. */
export function createDecoder(start: Uint8Array): InstanceType<typeof TextDecoder> {
  // Earlier releases read UTF-16 that has no mark, by a first character that is ASCII, so such files must go on opening.
  const unmarked = start[0] && start[1] === 0 ? "utf-16le" : start[0] === 0 && start[1] ? "utf-16be" : undefined;
  return new TextDecoder(getBOMEncoding(start) ?? unmarked ?? "utf-8");
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: no text has these, and any picture or program does
const BINARY = /[\0-\x06]/;

export const NO_TEXT = "is no text file, but perhaps a picture, a PDF or a program";

/** Whether what was decoded is no text at all. */
export const isBinary = (text: string): boolean => text.includes(UNDECODED) && BINARY.test(text);

/** @throws {InputError} If the file is no text. */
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
