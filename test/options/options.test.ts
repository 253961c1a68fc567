import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import * as browser from "../../src/browser.ts";
import { InputError, play, solve, sweep } from "../../src/index.ts";
import { parseGames } from "../../src/notation/games.ts";
import { ruleFlags } from "../../src/notation/house-rules.ts";
import { scratch } from "../helpers/cli.ts";
import { readRules } from "../helpers/options.ts";

test.each([
  ["1", 1],
  ["1e6", 1e6],
  ["1.1E3", 1100],
  ["1M", 1e6],
  ["2.5G", 2.5e9],
  ["2,5 m", 2.5e6],
  ["8.2M", 8_200_000],
  ["100k", 1e5],
  ["100.000", 1e5],
  ["1,000,000", 1e6],
  ["1 000 000", 1e6],
  ["1\u00a0000", 1000],
  ["1\u202f000", 1000],
  ["1'000", 1000],
  ["1_000", 1000],
  ["10,00,000", 1e6],
  ["1e13", 1e13],
])("--games %s is %i", (text, games) => {
  expect(parseGames(text)).toBe(games);
});

test.each([
  "0",
  "1.5",
  "abc",
  "",
  "-1",
  "1,00",
  "0.500",
  "1000.000",
  "1,000.000",
  "1.500M",
  "1.2345k",
  "10000000000001",
  "1e999",
  "0x10",
  1.5,
])("--games %j is refused", (text) => {
  expect(() => parseGames(text)).toThrow(InputError);
});

test.each([
  [{ precision: "0.1%" }, 0.001],
  [{ precision: 0.001, seats: 20 }, 0.001],
  [{ precision: "2%", seats: 20 }, 0.02],
  [{ precision: "0,2 %", rules: { carryPile: true } }, 0.002],
])("%j gives intervals that narrow, and not needlessly so", async (options, reach) => {
  const { cells } = await sweep({ player: "14-15", dealer: "12-13", seed: 1, ...options });
  const widest = Math.max(...cells.map((cell) => (cell.ci_high - cell.ci_low) / 2));
  expect(widest).toBeLessThanOrEqual(reach);
  expect(widest).toBeGreaterThan(reach / 10);
});

function rulesFile(text) {
  const file = path.join(scratch(), "rules.json");
  fs.writeFileSync(file, text);
  return file;
}

test("a rules file may spell a rule as its flag does, and be saved with a byte-order mark", () => {
  const file = rulesFile(
    '\ufeff{ "five-cards": "Both", "dealer_min_cards": "1", "courts": "10, 10, 10", "carryPile": true }',
  );
  expect(ruleFlags(readRules(file)).join(" ")).toBe(
    "--courts 10,10,10 --five-cards both --dealer-min-cards 1 --carry-pile",
  );
});

test.each([
  ['{ "deck": 2 }', /"deck" is not a house rule/],
  ['{ "decks": 9 }', /1 to 8, not "9"/],
  ['{ "ties": null }', /dealer or player, not "null"/],
  ['{ "fiveCards": "both", "five-cards": "none" }', /given twice/],
  ['{ "decks": 2', /cut short/],
  ["[]", /must hold a JSON object/],
])("the rules file %s is refused", (text, message) => {
  expect(() => readRules(rulesFile(text))).toThrow(message);
});

test.each([
  [{ seat: 3 }, /"seat" is not an option. The options are .*seats/],
  [{ decks: 2 }, /House rules go inside rules/],
  [{ out: 5 }, /`out` must be of type string, not "5" \(number\)/],
  [{ signal: new AbortController() }, /`signal` must be of type AbortSignal/],
  [{ seed: null }, /`seed` must be of type number or string/],
  [{ force: "no" }, /`force` must be of type boolean/],
  [15, /must be an object/],
])("the library refuses the options %j", async (options, message) => {
  await expect(sweep(options)).rejects.toThrow(message);
});

test("a rule set is found by its name, and a mistyped one gets the list", () => {
  expect(ruleFlags(readRules("Ochko")).join(" ")).toBe(
    "--ace 11 --courts 2,3,4 --five-cards none --two-aces both --fixed-ace --pack 36",
  );
  expect(() => readRules("otchko")).toThrow(
    /one of tjugoett, tjugoett-home, siebzehn-und-vier, ochko, eenentwintigen, not "otchko"/,
  );
});

const flagsOf = ({ rules }) => ruleFlags(rules).join(" ");
const OCHKO = flagsOf(play({ rules: "ochko" }));

test.each([
  ["Node", play],
  ["a browser", browser.play],
])("in %s, a rule set takes changes, also back to a default", (_, deal) => {
  expect(flagsOf(deal({ rules: { base: "ochko", decks: 2 } }))).toBe(`--decks 2 ${OCHKO}`);
  expect(flagsOf(deal({ rules: { fixedAce: false, base: "Ochko" } }))).toBe(OCHKO.replace(" --fixed-ace", ""));
  expect(flagsOf(deal({ rules: { base: undefined, decks: 2 } }))).toBe("--decks 2");
});

test("the base may be a file, or a class's getter", () => {
  const file = path.join(scratch(), "ours.json");
  fs.writeFileSync(file, '{ "decks": 3, "ace": 11 }');
  class Ours {
    decks = 2;
    get base() {
      return file;
    }
  }
  expect(flagsOf(play({ rules: new Ours() }))).toBe("--decks 2 --ace 11");
});

test.each([
  ["otchko", /one of tjugoett, .*, not "otchko"/],
  ["", /one of tjugoett, .*, not ""/],
  ["missing.json", /missing\.json/],
  ["a\0b.json", /b\.json/],
  [null, /`base` must be the name of a rule set/],
  [{ decks: 2 }, /`base` must be the name of a rule set/],
])("the base %j is refused", (base, message) => {
  expect(() => play({ rules: { base } })).toThrow(InputError);
  expect(() => play({ rules: { base } })).toThrow(message);
});

test("under vary, the base and its changes hold in every run, and a varied base is not given too", async () => {
  const options = { player: 15, dealer: 16, rules: { base: "ochko", ties: "player" } };
  const { cells } = await solve({ ...options, vary: { decks: [1, 2] } });
  const alone = await solve({ ...options, rules: { ...options.rules, decks: 2 } });
  expect(cells).toMatchObject([1, 2].map((decks) => ({ decks, pack: 36, ties: "player" })));
  expect(cells[1].win_rate).toBe(alone.cells[0].win_rate);
  await expect(solve({ ...options, vary: "rules=tjugoett,ochko" })).rejects.toThrow("`rules` is both given and varied");
  await expect(solve({ ...options, vary: "ties=dealer,player" })).rejects.toThrow("`ties` is both given and varied");
});

test("a card that a short pack lacks is refused", () => {
  expect(() => play({ cards: "6c", rules: { pack: 32 } })).toThrow(
    "A deck of 32 cards has no 6. Its ranks are A 7 8 9 10 J Q K.",
  );
});
