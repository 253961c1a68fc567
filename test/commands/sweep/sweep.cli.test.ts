import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { readCsv, scratch, tjugoett } from "../../helpers/cli.ts";
import { inProcess } from "../../helpers/in-process.ts";

const SMALL = ["sweep", "--player", "15", "--dealer", "16", "--games", "1000"];

test("the default sweep answers first, in 80 columns, and leaves its files in a dated folder", async () => {
  const { code, stdout, stderr, cwd } = await tjugoett(["sweep", "--seed", "1"]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout.split("\n")[0]).toContain("15");
  expect(stdout.replace(/\s+/g, " ")).toMatch(
    /By the exact odds.* 42\.98% .* The simulation gave 42\.\d\d% \(95% interval/,
  );
  expect(stdout.trimEnd().split("\n").length).toBeLessThanOrEqual(24);
  expect(stdout).not.toContain("\u001b");
  expect(Math.max(...stdout.split("\n").map((line) => line.length))).toBeLessThanOrEqual(80);
  const [folder] = fs.readdirSync(path.join(cwd, "reports"));
  expect(folder).toMatch(/^sweep-\d{4}-\d\d-\d\d-\d{6}$/);
  expect(fs.readdirSync(path.join(cwd, "reports", folder))).toEqual([
    ".tjugoett.json",
    "charts",
    "contenders.csv",
    "report.html",
    "run.json",
    "sweep.csv",
  ]);
  const rows = readCsv(cwd, "reports", folder, "sweep.csv");
  expect(rows.map((row) => row.games)).toEqual(Array(324).fill("10000000"));
});

test.each([
  ["sweep --games 0", '"0"'],
  ["sweep --games 1.5", '"1.5"'],
  ["sweep --games abc", '"abc"'],
  ["sweep --player 22", "22"],
  ["sweep --player 18-12", "18-12"],
  ["sweep --seed 9007199254740992", "9007199254740991"],
  ["sweep --workers 257", "1 to 256"],
  ["sweep --decks 8 --seats 62", "20,000"],
  ["sweep --seats 27 --courts 1,1,1 --five-cards none", "1 to 26"],
  ["sweep --shard 2/8", "needs --seed"],
  ["sweep --shard 9/8 --seed 1", '"9/8"'],
  ["sweep --precision 1e-9", "limit is 1e13"],
  ["sweep --precision 1% --games 5", "not both"],
  ["sweep --locale xx", '"xx"'],
  ["sweep --rules missing.json", "missing.json"],
  ["sweep --out --json", "--out needs a value"],
  ["advise --save-chart --force", "--save-chart needs a value"],
  ["sweep --colour", "unknown option"],
  ["solve --carry-pile", "--carry-pile"],
  ["play --seats 38", "1 to 37"],
  ["play --cards 6c,6c", "6♣"],
  ["resume nowhere", "nowhere holds no run"],
])("%s is refused with one message, and nothing is written", async (line, cause) => {
  const { code, stdout, stderr, cwd } = await inProcess(line.split(" "));
  expect({ code, stdout, files: fs.readdirSync(cwd) }).toEqual({ code: 2, stdout: "", files: [] });
  expect(stderr).toMatch(/^error: .*\n(\(Did you mean .*\n)?$/);
  expect(stderr).toContain(cause);
});

test("an --out that cannot be written is refused", async () => {
  const cwd = scratch();
  fs.writeFileSync(path.join(cwd, "file"), "");
  for (const out of ["file", "file/folder"]) {
    expect(await inProcess([...SMALL, "--out", out], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("not a directory"),
    });
  }
});

test("strategies may follow their flag as several words, or the flag be repeated", async () => {
  const { stdout } = await inProcess([
    "solve",
    "--player",
    "14",
    "15",
    "--player",
    "16,17",
    "--dealer",
    "16",
    "--json",
  ]);
  expect(JSON.parse(stdout).cells.map((cell) => cell.player)).toEqual(["14", "15", "16", "17"]);
});

test("--json prints one document, and --rules reads a run.json that flags override", async () => {
  const cwd = scratch();
  await inProcess([...SMALL, "--out", "first", "--decks", "2", "--ace", "11", "--carry-pile"], { cwd });
  const { stdout } = await inProcess(
    [...SMALL, "--rules", "first/run.json", "--decks", "3", "--no-carry-pile", "--json"],
    { cwd },
  );
  const { rules, cells, folder } = JSON.parse(stdout);
  expect(rules).toMatchObject({ decks: 3, ace: 11, carryPile: false });
  expect(Object.keys(cells[0])).toEqual(Object.keys(readCsv(cwd, folder, "sweep.csv")[0]));
});

test("a failed self-check gives exit 1 wherever the run is shown", async () => {
  const cwd = scratch();
  await inProcess([...SMALL, "--seed", "1", "--vary", "decks=1", "--out", "study"], { cwd });
  const file = path.join(cwd, "study/decks-1/run.json");
  const run = JSON.parse(fs.readFileSync(file, "utf8"));
  fs.writeFileSync(file, JSON.stringify({ ...run, exact: { ...run.exact, outcomes: [[1, 0, 0, 0, 0, 0, 0, 0, 0]] } }));
  for (const line of ["report study/decks-1", "resume study/decks-1", "report study", "compare study"]) {
    const { code, stdout } = await inProcess(line.split(" "), { cwd });
    expect([code, stdout], line).toEqual([1, expect.stringContaining("Self-check FAILED")]);
    expect((await inProcess([...line.split(" "), "--json"], { cwd })).code).toBe(1);
  }
  expect(fs.readFileSync(path.join(cwd, "study/report.html"), "utf8")).toContain("Self-check FAILED in decks-1");
});
