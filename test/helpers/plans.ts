import fs from "node:fs";
import { parse } from "csv-parse/sync";
import { probit } from "simple-statistics";
import { compileKernel } from "../../src/runs/runners/pool.node.ts";
import { blockRounds } from "../../src/simulation/blocks.ts";
import { Kernel } from "../../src/simulation/kernel.ts";
import { TallyBuilder } from "../../src/simulation/tally.ts";
import { readPlan } from "./options.ts";

const module = compileKernel();

/** A plan from the library's options. */
export const plan = (options) => readPlan({ seed: 1, ...options });

/** The tally of a task that a kernel plays in every cell of a plan. */
export function playTask(kernel, thePlan, task) {
  const [builder, { counts }] = [new TallyBuilder(thePlan), kernel.play(task)];
  builder.addRounds(task);
  for (const [row, cell] of (task.cells ?? [...cellsOf(thePlan).keys()]).entries()) builder.addRow(cell, counts, row);
  return builder.tally;
}

/** Plays so many blocks on this thread. */
export const playHere = (thePlan, blocks, rounds = blockRounds(thePlan)) =>
  playTask(new Kernel(module, thePlan), thePlan, { first: 0, stride: 1, blocks, rounds });

/** The rows of one of the reference files. */
export const reference = (name) => parse(fs.readFileSync(`test/reference/${name}`), { columns: true });

/** The standard errors that chance passes once in 100,000 tries, anywhere among so many comparisons. */
export const zLimit = (comparisons) => -probit(1e-5 / 2 / comparisons);

/**
 * How far a count lies from what its probability predicts, in standard errors. It is the root of the binomial deviance,
 * which stays close to normal for rare outcomes too, and is infinite for an impossible one.
 */
export function zOf(count, trials, probability) {
  const term = (seen, expected) => (seen === 0 ? 0 : seen * Math.log(seen / expected));
  const deviance = term(count, trials * probability) + term(trials - count, trials * (1 - probability));
  return Math.sqrt(2 * Math.max(deviance, 0));
}

/** How far counts lie from being even: Pearson's chi-square as a normal deviate, after Wilson and Hilferty. */
export function unevenness(counts) {
  const expected = counts.reduce((a, b) => a + b) / counts.length;
  const freedom = counts.length - 1;
  const chiSquare = counts.reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
  return (Math.cbrt(chiSquare / freedom) - 1 + 2 / (9 * freedom)) / Math.sqrt(2 / (9 * freedom));
}

/** A grid's cells, in the order of its tallies. */
export const cellsOf = (grid) => grid.players.flatMap((player) => grid.dealers.map((dealer) => ({ player, dealer })));
