// Callers without types. A value is read or refused, and never ignored or let through to throw something else.
import { expect, test } from "vitest";
import {
  advise,
  check,
  compare,
  equilibrium,
  InputError,
  lab,
  merge,
  play,
  report,
  resume,
  solve,
  sweep,
} from "../src/index.ts";

const circular = {};
circular.self = circular;
const OBJECTS = [
  Promise.resolve({ decks: 2 }),
  new URL("file:///rules.json"),
  new Date(0),
  /2/,
  new Error("2"),
  new Map([["decks", 2]]),
  new ArrayBuffer(2),
  circular,
];
const ATOMS = [...OBJECTS, 1n << 70n, Symbol("2"), null, Number.NaN, "a\0b"];
const ODD = [...ATOMS, ...[...ATOMS, Object.create(null), [1n]].map((value) => [value])];
const CELL = { player: 15, dealer: 16 };

const CALLS = {
  play: [play, "player dealer seats lineup games seed cards rules onNotice"],
  solve: [(options) => solve({ ...CELL, ...options }), "player dealer rules vary out force locale"],
  sweep: [
    (options) => sweep({ dealer: 16, ...options }),
    "seats lineup games seed precision settle shard workers signal onProgress vary",
  ],
  advise: [(options) => advise({ hand: "7 8", ...options }), "player dealer hand seen pays saveChart"],
  equilibrium: [equilibrium, "dealerSees rules onProgress"],
  check: [(options) => check("README.md", options), "rules out"],
};

async function expectRefusals(call, values) {
  const ends = [];
  for (const value of values) ends.push(await (async () => call(value))().catch((error) => error));
  expect(values.map((value, index) => [value, ends[index]]).filter(([, end]) => !(end instanceof InputError))).toEqual(
    [],
  );
}

test.each(
  Object.entries(CALLS).flatMap(([name, [call, options]]) => options.split(" ").map((option) => [name, option, call])),
)("%s refuses every odd value of %s", (_, option, call) => expectRefusals((value) => call({ [option]: value }), ODD));

test.each(["decks", "courts", "ties", "carryPile"])(
  "every odd value of the rule %s is refused, also in vary",
  async (name) => {
    await expectRefusals((value) => solve({ ...CELL, rules: { [name]: value } }), [...ODD, Object.create(null)]);
    await expectRefusals(
      (value) => solve({ ...CELL, vary: { [name]: value } }),
      ODD.filter((value) => `${value?.[0]?.[0]}` !== "1"),
    );
  },
);

test.each([solve, lab, check, merge, compare, resume, report])("%o refuses an odd first argument", (call) =>
  expectRefusals(call, ODD),
);

test("class instances, getters and numbers as text are read", async () => {
  class Table {
    ties = "player";
    get decks() {
      return "2";
    }
  }
  class Options {
    player = "15";
    get dealer() {
      return 17;
    }
    get rules() {
      return new Table();
    }
  }
  expect(await solve(new Options())).toEqual(
    await solve({ player: 15, dealer: 17, rules: { decks: 2, ties: "player" } }),
  );
});
