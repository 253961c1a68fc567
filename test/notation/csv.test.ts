import { expect, test } from "vitest";
import { csvText, parseLocale } from "../../src/notation/csv.ts";

const sheet = {
  name: "sheet",
  columns: { player: "label", games: "count", gap: "rate" },
  rows: [
    { player: "=1+1", games: 3.92e15, gap: -1e-7 },
    { player: 'a,"b";c', games: 0, gap: -1e-15 },
    { player: "15", games: 1, gap: null },
  ],
};

test("plain CSV has no exponents, no negative zero and no formulas", () => {
  expect(csvText(sheet).split("\r\n")).toEqual([
    "player,games,gap",
    "'=1+1,3920000000000000,-0.000000100000",
    '"a,""b"";c",0,0.000000000000',
    "15,1,",
    "",
  ]);
});

test.each(["sv", "nl"])("%s gets a byte-order mark, semicolons and decimal commas", (locale) => {
  expect(csvText(sheet, locale)).toContain("\ufeffplayer;games;gap\r\n'=1+1;3920000000000000;-0,000000100000\r\n");
});

test.each(["de-CH", "it-CH", "de-LI"])("%s gets semicolons with its decimal points", (locale) => {
  expect(csvText(sheet, locale)).toContain("\r\n'=1+1;3920000000000000;-0.000000100000\r\n");
});

test("British Excel keeps its commas", () => {
  expect(csvText(sheet, "en-GB")).toBe(`\ufeff${csvText(sheet)}`);
});

test("a country's code points to its language", () => {
  expect(() => parseLocale("dk")).toThrow("its language is da.");
  expect(() => parseLocale("xx")).toThrow(/not "xx"\.$/);
});

test("a locale is read as the system writes it, and an unknown one is refused", () => {
  expect(parseLocale("sv_se")).toBe("sv-SE");
  for (const wrong of ["xx", "../sv", ""]) expect(() => parseLocale(wrong)).toThrow("`locale` must be");
});
