import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { OUTCOMES } from "../../src/game/outcome.ts";
import { resultSheets } from "../../src/runs/result/result-sheets.ts";
import { runResult } from "../../src/runs/result/run-result.ts";
import { renderRun } from "../../src/runs/write-run.node.ts";
import { drawPlots } from "../helpers/machine.ts";
import { SHAPES } from "../helpers/shapes.ts";

const sheetsOf = (shape, locale) => resultSheets(runResult(SHAPES[shape]()), locale);
const RATE = "games,wins,win_rate,std_error,ci_low,ci_high";

test.each([
  ["37 seats", "sweep", "cells", `player,dealer,${RATE},exact_win_rate,${OUTCOMES}`],
  ["37 seats", "contenders", "contenders", "player,dealer,best,gap,std_error,ci_low,ci_high"],
  ["37 seats", "seats", "by_seat", `player,dealer,seat,${RATE},reshuffles`],
  ["a solved grid", "exact", "cells", `player,dealer,win_rate,${OUTCOMES}`],
  ["a solved grid", "dealer", "dealer_endings", "dealer,ends_on,probability"],
])("%s: %s.csv has the columns of the result's %s", (shape, sheet, key, header) => {
  const lines = sheetsOf(shape)[`${sheet}.csv`].trimEnd().split("\r\n");
  const rows = runResult(SHAPES[shape]())[key];
  expect([lines[0], Object.keys(rows[0]).join()]).toEqual([header, header]);
  expect(lines).toHaveLength(rows.length + 1);
});

test("a cell's games and wins sum its seats, and its outcomes", () => {
  const { cells, by_seat } = runResult(SHAPES["37 seats"]());
  const total = (numbers) => numbers.reduce((sum, number) => sum + number);
  const [cell, seats] = [cells[1], by_seat.slice(37, 74)];
  expect(cell).toMatchObject({ player: "15", dealer: "17", games: 256 * 37, exact_win_rate: null });
  expect(seats.at(-1)).toMatchObject({ player: "15", dealer: "17", seat: 37, games: 256 });
  expect(total(seats.map(({ wins }) => wins))).toBe(cell.wins);
  expect(total(OUTCOMES.map((outcome) => cell[outcome]))).toBe(cell.games);
});

test("dealer.csv names totals, bust and five cards, and has no rows for chase", () => {
  const rows = parse(sheetsOf("a solved grid")["dealer.csv"], { columns: true });
  expect(
    rows
      .filter(({ dealer }) => dealer === "17")
      .map((row) => row.ends_on)
      .sort(),
  ).toEqual(["17", "18", "19", "20", "21", "bust", "five_cards"]);
  expect(rows.map(({ dealer }) => dealer)).not.toContain("chase");
});

test("a locale adds a copy of each sheet, and no label is a formula", () => {
  const sheets = sheetsOf("awkward names", "sv");
  expect(Object.keys(sheets)).toEqual(["sweep.csv", "sweep.sv.csv", "contenders.csv", "contenders.sv.csv"]);
  expect(sheets["sweep.sv.csv"]).toMatch(/\n'=1\+1;chase;16000;\d+;0,\d{12};/);
});

test("the same run gives the same bytes, whatever was drawn before", async () => {
  drawPlots();
  const run = SHAPES["one cell"]();
  const { files } = await renderRun(run);
  expect((await renderRun(structuredClone(run))).files).toEqual(files);
  expect(Object.keys(files).sort()).toEqual([
    ...["accuracy", "convergence", "endings"].flatMap((name) => [`charts/${name}.svg`, `charts/${name}.vl.json`]),
    ...["contenders.csv", "report.html", "sweep.csv"],
  ]);
});

test("a sweep stopped before its first game has true, empty rows", async () => {
  const { files } = await renderRun(SHAPES["no games"]());
  expect(files["sweep.csv"]).toContain("\r\n15,16,0,0,,,,,,0,");
  expect(files["PARTIAL.txt"]).toContain("tjugoett resume DIR");
  expect(files["report.html"]).toContain("Partial results.");
});

test("a shard is marked as partial in every chart", async () => {
  drawPlots();
  const { files } = await renderRun({ ...SHAPES["one cell"](), shard: { index: 1, count: 2 } });
  for (const chart of ["convergence", "accuracy"]) expect(files[`charts/${chart}.svg`]).toContain("PARTIAL RESULTS");
  expect(files["PARTIAL.txt"]).toContain("tjugoett merge");
});
