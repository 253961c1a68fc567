import { expect, test } from "vitest";
import { DECK, Kaart } from "../../src/kwatro/index.ts";
import { readCodes } from "../../src/kwatro/kaart.ts";
import { CODES, cards, thrownBy } from "./cards.ts";

test("a card has three readable properties and a code", () => {
  const card = new Kaart("driehoek", "groen", 2);
  expect({ ...card }).toEqual({ vorm: "driehoek", kleur: "groen", getal: 2 });
  expect(card.toString()).toBe("DG2");
});

test.each([
  ["an unknown shape", ["ruit", "groen", 1]],
  ["an unknown colour", ["driehoek", "zwart", 1]],
  ["a number too high", ["driehoek", "groen", 42]],
  ["the wrong order", ["groen", "driehoek", 2]],
  ["a number as text", ["driehoek", "groen", "2"]],
  ["a fraction", ["driehoek", "groen", 2.5]],
  ["zero", ["driehoek", "groen", 0]],
  ["a bigint", ["driehoek", "groen", 2n]],
  ["a capital", ["Driehoek", "groen", 2]],
  ["a shape in an array", [["driehoek"], "groen", 2]],
  ["nothing", []],
])("%s makes no card", (_, values) => {
  expect(thrownBy(() => new Kaart(...values))).toBe("AssertionError: ongeldige kaart");
});

test.each([
  ["assignment", (card) => Object.assign(card, { getal: 3 })],
  ["a new property", (card) => Object.assign(card, { toString: () => "KR4" })],
  ["deletion", (card) => delete card.vorm],
  ["redefinition", (card) => Object.defineProperty(card, "kleur", { value: "rood" })],
  ["another prototype", (card) => Object.setPrototypeOf(card, null)],
])("a card cannot be changed by %s", (_, change) => {
  const [card] = cards("DG2");
  expect(() => change(card)).toThrow(TypeError);
  expect(String(card)).toBe("DG2");
});

test("the deck has each card once, in the order of the rules", () => {
  expect(DECK.map(String)).toEqual(CODES);
  expect(DECK).toEqual(cards(CODES.join(" ")));
});

test("the deck cannot be changed", () => {
  expect([DECK, ...DECK].every(Object.isFrozen)).toBe(true);
});

test("parse gives the deck's own card for each code, in any letter case", () => {
  expect(CODES.map(Kaart.parse).map((card) => DECK.indexOf(card))).toEqual([...CODES.keys()]);
  expect(CODES.map((code) => Kaart.parse(` ${code.toLowerCase()}\r\n`))).toEqual(DECK);
});

test.each(["XG2", "DG5", "DG2 VO3", "", "constructor", null, undefined, 2, [["DG2"]]])("parse refuses %j", (code) => {
  expect(() => Kaart.parse(code)).toThrow(
    expect.objectContaining({ name: "InputError", message: expect.stringContaining("as in DG2") }),
  );
});

test("a card equals another with the same code, and nothing else", () => {
  const copies = cards(CODES.join(" "));
  expect(DECK.map((card) => copies.filter((copy) => card.equals(copy)).join())).toEqual(CODES);
  expect([null, undefined, "CG1", { ...DECK[0] }].filter((other) => DECK[0].equals(other))).toEqual([]);
});

test.each(["DG2 VO3", "dg2,Vo3", "DG2 - VO3", " dg2 ,\tvo3,\n", "DG2-VO3", "DG2\u00a0–\u00a0VO3"])(
  "%j is read as two cards",
  (text) => expect(readCodes(text)).toEqual(cards("DG2 VO3")),
);

test.each(["XG2", "DZ2", "DG5", "GD2", "DG", "DG2VO3", "constructor", " , "])(
  "%j is refused with the letters",
  (text) => {
    expect(() => readCodes(text)).toThrow(new RegExp(`^"${text}".*K kruis.*R rood.*1, 2, 3, 4$`, "s"));
  },
);
