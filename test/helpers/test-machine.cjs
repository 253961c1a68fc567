// Loaded into every process and thread of the tests, this makes the machine look the same wherever they run.
// machine.ts has the switches, which are environment variables so that child processes follow them.
const fs = require("node:fs");
const os = require("node:os");
const { isMainThread } = require("node:worker_threads");

// One core, since a thread takes longer to start than most tests' games, and no container's CPU quota.
os.availableParallelism = () => Number(process.env.TEST_CORES ?? 1);
const { readFileSync } = fs;
fs.readFileSync = (file, options) => (file === "/proc/self/cgroup" ? "" : readFileSync(file, options));

/** What every task seems to take. A sweep aims at tasks of this length, so it keeps them as small as its first. */
const TASK_MS = 300;

// The clock moves only when it is read. By default it moves so little that no progress line and no save falls due.
let now = 0;
performance.now = () => {
  now += isMainThread ? Number(process.env.TEST_TICK_MS ?? 0.001) : TASK_MS;
  return now;
};

// A worker thread never reaches its deadline.
if (!isMainThread) Date.now = () => 0;

// The command never tires of waiting for another program, such as the one that opens a page.
if (/app\.js$/.test(process.argv[1] ?? "")) {
  const { setTimeout } = globalThis;
  globalThis.setTimeout = (work, delay, ...args) => setTimeout(work, delay >= 2000 ? 1000 * delay : delay, ...args);
}

module.exports = { TASK_MS };
