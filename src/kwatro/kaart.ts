/** What `Kaart` and `Lijn` throw. Node's own class will not do: it puts `[ERR_ASSERTION]` into its string form. */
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
export function initial(value: Vorm | Kleur | Getal): string {
  return String(value).charAt(0).toUpperCase();
}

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
