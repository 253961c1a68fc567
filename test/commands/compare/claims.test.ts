// Each thing that a comparison says, held against the runs' own counts, over random comparisons and random picks.
import fc from "fast-check";
import { expect, test } from "vitest";
import { createEntry } from "../../../src/commands/compare/comparison.ts";
import { comparisonSummary } from "../../../src/commands/compare/comparison-summary.ts";
import { runTable } from "../../../src/commands/compare/comparison-table.ts";
import { spreadSentence } from "../../../src/commands/compare/comparison-text.ts";
import { runResult } from "../../../src/runs/result/run-result.ts";
import { madeUpRun, solveRun } from "../../helpers/runs.ts";

const some = (...choices) => fc.shuffledSubarray(choices, { minLength: 1, maxLength: 3 });
const PLAYERS = ["14", "15", "16"];
const DEALERS = ["16", "17", "chase"];
const SETTINGS = { decks: [1, 2, 4], ties: ["dealer", "player"], ace: [14, 11] };

const anyRun = fc.record({
  player: some(...PLAYERS),
  dealer: some(...DEALERS),
  kind: fc.constantFrom("exact", "simulated", "simulated", "simulated", "unplayed"),
  seed: fc.constantFrom(1, 2),
  wins: fc.array(fc.integer({ min: 3000, max: 5000 }), { minLength: 9, maxLength: 9 }),
});

/** Runs for each combination of one or two settings, in a study's order, and some strategies to look at. */
const anyComparison = fc.record({
  varied: fc.shuffledSubarray(Object.keys(SETTINGS), { minLength: 1, maxLength: 2 }),
  drawn: fc.array(anyRun, { minLength: 6, maxLength: 6 }),
  study: fc.constantFrom("", null),
  focus: fc.record({ player: fc.constantFrom(...PLAYERS), dealer: fc.constantFrom(...DEALERS) }, { requiredKeys: [] }),
});

function makeRun({ player, dealer, kind, seed, wins }, rules) {
  if (kind === "exact") return solveRun({ player, dealer, rules });
  const cellWins = wins.slice(0, player.length * dealer.length).map((won) => (kind === "simulated" ? [won] : []));
  const run = madeUpRun({ player, dealer, rules, seed }, kind === "simulated" ? [10_000] : [], cellWins);
  return { ...run, complete: kind === "simulated" };
}

/** Works out from a run's cells alone the win rate that is to be shown. */
function expectedCell(run, focus) {
  const cells = runResult(run).cells.filter(({ win_rate }) => win_rate !== null);
  const blind = cells.some(({ dealer }) => dealer !== "chase")
    ? cells.filter(({ dealer }) => dealer !== "chase")
    : cells;
  const worstOf = (label) => blind.filter(({ player }) => player === label).sort((a, b) => a.win_rate - b.win_rate)[0];
  const player =
    focus.player ?? blind.map((cell) => worstOf(cell.player)).sort((a, b) => b.win_rate - a.win_rate)[0]?.player;
  return focus.dealer ? cells.find((cell) => cell.player === player && cell.dealer === focus.dealer) : worstOf(player);
}

/** Expects a figure to be a fraction in per cent, rounded to the decimals that it shows. */
function expectShows(text, fraction) {
  const [figure, decimals = ""] = /[−+]?\d+(?:\.(\d+))?/.exec(text);
  expect(Math.abs(Number(figure.replace("−", "-")) - 100 * fraction)).toBeLessThan(0.500001 * 10 ** -decimals.length);
}

test("every row and sentence follows from the runs' cells", () => {
  const seen = new Set();
  const property = fc.property(anyComparison, ({ varied, drawn, study, focus }) => {
    const combinations = varied.reduce(
      (earlier, name) => earlier.flatMap((rules) => SETTINGS[name].map((value) => ({ ...rules, [name]: value }))),
      [{}],
    );
    const runs = combinations.map((rules, index) => makeRun(drawn[index], rules));
    const entries = runs.map((run, index) => createEntry({ name: `folder${index}`, study }, run));
    const cells = runs.map((run) => expectedCell(run, focus));

    const { groups, notes } = runTable(entries, focus);
    const headings = varied.length > 1 ? SETTINGS[varied[0]].map((value) => `${varied[0]} ${value}`) : [""];
    expect(groups.map(({ heading }) => heading)).toEqual(headings);
    expect(groups.flatMap(({ rows }) => rows.map(({ run }) => run))).toEqual([...runs.keys()]);
    for (const { rows } of groups) {
      const first = rows.map(({ run }) => cells[run]).find(Boolean);
      for (const { run, player, against, wins, change } of rows) {
        const cell = cells[run];
        expect([player, against].map((label) => label.replace("?", ""))).toEqual([
          cell?.player ?? "–",
          cell?.dealer ?? "–",
        ]);
        if (cell) expectShows(wins, cell.win_rate);
        // 10,000 games have an error of half a point.
        if (cell?.std_error) expect(wins).toMatch(/^\d+\.\d%$/);
        if (!cell || cell === first) {
          expect(change).toBe("");
          continue;
        }
        const gap = cell.win_rate - first.win_rate;
        const errors = [cell, first].map(({ std_error = 0 }) => std_error);
        expectShows(change, gap);
        if (change.endsWith("?")) expect(Math.abs(gap)).toBeLessThan(3 * (errors[0] + errors[1]));
        else expect(Math.abs(gap)).toBeGreaterThanOrEqual(1.95 * Math.hypot(...errors));
        expect(notes.join()).toContain(change.endsWith("?") ? "change marked ?" : "Change is");
        seen.add(change.endsWith("?") ? "chance" : "real");
      }
    }

    const rates = cells.flatMap((cell) => cell?.win_rate ?? []);
    const sentence = spreadSentence(entries, focus);
    const figures = sentence.match(/[\d.]+%/g) ?? [];
    expect(figures.length > 0).toBe(rates.length > 0);
    if (rates.length > 0) {
      expectShows(figures[0], Math.min(...rates));
      expectShows(figures.at(-1), Math.max(...rates));
    }
    if (/are exact|exact odds|exactly/.test(sentence)) expect(cells.some((cell) => cell?.std_error)).toBe(false);
    seen.add(Object.keys(focus).join() || "no pick");

    const summary = comparisonSummary({ entries, missing: [] }, undefined, {
      commandLine: (name, args) => `${name} ${args}`,
    });
    expect(summary.split("\n").filter((line) => line.length > 80)).toEqual([]);
    if (study === null) for (const { name } of entries) expect(summary).toContain(name);
    expect(summary.includes("PARTIAL")).toBe(runs.some(({ complete }) => !complete));
  });
  fc.assert(property, { numRuns: 60 });
  expect([...seen].sort()).toEqual(["chance", "dealer", "no pick", "player", "player,dealer", "real"]);
});
