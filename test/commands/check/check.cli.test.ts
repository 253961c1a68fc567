import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import * as browser from "../../../src/browser.ts";
import { check, solve } from "../../../src/index.ts";
import { readCsv, scratch, start, testWithSh } from "../../helpers/cli.ts";
import { folderWith } from "../../helpers/folders.ts";
import { inProcess } from "../../helpers/in-process.ts";

const RIGHT = "Player #1: 7♣ A♥ (21)\nDealer: -\nPlayer wins!\n";
const FILES = {
  "right.txt": RIGHT,
  "=wrong.txt": RIGHT.replace("Player wins", "Dealer wins"),
  "codes.txt": "Player: \x1b]0;title\x07\x9b=cmd() ♣\n",
  "empty.txt": "Hello, world\n",
  "long.log": RIGHT + "x".repeat(10_001),
};

function folder() {
  const cwd = scratch();
  for (const [name, text] of Object.entries(FILES)) fs.writeFileSync(path.join(cwd, name), text);
  return cwd;
}

test.each([
  [["right.txt"], 0, "stdout", "right.txt: no findings in 1 game"],
  [["=wrong.txt"], 1, "stdout", "line 3, game 1: the player wins, not the dealer: the player has 21"],
  [["right.txt", "empty.txt"], 0, "stdout", "empty.txt  no game found"],
  [["empty.txt"], 2, "stderr", "Player #1: 6♣ 7♥ 2♣ (15)"],
  [["long.log"], 2, "stderr", "error: long.log: line 4 is over 10,000 characters long"],
  [["missing.txt"], 2, "stderr", "error: missing.txt: cannot be read: no such file"],
  [["long.log", "right.txt"], 2, "stdout", "right.txt  no findings in 1 game"],
  [["right.txt", "--pack", "7"], 2, "stderr", "--pack must be"],
])("check %j exits with %i", async (args, code, stream, text) => {
  const result = await inProcess(["check", ...args], { cwd: folder() });
  expect(result.code).toBe(code);
  expect(result[stream]).toContain(text);
});

test("standard input is read, and the libraries give what --json prints", async () => {
  const { child, ended } = start(["check", "-", "--json"]);
  child.stdin.end(FILES["=wrong.txt"]);
  const { code, stdout } = await ended;
  const [printed] = JSON.parse(stdout).files;
  expect([code, printed.file, printed.findings.length]).toEqual([1, "-", 1]);
  const file = path.join(folder(), "=wrong.txt");
  expect((await check(file)).files).toEqual([{ ...printed, file }]);
  expect((await browser.check(FILES["=wrong.txt"])).files).toEqual([{ ...printed, file: "printout" }]);
});

testWithSh.each(["d", "d.csv"])("Ctrl-C on a pipe, which ends its writer too, leaves no sheet in %s", async (out) => {
  const { child, ended } = start(["check", "-", "--out", out]);
  // So much does not fit in a pipe, so it is written only once the command reads.
  await new Promise((resolve) => child.stdin.write(RIGHT.repeat(20_000), resolve));
  // While the command is stopped, both the end and the signal come, and it meets them in the same turn.
  child.kill("SIGSTOP");
  await new Promise((resolve) => child.stdin.end(resolve));
  for (const signal of ["SIGINT", "SIGCONT"]) child.kill(signal);
  const { signal, cwd, stdout } = await ended;
  const sheets = fs.readdirSync(cwd, { recursive: true }).filter((name) => name.endsWith(".csv"));
  expect([signal, stdout, sheets]).toEqual(["SIGINT", "", []]);
});

test.each([
  ["marks", "marks/check.csv"],
  ["marks.csv", "marks.csv"],
])("--out %s has a row for each file, in which text stays text, and needs --force again", async (out, sheet) => {
  const cwd = folder();
  const args = ["check", "*.txt", "--out", out];
  expect((await inProcess(args, { cwd })).code).toBe(1);
  expect(readCsv(cwd, sheet).map(({ file, games, findings }) => [file, games, findings])).toEqual([
    ["'=wrong.txt", "1", "1"],
    ["codes.txt", "0", "1"],
    ["empty.txt", "0", "0"],
    ["right.txt", "1", "0"],
  ]);
  expect((await inProcess(args, { cwd })).stderr).toContain("add --force");
  expect((await inProcess([...args, "--force"], { cwd })).code).toBe(1);
});

test("a printout's control codes never reach the terminal", async () => {
  const { stdout } = await inProcess(["check", "codes.txt"], { cwd: folder() });
  expect(stdout).toContain('"Player: =cmd() ♣" has no known form');
});

test("a chart's skipped lines are named on standard error, and in the library only to onNotice", async () => {
  const chart = path.join(scratch(), "mine.csv");
  fs.writeFileSync(chart, "hand,2,3\n4-14,h,h\n15-20,s,s\nSource:,my notes");
  const notice = `${chart}, line 4: skipped "Source:, my notes", which is not a row of the chart.`;
  expect(await inProcess(["play", "--player", chart, "--seed", "1"])).toMatchObject({ code: 0, stderr: `${notice}\n` });
  const notices = [];
  await solve({ player: chart, dealer: chart, onNotice: (text) => notices.push(text) });
  expect(notices).toEqual([notice]);
});

test.each([
  ["--pack 36", /only the ranks of a deck of 36 came first/],
  ["--rules ochko", /With --rules ochko there would be no findings.*show no bias/],
  ["--json", /no game found/],
])("a faultless printout of play %s is not blamed for its shuffle", async (flags, remark) => {
  const { stdout, cwd } = await inProcess(`play --games 600 --seed 1 ${flags}`.split(" "));
  fs.writeFileSync(path.join(cwd, "games.txt"), stdout);
  const checked = await inProcess(["check", "games.txt"], { cwd });
  const said = (checked.stdout + checked.stderr).replace(/\s+/g, " ");
  expect(said).toMatch(remark);
  expect(said).not.toContain("Math.random");
});

test("a folder stands for its files, less hidden ones and our own, and a file named twice counts once", async () => {
  const cwd = folderWith({
    "class/a.txt": RIGHT,
    "class/b.out": "Hello",
    "class/.DS_Store": "x",
    "class/old/c.txt": RIGHT,
  });
  for (const out of ["class", "class/marks.csv"]) await inProcess(["check", "class", "--out", out], { cwd });
  const { stdout } = await inProcess(["check", "./class/a.txt", "class", "--json"], { cwd });
  expect(JSON.parse(stdout).files.map(({ file }) => path.basename(file))).toEqual(["a.txt", "b.out"]);
  expect(readCsv(cwd, "class/marks.csv").map((row) => Object.values(row).at(-2))).toEqual(["passed", "doubtful"]);
});
