import { expect, test } from "vitest";
import { newSweep, playSweep } from "../../src/commands/sweep.ts";
import { sweep } from "../../src/index.ts";
import { runResult } from "../../src/report/documents/result.ts";
import { WorkerRunner } from "../../src/web/worker-runner.ts";
import { readPlan } from "../helpers/options.ts";

const OPTIONS = { player: "15-16", dealer: 16, games: "300k", seed: 4 };

test("where there are no Web Workers, as here, the calling thread plays the same games", async () => {
  const startRunner = (plan, most) => new WorkerRunner(plan, most);
  const { run, speed } = await playSweep(newSweep(readPlan(OPTIONS)), {}, { startRunner });
  expect([runResult(run).cells, speed.workers]).toEqual([(await sweep(OPTIONS)).cells, 1]);
});

test("a runner that is closed before it has started plays nothing", async () => {
  const runner = new WorkerRunner(readPlan(OPTIONS), 2);
  await runner.close();
  await expect(runner.solve()).rejects.toThrow("closed");
});
