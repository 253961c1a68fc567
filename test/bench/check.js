// The benchmark's case for `check`: a whole process on a million games, against the last release.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { BASE, baseFolder, lacksBase, MAX_MEGABYTES, once, REPORT_USAGE, readUsage, scratch } from "./yardsticks.js";

const GAMES = 1e6;

function run(args, output, folder = ".") {
  const options = { encoding: "utf8", stdio: ["ignore", output, "pipe"] };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...REPORT_USAGE, path.join(folder, "dist/app.js"), ...args],
    options,
  );
  if (status !== 0) throw new Error(`${args[0]} failed: ${stdout ?? ""}${stderr}`);
  return { stdout, ...readUsage(stderr) };
}

const printout = once(() => {
  const file = path.join(scratch, "games.txt");
  const output = fs.openSync(file, "w");
  run(["play", "--games", String(GAMES), "--seed", "1"], output);
  fs.closeSync(output);
  return file;
});

export const checkCase = {
  name: `check 1 M games, against ${BASE}`,
  target: 1,
  pairs: 3,
  lacks: lacksBase,
  measure() {
    const args = ["check", printout(), "--json"];
    const base = run(args, "pipe", baseFolder()).seconds;
    const { stdout, seconds, megabytes } = run(args, "pipe");
    if (JSON.parse(stdout).files[0].games !== GAMES) throw new Error("check did not read every game.");
    return { ratio: base / seconds, base, seconds, megabytes };
  },
  describe: (mid) =>
    `${mid("seconds").toFixed(1)} s of processor time and ${mid("megabytes").toFixed(0)} MB` +
    `${mid("megabytes") > MAX_MEGABYTES ? ` (over ${MAX_MEGABYTES}: MISSED)` : ""}; ${BASE} ${mid("base").toFixed(1)} s`,
};
