import { InputError, quote } from "../support/input-error.ts";
import { initial, Kaart, VALUES } from "./kaart.ts";

/** The 64 cards, by shape, then colour, then number. */
export const DECK: readonly Kaart[] = VALUES.vorm.flatMap((vorm) =>
  VALUES.kleur.flatMap((kleur) => VALUES.getal.map((getal) => new Kaart(vorm, kleur, getal))),
);

/** How a card is written, for help and for messages. */
export const CODE_KEY = [
  "Write a shape, a colour and a number, as in DG2:",
  `  shape   ${VALUES.vorm.map((vorm) => `${initial(vorm)} ${vorm}`).join(", ")}`,
  `  colour  ${VALUES.kleur.map((kleur) => `${initial(kleur)} ${kleur}`).join(", ")}`,
  `  number  ${VALUES.getal.join(", ")}`,
].join("\n");

const BY_CODE = new Map(DECK.map((card) => [String(card), card]));

/**
 * Reads codes such as `DG2`, in any letter case, with spaces, commas or dashes between them.
 * @throws {InputError} For a word that is not a card, or if there is no word.
 */
export function readCodes(text: string): Kaart[] {
  const words = text.split(/[\s,\p{Dash}]+/u).filter((word) => word !== "");
  if (words.length === 0) throw new InputError(`${quote(text)} names no card. ${CODE_KEY}`);
  return words.map((word) => {
    const card = BY_CODE.get(word.toUpperCase());
    if (!card) throw new InputError(`${quote(word)} is no card. ${CODE_KEY}`);
    return card;
  });
}
