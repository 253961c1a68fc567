// The benchmark's cases for `check`. Each sets a whole process against the last release's on a million games.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { BASE, baseFolder, lacksBase, MAX_MEGABYTES, once, REPORT_USAGE, readUsage, scratch } from "./yardsticks.js";

const GAMES = 1e6;
const NEW_OUTLINES = 3e5;

function run(args, output, { folder = ".", expectedStatus = 0 } = {}) {
  const options = { encoding: "utf8", stdio: ["ignore", output, "pipe"] };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...REPORT_USAGE, path.join(folder, "dist/app.js"), ...args],
    options,
  );
  if (status !== expectedStatus) throw new Error(`${args[0]} failed: ${stdout ?? ""}${stderr}`);
  return { stdout, ...readUsage(stderr) };
}

const printout = once(() => {
  const file = path.join(scratch, "games.txt");
  const output = fs.openSync(file, "w");
  run(["play", "--games", String(GAMES), "--seed", "1"], output);
  fs.closeSync(output);
  return file;
});

/** No two of these mean the same to the reader. */
const WORDS = "player dealer wins loses bust draws stands hand total deck round not is the : 17".split(" ");

/** A file in which no two lines have the same outline: each spells a number of its own, with a word for each digit. */
const newOutlines = once(() => {
  const lines = Array.from({ length: NEW_OUTLINES }, (_, index) => {
    const digits = (Math.imul(index, 2_654_435_761) >>> 0).toString(16).padStart(8, "0");
    return `${Array.from(digits, (digit) => WORDS[Number.parseInt(digit, 16)]).join(" ")} 9♣ 8♥\n`;
  });
  const file = path.join(scratch, "outlines.txt");
  fs.writeFileSync(file, lines.join(""));
  return file;
});

const manyGames = {
  name: `check 1 M games, against ${BASE}`,
  target: 1,
  pairs: 3,
  lacks: lacksBase,
  measure() {
    const args = ["check", printout(), "--json"];
    const base = run(args, "pipe", { folder: baseFolder() }).seconds;
    const { stdout, seconds, megabytes } = run(args, "pipe");
    if (JSON.parse(stdout).files[0].games !== GAMES) throw new Error("check did not read every game.");
    return { ratio: base / seconds, base, seconds, megabytes };
  },
  describe: (mid) =>
    `${mid("seconds").toFixed(1)} s of processor time and ${mid("megabytes").toFixed(0)} MB` +
    `${mid("megabytes") > MAX_MEGABYTES ? ` (over ${MAX_MEGABYTES}: MISSED)` : ""}; ${BASE} ${mid("base").toFixed(1)} s`,
};

const manyOutlines = {
  name: `check's memory on new outlines, against ${BASE}`,
  target: 1,
  pairs: 3,
  lacks: lacksBase,
  measure() {
    const base = run(["check", printout()], "pipe", { folder: baseFolder() }).megabytes;
    const { stdout, megabytes } = run(["check", newOutlines()], "pipe", { expectedStatus: 1 });
    // A failure has that status too, but prints no summary.
    if (!stdout.includes("(unreadable)")) throw new Error("check did not read the whole file.");
    return { ratio: base / megabytes, base, megabytes };
  },
  describe: (mid) =>
    `${mid("megabytes").toFixed(0)} MB for ${NEW_OUTLINES} lines; ${BASE} ${mid("base").toFixed(0)} MB for 1 M games`,
};

export const CHECK_CASES = [manyGames, manyOutlines];
