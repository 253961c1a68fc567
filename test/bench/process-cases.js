// Whole commands, by the clock, from the start of Node to its exit.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { sweep } from "../../dist/lib/index.js";
import { sweepCommand } from "../../dist/src/commands/sweep/sweep.node.js";
import {
  BASE,
  baseFolder,
  baseline,
  lacksBase,
  lacksCompiler,
  MAX_MEGABYTES,
  newFolder,
  REPORT_USAGE,
  readUsage,
} from "./yardsticks.js";

/** The target of a command that is to be as quick as in the last release. Whole processes vary by a few per cent. */
const KEEPS_UP = 0.95;

/** Runs a command of the program that is built in `folder`. */
export function run(args, folder = ".", nodeFlags = []) {
  const command = [...nodeFlags, path.join(folder, "dist/app.js"), ...args];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8", maxBuffer: 2 ** 26 });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${args.join(" ")} failed: ${stderr}`);
  return { seconds, stdout, stderr };
}

/** The seconds that the workers of a sweep take to start and to play. */
const secondsOfPlay = async (options) => (await sweepCommand({ seed: 1, ...options })).speed.seconds;

function againstBase(command, target, writes) {
  const args = () => [...command.split(" "), ...(writes ? ["--out", newFolder()] : [])];
  return {
    name: `${command}, against ${BASE}`,
    target,
    lacks: lacksBase,
    measure() {
      const [base, seconds] = [run(args(), baseFolder()).seconds, run(args()).seconds];
      return { ratio: base / seconds, base, seconds };
    },
    describe: (mid) => `${mid("seconds").toFixed(2)} s; ${BASE} ${mid("base").toFixed(2)} s`,
  };
}

/** Gives the seconds from the start of a default sweep to the first line of its answer. */
async function secondsToVerdict(folder) {
  const out = newFolder();
  const start = performance.now();
  const child = spawn(process.execPath, [path.join(folder, "dist/app.js"), "sweep", "--out", out]);
  await once(child.stdout, "data");
  const seconds = (performance.now() - start) / 1000;
  await once(child, "close");
  return seconds;
}

const verdict = {
  name: `the verdict of a sweep, against ${BASE}`,
  target: KEEPS_UP,
  lacks: lacksBase,
  async measure() {
    const base = await secondsToVerdict(baseFolder());
    const seconds = await secondsToVerdict(".");
    return { ratio: base / seconds, base, seconds };
  },
  describe: (mid) => `printed after ${mid("seconds").toFixed(2)} s; ${BASE} ${mid("base").toFixed(2)} s`,
};

const sweepAgainstC = {
  name: "default sweep, against 50 M games in C",
  lacks: lacksCompiler,
  measure() {
    const base = 50e6 / baseline(15, 15, 1).speed;
    const { seconds } = run(["sweep", "--workers", "2", "--out", newFolder()]);
    return { ratio: base / seconds, base, seconds };
  },
  describe: (mid) => `${mid("seconds").toFixed(2)} s on two workers; C ${mid("base").toFixed(2)} s`,
};

const memory = {
  name: `default sweep, against ${MAX_MEGABYTES} MB of memory`,
  target: 1,
  pairs: 3,
  measure() {
    const { stderr } = run(["sweep", "--workers", "2", "--out", newFolder()], ".", REPORT_USAGE);
    const { megabytes } = readUsage(stderr);
    return { ratio: MAX_MEGABYTES / megabytes, megabytes };
  },
  describe: (mid) => `${mid("megabytes").toFixed(0)} MB at the peak, on two workers`,
};

const twoWorkers = {
  name: "two workers, against one",
  pairs: 3,
  async measure() {
    const one = await secondsOfPlay({ games: "600M", workers: 1 });
    const two = await secondsOfPlay({ games: "600M", workers: 2 });
    return { ratio: one / two, one, two };
  },
  describe: (mid) => `${mid("two").toFixed(2)} s of play for 600 M deals on the grid; one ${mid("one").toFixed(2)} s`,
};

const study = {
  name: "solve --vary decks=1-8, against eight commands",
  pairs: 3,
  measure() {
    const solve = (...args) => run(["solve", ...args, "--out", newFolder()]).seconds;
    const base = [1, 2, 3, 4, 5, 6, 7, 8].reduce((seconds, decks) => seconds + solve("--decks", String(decks)), 0);
    const seconds = solve("--vary", "decks=1-8");
    return { ratio: base / seconds, base, seconds };
  },
  describe: (mid) => `${mid("seconds").toFixed(2)} s; apart ${mid("base").toFixed(2)} s`,
};

/** A command that may take as long as so many default sweeps. */
function againstSweeps(name, command, sweeps) {
  return {
    name: `${name}, against ${sweeps} default sweeps`,
    target: 1,
    measure() {
      const [base, seconds] = ["sweep", command].map((line) => run([...line.split(" "), "--out", newFolder()]).seconds);
      return { ratio: (sweeps * base) / seconds, base, seconds };
    },
    describe: (mid) => `${mid("seconds").toFixed(2)} s; one sweep ${mid("base").toFixed(2)} s`,
  };
}

const WIDEST_EVENING = "--decks 8 --seats 392 --rounds 40 --stakes 999,A=1000 --pays 21=9.99 --evenings 100k";

const eveningMemory = {
  name: "the widest evening, against 300 MB of memory",
  target: 1,
  pairs: 1,
  measure() {
    const args = ["evening", ...WIDEST_EVENING.split(" "), "--workers", "2", "--out", newFolder()];
    const { megabytes } = readUsage(run(args, ".", REPORT_USAGE).stderr);
    return { ratio: 300 / megabytes, megabytes };
  },
  describe: (mid) => `${mid("megabytes").toFixed(0)} MB at the peak, on two workers`,
};

const libraryImport = {
  name: `import the library, against ${BASE}`,
  target: KEEPS_UP,
  lacks: lacksBase,
  measure() {
    const program = 'const start = performance.now(); await import("tjugoett"); console.log(performance.now() - start)';
    const [base, time] = [baseFolder(), "."].map((cwd) =>
      Number(spawnSync(process.execPath, ["--input-type=module", "-e", program], { cwd, encoding: "utf8" }).stdout),
    );
    return { ratio: base / time, base, time };
  },
  describe: (mid) => `${mid("time").toFixed(0)} ms; ${BASE} ${mid("base").toFixed(0)} ms`,
};

const briefSweep = {
  name: "sweep() of one cell and 1,000 games, against 40 ms",
  target: 1,
  async measure() {
    const start = performance.now();
    for (let seed = 0; seed < 10; seed++) await sweep({ player: 15, dealer: 16, games: 1000, seed });
    const time = (performance.now() - start) / 10;
    return { ratio: 40 / time, time };
  },
  describe: (mid) => `${mid("time").toFixed(0)} ms a call`,
};

const SLOWEST_RULES =
  "--decks 8 --courts 1,1,1 --five-cards none --dealer-min-cards 1 --ace 11 --two-aces both --ties player";

const slowestEquilibrium = {
  name: "equilibrium under the slowest rules, against a minute",
  target: 1,
  pairs: 1,
  measure() {
    const { seconds, stdout } = run(["equilibrium", ...SLOWEST_RULES.split(" "), "--json", "--out", newFolder()]);
    const open = Object.values(JSON.parse(stdout).by_dealer_sees).filter(({ proven }) => !proven).length;
    return { ratio: 60 / seconds, seconds, open };
  },
  describe: (mid) => `${mid("seconds").toFixed(0)} s, with bounds for ${mid("open")} of the three rows`,
};

export const PROCESS_CASES = [
  againstBase("sweep", 1, true),
  verdict,
  againstBase("solve", KEEPS_UP, true),
  againstBase("advise", KEEPS_UP, false),
  againstBase("play", KEEPS_UP, false),
  againstBase("kwatro", KEEPS_UP, true),
  { ...againstBase("equilibrium --rules eenentwintigen", KEEPS_UP, true), pairs: 3 },
  slowestEquilibrium,
  libraryImport,
  briefSweep,
  study,
  againstSweeps("a study of 100 seeds", "sweep --player 15 --dealer 16 --games 10k --vary seed=1-100", 10),
  againstSweeps("the default evening", "evening", 1.5),
  eveningMemory,
  sweepAgainstC,
  memory,
  twoWorkers,
];
