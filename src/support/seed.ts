import { sha512 } from "@noble/hashes/sha2.js";
import { parseWholeNumber } from "./numbers.ts";

const ENCODER = new TextEncoder();

/**
 * The seed that was asked for, or else one drawn from the system, short enough to type.
 * @throws {InputError} If it is no whole number from 0 to 2^53 − 1.
 */
export function parseSeed(value: unknown): number {
  if (value === undefined)
    return crypto.getRandomValues(new Uint8Array(5)).reduce((seed, byte) => seed * 256 + byte, 0);
  return parseWholeNumber("seed", value, 0, Number.MAX_SAFE_INTEGER);
}

/**
 * The starting state of one of a seed's streams: the 64 bytes of SHA-512 of the text `seed/stream`. It is a hash, so
 * neighbouring seeds and streams share nothing.
 */
export function streamKey(seed: number, stream: number): Uint8Array {
  return sha512(ENCODER.encode(`${seed}/${stream}`));
}
