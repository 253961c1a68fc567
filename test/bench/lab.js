// The kernel in a page's Web Worker against the same kernel in Node, each on one core. The two take short turns, and the
// quickest tenth of each one's tasks count, which leaves out V8's warming up and other work on the machine.
import { spawnSync } from "node:child_process";
import { chromium } from "playwright-core";
import { build } from "rolldown";
import { quantile } from "simple-statistics";
import { NO_FILES } from "../../dist/src/options/user-files.js";
import { readPlan } from "../../dist/src/runs/plan-options.js";
import { compileKernel } from "../../dist/src/runs/runners/pool.node.js";
import { blockRounds } from "../../dist/src/simulation/blocks.js";
import { Kernel } from "../../dist/src/simulation/kernel.js";

const FIND =
  "command -v chromium-headless-shell || command -v chromium || command -v chromium-browser || command -v google-chrome";
const CHROMIUM = spawnSync("sh", ["-c", FIND], { encoding: "utf8" }).stdout?.trim();

const TURNS = 12;
const TASKS_A_TURN = 10;

const plan = readPlan({ seed: 1 }, NO_FILES);
const task = { first: 0, stride: 1, blocks: 6, rounds: blockRounds(plan) };
const games = task.blocks * task.rounds * plan.players.length * plan.dealers.length;

/** Runs in the page too, so it uses nothing from outside itself. */
async function takeTurn(runner, [task, count]) {
  const results = [];
  while (results.length < count) results.push(await runner.play(task));
  return results.map(({ counts, milliseconds }) => ({ wins: counts.join(), milliseconds }));
}

async function runnerIn(browser) {
  const input = "dist/src/runs/runners/worker-runner.js";
  const { output } = await build({ input, write: false, output: { format: "iife", name: "lab" } });
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
  return page.evaluateHandle((plan) => new window.lab.WorkerRunner(plan, 1), plan);
}

function speedOf(results) {
  const times = results.map(({ milliseconds }) => milliseconds);
  return (1000 * games) / quantile(times, 0.1);
}

const millions = (speed) => `${Math.round(speed / 1e6).toLocaleString("en-US")} M`;

export const inPage = {
  name: "the grid in a page, against Node",
  pairs: 3,
  lacks: () => !CHROMIUM && "Chromium on PATH",
  async measure() {
    const browser = await chromium.launch({
      executablePath: CHROMIUM,
      args: ["--disable-gpu", "--disable-background-networking"],
    });
    try {
      const [kernel, runner] = [new Kernel(compileKernel(), plan), await runnerIn(browser)];
      const [node, page] = [[], []];
      for (let turn = 0; turn < TURNS; turn++) {
        node.push(...(await takeTurn({ play: () => kernel.play(task) }, [task, TASKS_A_TURN])));
        page.push(...(await runner.evaluate(takeTurn, [task, TASKS_A_TURN])));
      }
      if (page[0].wins !== node[0].wins) throw new Error("The page and Node count differently.");
      return { ratio: speedOf(page) / speedOf(node), node: speedOf(node), page: speedOf(page) };
    } finally {
      await browser.close();
    }
  },
  describe: (mid) => `${millions(mid("page"))} games/s in Chromium; Node ${millions(mid("node"))}`,
};
