// Nothing of the user's is lost, whatever it is called and whenever we are stopped.
import fs from "node:fs";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { resume, sweep } from "../../src/index.ts";
import { sha256 } from "../../src/node/manifest.ts";
import { isListed, OUTPUTS } from "../../src/node/outputs.ts";
import { renderRun } from "../../src/runs/write-run.node.ts";
import { readCsv, scratch } from "../helpers/cli.ts";
import { contentsOf, folderWith } from "../helpers/folders.ts";
import { inProcess } from "../helpers/in-process.ts";
import { chartText } from "../helpers/runs.ts";
import { SHAPES } from "../helpers/shapes.ts";

const SOLVE = "solve --player 15 --dealer 16";
const SWEEP = "sweep --player 15 --dealer 16 --games 1000 --seed 1";
const ENDLESS = "sweep --games 1e13";
const MANIFEST = ".tjugoett.json";

const run = (line, cwd) => inProcess([...line.split(" "), "--out", "."], { cwd });
const inKept = (files) => Object.fromEntries(Object.entries(files).map(([name, text]) => [`kept/${name}`, text]));
afterEach(() => vi.restoreAllMocks());

async function expectRefusal(line, cwd, message) {
  const before = contentsOf(cwd);
  expect(await run(line, cwd)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(contentsOf(cwd)).toEqual(before);
}

test.each([`${SWEEP} --seats 2`, SOLVE, "advise", "kwatro --seed 1", "lab"])(
  "the manifest of %s lists each file with its SHA-256",
  async (line) => {
    const { [MANIFEST]: manifest, ...files } = contentsOf((await run(`${line} --locale de-CH`)).cwd);
    const digests = Object.entries(files).map(([name, text]) => [name, sha256(text)]);
    expect(JSON.parse(manifest)).toEqual({ files: Object.fromEntries(digests) });
    expect(Object.keys(files).filter((name) => !isListed(OUTPUTS[line.split(" ")[0]], name))).toEqual([]);
  },
);

test.each(Object.keys(SHAPES))("every file of %s is on its kind's list", async (shape) => {
  const run = SHAPES[shape]();
  const { files } = await renderRun(run, ["sv"]);
  expect(Object.keys(files).filter((name) => !isListed(OUTPUTS[run.command], name))).toEqual([]);
});

test.each([
  [SOLVE, "dealer.csv"],
  [SWEEP, "report.html"],
  [SWEEP, "PARTIAL.txt"],
  [SWEEP, "charts/heatmap.svg"],
  [`${SWEEP} --seats 2`, "seats.csv"],
  [`${SWEEP} --locale sv`, "sweep.sv.csv"],
  ["advise", "best-chart.csv"],
  ["kwatro --seed 1", "odds.csv"],
])("%s is refused if the user has a %s, which --force keeps", async (line, name) => {
  const cwd = folderWith({ [name]: "mine" });
  await expectRefusal(line, cwd, `${path.normalize(name)} is in the way`);
  const { code, stderr } = await run(`${line} --force`, cwd);
  expect([code, stderr]).toEqual([0, expect.stringContaining(`${name} is now ${path.join("kept", name)}`)]);
  expect(contentsOf(cwd)).toEqual({ ...contentsOf((await run(line)).cwd), ...inKept({ [name]: "mine" }) });
});

test.each([
  [{ "sweep.csv/notes.txt": "" }, "sweep.csv is a folder"],
  [{ charts: "" }, "charts is a file"],
  [{ kept: "", "sweep.csv": "mine" }, "kept is a file"],
])("%j cannot be moved aside, and is refused before any work", async (files, message) => {
  await expectRefusal(`${ENDLESS} --force`, folderWith(files), message);
});

test("a name that the run does not need is left alone, and so is any name that is on no list", async () => {
  const theirs = { "seats.csv": "a", "dealer.csv": "b", "sweep.bak.csv": "c", "lines.csv": "d", "charts/my.svg": "e" };
  const cwd = folderWith(theirs);
  expect(await run(SWEEP, cwd)).toMatchObject({ code: 0, stderr: "" });
  expect(contentsOf(cwd)).toMatchObject(theirs);
  await run("advise --force", cwd);
  const { "seats.csv": seats, "dealer.csv": dealer, ...unlisted } = theirs;
  expect(contentsOf(cwd)).toMatchObject({ ...unlisted, "kept/seats.csv": seats, "kept/dealer.csv": dealer });
});

test.each(["report . --locale sv", "resume .", "resume . --games 2000"])(
  "%s keeps each edit, and never over an earlier one",
  async (line) => {
    const { cwd } = await run(SWEEP);
    const edit = (words) => {
      const { "charts/heatmap.vl.json": spec, "sweep.csv": sheet } = contentsOf(cwd);
      folderWith({ "charts/heatmap.vl.json": spec + words, "sweep.csv": sheet + words }, cwd);
      return [spec + words, sheet + words];
    };
    const first = edit("first");
    expect((await inProcess(line.split(" "), { cwd })).stderr).toContain("Kept 2 files");
    const second = edit("second");
    await inProcess(line.split(" "), { cwd });
    expect(Object.entries(contentsOf(path.join(cwd, "kept"))).sort()).toEqual([
      ["charts/heatmap-2.vl.json", second[0]],
      ["charts/heatmap.vl.json", first[0]],
      ["sweep-2.csv", second[1]],
      ["sweep.csv", first[1]],
    ]);
    expect((await inProcess(line.split(" "), { cwd })).stderr).toBe("");
  },
);

test.each([undefined, "{", "null", '{"files":{"../notes.txt":"0"}}'])(
  "with the manifest %j, all of a replaced run is kept, and none of it stays among the new files",
  async (manifest) => {
    const cwd = folderWith({ "mine.csv": chartText(15, 17) });
    await run("solve --player mine.csv --dealer 16 --locale sv", cwd);
    fs.rmSync(path.join(cwd, MANIFEST));
    const { "mine.csv": mine, ...old } = contentsOf(cwd);
    if (manifest) folderWith({ [MANIFEST]: manifest }, cwd);
    await expectRefusal(SWEEP, cwd, "already holds a run (run.json)");
    await run(`${SWEEP} --force`, cwd);
    expect(contentsOf(cwd)).toEqual({ ...contentsOf((await run(SWEEP)).cwd), ...inKept(old), "mine.csv": mine });
  },
);

test("a file that already has the bytes to be written stays, and report leaves run.json as it is", async () => {
  const { cwd } = await run(SWEEP);
  const stored = JSON.stringify(JSON.parse(contentsOf(cwd)["run.json"]));
  fs.rmSync(path.join(cwd, MANIFEST));
  const before = contentsOf(folderWith({ "run.json": stored }, cwd));
  expect((await inProcess(["report", "."], { cwd })).stderr).toBe("");
  expect(contentsOf(cwd)).toEqual({ ...before, [MANIFEST]: expect.stringContaining("sweep.csv") });
});

test("a link is moved aside, and what it leads to is not touched", async () => {
  const [cwd, away] = [scratch(), folderWith({ "notes.csv": "mine" })];
  fs.symlinkSync(path.join(away, "notes.csv"), path.join(cwd, "sweep.csv"));
  await run(`${SWEEP} --force`, cwd);
  expect([contentsOf(away), fs.lstatSync(path.join(cwd, "kept/sweep.csv")).isSymbolicLink()]).toEqual([
    { "notes.csv": "mine" },
    true,
  ]);
});

test("a chart that the command reads is never moved, changed or deleted, unless --save-chart names it", async () => {
  const { cwd } = await run(SOLVE);
  const chart = chartText(15, 17);
  folderWith({ "dealer.csv": chart }, cwd);
  await expectRefusal("solve --dealer dealer.csv --force", cwd, "dealer.csv is an input of this command");
  await run("sweep --player 15 --dealer dealer.csv --games 100 --force", cwd);
  expect(contentsOf(cwd)["dealer.csv"]).toBe(chart);

  const { cwd: card } = await run("advise");
  await expectRefusal("advise --dealer ./best-chart.csv --force", card, "best-chart.csv is an input of this command");
  const saved = await inProcess("advise --dealer dealer.csv --save-chart dealer.csv --force".split(" "), { cwd });
  expect([saved.code, contentsOf(cwd)["dealer.csv"] === chart]).toEqual([0, false]);
});

test("nor is one that a study reads from one of its own runs", async () => {
  const chart = chartText(15, 17);
  const cwd = folderWith({ "decks-1/strategies-used/old/mine.csv": chart });
  const { code } = await run(
    "solve --player decks-1/strategies-used/old/mine.csv --dealer 16 --vary decks=1 --force",
    cwd,
  );
  expect([code, contentsOf(cwd)["decks-1/strategies-used/old/mine.csv"]]).toEqual([0, chart]);
});

test("shards can be merged into the folder of one of them", async () => {
  const cwd = scratch();
  for (const shard of [1, 2]) await inProcess(`${SWEEP} --shard ${shard}/2 --out p/${shard}`.split(" "), { cwd });
  expect(await inProcess("merge p/1 p/2 --out p/1 --force".split(" "), { cwd })).toMatchObject({ code: 0, stderr: "" });
  expect(contentsOf(path.join(cwd, "p/1"))).toEqual(contentsOf((await run(SWEEP)).cwd));
});

test("on a disk that ignores letter case, Dealer.csv is in the way of dealer.csv", async () => {
  const cwd = folderWith({ "Dealer.csv": "mine" });
  const { lstatSync } = fs;
  vi.spyOn(fs, "lstatSync").mockImplementation((file, options) =>
    lstatSync(file.replace("dealer.csv", "Dealer.csv"), options),
  );
  await expectRefusal(SOLVE, cwd, "dealer.csv is in the way");
});

test.each([
  ["lab", "lab.html"],
  [`check ${path.resolve("test/reference/sample-round.txt")}`, "check.csv"],
])("%s leaves a run in its folder alone, and the next run leaves %s alone", async (line, name) => {
  const { cwd } = await run(SWEEP);
  const { [MANIFEST]: _, ...before } = contentsOf(cwd);
  expect((await run(line, cwd)).code).toBe(0);
  expect(contentsOf(cwd)).toMatchObject(before);
  await run(`${SOLVE} --force`, cwd);
  expect(contentsOf(cwd)).toHaveProperty([name]);
  await expectRefusal(line, cwd, `already holds results (${name})`);
});

test("a forced run replaces another kind of result, but for its saved charts", async () => {
  const { cwd } = await run("kwatro --seed 1");
  await expectRefusal(SOLVE, cwd, "already holds results");
  await run("advise --force", cwd);
  expect(await run(`${SOLVE} --force`, cwd)).toMatchObject({ code: 0, stderr: "" });
  const expected = [...Object.keys(contentsOf((await run(SOLVE)).cwd)), "best-chart.csv"];
  expect(Object.keys(contentsOf(cwd)).sort()).toEqual(expected.sort());
});

test("--force replaces a study's runs, keeps their edits, and names the runs that stay", async () => {
  const { cwd } = await run(`${SOLVE} --vary decks=1-3`);
  folderWith({ "decks-1/exact.csv": "mine" }, cwd);
  await run(`${SOLVE} --vary decks=3,4 --force`, cwd);
  expect(fs.readdirSync(cwd).filter((name) => name.startsWith("decks"))).toEqual(["decks-1", "decks-3", "decks-4"]);
  expect(contentsOf(path.join(cwd, "decks-1"))).toEqual({ "kept/exact.csv": "mine" });
  const plain = await run(`${SOLVE} --force`, cwd);
  expect(plain).toMatchObject({ code: 0, stderr: expect.stringContaining("still there: decks-3, decks-4.") });
  expect(fs.existsSync(path.join(cwd, "study.json"))).toBe(false);
});

test("merge and compare expand a pattern that no shell has, and keep control characters out of a sheet", async () => {
  const cwd = scratch();
  const odd = process.platform === "win32" ? "\u202e" : "\x1b";
  for (const shard of [1, 2])
    await inProcess(`${SWEEP} --shard ${shard}/2 --out (parts)/${odd}${shard}`.split(" "), { cwd });
  expect((await inProcess(["merge", "(parts)/*", "--out", "whole"], { cwd })).code).toBe(0);
  await inProcess(["compare", "(parts)/??", "--out", "both"], { cwd });
  expect(readCsv(cwd, "both/verdicts.csv").map(({ run }) => path.basename(run))).toEqual(["\ufffd1", "\ufffd2"]);
});

/** Calls a function before each step of a write, and does the steps one at a time. */
function beforeEachStep(hook) {
  let last = Promise.resolve();
  for (const step of ["mkdir", "writeFile", "copyFile", "rename"]) {
    const real = fs.promises[step];
    vi.spyOn(fs.promises, step).mockImplementation((...args) => {
      const result = last.then(hook).then(() => real(...args));
      last = result.catch(() => {});
      return result;
    });
  }
}

/** An unfinished sweep in which the user has changed run.json, a sheet, a plot, and a file that is about to go. */
async function editedRun() {
  const options = { player: 15, dealer: 16, games: 1000, seed: 1, signal: AbortSignal.abort(), out: scratch() };
  const files = contentsOf((await sweep(options)).folder);
  const edits = {
    "run.json": `${files["run.json"]} `,
    "sweep.csv": "a",
    "charts/heatmap.svg": "b",
    "PARTIAL.txt": "c",
  };
  return { files: { ...files, ...edits }, edits: Object.values(edits) };
}

test("kill -9 at any step of a resume loses no edit, leaves a run.json, and is put right by the next", async () => {
  const { files, edits } = await editedRun();
  const folder = folderWith(files);
  const moments = [];
  beforeEachStep(() => moments.push(contentsOf(folder)));
  await resume(folder);
  vi.restoreAllMocks();
  const outsideKept = (all) => Object.entries(all).filter(([name]) => !name.startsWith("kept/"));
  expect(moments.length).toBeGreaterThan(20);
  for (const moment of new Set(moments.map((all) => JSON.stringify(all)))) {
    const left = Object.entries(JSON.parse(moment)).filter(([name]) => !name.startsWith(".claim"));
    const after = contentsOf((await resume(folderWith(Object.fromEntries(left)))).folder);
    expect(outsideKept(after)).toEqual(outsideKept(contentsOf(folder)));
    expect(Object.values(after)).toEqual(expect.arrayContaining(edits));
    expect(Object.keys(after).filter((name) => name.includes("~"))).toEqual([]);
  }
});

test("a disk that is full at any step of a write leaves the folder as it was", async () => {
  const { files } = await editedRun();
  let failures = 0;
  for (let error = true; error; failures++) {
    const folder = folderWith(files);
    let step = 0;
    beforeEachStep(() => {
      if (step++ === failures) throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
    });
    error = await resume(folder).then(
      () => undefined,
      (thrown) => thrown,
    );
    vi.restoreAllMocks();
    if (error) expect([error.message, contentsOf(folder)]).toEqual([expect.stringContaining("no space"), files]);
  }
  expect(failures).toBeGreaterThan(20);
});
