// Nothing that a pattern or a folder names is left out without a word.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { expandPatterns } from "../../src/node/patterns.ts";
import { readCsv, testWithSh } from "../helpers/cli.ts";
import { folderWith } from "../helpers/folders.ts";
import { inProcess } from "../helpers/in-process.ts";

const GAMES = "Player #1: 7♣ A♥ (21)\nDealer: -\nPlayer wins!\n";
const home = process.cwd();

afterEach(() => {
  process.chdir(home);
  vi.restoreAllMocks();
});

const expand = (pattern) => expandPatterns([pattern]).map((match) => match.replaceAll(path.sep, "/"));

function classroom() {
  const names = ["anna/out.txt", "bo/OUT.TXT", "[7B] (a+b)/out.txt", "!inbox/1.txt", ".git/out.txt", "a\u030asa.txt"];
  const top = folderWith(Object.fromEntries([...names.map((name) => [`class/${name}`, ""]), ["away/out.txt", ""]]));
  fs.symlinkSync(path.join(top, "away"), path.join(top, "class/link"), "junction");
  return path.join(top, "class");
}

test.each([
  ["anna", "../*/out.txt", ["../[7B] (a+b)/out.txt", "../anna/out.txt", "../bo/OUT.TXT", "../link/out.txt"]],
  ["anna", "../????", ["../anna", "../link"]],
  [".", "./!inbox/*.txt", ["!inbox/1.txt"]],
  [".", "!*/?.txt", ["!inbox/1.txt"]],
  [".", "[7B] (a+b)/*", ["[7B] (a+b)/out.txt"]],
  [".", "[7B] (a+*/", ["[7B] (a+b)"]],
  [".", "å*", ["a\u030asa.txt"]],
  [".", ".*/out.txt", [".git/out.txt"]],
  [".", "b*/../anna/*", ["anna/out.txt"]],
  ["..", "**/?.txt", ["class/!inbox/1.txt"]],
  ["..", "away/**", ["away/out.txt"]],
  ["..", "CLASS/b*/*", ["class/bo/OUT.TXT"]],
  [".", "*.csv", ["*.csv"]],
  [".", "nowhere/*", ["nowhere/*"]],
])("from %s, %s is expanded", (from, pattern, matches) => {
  process.chdir(path.join(classroom(), from));
  expect(expand(pattern)).toEqual(matches);
});

test("** ends in a loop of links, and an absolute pattern gives absolute paths", () => {
  const top = classroom();
  fs.symlinkSync(top, path.join(top, "anna/up"), "junction");
  expect(expandPatterns([path.join(top, "**", "1.txt")])).toEqual([path.join(top, "!inbox", "1.txt")]);
});

test("a folder that cannot be read stays in the list", () => {
  process.chdir(classroom());
  const { readdirSync } = fs;
  vi.spyOn(fs, "readdirSync").mockImplementation((folder, options) => {
    if (folder === "bo") throw Object.assign(new Error("permission denied"), { code: "EACCES" });
    return readdirSync(folder, options);
  });
  expect(expand("??/*.txt")).toEqual(["bo/*.txt"]);
});

test.runIf(process.platform === "linux").each([".", "*.txt"])(
  "check %s refuses each file whose name is not UTF-8, and a broken link",
  async (given) => {
    const cwd = folderWith({ "bo.txt": GAMES });
    for (const name of ["/Åsa.txt", "/Äsa.txt"]) {
      fs.writeFileSync(Buffer.concat([Buffer.from(cwd), Buffer.from(name, "latin1")]), GAMES);
    }
    fs.symlinkSync("gone", path.join(cwd, "cia.txt"));
    const { code, stdout } = await inProcess(["check", given, "--json"], { cwd });
    const notUtf8 = expect.stringContaining("its name is not UTF-8");
    expect(code).toBe(2);
    expect(JSON.parse(stdout).files.map(({ error }) => error)).toEqual([
      null,
      expect.stringContaining("cia.txt: cannot be read"),
      notUtf8,
      notUtf8,
    ]);
  },
);

testWithSh("check counts the subfolders and special files that it does not read", async () => {
  const cwd = folderWith({ "bo.txt": GAMES, "anna/out.txt": GAMES, "cia/more/out.txt": GAMES, ".git/HEAD": "" });
  execFileSync("mkfifo", [path.join(cwd, "pipe.csv")]);
  expect(await inProcess(["check", "."], { cwd })).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^Not read: 2 subfolders and 1 special file\b.*\n$/),
  });
  expect(await inProcess(["check", "cia"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^Not read: 1 subfolder\..*\n.*there is no printout in this folder/),
  });
});

test.each([
  ["class/*/out.txt", ["anna/out.txt", "!cia/out.txt", "!dan/out.txt", "erik/out.txt"]],
  ["class/*/*.txt", ["anna/out.txt", "cia/output.txt", "!dan/*.txt", "erik/out.txt"]],
  ["class/**/out.txt", ["anna/out.txt", "!cia/out.txt", "!dan/out.txt", "erik/out.txt"]],
  ["class/*/**/out.txt", ["anna/out.txt", "!cia/**/out.txt", "!dan/**/out.txt", "erik/out.txt"]],
  ["class/*", ["anna/out.txt", "cia/output.txt", "!dan", "erik/out.txt"]],
])("check %s has a row for each student, with a verdict or (!) no printout", async (pattern, rows) => {
  const cwd = folderWith({ "class/anna/out.txt": GAMES, "class/anna/src/.keep": "", "class/cia/output.txt": GAMES });
  fs.mkdirSync(path.join(cwd, "class/dan"));
  fs.symlinkSync(path.join(cwd, "class/anna"), path.join(cwd, "class/erik"), "junction");
  const { code, stdout } = await inProcess(["check", pattern, "--out", "marks.csv"], { cwd });
  const toRow = ({ file, remark }) =>
    (remark.includes("no printout") ? "!" : "") + path.relative("class", file).replaceAll(path.sep, "/");
  expect([code, readCsv(cwd, "marks.csv").map(toRow)]).toEqual([2, rows]);
  expect(stdout).toMatch(/dan\S* +no printout\n/);
});

testWithSh("check reads a linked file in a folder, though it reads that file under its own name too", async () => {
  const cwd = folderWith({ "anna.txt": GAMES });
  fs.symlinkSync("anna.txt", path.join(cwd, "erik.txt"));
  const { stdout } = await inProcess(["check", ".", "--json"], { cwd });
  expect(JSON.parse(stdout).files).toMatchObject([{ file: "anna.txt" }, { file: "erik.txt", verdict: "passed" }]);
});
