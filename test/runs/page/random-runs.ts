// Many random runs, of every kind that has a page, for the tests that hold the page's sentences to a run's own figures.
import fc from "fast-check";
import { expect } from "vitest";
import { html } from "../../../src/output/html.ts";
import { analyseRun } from "../../../src/runs/analysis/analysis.ts";
import { LIVE_PARTS } from "../../../src/runs/page/plot-sections.ts";
import { runPage } from "../../../src/runs/page/run-page.ts";
import { applicablePlots, RUN_PLOTS } from "../../../src/runs/plots/run-plots.ts";
import { LocalRunner } from "../../../src/runs/runners/local-runner.ts";
import { compileKernel } from "../../../src/runs/runners/pool.node.ts";
import { readPlan } from "../../helpers/options.ts";
import { playOn, solveRun, sweepRun } from "../../helpers/runs.ts";

const some = (...values) => fc.subarray(values, { minLength: 1, maxLength: 4 }).map(String);
const rules = fc.record({
  fixedAce: fc.boolean(),
  ties: fc.constantFrom("player", "dealer"),
  fiveCards: fc.constantFrom("player", "both", "none"),
  twoAces: fc.constantFrom("none", "player", "dealer"),
  pack: fc.constantFrom(32, 36),
});
const grid = { player: some(1, 4, 8, 14, 15, 16, 17, 21), dealer: some(2, 4, 15, 16, 17, 21, "chase"), rules };
const size = fc.record({ blocks: fc.constantFrom(1, 3, 12), rounds: fc.constantFrom(2, 40, 3000) });
const lineup = fc.subarray(["8,15", "2x16", "21,15"], { minLength: 1 });
const careful = ({ total, cards }) => total >= 13 + cards;
const withChart = fc.constantFrom([careful], [14, 15, 16, careful]);
const sweeps = (options) =>
  fc.tuple(fc.record({ ...options, seed: fc.nat() }), size).map(([given, length]) => sweepRun({ ...given }, length));

export const RUNS = fc.sample(
  fc.oneof(
    fc.record(grid).map((options) => solveRun({ ...options })),
    sweeps(grid),
    sweeps({ ...grid, seats: fc.constantFrom(2, 9) }),
    sweeps({ ...grid, player: withChart }),
    sweeps({ ...grid, player: fc.constant("13-17"), seats: fc.constant(2) }),
    sweeps({ ...grid, player: fc.constant("15,15+count:1,15+count"), seats: fc.constant(4) }),
    sweeps(grid).map((run) => ({ ...run, games: 2 * run.games, exact: null, complete: false })),
    sweeps({ lineup, dealer: grid.dealer, rules }),
  ),
  120,
);

// Random grids are seldom wide and long enough to have a story, so these are added, solved and simulated.
for (const rules of ["tjugoett", "ochko", "siebzehn-und-vier", "tjugoett-home"]) {
  const wide = { player: "13-18", dealer: "14-18", rules };
  RUNS.push(solveRun(wide), { ...sweepRun(wide, { blocks: 12, rounds: 10_000 }), exact: null });
}

const races = fc.record({ seed: fc.nat(), seats: fc.constant(20), dealer: fc.constantFrom("16", "15,16,chase") });
const smallTable = { seats: 2, dealer: "15,16", rules: { pack: 52 } };
for (const options of [...fc.sample(races, 3), smallTable]) {
  const plan = readPlan({ player: "8,15,16", settle: "0.2%", ...options });
  RUNS.push((await playOn(plan, new LocalRunner(plan, compileKernel))).run);
}

export const textOf = (content) =>
  html`${content}`.text
    .replace(/<[^>]*>/g, "")
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/\s+/g, " ");
export const rateOf = (cell) => cell.exact ?? cell.estimate.value;
export const figure = (text) => Number(text.replace("−", "-"));
/** Half of the last digit that a figure shows. */
const roundingOf = (text) => 0.5001 * 10 ** -(text.split(".")[1]?.length ?? 0);
export const expectShows = (text, fraction) =>
  expect(Math.abs(figure(text) - 100 * fraction)).toBeLessThan(roundingOf(text));

/** Checks each cell of each run. The check says whether its claim was made, and it must have been now and then. */
export function forEveryCell(check) {
  const made = RUNS.map(analyseRun).flatMap((analysis) =>
    analysis.cells.map((figures, cell) => {
      const said = (id) => textOf(LIVE_PARTS[id](analysis, cell));
      const spec = (name) => RUN_PLOTS[name].spec({ analysis, cell, width: 600 });
      return check({
        analysis,
        figures,
        said,
        spec,
        column: analysis.cells.filter(({ dealer }) => dealer === figures.dealer),
      });
    }),
  );
  expect(made.filter(Boolean).length).toBeGreaterThan(10);
}

/** Gives the markup of a run's page, with empty plots. */
export function pageOf(run, best) {
  const plots = applicablePlots(analyseRun(run)).map((name) => ({ name, spec: {}, svg: "" }));
  return runPage(run, { plots, sheets: {}, best }).body;
}
