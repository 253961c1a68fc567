// The benchmark's case for `check`: a whole process on a million games, against the `play` that printed them.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const GAMES = 1e6;
const MAX_MEGABYTES = 200;
const USAGE = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

function run(args, output) {
  const options = { encoding: "utf8", stdio: ["ignore", output, "pipe"] };
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", USAGE, "dist/app.js", ...args], options);
  if (status !== 0) throw new Error(`${args[0]} failed: ${stdout ?? ""}${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
  return { stdout, seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / 1e6 };
}

export const checkCase = {
  name: "check 1 M games, against play",
  target: 1,
  measure() {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "tjugoett-bench-"));
    const file = path.join(folder, "games.txt");
    const output = fs.openSync(file, "w");
    try {
      const dealt = run(["play", "--games", String(GAMES), "--seed", "1"], output).seconds;
      const { stdout, seconds, megabytes } = run(["check", file, "--json"], "pipe");
      if (JSON.parse(stdout).files[0].games !== GAMES) throw new Error("check did not read every game.");
      return { ratio: dealt / seconds, dealt, seconds, megabytes };
    } finally {
      fs.closeSync(output);
      fs.rmSync(folder, { recursive: true });
    }
  },
  describe: (mid) =>
    `${mid("seconds").toFixed(1)} s of processor time and ${mid("megabytes").toFixed(0)} MB` +
    `${mid("megabytes") > MAX_MEGABYTES ? ` (over ${MAX_MEGABYTES}: MISSED)` : ""}; play ${mid("dealt").toFixed(1)} s`,
};
