import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withNotices } from "../../src/node/local-files.ts";
import { readJsonFields, readJsonObject } from "../../src/notation/json.ts";
import { scratch } from "../helpers/cli.ts";
import { readRules } from "../helpers/options.ts";

const file = path.join(scratch(), "rules.json");
const RUN = JSON.parse(fs.readFileSync("test/fixtures/format-1/six-decks/run.json", "utf8"));
const COUNTS = Array(600_000).fill(7);

function rulesIn(text) {
  fs.writeFileSync(file, text);
  return readRules(file);
}

test.each([
  ["a run.json", RUN],
  ["what --json printed", { rules: RUN.rules }],
])("%s gives its rules though it is large", (_, json) => {
  expect(rulesIn(JSON.stringify({ COUNTS, ...json }))).toMatchObject(RUN.rules);
});

test.each([
  ["deep lists", `{"decks":${"[".repeat(100_000)}${"]".repeat(100_000)}}`, "is nested more than 64 levels deep"],
  ["deep objects, over a megabyte", '{"rules":'.repeat(200_000), "is nested more than 64 levels deep"],
  ["a rule beside the others", '{"decks":2,"rules":{"ace":11}}', 'has "decks" beside "rules"'],
  ["a rule twice", '{"decks":2,"ace":11,"decks":4}', 'gives "decks" twice'],
  ["a trailing comma", '{\n"decks": 2,\n"ace": 11,\n}', "line 3, has a comma after the last item"],
  ["a comment", '{\n"ties": "a//b", // our way [\n"ace": 11}', "line 2, has a comment"],
  ["curly quotes", "{“decks”: 2}", "line 1, has a quotation mark"],
  ["a missing comma", '{\n"decks": 2\n"ace": 11}', "line 3, is not JSON"],
  ["a missing bracket", '{"decks": 2', "is cut short"],
  ["a large value", JSON.stringify({ decks: COUNTS }), "is over the limit of 1 MB for a rules file"],
  ["large rules", JSON.stringify({ rules: { decks: COUNTS } }), "is over the limit of 1 MB for a rules file"],
  ["a large run, cut short", JSON.stringify({ ...RUN, COUNTS }).slice(0, -9), "is cut short"],
  ["a large run of a later format", JSON.stringify({ ...RUN, COUNTS, format: 99 }), "from a newer tjugoett"],
])("%s: refused in plain words", (_, text, cause) => expect(() => rulesIn(text)).toThrow(cause));

test("a file of 90 MB is refused by its size", () => {
  fs.writeFileSync(file, "");
  fs.truncateSync(file, 90_000_000);
  expect(() => readRules(file)).toThrow("is over the limit of 60 MB.");
});

test("the fields that are picked out are those of the whole object", () => {
  const anyValue = fc.oneof(fc.jsonValue({ maxDepth: 3 }), fc.string({ unit: fc.constantFrom(...'{}[]",\\:') }));
  const holds = (before, rules, after, indent) => {
    const bytes = Buffer.from(JSON.stringify({ before: { rules: before }, rules, after }, null, indent));
    expect(readJsonFields("f", bytes, ["rules"])).toEqual({ rules: readJsonObject("f", bytes).rules });
  };
  fc.assert(fc.property(anyValue, anyValue, anyValue, fc.nat(2), holds));
});

test("a misspelt rule beside the others is named", () => {
  const notices = [];
  withNotices(
    (text) => notices.push(text),
    () => rulesIn('{"deks":2,"rules":{"ace":11}}'),
  );
  expect(notices).toEqual([`Only "rules" is read from ${file}, and not "deks".`]);
});
