import { InputError } from "../support/input-error.ts";
import { AssertionError, DECK, isKaart, type Kaart } from "./kaart.ts";
import { followsRule, KWATRO_LENGTH } from "./rule.ts";

/** Prints any cards as a line is printed: `DG2 - VO3 - CB1`. */
export function formatLine(cards: readonly Kaart[]): string {
  return cards.join(" - ");
}

/**
 * Tells whether some cards form a line.
 * @param cards `Kaart` objects, in an array or any other iterable.
 * @returns `false` wherever `new Lijn(...cards)` would throw, so also for a code or anything else that is not a `Kaart`.
 * @throws {InputError} If the cards are passed one by one, as `new Lijn` takes them.
 */
export function isLine(cards: Iterable<Kaart>): boolean {
  if (isKaart(cards)) throw new InputError("isLine takes its cards in one array, as in isLine([one, other]).");
  if (!(Symbol.iterator in Object(cards))) return false;
  const kaarten = [...cards];
  return kaarten.every(isKaart) && followsRule(kaarten);
}

function validateLine(kaarten: Kaart[]): readonly Kaart[] {
  if (!isLine(kaarten)) throw new AssertionError("ongeldige lijn");
  return Object.freeze(kaarten);
}

/** Up to four different cards, on which each property is the same throughout or different throughout. */
export class Lijn {
  #kaarten: readonly Kaart[];

  /**
   * Makes a line.
   * @param kaarten Zero to four cards, from front to back.
   * @throws {AssertionError} `ongeldige lijn`, for a broken rule, a repeated card, a fifth card or what is no `Kaart`.
   */
  constructor(...kaarten: Kaart[]) {
    this.#kaarten = validateLine(kaarten);
  }

  /** The cards that the line holds now, from front to back, in a frozen array. */
  get kaarten(): readonly Kaart[] {
    return this.#kaarten;
  }

  /**
   * Adds a card.
   * @param kaart The card.
   * @param vooraan Whether it goes at the front and not at the back.
   * @returns This same line.
   * @throws {AssertionError} `ongeldige lijn`, if that would be no line. Then the line is unchanged.
   */
  aanleggen(kaart: Kaart, vooraan = false): this {
    this.#kaarten = validateLine(vooraan ? [kaart, ...this.#kaarten] : [...this.#kaarten, kaart]);
    return this;
  }

  /**
   * Finds the one card that completes this line of three. The line is unchanged.
   * @throws {AssertionError} `lijn moet uit drie kaarten bestaan`, for a line of any other length.
   */
  kwatro(): Kaart {
    const isThree = this.#kaarten.length === KWATRO_LENGTH - 1;
    const completion = isThree && DECK.find((kaart) => followsRule([...this.#kaarten, kaart]));
    if (!completion) throw new AssertionError("lijn moet uit drie kaarten bestaan");
    return completion;
  }

  /** Prints the cards with ` - ` between them. */
  toString(): string {
    return formatLine(this.#kaarten);
  }

  /** Gives what `JSON.stringify` writes: an array of the cards, from front to back. */
  toJSON(): readonly Kaart[] {
    return this.#kaarten;
  }

  /** Gives what Node's `console.log` shows, which would otherwise be an empty object. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Lijn(${this})`;
  }
}
