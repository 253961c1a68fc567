// The kernel on one core, in processor time, with the host's work for each block.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { mean, sum } from "simple-statistics";
import { sweep } from "../../dist/lib/index.js";
import { planEvenings, readEveningTerms } from "../../dist/src/commands/evening/evening-options.js";
import { countGames, playEvenings } from "../../dist/src/commands/evening/play-evenings.js";
import { OUTCOMES, winsAmong } from "../../dist/src/game/outcome.js";
import { maxSeats } from "../../dist/src/game/seat-limit.js";
import { RULE_SETS } from "../../dist/src/notation/house-rules.js";
import { NO_FILES } from "../../dist/src/options/user-files.js";
import { readPlan } from "../../dist/src/runs/plan-options.js";
import { compileKernel } from "../../dist/src/runs/runners/pool.node.js";
import { blockRounds } from "../../dist/src/simulation/blocks.js";
import { EveningKernel } from "../../dist/src/simulation/evening-kernel.js";
import { Kernel } from "../../dist/src/simulation/kernel.js";
import { cellCount } from "../../dist/src/strategy/grid.js";
import { firstAlikeCells } from "../../dist/src/strategy/plays-alike.js";
import { BASE, baseFolder, baseline, lacksBase, lacksCompiler, once } from "./yardsticks.js";

// A turn of so many blocks takes some 25 ms: long enough to time, and too short for the machine's speed to drift.
const CELL = { name: "one cell", options: { player: 15, dealer: 15 }, blocks: 80 };
const CHASE = { name: "16 against chase", options: { player: 16, dealer: "chase" }, blocks: 60 };
const GRID = { name: "the 18 × 18 grid", options: {}, blocks: 24 };
const tableOf = (seats) => ({ name: `${seats} seats`, options: { player: 15, dealer: 17, seats }, blocks: 200 });
const COUNTER = { ...tableOf(20), options: { ...tableOf(20).options, player: "15+count" } };
const TABLE_GRID = { name: "the grid at 20 seats", options: { seats: 20 }, blocks: 1 };
const CARRIED = { name: "a carried pile", options: { player: 15, dealer: 16, rules: { carryPile: true } }, blocks: 24 };
const TURNS = 8;

/** The least that any speed may be of the last release's. */
const GUARD = 0.98;

const millions = (speed) =>
  `${(speed / 1e6).toLocaleString("en-US", { maximumFractionDigits: speed < 1e8 ? 1 : 0 })} M`;

/**
 * A kernel that is ready to take turns. It has played enough for V8 to have optimised it.
 * @param outcomesIn Gives each cell's games by outcome, from what `play` returns.
 */
function entrant(play, outcomesIn, plan, blocks) {
  const rounds = blockRounds(plan);
  let turns = 0;
  const turn = () => play({ first: blocks * turns++, stride: 1, blocks, rounds });
  const outcomes = Array.from({ length: TURNS }, turn).map(outcomesIn);
  const deals = blocks * rounds * plan.seats;
  const wins = sum(outcomes.map(([first]) => winsAmong(first, plan.rules)));
  return { turn, deals, outcomes, cells: outcomes[0].length, winRate: wins / (TURNS * deals) };
}

/**
 * Sets up the kernel of this build or of another. As in a sweep, the cells of a table that play alike are played once.
 * @param build Its `readPlan`, `Kernel` and `compileKernel`.
 */
function kernelOf(build, { options, blocks }, rules) {
  const plan = build.readPlan({ seed: 1, rules, ...options }, NO_FILES);
  const kernel = new build.Kernel(build.compileKernel(), plan);
  const standIns = plan.seats > 1 ? firstAlikeCells(plan) : [...Array(cellCount(plan)).keys()];
  const cells = [...new Set(standIns)];
  const outcomesIn = ({ counts }) =>
    standIns.map((cell) => [
      ...counts.subarray((cells.indexOf(cell) * counts.length) / cells.length).subarray(0, OUTCOMES.length),
    ]);
  return entrant((task) => kernel.play({ ...task, cells }), outcomesIn, plan, blocks);
}

const current = (load, rules) => kernelOf({ readPlan, Kernel, compileKernel }, load, rules);

/** Where the three parts of a kernel's set-up lie in a build, or have lain. */
const KERNEL_FILES = /(plan-options|pool\.node|simulation.kernel)\.js$/;

async function ofBase(load) {
  const files = fs
    .readdirSync(path.join(baseFolder(), "dist/src"), { recursive: true })
    .filter((file) => KERNEL_FILES.test(file));
  const modules = await Promise.all(
    files.map((file) => import(pathToFileURL(path.join(baseFolder(), "dist/src", file)))),
  );
  return kernelOf(Object.assign({}, ...modules), load);
}

/** Lets kernels take turns, and returns each one's deals a second. */
async function speedsOf(entrants) {
  const seconds = entrants.map(() => 0);
  for (let round = 0; round < TURNS; round++) {
    for (const [index, { turn }] of entrants.entries()) {
      const before = process.cpuUsage();
      await turn();
      const { user, system } = process.cpuUsage(before);
      seconds[index] += (user + system) / 1e6;
    }
  }
  return entrants.map(({ deals }, index) => (TURNS * deals) / seconds[index]);
}

/** The C program plays one pair of thresholds. For any other load, its 15 against 15 is the yardstick. */
function againstC(load) {
  const { player, dealer, seats = 1 } = load.options;
  const sameGame = typeof dealer === "number";
  const inC = () => (sameGame ? baseline(player, dealer, seats) : baseline(15, 15, 1));
  const kernel = once(() => current(load));
  return {
    name: `${load.name}, against C`,
    lacks: lacksCompiler,
    async measure() {
      const { speed: base, winRate } = inC();
      // This is about six standard errors of their difference.
      if (sameGame && Math.abs(winRate - kernel().winRate) > 0.0012) {
        throw new Error(`The baseline and the kernel disagree on ${load.name}.`);
      }
      const [deals] = await speedsOf([kernel()]);
      const games = deals * kernel().cells;
      return { ratio: games / base, games, deals, base };
    },
    describe: (mid) =>
      `${millions(mid("games"))} games/s from ${millions(mid("deals"))} deals/s; C ${millions(mid("base"))}`,
  };
}

function sideBySide(name, target, yardstick, makeBoth) {
  const both = once(makeBoth);
  return {
    name: `${name}, against ${yardstick}`,
    target,
    async measure() {
      const [speed, base] = await speedsOf(await both());
      return { ratio: speed / base, speed, base };
    },
    describe: (mid) => `${millions(mid("speed"))} deals/s; ${yardstick} ${millions(mid("base"))}`,
  };
}

function againstBase(load, target) {
  const makeBoth = async () => {
    const [now, then] = [current(load), await ofBase(load)];
    // Another commit may play its tables on other streams.
    const isAlone = [CELL, GRID].includes(load);
    if (isAlone && !isDeepStrictEqual(now.outcomes, then.outcomes))
      throw new Error(`${BASE} counts ${load.name} differently.`);
    return [now, then];
  };
  return { ...sideBySide(load.name, target, BASE, makeBoth), lacks: lacksBase };
}

/** How much luck is left in the gap between two cells of a table. Between separate runs its variance is 0.5. */
function gapVariance(name, table, most) {
  let seed = 0;
  return {
    name: `the gap's variance, ${name}, against ${most}`,
    target: 1,
    pairs: 1,
    async measure() {
      const variances = [];
      while (variances.length < 40) {
        const { contenders, cells } = await sweep({
          ...table,
          player: "15,16",
          dealer: 16,
          precision: "0.1%",
          seed: seed++,
        });
        variances.push(Math.max(...contenders.map(({ std_error }) => std_error)) ** 2 * cells[0].games);
      }
      return { ratio: most / mean(variances), variance: mean(variances) };
    },
    describe: (mid) => `${mid("variance").toFixed(3)} a game between 15 and 16 against 16, as the mean of 40 seeds`,
  };
}

/** Evenings at 20 seats, as an entrant. Their turn includes what the main thread does with each purse. */
function evenings() {
  const { player, dealer, seats } = tableOf(20).options;
  const plan = planEvenings(readEveningTerms({ player, dealer, seats, evenings: 5120, seed: 1 }, NO_FILES));
  const kernel = new EveningKernel(compileKernel(), plan);
  const runner = { workers: 1, play: async (task) => kernel.play(task), close: async () => {} };
  return { turn: () => playEvenings(plan, runner, {}), deals: countGames(plan) };
}

const [DEFAULT_SET, ...OTHER_SETS] = RULE_SETS.keys();

/** The largest table that every rule set can seat. */
const COMMON_TABLE = tableOf(Math.min(...[...RULE_SETS.values()].map(maxSeats)));

function againstDefaultRules(rules, load) {
  const makeBoth = () => [current(load, rules), current(load)];
  return { ...sideBySide(`rules ${rules}, ${load.name}`, null, DEFAULT_SET, makeBoth), pairs: 3 };
}

export const KERNEL_CASES = [
  ...[CELL, CHASE, GRID].map(againstC),
  { ...againstC(tableOf(20)), target: 4 },
  ...[CELL, GRID].map((load) => againstBase(load, GUARD)),
  againstBase(tableOf(20), 1),
  againstBase(TABLE_GRID, 1.15),
  againstBase(CARRIED, 0.88),
  gapVariance("9 seats", { seats: 9 }, 0.11),
  gapVariance("20 seats", { seats: 20 }, 0.18),
  gapVariance("a carried pile", { rules: { carryPile: true } }, 0.38),
  sideBySide("15+count at 20 seats", 0.8, "15", () => [current(COUNTER), current(tableOf(20))]),
  sideBySide("an evening at 20 seats", 0.6, "a sweep's cell", () => [evenings(), current(tableOf(20))]),
  ...OTHER_SETS.flatMap((rules) => [CELL, GRID, COMMON_TABLE].map((load) => againstDefaultRules(rules, load))),
];
