// `sweep --seats 20 --settle`, over five seeds, since a race's length is a matter of luck.

import { median, sum } from "simple-statistics";
import { run } from "./process-cases.js";
import { BASE, baseFolder, lacksBase, newFolder, once, REPORT_USAGE, readUsage } from "./yardsticks.js";

const SEEDS = [1, 2, 3, 4, 5];
const MOST_GAMES = 0.7e9;
const MOST_MEGABYTES = 250;

const billions = (games) => `${(games / 1e9).toFixed(2)} billion games`;

function sweepTable(flags, folder) {
  const args = ["sweep", "--seats", "20", "--workers", "2", "--json", ...flags.split(" "), "--out", newFolder()];
  const { seconds, stdout, stderr } = run(args, folder, REPORT_USAGE);
  const { complete, cells } = JSON.parse(stdout);
  if (!complete) throw new Error("The sweep did not finish.");
  return { seconds, games: sum(cells.map(({ games }) => games)), megabytes: readUsage(stderr).megabytes };
}

const races = once(() =>
  SEEDS.map((seed) => ({
    base: lacksBase() || sweepTable(`--settle --seed ${seed}`, baseFolder()),
    own: sweepTable(`--settle --seed ${seed}`, "."),
  })),
);
const middle = (whose, figure) => median(races().map((race) => race[whose][figure]));

const games = {
  name: `settle 20 seats, against ${billions(MOST_GAMES)}`,
  target: 1,
  pairs: 1,
  measure: () => ({ ratio: MOST_GAMES / middle("own", "games") }),
  describe: () => `${billions(middle("own", "games"))}, as the median of five seeds`,
};

const time = {
  name: `settle 20 seats, against ${BASE}`,
  target: 1.8,
  pairs: 1,
  lacks: lacksBase,
  measure: () => ({ ratio: middle("base", "seconds") / middle("own", "seconds") }),
  describe: () =>
    `${middle("own", "seconds").toFixed(1)} s; ${BASE} ${middle("base", "seconds").toFixed(1)} s and ${billions(middle("base", "games"))}`,
};

const memory = {
  name: `20 seats, against ${MOST_MEGABYTES} MB of memory`,
  target: 1,
  pairs: 1,
  measure() {
    const [short, long] = ["100k", "1M"].map((games) => sweepTable(`--games ${games} --seed 1`, ".").megabytes);
    const settling = Math.max(...races().map(({ own }) => own.megabytes));
    return { ratio: MOST_MEGABYTES / Math.max(short, long, settling), short, long, settling };
  },
  describe: (mid) =>
    `${mid("settling").toFixed(0)} MB to settle, ${mid("short").toFixed(0)} for 100k games and ${mid("long").toFixed(0)} for 1M`,
};

export const SETTLE_CASES = [games, time, memory];
