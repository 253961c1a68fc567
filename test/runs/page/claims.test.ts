// Reads the sentences of many random runs' pages, and holds each to the run's own figures.
import fc from "fast-check";
import { expect, test } from "vitest";
import { html } from "../../../src/output/html.ts";
import { analyseRun } from "../../../src/runs/analysis/analysis.ts";
import { seatTable } from "../../../src/runs/page/data-tables.ts";
import { LIVE_PARTS } from "../../../src/runs/page/plot-sections.ts";
import { runPage } from "../../../src/runs/page/run-page.ts";
import { replyMarks } from "../../../src/runs/plots/reply-marks.ts";
import { applicablePlots, RUN_PLOTS } from "../../../src/runs/plots/run-plots.ts";
import { LocalRunner } from "../../../src/runs/runners/local-runner.ts";
import { verdictCell } from "../../../src/runs/text/verdict.ts";
import { readPlan } from "../../helpers/options.ts";
import { playOn, solveRun, sweepRun } from "../../helpers/runs.ts";

const some = (...values) => fc.subarray(values, { minLength: 1, maxLength: 4 }).map(String);
const rules = fc.record({
  fixedAce: fc.boolean(),
  ties: fc.constantFrom("player", "dealer"),
  fiveCards: fc.constantFrom("player", "both", "none"),
  pack: fc.constantFrom(32, 36),
});
const grid = { player: some(1, 4, 8, 14, 15, 16, 17, 21), dealer: some(2, 4, 15, 16, 17, 21, "chase"), rules };
const size = fc.record({ blocks: fc.constantFrom(1, 3, 12), rounds: fc.constantFrom(2, 40, 3000) });
const lineup = fc.subarray(["8,15", "2x16", "21,15"], { minLength: 1 });
const sweeps = (options) =>
  fc.tuple(fc.record({ ...options, seed: fc.nat() }), size).map(([given, length]) => sweepRun({ ...given }, length));

const RUNS = fc.sample(
  fc.oneof(
    fc.record(grid).map((options) => solveRun({ ...options })),
    sweeps(grid),
    sweeps({ ...grid, seats: fc.constantFrom(2, 9) }),
    sweeps({ lineup, dealer: grid.dealer, rules }),
  ),
  120,
);

const races = fc.record({ seed: fc.nat(), seats: fc.constant(20), dealer: fc.constantFrom("16", "15,16,chase") });
const smallTable = { seats: 2, dealer: "15,16", rules: { pack: 52 } };
for (const options of [...fc.sample(races, 3), smallTable]) {
  const plan = readPlan({ player: "8,15,16", settle: "0.2%", ...options });
  RUNS.push((await playOn(plan, new LocalRunner(plan))).run);
}

const textOf = (content) =>
  html`${content}`.text
    .replace(/<[^>]*>/g, "")
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/\s+/g, " ");
const rateOf = (cell) => cell.exact ?? cell.estimate.value;
const figure = (text) => Number(text.replace("−", "-"));
/** Half of the last digit that a figure shows. */
const roundingOf = (text) => 0.5001 * 10 ** -(text.split(".")[1]?.length ?? 0);
const expectShows = (text, fraction) => expect(Math.abs(figure(text) - 100 * fraction)).toBeLessThan(roundingOf(text));

/** Checks each cell of each run. The check says whether its claim was made, and it must have been now and then. */
function forEveryCell(check) {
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

test("a page explains its words before it uses them, and only those that apply", () => {
  for (const run of RUNS) {
    const plots = applicablePlots(analyseRun(run)).map((name) => ({ name, spec: {}, svg: "" }));
    const text = textOf(runPage(run, plots, {}).body);
    expect(text).not.toMatch(/undefined|NaN|null|false|Infinity/);
    expect(text.indexOf("threshold")).toBe(text.indexOf("threshold is the total"));
    expect(text.indexOf("soft")).toBe(run.rules.fixedAce ? -1 : text.indexOf("soft while an ace"));
    const chase = run.dealers.some(({ kind }) => kind === "chase");
    expect(text.includes("chase sees the player's total")).toBe(chase);
    expect(text.includes("the rest of the verdict leaves it out")).toBe(chase && run.dealers.length > 1);
    if (run.command === "solve") expect(text).not.toMatch(/simulat|interval/i);
    if (!run.exact) expect(text).not.toMatch(/is exact|exact (odds|gap|win rate)/i);
  }
});

test("the marks are on the best cells, and the caption says which lines have them", () => {
  for (const analysis of RUNS.map(analyseRun)) {
    const { cells, players, dealers } = analysis;
    const caption = textOf(LIVE_PARTS["heatmap-caption"](analysis));
    const isBlind = (cell) => dealers[cell.dealer].kind !== "chase";
    for (const [side, across, sign, lines] of [
      ["player", "dealer", "●", dealers],
      ["dealer", "player", "▼", players],
    ]) {
      const marked = replyMarks(analysis).flatMap((mark) => (mark.side === side ? cells[mark.cell] : []));
      for (const cell of marked) {
        const line = cells.filter((other) => other[across] === cell[across] && (side === "player" || isBlind(other)));
        expect(line).toContain(cell);
        const best = Math[side === "player" ? "max" : "min"](...line.map(rateOf));
        const within = caption.match(/best to within (\S+) points/)?.[1] ?? 1e-10;
        expect(100 * Math.abs(rateOf(cell) - best)).toBeLessThan(Number(within));
      }
      const key = caption.match(new RegExp(`${sign}[^.]*`))?.[0];
      expect(key !== undefined).toBe(marked.length > 0);
      if (!key) continue;
      expect(key.includes("where the choice matters")).toBe(
        new Set(marked.map((cell) => cell[across])).size < lines.length,
      );
      expect(key.includes("leaving out chase")).toBe(side === "dealer" && !cells.every(isBlind));
    }
  }
});

test("a reply that is best by more than chance is clear of every rival", () => {
  forEveryCell(({ analysis, said, column }) => {
    if (column.length === 1 || !said("reply").includes("by more than chance explains")) return false;
    expect(analysis.exact).toBe(false);
    expect(column.filter(({ gap }) => gap.low <= 0)).toHaveLength(1);
    return true;
  });
});

test("the runner-up's gap is the plot's, and is called exact or simulated as it is", () => {
  forEveryCell(({ analysis, said, spec, column }) => {
    const [, label, gap] = said("reply").match(/Next comes (\S+), (\S+) points behind/) ?? [];
    if (!label) return false;
    const next = column.find(({ player }) => analysis.players[player].label === label);
    const best = Math.max(...column.map(rateOf));
    expect(column.filter((cell) => rateOf(cell) > rateOf(next) + 1e-12 && rateOf(cell) < best - 1e-12)).toEqual([]);
    if (gap.startsWith("<")) expect(100 * (best - rateOf(next))).toBeLessThan(figure(gap.slice(1)));
    else expectShows(gap, analysis.tolerance && !analysis.exact ? next.gap.value : best - rateOf(next));
    expect(spec("contenders").data.values.find((row) => row.label === label).text).toBe(gap);
    expect(said("reply").includes("behind in the simulation")).toBe(!analysis.exact);
    expect(said("reply").includes("That gap is exact; the simulation gave")).toBe(
      analysis.exact && analysis.rounds > 0,
    );
    return true;
  });
});

test("the endings add up to the rate that they name, and to every game", () => {
  forEveryCell(({ analysis, figures, said }) => {
    const [blue, orange] = LIVE_PARTS.endings(analysis, analysis.cells.indexOf(figures))
      .text.split("</tbody><tbody>")
      .map((part) => [...part.matchAll(/<td>([\d.]+)%/g)].map(([, share]) => share));
    const rate = said("endings").includes("the simulated win rate") ? figures.estimate.value : figures.exact;
    for (const [shares, total] of [
      [blue, rate],
      [orange, 1 - rate],
    ]) {
      const sum = shares.reduce((all, share) => all + figure(share), 0);
      expect(Math.abs(sum - 100 * total)).toBeLessThan(shares.length * roundingOf(shares[0]));
    }
    return true;
  });
});

test("a caption speaks of an exact line only where the plot has one", () => {
  forEveryCell(({ said, spec, column }) => {
    if (!said("column-caption").includes("The line follows the exact odds")) return false;
    expect(spec("column").data.values.flatMap(({ joined, line }) => (joined ? line : []))).toEqual(
      column.map(({ exact }) => exact),
    );
    expect(column.length).toBeGreaterThan(1);
    return true;
  });
});

test("where the seats are too many for a table, it has those of the chosen cell", () => {
  const analysis = analyseRun(sweepRun({ seats: 6 }, { blocks: 1, rounds: 64 }));
  const { player, dealer } = analysis.cells[verdictCell(analysis)];
  const rows = seatTable(analysis, verdictCell(analysis)).text.split("<tr>").slice(2);
  expect(rows.map((row) => [...row.matchAll(/>([^<]+)<\/td>/g)].slice(0, 3).map(([, field]) => field))).toEqual(
    [1, 2, 3, 4, 5, 6].map((seat) => [player + 4, dealer + 4, seat].map(String)),
  );
});

test("a sweep that settles gives each cell its own games, and marks those that played long", () => {
  const uneven = RUNS.filter((run) => run.tolerance && !run.exact).map(analyseRun);
  expect(uneven).toHaveLength(3);
  for (const analysis of uneven) {
    const { description, data } = RUN_PLOTS.heatmap.spec({ analysis, cell: 0, width: 600 });
    const fewest = Math.min(...analysis.cells.map(({ rounds }) => rounds));
    expect(description).toContain(
      `${fewest.toLocaleString("en")} to ${analysis.rounds.toLocaleString("en")} simulated`,
    );
    for (const [cell, { counts, rounds }] of analysis.cells.entries()) {
      const games = counts.reduce((sum, count) => sum + count).toLocaleString("en");
      expect(data.values[cell].played > 0).toBe(rounds > fewest);
      expect(data.values[cell].tip.Wins.split(" of ")[1]).toBe(games);
      expect(LIVE_PARTS["cell-table"](analysis, 0).text.split("<tr>")[cell + 2]).toContain(`>${games}<`);
    }
  }
});
