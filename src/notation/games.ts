import { MAX_GAMES } from "../simulation/plan.ts";
import { InputError, quote } from "../support/input-error.ts";

const POWERS: Record<string, number> = { k: 3, m: 6, g: 9, b: 9, t: 12 };

/** Digits in groups of three, or in the Indian way, with one kind of separator throughout. */
const GROUPED = /^[1-9]\d{0,2}([\s,._'’])(?:\d{2,3}\1)*\d{3}$/u;

const SCALED = /^(?<whole>\d+)(?:[.,](?<fraction>\d+))?\s*(?:(?<letter>[kmgbt])|e\+?(?<power>\d{1,3}))?$/;

function readCount(option: string, text: string): number | undefined {
  if (GROUPED.test(text)) return Number(text.replace(/\D/g, ""));
  const { whole, fraction = "", letter, power = "0" } = SCALED.exec(text)?.groups ?? {};
  if (whole === undefined) return undefined;
  if (letter && fraction.length === 3 && GROUPED.test(`${whole},${fraction}`)) {
    throw new InputError(
      (named) =>
        `${named(option)} ${quote(text)} can be read in two ways. Write it out in digits, or as 1.5M or 1500M.`,
    );
  }
  const exponent = letter ? (POWERS[letter] ?? 0) : Number(power);
  // Digits past the power of ten would be part of a game. This also refuses 1000.000, which is not surely 1000.
  return fraction.length > exponent ? undefined : Number(`${whole}.${fraction}e${exponent}`);
}

/**
 * Reads an option that counts something: a number, or a text such as `1e6`, `1M`, `2.5G`, `1,000,000` or `100.000`.
 * @param limit The limit in words, with some examples.
 * @throws {InputError} If it is not a whole number from 1 to `most`.
 */
export function parseCount(option: string, value: number | string, most: number, limit: string): number {
  const count = typeof value === "string" ? readCount(option, value.trim().toLowerCase()) : value;
  if (count !== undefined && Number.isInteger(count) && count >= 1 && count <= most) return count;
  throw new InputError((named) => `${named(option)} must be a whole number from 1 to ${limit}, not ${quote(value)}.`);
}

export function parseGames(value: number | string): number {
  return parseCount("games", value, MAX_GAMES, "1e13, such as 5000, 1e6, 10M or 2.5G");
}
