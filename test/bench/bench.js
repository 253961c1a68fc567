// `npm run bench`. The machine may be shared, so each figure is a ratio to a baseline that runs just before it, and
// the median of several such pairs. `npm run bench -- 15` takes 15 pairs.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { median } from "simple-statistics";
import { planOf } from "../../dist/src/commands/options/plan.js";
import { NO_FILES } from "../../dist/src/commands/options/user-files.js";
import { sweepCommand } from "../../dist/src/node/commands/sweep.js";
import { compileKernel } from "../../dist/src/node/kernel-module.js";
import { blockRounds } from "../../dist/src/simulation/blocks.js";
import { Kernel } from "../../dist/src/simulation/kernel.js";

const PAIRS = Number(process.argv[2] ?? 7);
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "tjugoett-bench-"));
process.on("exit", () => fs.rmSync(folder, { recursive: true }));

const program = path.join(folder, "baseline");
if (
  spawnSync("cc", ["-O3", "-march=native", "-o", program, "test/bench/baseline.c"], { stdio: "inherit" }).status !== 0
) {
  console.error("The benchmark needs a C compiler, as `cc` on PATH.");
  process.exit(1);
}

function baseline(player, dealer, seats) {
  const args = [player, dealer, seats, 1e7 / seats].map(String);
  const [winRate, speed] = execFileSync(program, args, { encoding: "utf8" }).split(" ").map(Number);
  return { winRate, speed };
}

const millions = (speed) =>
  `${(speed / 1e6).toLocaleString("en-US", { maximumFractionDigits: speed < 1e8 ? 1 : 0 })} M`;

/** One core's games in a second of processor time, as the baseline counts them. */
function kernelCase(name, target, options, blocks, [player, dealer] = [options.player, options.dealer]) {
  const plan = planOf({ seed: 1, ...options }, NO_FILES);
  const kernel = new Kernel(compileKernel(), plan);
  const task = { first: 0, stride: 1, blocks, rounds: blockRounds(plan) };
  const cells = plan.players.length * plan.dealers.length;
  const deals = blocks * task.rounds * plan.seats;
  const { seatWins } = kernel.play(task);
  const winRate = seatWins[0].reduce((a, b) => a + b) / deals;
  // The two must be playing the same game. This is about six standard errors of their difference.
  if (
    options.player === player &&
    options.dealer === dealer &&
    Math.abs(baseline(player, dealer, plan.seats).winRate - winRate) > 0.0012
  ) {
    throw new Error(`The baseline and the kernel disagree on ${name}.`);
  }
  const measure = () => {
    const base = baseline(player, dealer, plan.seats).speed;
    const before = process.cpuUsage();
    kernel.play(task);
    const { user, system } = process.cpuUsage(before);
    const dealSpeed = deals / ((user + system) / 1e6);
    return { ratio: (dealSpeed * cells) / base, base, dealSpeed };
  };
  const describe = (mid) =>
    `${millions(mid("dealSpeed") * cells)} games/s from ${millions(mid("dealSpeed"))} deals/s; C ${millions(mid("base"))}`;
  return { name, target, measure, describe };
}

const twoWorkers = {
  name: "two workers against one",
  target: 1.9,
  async measure() {
    const seconds = async (workers) => (await sweepCommand({ games: "600M", seed: 1, workers })).speed.seconds;
    const [one, two] = [await seconds(1), await seconds(2)];
    return { ratio: one / two, two };
  },
  describe: (mid) => `${millions((600e6 * 324) / mid("two"))} games/s on two, by the clock`,
};

const wholeProcess = {
  name: "default sweep, against 50 M in C",
  target: 1,
  measure() {
    const allowed = 50e6 / baseline(15, 15, 1).speed;
    const peak = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
    const args = [
      "--import",
      peak,
      "dist/app.js",
      "sweep",
      "--workers",
      "2",
      "--out",
      path.join(folder, "run"),
      "--force",
    ];
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    const seconds = (performance.now() - start) / 1000;
    if (status !== 0) throw new Error(stderr);
    return { ratio: allowed / seconds, allowed, seconds, megabytes: (Number(stderr) * 1024) / 1e6 };
  },
  describe: (mid) =>
    `${mid("seconds").toFixed(2)} s and ${mid("megabytes").toFixed(0)} MB; C ${mid("allowed").toFixed(2)} s`,
};

const cases = [
  kernelCase("one cell, 15 against 15", 7, { player: 15, dealer: 15 }, 1000),
  kernelCase("one cell, 16 against chase", null, { player: 16, dealer: "chase" }, 1000, [15, 15]),
  kernelCase("the 18 × 18 grid", 500, {}, 300, [15, 15]),
  kernelCase("one cell at 20 seats", 2.5, { player: 15, dealer: 17, seats: 20 }, 2000),
  twoWorkers,
  wholeProcess,
];

console.log(
  `${os.cpus()[0].model}, ${os.availableParallelism()} cores, Node ${process.version}; medians of ${PAIRS}\n`,
);
for (const { name, target, measure, describe } of cases) {
  const samples = [];
  while (samples.length < PAIRS) samples.push(await measure());
  const mid = (key) => median(samples.map((sample) => sample[key]));
  const ratios = samples.map(({ ratio }) => ratio);
  const shown = (ratio) => ratio.toFixed(ratio < 100 ? 2 : 0);
  const verdict = target ? `, target ${target}${mid("ratio") < target ? ": MISSED" : ""}` : "";
  console.log(
    `${name.padEnd(34)}${shown(mid("ratio"))} × (${shown(Math.min(...ratios))} to ${shown(Math.max(...ratios))})${verdict}`,
  );
  console.log(`  ${describe(mid)}`);
}
