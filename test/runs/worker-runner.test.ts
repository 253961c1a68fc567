import { expect, test } from "vitest";
import { sweep } from "../../src/index.ts";
import { runResult } from "../../src/runs/result/run-result.ts";
import { WorkerRunner } from "../../src/runs/runners/worker-runner.ts";
import { readPlan } from "../helpers/options.ts";

import { playOn } from "../helpers/runs.ts";

const OPTIONS = { player: "15-16", dealer: 16, games: "300k", seed: 4 };

test("where there are no Web Workers, as here, the calling thread plays the same games", async () => {
  const startRunner = (plan, most) => new WorkerRunner(plan, most);
  const { run, speed } = await playOn(readPlan(OPTIONS), startRunner(readPlan(OPTIONS), 2));
  expect([runResult(run).cells, speed.workers]).toEqual([(await sweep(OPTIONS)).cells, 1]);
});

test("a runner that is closed before it has started plays nothing", async () => {
  const runner = new WorkerRunner(readPlan(OPTIONS), 2);
  await runner.close();
  await expect(runner.solve()).rejects.toThrow("closed");
});
