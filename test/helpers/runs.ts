import { compileKernel } from "../../src/runs/runners/pool.node.ts";
import { LiveSweep, newSweep } from "../../src/runs/sweep.ts";
import { currentStreams } from "../../src/simulation/blocks.ts";
import { Kernel } from "../../src/simulation/kernel.ts";
import { playsAlone } from "../../src/simulation/plan.ts";
import { addTallies, emptyTally } from "../../src/simulation/tally.ts";
import { solveGrid } from "../../src/solver/solve.ts";
import { readGrid, readPlan } from "./options.ts";
import { playTask } from "./plans.ts";

const kernel = compileKernel();

const runOf = (plan, tally, blocks) => ({
  ...{ command: "sweep", version: "1.2.3", streams: currentStreams(plan), earlierStreams: [], ...plan },
  ...{ blocks, tally, shortBlock: null, exact: null, complete: true },
});

/** Plays a plan on this thread, in as many small blocks as asked and a short one. Its games are what these come to. */
export function playedRun(plan, { blocks, rounds, shortRounds = 0 }, instance = new Kernel(kernel, plan)) {
  const play = (first, count, size) => playTask(instance, plan, { first, stride: 1, blocks: count, rounds: size });
  const full = play(0, blocks, rounds);
  const tally = shortRounds > 0 ? addTallies(full, play(blocks, 1, shortRounds)) : full;
  return runOf({ ...plan, games: blocks * rounds + shortRounds }, tally, blocks);
}

/** The same for each of some seeds. Setting a kernel up takes longer than such a run, so one follows the plan's seed. */
export function playedRuns(plan, seeds, size) {
  const reseeded = { ...plan };
  const instance = new Kernel(kernel, reseeded);
  return seeds.map((seed) => playedRun(Object.assign(reseeded, { seed }), size, instance));
}

/** A small sweep with these options, and its exact figures where they apply. */
export function sweepRun(options, size = { blocks: 16, rounds: 1000 }) {
  const run = playedRun(readPlan({ seed: 7, ...options }), size);
  return { ...run, exact: playsAlone(run) ? solveGrid(run) : null };
}

/** The solved grid with these options. */
export function solveRun(options = {}) {
  const grid = readGrid(options);
  return { command: "solve", version: "1.2.3", ...grid, exact: solveGrid(grid), complete: true };
}

/** A sweep with made-up counts: the rounds of each group, and each cell's wins by group, which its seats share evenly. */
export function madeUpRun(options, groupRounds, groupWins) {
  const total = (counts) => counts.reduce((sum, count) => sum + count, 0);
  const plan = readPlan({ seed: 7, games: Math.max(1, total(groupRounds)), ...options });
  const padded = (counts) => emptyTally(plan).groupRounds.map((_, group) => counts[group] ?? 0);
  const games = total(groupRounds) * plan.seats;
  const tally = {
    groupRounds: padded(groupRounds),
    groupWins: groupWins.map(padded),
    seatWins: groupWins.map((wins) => Array(plan.seats).fill(total(wins) / plan.seats)),
    seatReshuffles: null,
    outcomes: groupWins.map((wins) => [total(wins), 0, 0, 0, games - total(wins), 0, 0, 0, 0]),
  };
  return runOf(plan, tally, groupRounds.length);
}

/** The text of a chart file that stands on hard and soft totals from these up. */
export function chartText(hard, soft) {
  const rows = (kind, from, stand) =>
    Array.from({ length: 21 - from }, (_, step) => `${kind} ${from + step},${from + step >= stand ? "stand" : "hit"}`);
  return ["hand,2 cards", ...rows("hard", 2, hard), ...rows("soft", 14, soft)].join("\n");
}

/** Plays a plan to its end on a runner. */
export async function playOn(plan, runner) {
  const live = new LiveSweep(newSweep(plan));
  for await (const _ of live.play(runner, {}));
  return live;
}
