// What makes `npm test` cheap in this process. `npm run test:thorough` runs the same tests without any of it.
import { createRequire } from "node:module";
import * as survey from "../../src/kwatro/survey.ts";
import * as bestChart from "../../src/runs/best-chart.ts";
import { LocalRunner } from "../../src/runs/runners/local-runner.ts";
import * as solve from "../../src/solver/solve.ts";

/** Makes a module's pure function keep its answers, since hundreds of tests ask the same few questions. */
function keepAnswers(module, name) {
  const work = module[name];
  const answers = new Map();
  module[name] = (...args) => {
    // A caller that follows the progress must see the work done.
    if (args.some((arg) => typeof arg === "function")) return work(...args);
    const key = JSON.stringify(args);
    if (!answers.has(key)) answers.set(key, work(...args));
    return answers.get(key);
  };
}

keepAnswers(solve, "solveGrid");
keepAnswers(solve, "solveWithinBudget");
keepAnswers(bestChart, "findBestChart");
keepAnswers(survey, "surveyDeck");

/** Does some work with the date at a standstill, as it is on a worker thread of the tests' machine. */
function withoutDeadline(work) {
  const { now } = Date;
  Date.now = () => 0;
  try {
    return work();
  } finally {
    Date.now = now;
  }
}

/** Does a pool's work on this thread, where the solver is already warm. On a new thread V8 compiles it all again. */
class PoolOnThisThread {
  #runner;

  constructor({ workerData }) {
    this.#runner = workerData && new LocalRunner(workerData.plan, () => workerData.module);
  }

  async run(task, { name }) {
    // A sweep's pool has the jobs of workers/sweep.ts, which loads only on a worker thread. A new job there needs a line here.
    if (name === "bestChart") return bestChart.findBestChart(task);
    if (this.#runner) return this.#runner[name](task);
    const jobs = await import("../../workers/solve.ts");
    await new Promise(setImmediate);
    return withoutDeadline(() => jobs[name](task));
  }

  on() {}

  async destroy() {
    await this.#runner?.close();
  }
}

// Real threads are started only for a test that has asked for cores, and in the processes that tests start.
const require = createRequire(import.meta.url);
const piscina = require("piscina");
require.cache[require.resolve("piscina")].exports = {
  get Piscina() {
    return process.env.TEST_CORES ? piscina.Piscina : PoolOnThisThread;
  },
};
