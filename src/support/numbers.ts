import { InputError, quote } from "./input-error.ts";

/**
 * Reads an option's value as a whole number. The value may be a number or a text of digits.
 * @throws {InputError} If it is not a whole number from `least` to `most`.
 */
export function parseWholeNumber(option: string, value: unknown, least: number, most: number): number {
  const number = typeof value === "string" && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
  if (typeof number === "number" && Number.isInteger(number) && number >= least && number <= most) return number;
  throw new InputError(
    (named) => `${named(option)} must be a whole number from ${least} to ${most}, not ${quote(value)}.`,
  );
}

/** Puts commas between the thousands, whatever the machine's locale. */
export function formatNumber(count: number): string {
  // `toLocaleString` would first load its locale data, which takes longer than dealing a game.
  return String(count).replace(/(?<!\..*)\B(?=(\d{3})+(\.|$))/g, ",");
}

/** Writes a count with its noun, such as `1 seat` or `1,000 games`. */
export function pluralise(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** Lists the whole numbers from one to another, both included. */
export function fromTo(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, step) => from + step);
}

/** Finds the greatest common divisor of some whole numbers, or 0 if all are 0. */
export function greatestDivisor(numbers: readonly number[]): number {
  const ofTwo = (a: number, b: number): number => (b === 0 ? Math.abs(a) : ofTwo(b, a % b));
  return numbers.reduce(ofTwo, 0);
}
