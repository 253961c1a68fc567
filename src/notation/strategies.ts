import { type Side, TWENTY_ONE } from "../game/rules.ts";
import { CHASE, type Strategy, threshold } from "../strategy/strategy.ts";
import { InputError, quote } from "../support/input-error.ts";
import { fromTo } from "../support/numbers.ts";

/**
 * Makes the error for a value that is not a strategy. `option` is where it was given, and `instead` ends the sentence.
 */
export function noStrategy(side: Side, option: string, instead: string): InputError {
  const range = option === side ? " a range such as 12-18," : "";
  const chase = side === "dealer" ? " chase," : "";
  return new InputError(
    (named) =>
      `${named(option)} takes a threshold from 1 to ${TWENTY_ONE},${range}${chase} or the file of a strategy chart, ${instead}.`,
  );
}

/** Reads a threshold, a range or `chase`. Anything else could be a file's name, and gives `undefined`. */
export function readBuiltIn(item: string, side: Side, option: string = side): Strategy[] | undefined {
  if (item.toLowerCase() === CHASE.label) {
    if (side === "dealer") return [CHASE];
    throw noStrategy(side, option, "not chase. Only the dealer can chase, since the player goes first");
  }
  const [, first, last = first] = /^(\d+)(?:\s*[-–]\s*(\d+))?$/.exec(item) ?? [];
  if (first === undefined) return undefined;
  const from = Number(first);
  const to = Number(last);
  if (Math.min(from, to) < 1 || Math.max(from, to) > TWENTY_ONE) throw noStrategy(side, option, `not ${quote(item)}`);
  if (from > to) {
    throw new InputError(
      (named) => `A range in ${named(option)} must go from low to high: write ${to}-${from}, not ${quote(item)}.`,
    );
  }
  return fromTo(from, to).map(threshold);
}

/** Tells whether a chart's label would look like a threshold, a range or the chasing dealer, or would show nothing. */
export function isReservedLabel(label: string): boolean {
  return /^[\d\s.,-]*$/.test(label) || label.trim().toLowerCase() === CHASE.label;
}
