import fs from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as browser from "../../../src/browser.ts";
import { stripDecoration } from "../../../src/commands/check/printouts/decoration.ts";
import { readLine } from "../../../src/commands/check/printouts/read-line.ts";
import { parseForm, suggestForm } from "../../../src/commands/check/printouts/taught-forms.ts";
import { cardName } from "../../../src/notation/cards.ts";
import { folderWith } from "../../helpers/folders.ts";
import { inProcess } from "../../helpers/in-process.ts";
import { sized } from "../../helpers/machine.ts";
import { checked, fixture, placesOf, played, summaryOf } from "./checking.ts";
import { ODD_STYLES, printIn } from "./programs.ts";

const NEEDS_FORMS = fs.readFileSync("test/fixtures/printouts/needs-forms.txt", "utf8");
const FORMS = [
  "player=seat {seat} ~ limit {*} ~ {cards} ~ worth {total}",
  "dealer=house ~ {*} ~ {cards} ~ worth {total}",
  "dealer-wins=the coins stay at home",
  "player-wins=the coins go out",
];

test("--form teaches the lines of a program, as `forms` does in the library", async () => {
  const args = ["check", "out.txt", "--json", ...FORMS.flatMap((form) => ["--form", form])];
  const { code, stdout } = await inProcess(args, { cwd: folderWith({ "out.txt": NEEDS_FORMS }) });
  const [file] = JSON.parse(stdout).files;
  expect([code, file.games, file.verdict, placesOf(file)]).toEqual([1, 3, "faults", [[2, 7, "winner"]]]);
  expect((await browser.check(NEEDS_FORMS, { forms: FORMS })).files).toEqual([{ ...file, file: "printout" }]);
});

test("the summary lists each unknown outline once, with its count and a form", async () => {
  const summary = summaryOf(await fixture("needs-forms"));
  expect(summary.match(/line \d+, .*? --form ".*?"/g)).toEqual([
    `line 1, first of 3 like it: "seat 1 ~ limit 15 ~ 9♣ 8♥ ~ worth 17" has no known form --form "${FORMS[0]}"`,
    'line 2, first of 2 like it: "house ~ limit 16 ~ 10♥ 9♦ ~ worth 19" has no known form --form "dealer=house ~ limit {*} ~ {cards} ~ worth {total}"',
  ]);
});

test("the form that is suggested for a line fits it", () => {
  const unit = fc.constantFrom(
    ..." ({*}$\\.19-'|",
    "Player ",
    "dealer",
    " wins",
    " 9♣ 8♥ ",
    "{x}",
    " Ace of Spades ",
    " 9h 8c ",
    "Å",
  );
  const holds = (printed) => {
    const line = stripDecoration(printed);
    fc.pre(line.trim() !== "");
    expect(parseForm(suggestForm(line))(line), suggestForm(line)).toBeDefined();
  };
  fc.assert(fc.property(fc.string({ unit, maxLength: 12 }), holds), { numRuns: sized(200, 5000) });
});

describe("a pattern", () => {
  function read(pattern, line) {
    const { fans = [], statements: [hand] = [] } = parseForm(`player=${pattern}`)(stripDecoration(line)) ?? {};
    return (
      hand &&
      [hand.who.seat, ...fans[0].map(cardName), hand.total, hand.mark].filter((part) => part !== undefined).join(" ")
    );
  }

  test.each([
    ["P{seat}: {cards} = {total}", "  p 12:9♣   8♥=17 ", "12 9♣ 8♥ 17 none"],
    ["{seat} {total} {cards}", "3 17 ♣9, ♥8", "3 9♣ 8♥ 17 none"],
    ["| me | {CARDS} |{*}", "| Me | King of Clubs, 9 of Hearts | BUSTED! |", "K♣ 9♥ bust"],
    ["me{*}{cards}{*}", "me, at 15 (.*): 9h 8c, then home", "9♥ 8♣ other words"],
    ["me: {cards}; {total}", "me: K 9; 22", "K 9 22 none"],
    ["me: {cards} ({total})", "me: --- (0)", "0 none"],
    ["me: {cards}", "me:", "none"],
    ["me: {cards} ({total})", "me: (17)", undefined],
    ["me: {cards}", "me: 9♣ 8♥ and so on", undefined],
    ["me {*} {cards}", "me 9♣ 8♥ and so on", undefined],
    ["m. {cards}", "me 9♣ 8♥", undefined],
    ["me 1: {cards}", "me 2: 9♣ 8♥", undefined],
  ])("%j reads %j as %s", (pattern, line, hand) => expect(read(pattern, line)).toBe(hand));

  test("goes before the table, and before later forms", () => {
    const forms = ["skip=Dealer wins{*}!", "player-wins=Dealer{*}"].map(parseForm);
    expect(["Dealer wins!", "Dealer wins"].map((line) => readLine(line, forms).statements)).toMatchObject([
      [],
      [{ kind: "winner", who: { side: "player" } }],
    ]);
  });

  test("with many {*} ends on a long line, where going back would take for ever", () => {
    expect(read(`${"a{*}".repeat(200)}{cards}{*}b`, `${"a".repeat(5000)} ${"9♣ ".repeat(1500)}`)).toBeUndefined();
  });
});

test("a program that tells of each draw passes once those lines are skipped", async () => {
  const text = printIn(ODD_STYLES["each draw, and then the hands"], [played({ seats: 3, games: 1 }).games]);
  expect((await checked(text)).verdict).toBe("doubtful");
  expect(await checked(text, undefined, ["skip={*} draws {*}"])).toMatchObject({ verdict: "passed", games: 3 });
});

test.each([
  ["Dealer wins", "must be KIND=PATTERN"],
  ["winner=Dealer", "must be KIND=PATTERN"],
  ["skip= ", "must be KIND=PATTERN"],
  ["player=me: {card}", 'has "{card}"'],
  ["player=me: {total}", "needs {cards}"],
  ["dealer={cards} {cards}", "has {cards} twice"],
])("--form %j gets exit 2 and an example", async (form, fault) => {
  const { code, stderr } = await inProcess(["check", "missing.txt", "--form", form]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(fault)]);
  expect(parseForm(/For example: "(.*)"/.exec(stderr)[1])).toBeDefined();
});

test.each([["skip=x"], [[3]]])("the library refuses the forms %j", (forms) =>
  expect(browser.check("", { forms })).rejects.toThrow(browser.InputError),
);
