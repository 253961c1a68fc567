import { sha512 } from "@noble/hashes/sha2.js";
import { at } from "./at.ts";
import { parseWholeNumber } from "./numbers.ts";

const ENCODER = new TextEncoder();

/**
 * Reads the seed that was asked for, or else draws one from the system that is short enough to type.
 * @throws {InputError} If the value is not a whole number from 0 to 2^53 − 1.
 */
export function parseSeed(value: unknown): number {
  if (value === undefined)
    return crypto.getRandomValues(new Uint8Array(5)).reduce((seed, byte) => seed * 256 + byte, 0);
  return parseWholeNumber("seed", value, 0, Number.MAX_SAFE_INTEGER);
}

/**
 * Derives the starting state of one of a seed's streams: the 64 bytes of SHA-512 of the text `seed/stream`. Because of
 * the hash, neighbouring seeds and streams share nothing.
 */
export function streamKey(seed: number, stream: number): Uint8Array {
  return sha512(ENCODER.encode(`${seed}/${stream}`));
}

const WORDS = 2 ** 32;

const rotateLeft = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/** Seeded random numbers from Blackman and Vigna's xoshiro128++. */
export class Random {
  #a: number;
  #b: number;
  #c: number;
  #d: number;

  /** Starts the generator from four 32-bit words, which must not all be zero. */
  constructor(state: readonly [number, number, number, number]) {
    [this.#a, this.#b, this.#c, this.#d] = state;
  }

  /** Makes the generator at the start of a seed's first stream. */
  static fromSeed(seed: number): Random {
    const key = new DataView(streamKey(seed, 0).buffer);
    const word = (index: number): number => key.getInt32(4 * index, true);
    return new Random([word(0), word(1), word(2), word(3)]);
  }

  /** Draws the next 32 bits, as a number from 0 to 2^32 − 1. */
  next(): number {
    const word = (rotateLeft((this.#a + this.#d) | 0, 7) + this.#a) >>> 0;
    const shifted = this.#b << 9;
    this.#c ^= this.#a;
    this.#d ^= this.#b;
    this.#b ^= this.#c;
    this.#a ^= this.#d;
    this.#c ^= shifted;
    this.#d = rotateLeft(this.#d, 11);
    return word;
  }

  /**
   * Draws one of 0 to `bound` − 1, for a bound up to 2^32. Words past the last full share are drawn again, so that no
   * number is favoured.
   */
  below(bound: number): number {
    const share = Math.floor(WORDS / bound);
    for (;;) {
      const choice = Math.floor(this.next() / share);
      if (choice < bound) return choice;
    }
  }

  /** Makes a copy in a random order, every order as likely, by Fisher and Yates's method. */
  shuffled<T>(items: readonly T[]): T[] {
    const order = [...items];
    for (let last = order.length - 1; last > 0; last--) {
      const pick = this.below(last + 1);
      const picked = at(order, pick);
      order[pick] = at(order, last);
      order[last] = picked;
    }
    return order;
  }
}
