// A plot's spec is a starting point for someone's own figure. These tests add a filter to it, and draw the result.
import * as vega from "vega";
import { compile } from "vega-lite";
import { expect, test } from "vitest";
import { specText } from "../../../src/output/downloads.ts";
import { analyseRun } from "../../../src/runs/analysis/analysis.ts";
import { applicablePlots, RUN_PLOTS } from "../../../src/runs/plots/run-plots.ts";
import { verdictCell } from "../../../src/runs/text/verdict.ts";
import { solveRun } from "../../helpers/runs.ts";
import { SHAPES } from "../../helpers/shapes.ts";

function specOf(shape, name) {
  const analysis = analyseRun(SHAPES[shape]());
  return JSON.parse(specText(RUN_PLOTS[name].spec({ analysis, cell: verdictCell(analysis), width: 720 })));
}

async function draw(spec, filter) {
  const compiled = compile({ ...spec, transform: [{ filter }] }).spec;
  const view = await new vega.View(vega.parse(compiled), { renderer: "none" }).runAsync();
  const marks = view.scenegraph().root.items[0].items.filter(({ role }) => role === "mark");
  const itemsOf = (layer) => marks.find(({ name }) => name === `${layer}_marks`).items;
  return { view, itemsOf, items: marks.flatMap(({ items }) => items) };
}

const GRID = "the default grid";
const MIDDLE = "datum.player >= 12 && datum.player <= 18";
const TWELVE_TO_EIGHTEEN = [12, 13, 14, 15, 16, 17, 18];

test.each(Object.keys(SHAPES))("every plot of %s has one table, with the CSV files' names and numbers", (shape) => {
  const { players, dealers } = analyseRun(SHAPES[shape]());
  for (const name of applicablePlots(analyseRun(SHAPES[shape]()))) {
    const { data, transform, ...rest } = specOf(shape, name);
    expect([transform, JSON.stringify(rest).includes('"data"')], name).toEqual([undefined, false]);
    for (const row of data.values) {
      expect(row.win_rate ?? row.gap ?? row.probability, name).toBeTypeOf("number");
      for (const [side, strategies] of Object.entries({
        dealer: dealers,
        ...(name !== "dealer" && { player: players }),
      })) {
        const { kind } = strategies.find(({ label }) => label === String(row[side]).trim());
        expect(row[side], name).toBeTypeOf(kind === "threshold" ? "number" : "string");
      }
    }
  }
});

test.each([
  [GRID, "heatmap", MIDDLE, "y", TWELVE_TO_EIGHTEEN],
  [GRID, "heatmap", "datum.dealer > 7 && datum.dealer < 12", "x", [8, 9, 10, 11]],
  [GRID, "worst-case", MIDDLE, "x", TWELVE_TO_EIGHTEEN],
  [GRID, "losses", MIDDLE, "x", TWELVE_TO_EIGHTEEN],
  [GRID, "column", MIDDLE, "x", TWELVE_TO_EIGHTEEN],
  [GRID, "contenders", "datum.player > 14 && datum.player < 18", "y", [15, 16, 17]],
  [GRID, "endings", "datum.outcome == 'tie'", "y", ["A tie"]],
  ["a solved grid", "row", "datum.dealer != 15", "x", [16, 17, "chase"]],
  ["a solved grid", "dealer", "datum.ends_on > 19", "x", [20, 21]],
  ["37 seats", "seats", "datum.seat > 8 && datum.seat < 12", "x", [9, 10, 11]],
])(
  "%s's %s, with the filter %s, has only those rows on its axis and no mark off it",
  async (shape, name, filter, axis, left) => {
    const { view, items } = await draw(specOf(shape, name), filter);
    expect(view.scale(axis).domain()).toEqual(left);
    const room = { x: view.width(), y: view.height() };
    expect(
      items.map((item) => item[axis] ?? item[`${axis}c`]).filter((place) => !(place >= 0 && place <= room[axis] + 60)),
    ).toEqual([]);
  },
);

test("the filtered heatmap's markers lie inside the cells that they are of, and the exact rate is a number", async () => {
  const { itemsOf } = await draw(specOf(GRID, "heatmap"), MIDDLE);
  expect(itemsOf("cells")).toHaveLength(7 * 18);
  expect(itemsOf("replies")).toHaveLength(14 + 7);
  for (const { datum, bounds } of itemsOf("replies")) {
    expect(
      itemsOf("cells")
        .find((cell) => cell.datum.cell === datum.cell)
        .bounds.encloses(bounds),
    ).toBe(true);
  }
  expect(itemsOf("frame")[0].datum).toMatchObject({
    player: 15,
    dealer: 16,
    exact_win_rate: expect.closeTo(0.429806, 6),
  });
});

test("the self-check's axis follows the rows that are left", async () => {
  const { view } = await draw(specOf(GRID, "accuracy"), "datum.exact_win_rate > 0.6");
  expect(view.scale("x").domain()[0]).toBeGreaterThan(0.55);
});

test("a profile has its thresholds in order, however they were listed", () => {
  const analysis = analyseRun(solveRun({ player: "18,8,15", dealer: "chase,17,16", rules: "ochko" }));
  const along = (name, side) =>
    RUN_PLOTS[name].spec({ analysis, cell: 0, width: 420 }).data.values.map((row) => row[side]);
  expect([along("column", "player"), along("row", "dealer")]).toEqual([
    [8, 15, 18],
    [16, 17, "chase"],
  ]);
});

test.each(["column", "row"])("every point of the %s lies on its scale", async (name) => {
  const { view, itemsOf } = await draw(specOf(GRID, name), "true");
  expect(itemsOf("dots")).toHaveLength(18);
  for (const { datum, y } of itemsOf("dots")) expect(y).toBeCloseTo(view.scale("y")(datum.win_rate), 6);
});
