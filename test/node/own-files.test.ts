// A user's file is never replaced or removed, whatever it is called.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, expect, test, vi } from "vitest";
import { fileNames, OUTPUTS } from "../../src/node/outputs.ts";
import { findOwnFiles } from "../../src/node/own-files.ts";
import { runFileNames } from "../../src/node/run-files.ts";
import { renderRun } from "../../src/runs/write-run.node.ts";
import { readCsv, scratch, start } from "../helpers/cli.ts";
import { contentsOf, folderWith } from "../helpers/folders.ts";
import { inProcess } from "../helpers/in-process.ts";
import { drawPlots } from "../helpers/machine.ts";
import { chartText } from "../helpers/runs.ts";
import { SHAPES } from "../helpers/shapes.ts";

const SOLVE = "solve --player 15 --dealer 16";
const SWEEP = "sweep --player 15 --dealer 16 --games 1000";
const ENDLESS = "sweep --games 1e13";

const run = (line, cwd) => inProcess([...line.split(" "), "--out", "."], { cwd });
afterEach(() => vi.restoreAllMocks());

async function expectRefusal(line, cwd, message) {
  const before = contentsOf(cwd);
  expect(await run(line, cwd)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(contentsOf(cwd)).toEqual(before);
}

test.each([
  [SOLVE, "dealer.csv", "dealer,2 cards\n"],
  [SOLVE, "exact.csv", "player,dealer,win_rate\n"],
  [SOLVE, "run.json", '{ "format": 1, "steps": [] }'],
  [ENDLESS, "report.html", "<!doctype html><title>Tjugoett night</title>"],
  [ENDLESS, "PARTIAL.txt", "half done"],
  [ENDLESS, "charts/heatmap.svg", "<svg></svg>"],
  [ENDLESS, "charts", "a file"],
  [`${ENDLESS} --seats 2`, "seats.csv", "player,score\n"],
  [`${ENDLESS} --locale sv`, "sweep.sv.csv", "\ufeffplayer;score\n"],
  ["advise", "best-chart.csv", "hand,action\n"],
  ["kwatro", "odds.csv", "cards,odds\n"],
])("%s is refused before any work if the user has a %s", async (line, name, text) => {
  const cwd = folderWith({ [name]: text });
  for (const flags of ["", " --force"]) await expectRefusal(line + flags, cwd, `${name} is not a file that`);
});

test("a folder with a file's name is named as one", async () => {
  await expectRefusal(ENDLESS, folderWith({ "sweep.csv/notes.txt": "" }), "sweep.csv is a folder");
});

test("--force leaves alone what the folder's run does not account for, even with our header", async () => {
  const { cwd: table } = await run(`${SWEEP} --seats 2`);
  const { cwd } = await run(SWEEP);
  const theirs = {
    "seats.csv": contentsOf(table)["seats.csv"],
    "charts/seats.svg": contentsOf(table)["charts/seats.svg"],
    "sweep.bak.csv": `\ufeff${contentsOf(cwd)["sweep.csv"]}`,
    "lines.csv": "card1,card2\n",
    "PARTIAL.txt": "mine",
  };
  folderWith(theirs, cwd);
  expect((await run(`${SOLVE} --force`, cwd)).code).toBe(0);
  expect(contentsOf(cwd)).toMatchObject(theirs);
  expect(contentsOf(cwd)["sweep.csv"]).toBeUndefined();
});

test("a chart that the command reads is not replaced, unless --save-chart names it", async () => {
  const { cwd } = await run(SOLVE);
  folderWith({ "dealer.csv": chartText(15, 17).replace(/^\w+/, "dealer") }, cwd);
  await expectRefusal("solve --dealer dealer.csv --force", cwd, "dealer.csv is an input of this run");

  const { cwd: card } = await run("advise");
  await expectRefusal("advise --dealer ./best-chart.csv --force", card, "best-chart.csv is an input of this run");
  const saved = await inProcess("advise --dealer dealer.csv --save-chart dealer.csv --force".split(" "), { cwd });
  expect([saved.code, contentsOf(cwd)["dealer.csv"].slice(0, 5)]).toEqual([0, "hand,"]);
});

test.each(["Dealer.csv", "Report.html"])("on a disk that ignores letter case, %s is in the way", async (name) => {
  const cwd = folderWith({ [name]: "mine" });
  const { lstatSync } = fs;
  vi.spyOn(fs, "lstatSync").mockImplementation((file, options) =>
    lstatSync(file.replace(name.toLowerCase(), name), options),
  );
  await expectRefusal(SOLVE, cwd, `${name} is not a file that`);
});

test.each([
  ["advise", "advise"],
  ["kwatro", "kwatro --seed 1"],
])("%s lists its files, and knows them again by their marks", async (command, line) => {
  const { cwd } = await run(`${line} --locale de-CH`);
  const names = Object.keys(contentsOf(cwd)).sort();
  expect(fileNames(OUTPUTS[command], "de-CH").sort()).toEqual(names);
  expect(findOwnFiles(cwd).sort()).toEqual(names);
  await expectRefusal(SOLVE, cwd, "already holds");
});

test("the library's force removes the files of a command that it does not import", async () => {
  const { cwd } = await run("kwatro --seed 1");
  const library = JSON.stringify(pathToFileURL(path.resolve("dist/lib/index.js")));
  const script = `await (await import(${library})).solve({ player: 15, dealer: 16, out: ".", force: true })`;
  await start(["--input-type=module", "--eval", script], { cwd, command: [process.execPath] }).ended;
  expect(Object.keys(contentsOf(cwd))).toEqual(Object.keys(contentsOf((await run(SOLVE)).cwd)));
});

test.each(["a solved grid", "37 seats", "one cell", "no games"])(
  "the files of %s are listed and marked",
  async (shape) => {
    const run = SHAPES[shape]();
    const { files } = await renderRun(run, ["sv"]);
    expect(runFileNames(run, "sv")).toEqual(expect.arrayContaining(Object.keys(files)));
    expect(findOwnFiles(folderWith(files)).sort()).toEqual(Object.keys(files).sort());
  },
);

test.each(["Tjugoett: stand on 15", "Partial: Tjugoett", "Kwatro: every line of the deck"])(
  "the page %j of release 0.1.0 is ours",
  (title) => {
    const page = `<!doctype html>\n<html lang="en">\n<head>\n<link rel="icon" href="data:,">\n<title>${title}</title>`;
    expect(findOwnFiles(folderWith({ "report.html": page }))).toEqual(["report.html"]);
  },
);

test("a damaged page is made again, and a run.json that is cut short can be replaced", async () => {
  const { cwd } = await run(SOLVE);
  const whole = contentsOf(cwd);
  folderWith({ "report.html": "damaged", "exact.csv": "" }, cwd);
  await inProcess(["report", "."], { cwd });
  expect(contentsOf(cwd)).toEqual(whole);
  fs.truncateSync(path.join(cwd, "run.json"), 100);
  await run(`${SOLVE} --force`, cwd);
  expect(contentsOf(cwd)).toEqual(whole);
});

test.each(["report .", "resume .", "resume . --games 2000"])("%s leaves the user's plots alone", async (line) => {
  const { cwd } = await run(SWEEP);
  const unmarked = contentsOf(cwd)["charts/heatmap.svg"].replace('data-generator="tjugoett" ', "");
  const theirs = {
    "charts/heatmap.svg": "<svg></svg>",
    "charts/endings.svg": unmarked,
    "charts/endings.vl.json": "{}",
  };
  folderWith({ ...theirs, "report.html": "damaged" }, cwd);
  const { code, stderr } = await inProcess(line.split(" "), { cwd });
  expect([code, stderr]).toEqual([
    0,
    expect.stringContaining("heatmap.svg was not written by tjugoett, so it is left"),
  ]);
  expect(contentsOf(cwd)).toMatchObject({ ...theirs, "report.html": expect.stringContaining("<!doctype html>") });
  await expectRefusal(`${SWEEP} --force`, cwd, "is not a file that");
});

test("a run.json that another tool has sorted is still ours", async () => {
  const fields = Object.entries(JSON.parse(contentsOf((await run(SOLVE)).cwd)["run.json"])).sort();
  expect(findOwnFiles(folderWith({ "run.json": JSON.stringify(Object.fromEntries(fields)) }))).toEqual(["run.json"]);
});

test("what a write left when it was killed is cleared by the next", async () => {
  const [{ cwd: solved }, { cwd }] = [await run(SOLVE, scratch()), await run(SWEEP)];
  folderWith({ "exact.csv": contentsOf(solved)["exact.csv"], ".run.json.draft": "", ".sweep.csv.undo": "" }, cwd);
  await run(`${SOLVE} --force`, cwd);
  expect(contentsOf(cwd)).toEqual(contentsOf(solved));
});

test("a chart of the user's that has the name of the equilibrium's is no run, and is never replaced", async () => {
  const cwd = folderWith({ "d/player-chart.csv": chartText(15, 17) });
  const mine = contentsOf(cwd);
  const refused = await inProcess("equilibrium --rules ochko --out d --force".split(" "), { cwd });
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining("player-chart.csv is not a file that")]);
  expect((await inProcess("solve --player d/player-chart.csv --dealer 16 --out d".split(" "), { cwd })).code).toBe(0);
  expect(contentsOf(cwd)).toMatchObject(mine);
});

test.each(["lab", "lab --force", `check ${path.resolve("test/reference/sample-games.txt")} --force`])(
  "%s leaves a run in its folder alone, and the next run leaves its file alone",
  async (line) => {
    const { cwd } = await run(SWEEP);
    const before = contentsOf(cwd);
    expect((await run(line, cwd)).code).toBe(0);
    expect(contentsOf(cwd)).toMatchObject(before);
    const [added] = Object.keys(contentsOf(cwd)).filter((name) => !(name in before));
    await run(`${SOLVE} --force`, cwd);
    expect(contentsOf(cwd)).toHaveProperty([added]);
  },
);

test("a command that needs one of a run's names says that the whole run would go", async () => {
  await expectRefusal(
    "advise",
    (await run(SWEEP)).cwd,
    "a run (report.html). Choose another --out, or add --force to delete that whole run.",
  );
});

test("a plot is known by its signature whatever its colours, and one of 0.2.0 by its ink", async () => {
  drawPlots();
  const plots = Object.entries(contentsOf((await run(SOLVE)).cwd)).filter(([name]) =>
    name.startsWith("charts/heatmap"),
  );
  const own = (edit) =>
    findOwnFiles(folderWith(Object.fromEntries(plots.map(([name, text]) => [name, edit(text)])))).length;
  const asOld = (text) =>
    text.startsWith("<")
      ? text.replace('data-generator="tjugoett" ', "")
      : JSON.stringify({ ...JSON.parse(text), usermeta: undefined });
  const recoloured = (text) => text.replaceAll("#1d2126", "#000000");
  expect([own(recoloured), own(asOld), own((text) => recoloured(asOld(text)))]).toEqual([
    plots.length,
    plots.length,
    0,
  ]);
});

test("--force replaces a study whose list is cut short, and names the runs that stay", async () => {
  const { cwd } = await run(`${SOLVE} --vary decks=1,2`);
  fs.truncateSync(path.join(cwd, "study.json"), 100);
  const again = await run(`${SOLVE} --vary decks=2,3 --force`, cwd);
  expect(again).toMatchObject({ code: 0, stderr: expect.stringContaining("still there: decks-1.") });
  const plain = await run(`${SOLVE} --force`, cwd);
  expect(plain).toMatchObject({ code: 0, stderr: expect.stringContaining("still there: decks-1, decks-2, decks-3.") });
  expect(fs.existsSync(path.join(cwd, "study.json"))).toBe(false);
});

test("merge and compare expand a pattern that no shell has, and keep control characters out of a sheet", async () => {
  const cwd = scratch();
  const odd = process.platform === "win32" ? "\u202e" : "\x1b";
  for (const shard of [1, 2])
    await inProcess(`${SWEEP} --seed 1 --shard ${shard}/2 --out (parts)/${odd}${shard}`.split(" "), { cwd });
  expect((await inProcess(["merge", "(parts)/*", "--out", "whole"], { cwd })).code).toBe(0);
  await inProcess(["compare", "(parts)/??", "--out", "both"], { cwd });
  expect(readCsv(cwd, "both/verdicts.csv").map(({ run }) => path.basename(run))).toEqual(["\ufffd1", "\ufffd2"]);
});
