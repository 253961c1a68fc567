import fs from "node:fs";
import { InputError, printable } from "../support/input-error.ts";
import { causeOf } from "./system-error.ts";

/** A million bytes. */
export const MEGABYTE = 1_000_000;

/**
 * Reads a user's file, or a pipe, without ever holding more than a limit.
 * @param file Its path.
 * @param mostBytes The largest size that makes sense for it.
 * @returns Its bytes.
 * @throws {InputError} If it cannot be read or is larger.
 */
export function readBytes(file: string, mostBytes: number): Buffer {
  const bytes = Buffer.allocUnsafe(mostBytes + 1);
  let length = 0;
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(file, "r");
    for (let read = 1; read > 0 && length <= mostBytes; length += read) {
      read = fs.readSync(descriptor, bytes, length, bytes.length - length, null);
    }
  } catch (error) {
    throw new InputError(`Cannot read ${printable(file)}: ${causeOf(error)}.`);
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
  if (length > mostBytes) throw new InputError(`${printable(file)} is over the limit of ${mostBytes / MEGABYTE} MB.`);
  return bytes.subarray(0, length);
}

/**
 * Decodes text as editors and spreadsheets save it.
 * @param bytes UTF-8, UTF-16 in either byte order, or Windows-1252, with or without a byte-order mark.
 * @returns The text, without the mark.
 */
export function decodeText(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, Node 20 decodes this as Latin-1.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
