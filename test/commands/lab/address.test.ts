import fs from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DEALERS, formatAddress, readAddress, VIEWS } from "../../../src/commands/lab/address.ts";
import { RANKS } from "../../../src/game/card.ts";
import { DEFAULT_RULES } from "../../../src/game/rules.ts";
import { buildChart } from "../../../src/strategy/chart.ts";
import { anyRules } from "../../helpers/arbitraries.ts";

const chartFrom = (mask) => {
  const { columns, rows } = buildChart("mine", "player", DEFAULT_RULES, ({ total, cards }) =>
    (mask >> ((total * cards) % 31)) & 1 ? "stand" : "hit",
  );
  return { columns, rows };
};
const cards = fc.array(fc.constantFrom(...RANKS), { maxLength: 5 });
const anyState = fc.record({
  view: fc.constantFrom(...Object.keys(VIEWS)),
  rules: anyRules(),
  against: fc.constantFrom(...DEALERS),
  hand: cards,
  seen: cards,
  chart: fc.nat().map(chartFrom),
});

test("the lab as it opens has an empty address", () => {
  expect(formatAddress(readAddress("").state)).toBe("#");
});

test("an address gives back all that was written in it", () => {
  fc.assert(
    fc.property(anyState, (state) => void expect(readAddress(formatAddress(state))).toEqual({ state, faults: [] })),
  );
});

test("each address that the manual shows is read with no fault", () => {
  const examples = fs.readFileSync("docs/lab.md", "utf8").match(/(?<=`)\w+=[^`]+(?=`)/g);
  expect(examples.length).toBeGreaterThan(6);
  expect(examples.flatMap((example) => readAddress(`#${example}`).faults)).toEqual([]);
});

test("a named rule set is read first, wherever it stands", () => {
  expect(readAddress("#decks=2&rules=ochko")).toMatchObject({ state: { rules: { pack: 36, decks: 2 } }, faults: [] });
});

test("a chart that is cut short anywhere is refused, and the rules before it are kept", () => {
  const address = formatAddress({ ...readAddress("#decks=2").state, chart: chartFrom(12345) });
  for (let end = "#decks=2&c".length; end < address.length; end++) {
    const { state, faults } = readAddress(address.slice(0, end));
    expect([state.rules.decks, state.chart, faults.length]).toEqual([2, undefined, 1]);
  }
});

test.each([
  ["decks=9", '"decks": “Decks in the pack” must be a whole number from 1 to 8, not "9".'],
  ["view=constructor", '"constructor" is none of odds, hand'],
  ["__proto__=1", '"__proto__" is not a house rule'],
  ["hand=7.X", '"X" is none of A, 2'],
  ["against=22", '"22" is none of 4, 5'],
  ["chart=h14hh_3.2_", "cut short or has been changed"],
  ["ties=dealer", "there twice"],
  ["%E0%A4%A", "is not a house rule"],
])("the part %s is left out with a notice", (part, fault) => {
  expect(readAddress(`#ties=player&${part}&ace=11`)).toEqual({
    state: readAddress("#ties=player&ace=11").state,
    faults: [expect.stringContaining(fault)],
  });
});
