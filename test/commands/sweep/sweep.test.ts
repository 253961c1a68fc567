import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { sweepCommand } from "../../../src/commands/sweep/sweep.node.ts";
import * as library from "../../../src/index.ts";
import { parseWorkers } from "../../../src/node/threads.ts";
import { Pool } from "../../../src/runs/runners/pool.node.ts";
import { blockRounds } from "../../../src/simulation/blocks.ts";
import { addTallies, roundsIn } from "../../../src/simulation/tally.ts";
import { scratch } from "../../helpers/cli.ts";
import { inProcess } from "../../helpers/in-process.ts";
import { withCores } from "../../helpers/machine.ts";
import { readPlan } from "../../helpers/options.ts";
import { plan, playHere } from "../../helpers/plans.ts";
import { playOn } from "../../helpers/runs.ts";

const { merge, report, resume, sweep } = library;
const LONE = { player: "12-17", dealer: "14-17,chase", games: 1_000_003, seed: 5 };
const TABLE = { player: "15,16", dealer: 17, seats: 9, games: 120_011, seed: 5, rules: { carryPile: true } };

const read = (folder, name) => fs.readFileSync(path.join(folder, name), "utf8");
const written = async (options) => (await sweep({ ...options, out: scratch() })).folder;

test("the library exports these and no more", () => {
  expect(Object.keys(library).sort()).toEqual([
    "InputError",
    "advise",
    "check",
    "compare",
    "equilibrium",
    "evening",
    "lab",
    "merge",
    "play",
    "report",
    "resume",
    "solve",
    "sweep",
  ]);
});

test.each([LONE, TABLE, { ...TABLE, rules: {} }])(
  "1, 2 and 3 workers play exactly the games asked for, with the same counts",
  async (options) => {
    withCores(3);
    expect(parseWorkers(3)).toBe(3);
    const [one, two, three] = await Promise.all([1, 2, 3].map((workers) => sweep({ ...options, workers })));
    expect(new Set(one.cells.map((cell) => cell.games))).toEqual(new Set([options.games * (options.seats ?? 1)]));
    expect(two).toEqual(one);
    expect(three).toEqual(one);
    expect((await sweep({ ...options, seed: 6 })).cells).not.toEqual(one.cells);
  },
);

test("a single game is played", async () => {
  const { cells } = await sweep({ player: 15, dealer: 15, games: 1 });
  expect(cells[0].games).toBe(1);
});

test("counts stay exact beyond 2^32", () => {
  const cell = plan({ player: 15, dealer: 15 });
  const block = playHere(cell, 1, 65_535);
  let tally = block;
  for (let doubling = 0; doubling < 27; doubling++) tally = addTallies(addTallies(tally, tally), block);
  const blocks = 2n ** 28n - 1n;
  expect(BigInt(roundsIn(tally))).toBe(65_535n * blocks);
  expect(tally.outcomes[0].map(BigInt)).toEqual(block.outcomes[0].map((count) => BigInt(count) * blocks));
});

test.each([LONE, TABLE])("shards merge in any order into the unsharded run, byte for byte", async (options) => {
  const [whole, ...shards] = await Promise.all(
    [undefined, "3/3", "1/3", "2/3"].map((shard) => written({ ...options, shard })),
  );
  const { folder } = await merge(shards, { out: scratch() });
  expect(fs.readdirSync(shards[0])).toContain("PARTIAL.txt");
  expect(fs.readdirSync(folder)).toEqual(fs.readdirSync(whole));
  for (const name of ["run.json", "sweep.csv", "contenders.csv", "report.html"])
    expect(read(folder, name)).toBe(read(whole, name));
});

test("merge names what is wrong with its shards", async () => {
  const small = { player: 15, dealer: 15, games: 1000, seed: 1 };
  const shard = (options) => written({ ...small, shard: "2/2", ...options });
  const [first, second, unsharded] = await Promise.all([
    shard({ shard: "1/2" }),
    shard({}),
    shard({ shard: undefined }),
  ]);
  const stranger = await shard({ seed: 2, games: 2000, player: 16, rules: { ties: "player" } });
  const unfinished = await shard({ signal: AbortSignal.abort() });
  await expect(merge([first])).rejects.toThrow("Shard 2/2 is missing.");
  await expect(merge([first, second, first])).rejects.toThrow("Shard 1/2 is given twice");
  await expect(merge([first, unfinished])).rejects.toThrow(/Shard 2\/2 in .* is unfinished/);
  await expect(merge([first, unsharded])).rejects.toThrow("is not a shard");
  await expect(merge([first, stranger])).rejects.toThrow(
    "`seed` (1 and 2); `games` (1000 and 2000); `ties` (dealer and player); `player` (15 and 16)",
  );
  // The second shard has no block at all.
  expect((await merge([second, first])).cells).toEqual((await report(unsharded)).cells);
});

test("merge tells apart two charts with one name", async () => {
  const shards = await Promise.all(
    [15, 16].map((limit, index) => {
      const chart = path.join(scratch(), "mine.csv");
      const rows = Array.from({ length: 17 }, (_, row) => `${row + 4},${row + 4 < limit ? "hit" : "stand"}`);
      fs.writeFileSync(chart, ["hand,2 cards", ...rows].join("\n"));
      return written({ player: [chart], dealer: 15, games: 10, seed: 1, shard: `${index + 1}/2` });
    }),
  );
  await expect(merge(shards)).rejects.toThrow("the contents of the chart mine");
});

test.each([LONE, TABLE])("an extended run is the longer run, and its record has not grown", async (options) => {
  const games = 40 * blockRounds(plan(options)) + 7;
  const [short, long] = await Promise.all([
    written({ ...options, locale: "sv" }),
    written({ ...options, games, locale: "sv" }),
  ]);
  const entries = (folder) => read(folder, "run.json").split(",").length;
  expect(entries(long)).toBe(entries(short));
  await resume(short, { games, workers: 1 });
  for (const name of ["run.json", "sweep.csv", "sweep.sv.csv"]) expect(read(short, name)).toBe(read(long, name));
  await expect(resume(short, { games: 5 })).rejects.toThrow("must be at least");
});

test.each([
  [{ seats: 9 }, true],
  [{ rules: { carryPile: true } }, true],
  [{ seats: 9, player: "15-21", dealer: "16-18" }, true],
  [{ seats: 9, player: "12-21", dealer: "16-17" }, false],
  [{}, false],
  [{ seats: 9, games: "10M" }, false],
  [{ seats: 9, precision: "1%" }, false],
  [{ seats: 9, shard: "1/2", seed: 1 }, false],
  [{ seats: 9, settle: false }, false],
])("a sweep with %j settles: %s", (options, settles) => {
  expect(readPlan(options).tolerance).toBe(settles ? 0.0002 : undefined);
});

test("each run of a study settles or not by its own table, and the summary says so", async () => {
  const { cwd, stdout } = await inProcess("sweep --player 15-21 --dealer 16-18 --vary seats=1,2 --out s".split(" "));
  expect(stdout).toContain("1 of the runs played to settle");
  expect((await inProcess(["report", "s/seats-2"], { cwd })).stdout).toMatch(/until it\s+settled/);
  expect((await inProcess(["resume", "s"], { cwd })).code).toBe(0);
});

test("a brief sweep starts no thread, and has the counts that threads give", async () => {
  withCores(2);
  const options = { player: 15, dealer: 16, seats: 9, games: 20_000, seed: 1 };
  const { run, speed } = await sweepCommand(options);
  const onThreads = await playOn(plan(options), new Pool(plan(options), 2));
  expect([speed.workers, onThreads.speed.workers, run]).toEqual([1, 2, onThreads.run]);
});
