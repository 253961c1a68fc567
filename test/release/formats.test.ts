// Runs and studies as users have stored them, each beside the CSV files that it then gave. These files never change: if
// a test here fails, the code must give way, or else add a format or a version of the streams.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { compare, merge, report, resume, sweep } from "../../src/index.ts";
import { decodeRun, encodeRun } from "../../src/record/run-json.ts";
import { decodeStudy, encodeStudy } from "../../src/record/study.ts";
import { stageEnd } from "../../src/simulation/stages.ts";
import { emptyTally } from "../../src/simulation/tally.ts";
import { readCsv, scratch } from "../helpers/cli.ts";
import { contentsOf, folderWith } from "../helpers/folders.ts";

const fixture = (...parts) => fs.readFileSync(path.join("test/fixtures", ...parts), "utf8");
const filesOf = (name) => fs.readdirSync(path.join("test/fixtures", name));
const RUNS = ["format-1", "format-2", "format-3"].flatMap((format) =>
  filesOf(format).map((name) => `${format}/${name}`),
);
const STUDIES = ["study-1", "study-2"];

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

test.each(RUNS.filter((name) => !name.endsWith("solved")))("%s is played again from its seed", async (name) => {
  const run = JSON.parse(fixture(name, "run.json"));
  const unplayed = { ...run, complete: false, blocks: 0, tally: emptyTally(run), shortBlock: null, exact: null };
  if (run.stages) Object.assign(unplayed, { stages: [], games: stageEnd(run, 0) });
  const { folder } = await resume(folderWith({ "run.json": JSON.stringify(unplayed) }));
  expectStoredValues(folder, name);
});

test.each(STUDIES)("%s is played from its list alone, and means the same in the newest format", async (name) => {
  const text = fixture(name, "study.json");
  expectStoredValues((await resume(folderWith({ "study.json": text }))).folder, name);
  const study = decodeStudy(name, JSON.parse(text));
  const newest = JSON.parse(encodeStudy(study));
  expect(newest.format).toBe(3);
  expect(decodeStudy(name, newest)).toEqual(study);
});

const OTHER_STREAMS = 9;
const onOtherStreams = (folder, file = "run.json") =>
  folderWith({ [file]: contentsOf(folder)[file].replace(/"streams": ?\d+/, `"streams": ${OTHER_STREAMS}`) }, folder);
const streamsOf = (folder) => {
  const { "run.json": json, "report.html": page } = contentsOf(folder);
  const { streams, earlierStreams } = JSON.parse(json);
  return [[...earlierStreams, streams].sort(), /\w[\w ]* games were dealt by another version/.exec(page)?.[0]];
};
const CELL = { player: 15, dealer: 16, seed: 1 };

test("a run from other streams opens and goes on, and then says that its seed cannot repeat it", async () => {
  const folder = onOtherStreams((await sweep({ ...CELL, games: 70_000, out: scratch() })).folder);
  expect((await compare([folder])).cells).toHaveLength(1);
  await report(folder);
  expect(streamsOf(folder)).toEqual([[OTHER_STREAMS], "These games were dealt by another version"]);
  expect((await resume(folder, { games: 140_000 })).cells[0].games).toBe(140_000);
  expect(streamsOf(folder)).toEqual([[1, OTHER_STREAMS], "Some of these games were dealt by another version"]);
});

test("a short block from other streams is played again in full, and leaves no trace", async () => {
  const folder = onOtherStreams((await sweep({ ...CELL, games: 1000, out: scratch() })).folder);
  await resume(folder, { games: 2000 });
  expect(streamsOf(folder)).toEqual([[1], undefined]);
});

test("shards from different streams merge", async () => {
  const play = async (shard) => (await sweep({ ...CELL, games: 140_000, shard, out: scratch() })).folder;
  const { folder, cells } = await merge([onOtherStreams(await play("1/2")), await play("2/2")], { out: scratch() });
  expect([cells[0].games, streamsOf(folder)[0]]).toEqual([140_000, [1, OTHER_STREAMS]]);
});

test("a study from other streams opens", async () => {
  const folder = onOtherStreams(folderWith({ "study.json": fixture("study-2", "study.json") }), "study.json");
  expect((await resume(folder)).complete).toBe(true);
});
