import { inspect } from "node:util";
import { expect, test } from "vitest";
import { isLine, Kaart, Lijn, lines } from "../../src/kwatro/index.ts";
import { CODES, cards, obeysRule, thrownBy } from "./cards.ts";

const INVALID = "AssertionError: ongeldige lijn";
const lijn = (codes) => new Lijn(...cards(codes));

test("the worked example: three cards, their completion, a refusal and a card at the front", () => {
  const line = new Lijn();
  for (const card of cards("DG2 VO3 CB1")) expect(line.aanleggen(card)).toBe(line);
  expect(line.kwatro()).toStrictEqual(new Kaart("kruis", "rood", 4));
  expect(thrownBy(() => line.aanleggen(...cards("VR4")))).toBe(INVALID);
  expect(line.toString()).toBe("DG2 - VO3 - CB1");
  expect(line.aanleggen(...cards("KR4"), true).toString()).toBe("KR4 - DG2 - VO3 - CB1");
});

test.each(["", "DG2", "DG2 - DG3", "DG2 - DO2 - DB2", "DG2 - VO3 - CB1 - KR4"])("%j is a line", (text) => {
  expect(String(lijn(text))).toBe(text);
  expect([cards(text), new Set(cards(text)), cards(text).values()].map(isLine)).toEqual([true, true, true]);
});

test.each([
  ["a broken colour", cards("DG2 VO3 CG1")],
  ["a broken shape", cards("DG2 VO3 CB1 VR4")],
  ["two pairs of numbers", cards("DG2 VO2 CB1 KR1")],
  ["one card twice, by value", cards("DG2 DG2")],
  ["one card three times", cards("DG2 DG2 DG2")],
  ["a fifth card", cards("DG1 DG2 DG3 DG4 VO1")],
  ["a code", ["DG2"]],
  ["null", [null]],
  ["undefined", [...cards("DG2"), undefined]],
  ["an array of cards", [cards("DG2 VO3")]],
  ["a copy of a card's properties", [{ ...cards("DG2")[0] }]],
  ["an object with a card's prototype", [Object.create(Kaart.prototype)]],
])("%s makes no line, at once or card by card", (_, given) => {
  expect(thrownBy(() => new Lijn(...given))).toBe(INVALID);
  expect(isLine(given)).toBe(false);
  const line = new Lijn();
  expect(thrownBy(() => given.map((card) => line.aanleggen(card)))).toBe(INVALID);
  const before = String(line);
  expect(thrownBy(() => line.aanleggen(given.at(-1), true))).toBe(INVALID);
  expect(String(line)).toBe(before);
});

test("isLine is false for what is not a list, but does not call a line false because it was passed card by card", () => {
  expect([null, undefined, 7, {}, "DG2"].filter(isLine)).toEqual([]);
  expect(() => isLine(...cards("DG2 VO3"))).toThrow("in one array");
});

test("a line's JSON is an array of its cards", () => {
  expect(JSON.stringify(lijn("VO3 DG2"))).toBe(
    '[{"vorm":"vierkant","kleur":"oranje","getal":3},{"vorm":"driehoek","kleur":"groen","getal":2}]',
  );
  expect(JSON.stringify({ lijn: new Lijn() })).toBe('{"lijn":[]}');
});

test.each(["", "DG2", "DG2 VO3", "DG2 VO3 CB1 KR4"])("%j has no completion", (codes) => {
  expect(thrownBy(() => lijn(codes).kwatro())).toBe("AssertionError: lijn moet uit drie kaarten bestaan");
});

test("each valid three has exactly one completion, and kwatro() names it", () => {
  const threes = [...lines({ length: 3 })];
  const completions = threes.map((three) => {
    const codes = three.kaarten.map(String);
    return CODES.filter((code) => !codes.includes(code) && obeysRule([...codes, code]));
  });
  expect(threes).toHaveLength(3648);
  expect(threes.map((three) => [String(three.kwatro())])).toEqual(completions);
});

test("a line changes only through aanleggen", () => {
  const line = lijn("DG2 VO3");
  expect(() => line.kaarten.push(...cards("CG1"))).toThrow(TypeError);
  expect(() => Object.assign(line, { kaarten: [] })).toThrow(TypeError);
  expect(inspect(line)).toBe("Lijn(DG2 - VO3)");
});
