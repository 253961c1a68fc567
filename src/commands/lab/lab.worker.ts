import { expose } from "comlink";
import * as check from "./jobs/check.ts";
import * as hand from "./jobs/hand.ts";
import * as odds from "./jobs/odds.ts";
import * as strategy from "./jobs/strategy.ts";
import { type Answer, toProblem } from "./problem.ts";

const JOBS = { ...odds, ...hand, ...strategy, ...check };

/** All the work that the page hands off, by name. */
export type Jobs = typeof JOBS;

async function work(job: keyof Jobs, ...args: unknown[]): Promise<Answer<unknown>> {
  try {
    return { value: await (JOBS[job] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    return { problem: toProblem(error) };
  }
}

export type LabWorker = { work: typeof work };

expose({ work });
