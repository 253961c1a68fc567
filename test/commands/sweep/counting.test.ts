import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import * as browser from "../../../src/browser.ts";
import { getFacts } from "../../../src/game/facts.ts";
import { advise, merge, play, resume, solve, sweep } from "../../../src/index.ts";
import { makeRules } from "../../../src/notation/house-rules.ts";
import { scratch } from "../../helpers/cli.ts";
import { inProcess } from "../../helpers/in-process.ts";
import { sized } from "../../helpers/machine.ts";
import { readPlan } from "../../helpers/options.ts";
import { reference, zLimit } from "../../helpers/plans.ts";

const cwd = scratch();
const { chart } = await advise({ saveChart: path.join(cwd, "best.csv") });
const ROWS = reference("counting.csv");

test.each([...new Set(ROWS.map(({ player, flags }) => `--player ${player} ${flags}`))])(
  "%s wins as a separate simulation does",
  async (asked) => {
    const { stdout } = await inProcess(`sweep ${asked} --games ${sized("1M", "3M")} --seed 1 --json`.split(" "), {
      cwd,
    });
    const rows = ROWS.filter(({ player, flags }) => asked === `--player ${player} ${flags}`);
    const { by_seat: seats, cells } = JSON.parse(stdout);
    const rates = seats.length > 0 ? seats : cells;
    expect(rates).toHaveLength(rows.length);
    for (const { seat, win_rate: rate, games } of rows) {
      const { win_rate: own, std_error: error } = rates[seat - 1];
      expect(Math.abs(own - rate) / Math.hypot(error, Math.sqrt(0.25 / games))).toBeLessThan(zLimit(ROWS.length));
    }
  },
);

test.each([
  [{}, "A23456 7 8910JQK"],
  [{ fixedAce: true }, "234567 8 A910JQK"],
  [{ pack: 32, ace: 11, courts: [2, 3, 4] }, "AJQK  78910"],
])("under %j the cards count −1, 0 and 1 as %s", (given, expected) => {
  const { ranks, countValues } = getFacts(makeRules(given));
  expect([-1, 0, 1].map((value) => ranks.filter((rank) => countValues[rank] === value).join("")).join(" ")).toBe(
    expected,
  );
});

test.each([
  ["9c 9d Qc 6s 2s", "at +2 and the step 2 hits hard 15", 17],
  ["9c 8d Qc 8s", "at +4 hits hard 16", undefined],
  ["9c 9d Qc 7s", "at +3 stands on hard 16", 16],
])("with the cards %s, the second seat %s", (cards, _, total) => {
  const { player } = play({ lineup: "15,15+count:2", cards, seed: 1 }).games[1];
  if (total) expect(player.total).toBe(total);
  else expect(player.cards.length).toBeGreaterThan(2);
});

test.each([
  ["14-15+count:2-3", "14+count:2 14+count 15+count:2 15+count"],
  ["15+count,15 + COUNT:3,15", "15+count 15"],
  [`${path.join(cwd, "best.csv")}+count:20`, "best+count:20"],
  [
    [
      { ...chart, label: "best", count: true },
      { ...chart, count: 2 },
    ],
    "best+count custom-2+count:2",
  ],
])("the players %j are labelled %s", (player, labels) => {
  expect(
    readPlan({ player, seats: 2 })
      .players.map(({ label }) => label)
      .join(" "),
  ).toBe(labels);
});

test.each([
  ...[
    "15+count:0",
    "15+count:21",
    "15+count:4-2",
    "15+count:",
    "15+count2",
    "15+counts",
    "15+count:1.5",
    "15+count+count",
  ].map((player) => [sweep, { player, seats: 2 }, "a step from 1 to 20"]),
  [sweep, { player: "+count", seats: 2 }, "before +count"],
  [sweep, { player: "15+count" }, "Add `seats` or `carryPile`"],
  [sweep, { player: "15+count", vary: "seats=1,2" }, "With seats=1: A lone player"],
  [sweep, { dealer: "16+count", seats: 2 }, "Only a player can keep a count"],
  [play, { dealer: "chase+count" }, "Only a player can keep a count"],
  [solve, { player: "15,15+count" }, "has no exact odds"],
  [advise, { player: "15+count" }, "has no exact odds"],
])("%o refuses %j", async (call, options, message) => {
  await expect((async () => call(options))()).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining(message),
  });
});

test("at a small table a counter is simulated, and never plays like its base", async () => {
  const { cells, verdict } = await sweep({ player: "15,15+count:20", dealer: 16, seats: 2, settle: "1%", seed: 1 });
  expect([cells[1].exact_win_rate, verdict.player.equal]).toEqual([null, []]);
});

test("shards, resume, a study and the browser's library give the same counts", async () => {
  const options = {
    lineup: ["3x15,15+count:2", "4x15"],
    dealer: 16,
    games: 20_000,
    seed: 2,
    rules: { carryPile: true },
  };
  const { cells, counting_gains: gains } = await sweep(options);
  expect(gains).toMatchObject([
    { player: "3x15/15+count:2", base: "4x15", gain: expect.closeTo(cells[0].win_rate - cells[1].win_rate, 12) },
  ]);
  const shards = await Promise.all(["1/2", "2/2"].map((shard) => sweep({ ...options, shard, out: scratch() })));
  expect((await merge(shards.map(({ folder }) => folder))).cells).toEqual(cells);
  const { folder } = await sweep({ ...options, vary: "decks=1", out: scratch(), signal: AbortSignal.abort() });
  expect((await resume(folder)).cells.map((cell) => cell.win_rate)).toEqual(cells.map((cell) => cell.win_rate));
  expect((await browser.sweep(options)).cells).toEqual(cells);
});

test("the summary and the page say how to count and what it gains, and the page's command repeats the run", async () => {
  const { stdout } = await inProcess(
    "sweep --seats 8 --player 15,15+count,best.csv+count:2 --dealer 16 --games 200k --seed 3 --out run".split(" "),
    { cwd },
  );
  const page = fs.readFileSync(path.join(cwd, "run/report.html"), "utf8");
  for (const text of [stdout.replace(/\s+/g, " "), page]) {
    expect(text).toContain("Add 1 for each 8 9 10 J Q K that is turned up, and take 1 off for each A 2 3 4 5 6");
    expect(text).toContain("as if it were 1 lower at a count of +2, 2 lower at +4, and 1 higher at −2");
    expect(text).toContain("a hard hand: one in which no ace counts 14");
    expect(text).toMatch(/With no counting at all, .* best strategy chart wins 43\.60%/);
    expect(text).not.toContain("s best threshold");
    expect(text).toMatch(/15\+count over 15: \+[\d.]+ \(\+[\d.]+ to \+[\d.]+\) for the average seat/);
    expect(text).not.toContain("lone player's odds");
  }
  expect(page.replace(/<[^>]*>/g, "")).toContain("--player 15 15+count DIR/strategies-used/best.csv+count:2");
});
