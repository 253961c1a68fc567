// `sweep --seats 20 --settle`, against the fixed sweep of the same table.

import { NO_FILES } from "../../dist/src/options/user-files.js";
import { readPlan } from "../../dist/src/runs/plan-options.js";
import { secondsOfPlay, timedSweep } from "./process-cases.js";

const MAX_GAMES = 2.5e9;

/** The fixed sweep takes minutes, so it is scaled from a run of so many games a seat. */
const SHORT_RUN = 102_400;

const billions = (games) => `${(games / 1e9).toFixed(2)} billion games`;

function settle() {
  const { seconds, result } = timedSweep("--seats", "20", "--settle");
  if (!result.settled) throw new Error("The sweep did not settle.");
  return { seconds, games: result.cells.reduce((sum, cell) => sum + cell.games, 0) };
}

const games = {
  name: `settle 20 seats, against ${billions(MAX_GAMES)}`,
  // A seed plays the same games every time.
  pairs: 1,
  measure() {
    const { games } = settle();
    return { ratio: MAX_GAMES / games, games };
  },
  describe: (mid) => billions(mid("games")),
};

const time = {
  name: "settle 20 seats, against the fixed sweep",
  pairs: 3,
  async measure() {
    const play = await secondsOfPlay({ seats: 20, games: SHORT_RUN });
    // The fixed sweep is charged for its play alone, and the settling one for its whole process.
    const fixed = (play * readPlan({ seats: 20 }, NO_FILES).games) / SHORT_RUN;
    const { seconds } = settle();
    return { ratio: fixed / seconds, fixed, seconds };
  },
  describe: (mid) =>
    `${mid("seconds").toFixed(1)} s; the fixed sweep ${mid("fixed").toFixed(0)} s, scaled from a short run`,
};

export const SETTLE_CASES = [games, time];
