// Whether the main thread could feed many cores: its share of the work, and a sweep on 64 stand-ins for workers.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { sweepCommand } from "../../dist/src/commands/sweep/sweep.node.js";
import { NO_FILES } from "../../dist/src/options/user-files.js";
import { readPlan } from "../../dist/src/runs/plan-options.js";
import { compileKernel, Pool } from "../../dist/src/runs/runners/pool.node.js";
import { LiveSweep, newSweep } from "../../dist/src/runs/sweep.js";
import { blockRounds } from "../../dist/src/simulation/blocks.js";
import { Kernel } from "../../dist/src/simulation/kernel.js";
import { countsPerCell } from "../../dist/src/simulation/tally.js";
import { cellCount } from "../../dist/src/strategy/grid.js";
import { once, scratch } from "./yardsticks.js";

const WORKERS = 64;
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

/** The milliseconds that the kernel takes for a block, and for each cell that plays it. */
function timeKernel(plan) {
  const kernel = new Kernel(compileKernel(), plan);
  const time = (cells, blocks) =>
    kernel.play({ first: 0, stride: 1, blocks, rounds: blockRounds(plan), cells }).milliseconds / blocks;
  const all = [...Array(cellCount(plan)).keys()];
  time(all, 4);
  const perBlock = time([], 400);
  return { perBlock, perCell: (time(all, 8) - perBlock) / all.length };
}

function standIns(name, options, target) {
  // A race goes by the wins, so the stand-ins hand out those of a real one.
  const realStages = once(async () => (options.settle ? (await sweepCommand(options)).run.stages : []));
  return {
    name: `${WORKERS} simulated workers ${name}, against one`,
    target,
    pairs: 3,
    async measure() {
      const plan = readPlan(options, NO_FILES);
      const stages = await realStages();
      const costs = timeKernel(plan);
      const workerData = { ...costs, stages, width: countsPerCell(plan), rounds: blockRounds(plan) };
      const pool = new Pool(plan, WORKERS, { filename: path.resolve("test/bench/stand-in.cjs"), workerData });
      // With a core each, the threads would start side by side.
      await Promise.all(Array.from({ length: 4 * WORKERS }, () => pool.play({ blocks: 0, cells: [] })));
      await new Promise((resolve) => setTimeout(resolve, 2000));
      // One worker would play all the cells of a block together.
      const cellsByBlock = new Map();
      const play = pool.play.bind(pool);
      pool.play = (task) => {
        cellsByBlock.set(task.first, [task.blocks, (cellsByBlock.get(task.first)?.[1] ?? 0) + task.cells.length]);
        return play(task);
      };
      const live = new LiveSweep(newSweep(plan));
      for await (const _ of live.play(pool, {}));
      if ((live.run.stages ?? []).length !== stages.length) throw new Error("The stand-ins ran another race.");
      const one =
        [...cellsByBlock.values()].reduce(
          (ms, [blocks, cells]) => ms + blocks * (costs.perBlock + cells * costs.perCell),
          0,
        ) / 1000;
      return { ratio: one / live.speed.seconds, one, seconds: live.speed.seconds };
    },
    describe: (mid) => `${mid("seconds").toFixed(2)} s; the kernel's time on one core ${mid("one").toFixed(1)} s`,
  };
}

export const MANY_CORE_CASES = [
  mainShare("in a fixed sweep", { ...FIXED, games: "3M" }, 0.005),
  mainShare("while settling", SETTLE, 0.02),
  standIns("on a fixed grid", FIXED, 50),
  standIns("settling", SETTLE, 20),
];
