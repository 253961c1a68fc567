// Kwatro's cards, their codes and the deck.

import { InputError, quote } from "../support/input-error.ts";

/** The error for a wrong card or line. Node's own class will not do: its string form has `[ERR_ASSERTION]` in it. */
export class AssertionError extends Error {
  override readonly name = "AssertionError";
}

/** The values of each property, in the deck's order. */
export const VALUES = {
  vorm: ["cirkel", "driehoek", "vierkant", "kruis"],
  kleur: ["groen", "oranje", "blauw", "rood"],
  getal: [1, 2, 3, 4],
} as const;

/** One of a card's three properties. */
export type Property = keyof typeof VALUES;
/** A card's shape. */
export type Vorm = (typeof VALUES.vorm)[number];
/** A card's colour. */
export type Kleur = (typeof VALUES.kleur)[number];
/** A card's number. */
export type Getal = (typeof VALUES.getal)[number];

/** The properties, in the order of a card's code. */
export const PROPERTIES: readonly Property[] = ["vorm", "kleur", "getal"];

/** Gives what stands for a shape, a colour or a number in a card's code. */
function initial(value: Vorm | Kleur | Getal): string {
  return String(value).charAt(0).toUpperCase();
}

/** How a card is written, for help and for messages. */
export const CODE_KEY = [
  "Write a shape, a colour and a number, as in DG2:",
  `  shape   ${VALUES.vorm.map((vorm) => `${initial(vorm)} ${vorm}`).join(", ")}`,
  `  colour  ${VALUES.kleur.map((kleur) => `${initial(kleur)} ${kleur}`).join(", ")}`,
  `  number  ${VALUES.getal.join(", ")}`,
].join("\n");

const instances = new WeakSet<object>();

/** One of Kwatro's 64 cards. It cannot be changed. */
export class Kaart {
  readonly vorm: Vorm;
  readonly kleur: Kleur;
  readonly getal: Getal;

  /**
   * Makes a card.
   * @param vorm `cirkel`, `driehoek`, `vierkant` or `kruis`.
   * @param kleur `groen`, `oranje`, `blauw` or `rood`.
   * @param getal 1, 2, 3 or 4.
   * @throws {AssertionError} `ongeldige kaart`, for any other value or type.
   */
  constructor(vorm: Vorm, kleur: Kleur, getal: Getal) {
    if (!VALUES.vorm.includes(vorm) || !VALUES.kleur.includes(kleur) || !VALUES.getal.includes(getal)) {
      throw new AssertionError("ongeldige kaart");
    }
    this.vorm = vorm;
    this.kleur = kleur;
    this.getal = getal;
    Object.freeze(this);
    instances.add(this);
  }

  /**
   * Reads a card's code.
   * @param code Such as `DG2`, in any letter case.
   * @returns That card of {@link DECK}.
   * @throws {InputError} For anything but the code of one card.
   */
  static parse(code: string): Kaart {
    const card = typeof code === "string" && BY_CODE.get(code.trim().toUpperCase());
    if (!card) throw new InputError(`${quote(code)} is not a card. ${CODE_KEY}`);
    return card;
  }

  /** Tells whether `other` is a `Kaart` with the same shape, colour and number. */
  equals(other: unknown): boolean {
    return isKaart(other) && isSameCard(this, other);
  }

  /** Gives the card's code: the capital initials of its shape and colour, then its number, as in `DG2`. */
  toString(): string {
    return PROPERTIES.map((property) => initial(this[property])).join("");
  }
}

/**
 * Tells whether the constructor made a value. `instanceof` would also pass an unchecked object with a card's prototype.
 */
export function isKaart(value: unknown): value is Kaart {
  return instances.has(value as object);
}

/** Tells whether two cards have the same shape, colour and number. */
export function isSameCard(one: Kaart, other: Kaart): boolean {
  return one.vorm === other.vorm && one.kleur === other.kleur && one.getal === other.getal;
}

/** The 64 cards, by shape, then colour, then number. The array is frozen. */
export const DECK: readonly Kaart[] = Object.freeze(
  VALUES.vorm.flatMap((vorm) =>
    VALUES.kleur.flatMap((kleur) => VALUES.getal.map((getal) => new Kaart(vorm, kleur, getal))),
  ),
);

const BY_CODE = new Map(DECK.map((card) => [String(card), card]));

/**
 * Reads codes such as `DG2`, in any letter case, with spaces, commas or dashes between them.
 * @throws {InputError} For a word that is not a card, or if there is no word.
 */
export function readCodes(text: string): Kaart[] {
  const words = text.split(/[\s,\p{Dash}]+/u).filter((word) => word !== "");
  if (words.length === 0) throw new InputError(`${quote(text)} names no card. ${CODE_KEY}`);
  return words.map(Kaart.parse);
}
