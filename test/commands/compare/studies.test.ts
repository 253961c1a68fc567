// Studies of luck, of several things at once, and of every seat.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createEntry } from "../../../src/commands/compare/comparison.ts";
import { COMPARISON_PLOTS } from "../../../src/commands/compare/comparison-plot.ts";
import { effectSentences } from "../../../src/commands/compare/effects.ts";
import { report, sweep } from "../../../src/index.ts";
import { readCsv, scratch } from "../../helpers/cli.ts";
import { inProcess } from "../../helpers/in-process.ts";
import { madeUpRun, solveRun, sweepRun } from "../../helpers/runs.ts";

const CELL = { player: 15, dealer: 16 };
const entriesOf = (runs) => runs.map((run, index) => createEntry({ name: `run ${index}`, study: "" }, run));

test("a study of seeds says how many intervals hold the exact rate, and its runs get pages when asked", async () => {
  const { stdout, cwd } = await inProcess(
    "sweep --player 15 --dealer 16 --games 1k --vary seed=1-40 --out s".split(" "),
  );
  const rows = readCsv(cwd, "s/compare.csv");
  expect(rows.map(({ seed }) => Number(seed))).toEqual(Array.from({ length: 40 }, (_, index) => index + 1));
  const held = rows.filter(
    (row) => Number(row.ci_low) <= row.exact_win_rate && row.exact_win_rate <= Number(row.ci_high),
  );
  for (const text of [stdout.replace(/\s+/g, " "), fs.readFileSync(path.join(cwd, "s/report.html"), "utf8")]) {
    expect(text).toContain("the exact win rate is 42.98%");
    expect(text).toContain(`holds it in ${held.length} of 40 runs`);
  }
  const page = path.join(cwd, "s/seed-3/report.html");
  expect(fs.existsSync(page)).toBe(false);
  await report(path.dirname(page));
  expect(fs.existsSync(page)).toBe(true);
});

test("a study of lengths plays each as the plain command does, and plots the simulated rates", async () => {
  const out = scratch();
  const { cells } = await sweep({ ...CELL, seed: 3, vary: "games=10,100,1k", out });
  expect(cells.map(({ run, games }) => [run, games])).toEqual([
    ["games-10", 10],
    ["games-100", 100],
    ["games-1k", 1000],
  ]);
  expect(cells[2].win_rate).toBe((await sweep({ ...CELL, seed: 3, games: 1000 })).cells[0].win_rate);
  const { data } = JSON.parse(fs.readFileSync(path.join(out, "charts/compare.vl.json"), "utf8"));
  expect(data.values).toMatchObject(
    cells.map(({ win_rate, exact_win_rate }) => ({ win_rate, exact_win_rate: expect.closeTo(exact_win_rate, 9) })),
  );
});

test.each(["games=10,100", "seed=1-2"])("solve cannot vary %s", async (vary) => {
  expect(await inProcess(["solve", "--vary", vary])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/of a sweep/),
  });
});

test("each varied thing has a sentence, which holds whatever the other is", () => {
  const rules = [1, 2].flatMap((decks) => ["dealer", "player"].map((ties) => ({ decks, ties })));
  const runs = rules.map((own) => solveRun({ ...CELL, rules: own }));
  const entries = entriesOf(runs);
  const [a, b, c, d] = entries.map(({ cells }) => 100 * cells[0].exact);
  const range = (...sizes) => [...new Set(sizes.sort((x, y) => x - y).map((size) => size.toFixed(2)))].join(" to ");
  expect(effectSentences(entries, {}, 2)).toEqual([
    `Decks: going from 1 to 2 lowers the win rate by ${range(a - c, b - d)} points.`,
    `Ties: going from dealer to player raises the win rate by ${range(b - a, d - c)} points.`,
  ]);
});

test("an effect within the noise is said to be chance", () => {
  const rules = [1, 2].flatMap((decks) => ["dealer", "player"].map((ties) => ({ decks, ties })));
  const runs = rules.map((own, run) => madeUpRun({ ...CELL, rules: own }, [10_000], [[[4300, 4700, 4310, 4690][run]]]));
  expect(effectSentences(entriesOf(runs), {}, 2).map((text) => text.includes("may be chance"))).toEqual([true, false]);
});

test("a study of seats shows every seat by its distance from the lone player, and no other study does", () => {
  const runs = [1, 3, 12].map((seats) => sweepRun({ ...CELL, seats }));
  const plot = (some) => COMPARISON_PLOTS["every-seat"]({ entries: entriesOf(some), missing: [] }, {}, 720);
  const { values } = plot(runs).data;
  expect(values.map(({ seats }) => seats)).toEqual([1, 3, 3, 3, ...Array(12).fill(12)]);
  expect(values.slice(4).map(({ distance }) => distance)).toEqual(
    runs[2].tally.seatWins[0].map((wins) => expect.closeTo(wins / 16_000 - 0.429806, 6)),
  );
  expect(plot(runs.slice(2))).toBe(null);
});

test("beside varied seeds, a rule's effect is the exact one", async () => {
  const { stdout } = await inProcess(
    "sweep --player 15 --dealer 16 --games 1k --vary seed=1-3 --vary decks=1,8".split(" "),
  );
  expect(stdout).toContain("Decks: going from 1 to 8 lowers the win rate by 0.13 points.\n");
});

test("a table too small for a reshuffle is held to the lone player's rate, and says that its intervals are wide", async () => {
  const { stdout } = await inProcess("sweep --player 15 --dealer 16 --seats 3 --games 1k --vary seed=1-4".split(" "));
  expect(stdout.replace(/\s+/g, " ")).toMatch(/exact win rate is 42\.98%.* of 4 runs.* wider than they need be/);
});

test("a length that is written in two ways is played once", async () => {
  expect((await sweep({ ...CELL, vary: "games=1k,10,1000" })).cells.map(({ games }) => games)).toEqual([1000, 10]);
});
