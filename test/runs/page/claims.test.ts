import { expect, test } from "vitest";
import { analyseRun } from "../../../src/runs/analysis/analysis.ts";
import { chartQuestion, findBestChart } from "../../../src/runs/best-chart.ts";
import { cellTable, seatTable } from "../../../src/runs/page/data-tables.ts";
import { LIVE_PARTS } from "../../../src/runs/page/plot-sections.ts";
import { replyMarks } from "../../../src/runs/plots/reply-marks.ts";
import { RUN_PLOTS } from "../../../src/runs/plots/run-plots.ts";
import { verdictCell } from "../../../src/runs/text/verdict.ts";
import { sweepRun } from "../../helpers/runs.ts";
import { expectShows, figure, forEveryCell, pageOf, RUNS, rateOf, textOf } from "./random-runs.ts";

test("a page explains its words before it uses them, and only those that apply", () => {
  for (const run of RUNS) {
    const text = textOf(pageOf(run, findBestChart(chartQuestion(run))));
    expect(text).not.toMatch(/undefined|NaN|null|false|Infinity/);
    expect(text.indexOf("threshold")).toBe(text.indexOf("threshold is the total"));
    expect(text.indexOf("soft")).toBe(run.rules.fixedAce ? -1 : text.indexOf("soft while an ace"));
    expect(text.indexOf("safest")).toBe(text.indexOf("safest choice is"));
    const chase = run.dealers.some(({ kind }) => kind === "chase");
    expect(text.includes("chase sees the player's total")).toBe(chase);
    expect(text.includes("the rest of the verdict leaves it out")).toBe(chase && run.dealers.length > 1);
    if (run.command === "solve") expect(text).not.toMatch(/simulat|interval/i);
    // A lone player's rates are exact whatever the run.
    const ofRun = text.replace(/(A lone player|With this strategy chart|With no counting).*?by the exact odds/g, "");
    if (!run.exact) expect(ofRun).not.toMatch(/is exact|exact (odds|gap|win rate)/i);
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
    expect(spec("contenders").data.values.find((row) => String(row.player) === label).text).toBe(gap);
    expect(said("reply").includes("behind in the simulation")).toBe(!analysis.exact);
    expect(said("reply").includes("That gap is exact; the simulation gave")).toBe(
      analysis.exact && analysis.rounds > 0,
    );
    return true;
  });
});

test("the endings add up to the rate that they name, and to every game", () => {
  forEveryCell(({ figures, spec }) => {
    const { description, data } = spec("endings");
    const rate = description.includes("simulated games") ? figures.estimate.value : figures.exact;
    for (const [side, total] of Object.entries({ player: rate, dealer: 1 - rate })) {
      const endings = data.values.filter(({ winner }) => winner === side);
      expect(endings.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(total, 12);
      for (const { text, probability } of endings) expectShows(text.slice(0, -1), probability);
    }
    return true;
  });
});

test("a caption speaks of an exact line only where the plot has one", () => {
  forEveryCell(({ said, spec, column }) => {
    if (!said("column-caption").includes("The line follows the exact odds")) return false;
    const { data, layer } = spec("column");
    expect(JSON.stringify(layer.find(({ name }) => name === "line"))).toContain('"field":"exact_win_rate"');
    expect(data.values.map((row) => row.exact_win_rate).sort()).toEqual(column.map(({ exact }) => exact).sort());
    expect(column.length).toBeGreaterThan(1);
    return true;
  });
});

test("a table rounds each simulated rate by its own error", () => {
  const rowsOf = (table) => table.text.split("<tr>").slice(2);
  for (const analysis of RUNS.map(analyseRun).filter(({ rounds }) => rounds > 0)) {
    const estimates = analysis.cells.map(({ estimate }) => estimate);
    const seats = analysis.cells.flatMap((cell) => cell.seats.map(({ estimate }) => estimate));
    for (const [rows, expected] of [
      [rowsOf(cellTable(analysis, 0)), estimates],
      [analysis.seats > 1 ? rowsOf(seatTable(analysis, 0)) : [], seats],
    ]) {
      expect(rows).toHaveLength(expected.length);
      for (const [index, row] of rows.entries()) {
        const [, rate, decimals = ""] = />(\d+(?:\.(\d+))?)%<\/td><td>[\d.]+% to/.exec(row);
        const { value, low, high } = expected[index];
        expectShows(rate, value);
        if (decimals) expect(10 ** -decimals.length, row).toBeGreaterThan((100 * (high - low)) / 100);
      }
    }
  }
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
