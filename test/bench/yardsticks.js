// What the benchmark measures against: a plain C program, and an earlier commit. Each is built when it is first needed, in
// a folder that goes when the benchmark ends.

import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";

const LAST_RELEASE = { name: "0.4.0", ref: "ddd4190" };

export const ARGUMENTS = parseArgs({ options: { against: { type: "string" } }, allowPositionals: true });

const REF = ARGUMENTS.values.against ?? LAST_RELEASE.ref;

/** What to call the commit that this build is compared with. */
export const BASE = ARGUMENTS.values.against ?? LAST_RELEASE.name;

export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "tjugoett-bench-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

/** Each run gets a new folder, as by default, so that none has to replace the files of another. */
export const newFolder = () => fs.mkdtempSync(path.join(scratch, "run-"));

/** A function that does its work on the first call, and gives the same result from then on. */
export function once(work) {
  let result;
  return () => {
    result ??= [work()];
    return result[0];
  };
}

/** Runs in the measured process, and ends its standard error with what it has used. */
async function reportUsage() {
  const { existsSync, readFileSync } = await import("node:fs");
  process.on("exit", () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    // On Linux, `maxRSS` starts at the size of the parent, which is this benchmark.
    const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
    const kilobytes = Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? maxRSS);
    console.error(
      JSON.stringify({ seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: (kilobytes * 1024) / 1e6 }),
    );
  });
}

/** Node's flags that make a process report its processor time and its peak of memory, for {@link readUsage}. */
export const REPORT_USAGE = ["--import", `data:text/javascript,await (${encodeURIComponent(reportUsage)})()`];

export const readUsage = (stderr) => JSON.parse(stderr.trim().split("\n").at(-1));

export const MAX_MEGABYTES = 200;

const succeeds = (program, ...args) => spawnSync(program, args).status === 0;

export const lacksCompiler = once(() => !succeeds("cc", "--version") && "a C compiler, as `cc` on PATH");

const baselineProgram = once(() => {
  const program = path.join(scratch, "baseline");
  execFileSync("cc", ["-O3", "-march=native", "-o", program, "test/bench/baseline.c"]);
  return program;
});

/** Plays ten million games in C. The speed is in games for each second of processor time. */
export function baseline(player, dealer, seats) {
  const args = [player, dealer, seats, 1e7 / seats].map(String);
  const [winRate, speed] = execFileSync(baselineProgram(), args, { encoding: "utf8" }).split(" ").map(Number);
  return { winRate, speed };
}

export const lacksBase = once(
  () => !succeeds("git", "cat-file", "-e", `${REF}^{tree}`) && `a git history that has ${REF}`,
);

/** The folder of that commit, built by its own script with the packages that are installed here. */
export const baseFolder = once(() => {
  const folder = path.join(scratch, "base");
  const archive = path.join(scratch, "base.tar");
  fs.mkdirSync(folder);
  execFileSync("git", ["archive", "--output", archive, REF]);
  execFileSync("tar", ["-xf", archive, "-C", folder]);
  fs.symlinkSync(path.resolve("node_modules"), path.join(folder, "node_modules"), "junction");
  execFileSync(process.execPath, ["scripts/build.js"], { cwd: folder });
  return folder;
});
