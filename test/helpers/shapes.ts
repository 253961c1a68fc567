import fs from "node:fs";
import path from "node:path";
import { scratch } from "./cli.ts";
import { chartText, madeUpRun, solveRun, sweepRun } from "./runs.ts";

/** Labels that would be markup, a formula, an object's own machinery, an expression, or too long for any axis. */
export const AWKWARD = [
  "<img src=x onerror=alert(1)>",
  "=1+1",
  "__proto__",
  `a"b'c\\d`,
  "grandmother's ".repeat(9).trim(),
];

/** Writes a chart file for each awkward label. */
function awkwardCharts() {
  const folder = scratch();
  return AWKWARD.map((label, index) => {
    const file = path.join(folder, `${label}.csv`);
    fs.writeFileSync(file, chartText(11 + index, 19));
    return file;
  });
}

const once = (make) => {
  let run = null;
  return () => (run ??= make());
};

/** Runs of every shape that the summary and the page must suit. */
export const SHAPES = {
  "the default grid": once(() => sweepRun({})),
  "one cell": once(() => sweepRun({ player: 15, dealer: 17 })),
  "one row": once(() => sweepRun({ player: 15 })),
  "three rows": once(() => sweepRun({ player: "14-16", dealer: "15-17" }, { blocks: 16, rounds: 100_000 })),
  "line-ups": once(() => sweepRun({ lineup: ["8,2x17", "3x15"], dealer: "16,chase" }, { blocks: 8, rounds: 64 })),
  "awkward names": once(() => sweepRun({ player: awkwardCharts(), dealer: ["chase", ...awkwardCharts().slice(2)] })),
  "37 seats": once(() => sweepRun({ player: "15-16", dealer: "16-17", seats: 37 }, { blocks: 8, rounds: 32 })),
  "rates of 0 and 1": once(() =>
    madeUpRun({ player: "15-16", dealer: "16-17", rules: { carryPile: true } }, [100], [[0], [100], [1], [99]]),
  ),
  "a solved grid": once(() => solveRun({ player: "14-16", dealer: "15-17,chase", rules: { fiveCards: "both" } })),
  "no games": once(() => ({
    ...madeUpRun({ player: 15, dealer: 16, seats: 9, games: 50 }, [], [[]]),
    complete: false,
  })),
};
