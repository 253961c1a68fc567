import { InputError, quote } from "../support/input-error.ts";
import { parseWholeNumber } from "../support/numbers.ts";
import { validateOptions } from "../support/validate-options.ts";
import { DECK, isKaart, isSameCard, type Kaart, readCodes } from "./kaart.ts";
import { Lijn } from "./lijn.ts";
import { findRepeated, followsRule, KWATRO_LENGTH } from "./rule.ts";

/** Which lines to list. Cards are given as `Kaart` objects or as codes, such as `["DG2", "VO3"]` or `"DG2 VO3"`. */
export interface LineOptions {
  /** The number of cards in each line: 2, 3 or 4. The default is 4, the kwatros. */
  readonly length?: number;
  /** Whether each order of the same cards is a line of its own. */
  readonly ordered?: boolean;
  /** Cards that each line must have. */
  readonly containing?: Iterable<Kaart | string> | string;
  /** The only cards that a line may have. The default is the whole deck. */
  readonly from?: Iterable<Kaart | string> | string;
}

/**
 * Reads the option `length`. The default is a kwatro's.
 * @throws {InputError} If it is not 2, 3 or 4.
 */
export function parseLength(value: unknown = KWATRO_LENGTH): number {
  return parseWholeNumber("length", value, 2, KWATRO_LENGTH);
}

/** Reads an option's cards as the deck's own objects, so that they can be compared by identity. */
function readCardsOption(option: string, given: Iterable<Kaart | string> | string): Kaart[] {
  const isList = typeof given === "object" && Symbol.iterator in given;
  const items: unknown[] = isList ? [...given] : [given];
  const cards = items.flatMap((item) => {
    if (isKaart(item)) return [item];
    if (typeof item === "string") return readCodes(item);
    throw new InputError((named) => `${named(option)} takes Kaart objects or codes such as "DG2", not ${quote(item)}.`);
  });
  const twice = findRepeated(cards);
  if (twice)
    throw new InputError(
      (named) => `${named(option)} names ${twice} more than once, but the deck has one of each card.`,
    );
  return DECK.filter((card) => cards.some((other) => isSameCard(card, other)));
}

/**
 * Lists lines in the deck's order: by shape, then colour, then number, from the first card to the last.
 * @param options Which lines. Without any, the 912 kwatros.
 * @returns An iterator of new lines, each found when it is asked for.
 * @throws {InputError} At once, for a wrong length, an unknown or repeated card, or more to contain than fits a line.
 */
export function lines(options: LineOptions = {}): IterableIterator<Lijn> {
  const cards = ["string", "list", "object"];
  validateOptions(options, { length: ["number", "string"], ordered: ["boolean"], containing: cards, from: cards });
  const length = parseLength(options.length);
  const containing = readCardsOption("containing", options.containing ?? []);
  const hand = readCardsOption("from", options.from ?? DECK);
  if (containing.length > length) {
    throw new InputError(
      (named) => `${named("containing")} names ${containing.length} cards, but the lines have only ${length}.`,
    );
  }

  // Any part of a line is a line, so a card that does not fit a start is dropped for all that follows from it.
  function* finish(start: readonly Kaart[], fitting: readonly Kaart[]): Generator<Lijn> {
    for (const [place, card] of fitting.entries()) {
      const line = [...start, card];
      if (line.length < length) {
        const rest = options.ordered ? fitting : fitting.slice(place + 1);
        const stillFitting = rest.filter((next) => followsRule([...line, next]));
        yield* finish(line, stillFitting);
      } else if (containing.every((needed) => line.includes(needed))) {
        yield new Lijn(...line);
      }
    }
  }
  const fitting = hand.filter((card) => containing.includes(card) || followsRule([...containing, card]));
  return finish([], fitting);
}
