// Whether the main thread could feed many cores: its share of the work.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { scratch } from "./yardsticks.js";

const FIXED = { seats: 20, seed: 1 };
const SETTLE = { ...FIXED, settle: true };

const THREAD_TIME = "/proc/thread-self/schedstat";

/** Runs in a new process, so that no code is warm. It counts from the first task to the answer, with the saves between. */
async function printShare(options, threadTime) {
  const { readFileSync } = await import("node:fs");
  const { sweepCommand } = await import("./dist/src/commands/sweep/sweep.node.js");
  const times = () => [Number.parseFloat(readFileSync(threadTime, "utf8")) / 1e3, process.cpuUsage()];
  let start;
  const onProgress = () => {
    start ??= times();
  };
  const onAnswer = () => {
    const { user, system } = process.cpuUsage(start[1]);
    console.log((times()[0] - start[0]) / (user + system));
  };
  await sweepCommand({ ...options, onProgress, onAnswer });
}

function mainShare(name, options, most) {
  return {
    name: `main thread ${name}, against ${100 * most}% of the work`,
    target: 1,
    pairs: 3,
    lacks: () => !fs.existsSync(THREAD_TIME) && "Linux, to time one thread",
    measure() {
      const out = fs.mkdtempSync(path.join(scratch, "share-"));
      const program = `(${printShare})(${JSON.stringify({ ...options, workers: 2, out })}, "${THREAD_TIME}")`;
      const share = Number.parseFloat(spawnSync(process.execPath, ["-e", program], { encoding: "utf8" }).stdout);
      return { ratio: most / share, share };
    },
    describe: (mid) => `${(100 * mid("share")).toFixed(2)}% of the processor time, beside two workers`,
  };
}

export const MANY_CORE_CASES = [
  mainShare("in a fixed sweep", { ...FIXED, games: "3M" }, 0.005),
  mainShare("while settling", SETTLE, 0.02),
];
