// The figures in the plots of the worst cases, of the running estimate and of the seats.
import { expect, test } from "vitest";
import { analyseRun } from "../../../src/runs/analysis/analysis.ts";
import { applicablePlots, RUN_PLOTS } from "../../../src/runs/plots/run-plots.ts";
import { verdictCell } from "../../../src/runs/text/verdict.ts";
import { sweepRun } from "../../helpers/runs.ts";
import { SHAPES } from "../../helpers/shapes.ts";
import { expectShows, forEveryCell, RUNS, rateOf } from "../page/random-runs.ts";

const rowsOf = (name, analysis) =>
  RUN_PLOTS[name].spec({ analysis, cell: verdictCell(analysis), width: 720 }).data.values;

test("the worst cases peak at the answer, and name the dealer who holds each strategy there", () => {
  const rows = rowsOf("worst-case", analyseRun(SHAPES["the default grid"]()));
  expect(rows.filter(({ safest }) => safest).map(({ player }) => player)).toEqual([15]);
  expect(rows.slice(11, 13).map(({ text }) => text)).toEqual(["42.98\nvs 16", "42.24\nvs 17"]);
});

test("each worst case is its strategy's lowest rate, chase aside", () => {
  const analyses = RUNS.map(analyseRun).filter((one) => applicablePlots(one).includes("worst-case") && !one.tolerance);
  expect(analyses.length).toBeGreaterThan(20);
  for (const analysis of analyses) {
    const { cells, players, dealers } = analysis;
    const rows = rowsOf("worst-case", analysis);
    for (const { player, worst_case, text, safest } of rows) {
      const own = cells.filter((cell) => players[cell.player].label === String(player).trim());
      expect(worst_case).toBeCloseTo(
        Math.min(...own.filter((cell) => dealers[cell.dealer].kind !== "chase").map(rateOf)),
        11,
      );
      expectShows(text.split("\n")[0], worst_case);
      if (safest) expect(worst_case).toBeCloseTo(Math.max(...rows.map((row) => row.worst_case)), 11);
    }
  }
});

test("the running estimate adds the groups in turn, and ends on the cell's own interval", () => {
  forEveryCell(({ analysis, figures, spec }) => {
    if (!applicablePlots(analysis).includes("convergence")) return false;
    const rows = spec("convergence").data.values;
    const { value, low, high } = figures.estimate;
    expect(rows.at(-1)).toMatchObject({
      games: figures.games,
      wins: figures.wins,
      win_rate: expect.closeTo(value, 12),
      ci_low: expect.closeTo(low, 9),
      ci_high: expect.closeTo(high, 9),
    });
    expect(rows[0].exact_win_rate).toBe(figures.exact ?? undefined);
    for (const row of rows) expect(row.win_rate).toBe(row.wins / row.games);
    return true;
  });
});

test.each([
  [7, false],
  [8, true],
])("a run of %i groups has a running estimate: %s", (blocks, has) => {
  const analysis = analyseRun(sweepRun({ player: 15, dealer: 16 }, { blocks, rounds: 100 }));
  expect(applicablePlots(analysis).includes("convergence")).toBe(has);
});

test("the seats have the lone player's rate, and the reshuffle where it falls", () => {
  const rows = rowsOf("seats", analyseRun(sweepRun({ player: 15, dealer: 16, seats: 20 })));
  expect(rows.map((row) => row.lone_win_rate)).toEqual(Array(20).fill(expect.closeTo(0.429806, 6)));
  const share = (seats) => seats.reduce((sum, row) => sum + row.reshuffles / row.games, 0);
  expect([share(rows.slice(0, 5)), share(rows.slice(7, 12))]).toEqual([0, expect.closeTo(1, 1)]);
});

test("a triangle marks the dealer's reply alone, and no plot claims a log scale", () => {
  const analysis = analyseRun(SHAPES["the default grid"]());
  const having = (pattern) =>
    applicablePlots(analysis).filter((name) =>
      pattern.test(JSON.stringify(RUN_PLOTS[name].spec({ analysis, cell: verdictCell(analysis), width: 720 }))),
    );
  expect([having(/triangle|▼/), having(/log scale/)]).toEqual([["heatmap"], []]);
});
