// Runs and studies as users have stored them, each beside the CSV files that it then gave. These files never change: if
// a test here fails, the code must give way, or else add a format or a version of the streams.
import fs from "node:fs";
import path from "node:path";
import { sum } from "simple-statistics";
import { expect, test } from "vitest";
import { compare, merge, report, resume, sweep } from "../../src/index.ts";
import { decodeRun, encodeRun } from "../../src/record/run-json.ts";
import { decodeStudy, encodeStudy } from "../../src/record/study.ts";
import { blockRounds, currentStreams } from "../../src/simulation/blocks.ts";
import { stageEnd } from "../../src/simulation/stages.ts";
import { emptyTally } from "../../src/simulation/tally.ts";
import { readCsv, scratch } from "../helpers/cli.ts";
import { contentsOf, folderWith } from "../helpers/folders.ts";
import { zLimit } from "../helpers/plans.ts";

const fixture = (...parts) => fs.readFileSync(path.join("test/fixtures", ...parts), "utf8");
const filesOf = (name) => fs.readdirSync(path.join("test/fixtures", name));
const RUNS = ["format-1", "format-2", "format-3", "format-4"].flatMap((format) =>
  filesOf(format).map((name) => `${format}/${name}`),
);
const STUDIES = ["study-1", "study-2", "study-3"];

/** A file may have gained columns. */
function expectStoredValues(folder, name) {
  const sheets = filesOf(name).filter((file) => file.endsWith(".csv"));
  expect(sheets).not.toEqual([]);
  for (const file of sheets) expect(readCsv(folder, file), file).toMatchObject(readCsv("test/fixtures", name, file));
}

test.each(RUNS)("%s opens whole, and means the same in the newest format", async (name) => {
  const text = fixture(name, "run.json");
  const { folder } = await report(folderWith({ "run.json": text }));
  expectStoredValues(folder, name);
  expect(contentsOf(folder)["run.json"]).toBe(text);

  const { format, ...stored } = JSON.parse(text);
  const run = decodeRun(name, JSON.parse(text));
  const newest = JSON.parse(encodeRun(run));
  expect(newest).toMatchObject({ ...stored, format: 4 });
  expect(Object.keys(newest.rules)).toHaveLength(10);
  expect(decodeRun(name, newest)).toEqual(run);
});

const isOnCurrentStreams = (name) => {
  const run = JSON.parse(fixture(name, "run.json"));
  return run.streams === currentStreams(run);
};

test.each(RUNS.filter(isOnCurrentStreams))("%s is played again from its seed", async (name) => {
  const run = JSON.parse(fixture(name, "run.json"));
  const unplayed = { ...run, complete: false, blocks: 0, tally: emptyTally(run), shortBlock: null, exact: null };
  if (run.stages) Object.assign(unplayed, { stages: [], games: stageEnd(run, 0) });
  const { folder } = await resume(folderWith({ "run.json": JSON.stringify(unplayed) }));
  expectStoredValues(folder, name);
});

test.each(STUDIES)("%s is played from its list alone, and means the same in the newest format", async (name) => {
  const text = fixture(name, "study.json");
  const { folder } = await resume(folderWith({ "study.json": text }));
  const rows = readCsv(folder, "compare.csv");
  expect(rows).toHaveLength(readCsv("test/fixtures", name, "compare.csv").length);
  for (const [index, stored] of readCsv("test/fixtures", name, "compare.csv").entries()) {
    // A table of streams 1 now gets other counts.
    const { win_rate, std_error, ci_low, ci_high, ...terms } = stored;
    expect(rows[index]).toMatchObject(name === "study-3" || stored.seats === "1" ? stored : terms);
    expect(Math.abs(rows[index].win_rate - win_rate)).toBeLessThan(zLimit(rows.length) * Math.SQRT2 * std_error);
  }
  const study = decodeStudy(name, JSON.parse(text));
  const newest = JSON.parse(encodeStudy(study));
  expect(newest.format).toBe(3);
  expect(decodeStudy(name, newest)).toEqual(study);
});

/** Copies a folder that 0.4.0 wrote, when tables were played on streams 1. */
const onStreams1 = (name) => folderWith(contentsOf(path.join("test/fixtures/streams-1", name)));
const storedIn = (folder) => JSON.parse(contentsOf(folder)["run.json"]);
const pageSays = (folder) =>
  /\w[\w ]* games were dealt by another version/.exec(contentsOf(folder)["report.html"])?.[0];
const MIXED = { streams: 2, earlierStreams: [1], complete: true };

test("a table's run from streams 1 keeps its games, plays the rest on streams 2, and says so", async () => {
  const folder = onStreams1("stopped");
  const before = storedIn(folder);
  await report(folder);
  expect(pageSays(folder)).toBe("These games were dealt by another version");
  const { cells, by_seat } = await resume(folder);
  expect(storedIn(folder)).toMatchObject(MIXED);
  expect(pageSays(folder)).toBe("Some of these games were dealt by another version");
  expect([by_seat[0].reshuffles, readCsv(folder, "seats.csv")[0].reshuffles]).toEqual([null, ""]);

  const { players, dealers, seats, seed, games, blocks, tally } = before;
  const table = { player: players.map(({ label }) => label), dealer: dealers.map(({ label }) => label), seats, seed };
  const [start, whole] = [
    await sweep({ ...table, games: blocks * blockRounds(before) }),
    await sweep({ ...table, games }),
  ];
  const rest = whole.cells.map(({ wins }, cell) => wins - start.cells[cell].wins);
  expect(cells.map(({ wins }) => wins)).toEqual(rest.map((wins, cell) => wins + sum(tally.seatWins[cell])));
});

test("one that is half settled keeps its stages, and settles", async () => {
  const folder = onStreams1("half-settled");
  const { stages } = storedIn(folder);
  const { settled, verdict } = await resume(folder);
  expect([settled, verdict.player.strategy]).toEqual([true, "15"]);
  expect(storedIn(folder)).toMatchObject(MIXED);
  expect(storedIn(folder).stages.slice(0, stages.length)).toEqual(stages);
  expect((await report(folder)).verdict).toEqual(verdict);
});

test("a study from streams 1 opens and goes on", async () => {
  const folder = onStreams1("study");
  expect((await compare([folder])).cells).toHaveLength(2);
  expect((await report(folder)).complete).toBe(false);
  expect((await resume(folder)).complete).toBe(true);
  const [done, begun, fresh] = [8, 9, 10].map((seats) => storedIn(path.join(folder, `seats-${seats}`)));
  expect([done.streams, begun, fresh]).toMatchObject([1, MIXED, { streams: 2, earlierStreams: [] }]);
  expect(contentsOf(folder)["report.html"]).toContain("Another version of tjugoett dealt some of these games");
});

test("shards from streams 1 merge with each other, and with one from streams 2", async () => {
  const options = { player: 15, dealer: 16, seats: 20, seed: 5, games: 20_000, shard: "2/2", out: scratch() };
  for (const [second, streams] of [
    [onStreams1("shard-2"), { streams: 1, earlierStreams: [] }],
    [(await sweep(options)).folder, MIXED],
  ]) {
    const shards = [onStreams1("shard-1"), second];
    const { folder, cells, by_seat } = await merge(shards, { out: scratch() });
    const wins = sum((await compare(shards)).cells.map(({ games, win_rate }) => Math.round(games * win_rate)));
    expect([cells[0], by_seat[9].reshuffles, storedIn(folder)]).toMatchObject([
      { games: 400_000, wins },
      null,
      streams,
    ]);
  }
});

test("a short block from other streams is played again in full, and leaves no trace", async () => {
  const { folder } = await sweep({ player: 15, dealer: 16, seats: 9, seed: 1, games: 100, out: scratch() });
  folderWith({ "run.json": JSON.stringify({ ...storedIn(folder), streams: 9 }) }, folder);
  await resume(folder, { games: 200 });
  expect([storedIn(folder), pageSays(folder)]).toMatchObject([{ streams: 2, earlierStreams: [] }, undefined]);
});
