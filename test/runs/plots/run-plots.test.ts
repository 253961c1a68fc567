import fs from "node:fs";
import path from "node:path";
import * as vega from "vega";
import { compile } from "vega-lite";
import { expect, test } from "vitest";
import { solve } from "../../../src/index.ts";
import { COLOURS } from "../../../src/output/plot-frame.ts";
import { analyseRun } from "../../../src/runs/analysis/analysis.ts";
import { replyMarks } from "../../../src/runs/plots/reply-marks.ts";
import { applicablePlots, RUN_PLOTS } from "../../../src/runs/plots/run-plots.ts";
import { shading } from "../../../src/runs/plots/shades.ts";
import { verdictCell } from "../../../src/runs/text/verdict.ts";
import { scratch } from "../../helpers/cli.ts";
import { contentsOf } from "../../helpers/folders.ts";
import { inProcess } from "../../helpers/in-process.ts";
import { drawPlots } from "../../helpers/machine.ts";
import { SHAPES } from "../../helpers/shapes.ts";

test.each([
  ["the default grid", "heatmap worst-case losses endings column row contenders convergence accuracy"],
  ["one cell", "endings convergence accuracy"],
  ["one row", "heatmap endings row convergence accuracy"],
  ["awkward names", "heatmap worst-case endings column row contenders convergence accuracy"],
  ["37 seats", "heatmap worst-case endings column row contenders convergence seats"],
  ["rates of 0 and 1", "heatmap worst-case endings column row contenders"],
  ["a solved grid", "heatmap worst-case losses endings column row contenders dealer"],
  ["no games", ""],
])("%s has its charts, which draw with no warning", async (shape, names) => {
  const analysis = analyseRun(SHAPES[shape]());
  const complaints = [];
  const logger = vega.logger(vega.Warn, undefined, (_method, _level, message) => complaints.push([...message]));
  expect(applicablePlots(analysis).join(" ")).toBe(names);
  for (const name of applicablePlots(analysis)) {
    const { spec, width } = RUN_PLOTS[name];
    const compiled = compile(spec({ analysis, cell: verdictCell(analysis), width }), { logger }).spec;
    const view = new vega.View(vega.parse(compiled), { renderer: "none", logger });
    expect(await view.toSVG()).not.toMatch(/NaN|undefined|<img/);
    // Only an axis's labels, of at most 28 characters, and the gaps' figures may take room from the plot.
    // The endings have a phrase before each bar and a figure after it.
    const hasLongLabels = shape === "awkward names" || name === "endings";
    expect(compiled.width - view.width(), `the margins of ${name}`).toBeLessThan(hasLongLabels ? 360 : 140);
  }
  expect(complaints).toEqual([]);
});

test("a label that Vega or JavaScript has a meaning for stays text", async () => {
  drawPlots();
  const stands = ({ total }) => total >= 15;
  const labels = ["constructor", "__proto__", "toString", "if", "datum", "null"];
  const charts = [...labels, "so long that every label on its axis is cut"].map((label) => ({ label, stands }));
  const { folder } = await solve({ player: charts, dealer: charts.slice(0, 2), vary: "decks=1", out: scratch() });
  const files = contentsOf(folder);
  for (const plot of ["heatmap", "column", "contenders"]) {
    for (const label of labels) expect(files[`decks-1/charts/${plot}.svg`]).toMatch(new RegExp(`>${label} ?</text>`));
  }
  fs.renameSync(path.join(folder, "decks-1"), path.join(folder, "constructor"));
  const { code } = await inProcess(["compare", "constructor", "--out", "both"], { cwd: folder });
  expect([code, contentsOf(folder)["both/charts/compare.svg"]]).toEqual([0, expect.stringMatching(/>constructor ?</)]);
});

test("both sides' marks meet in the default grid's verdict alone, and no dealer is marked where none draws", () => {
  const marks = replyMarks(analyseRun(SHAPES["the default grid"]()));
  const cellsOf = (side) => marks.filter((mark) => mark.side === side).map(({ cell }) => cell);
  expect(cellsOf("player").filter((cell) => cellsOf("dealer").includes(cell))).toEqual([(15 - 4) * 18 + (16 - 4)]);
  expect([cellsOf("player").length, cellsOf("dealer").length]).toEqual([18, 17]);
});

const [luminance, contrast] = ["luminance", "contrast"].map((name) => vega.expressionFunction(name));
const { domain, range } = shading(300).scale;
const shadeOf = vega.scale("linear")().domain(domain).range(range).interpolate(vega.interpolate("lab")).clamp(true);

test("lightness alone tells 42% from 44%, and peaks at 50%", () => {
  const lightness = (rate) => luminance(shadeOf(rate));
  expect(contrast(shadeOf(0.42), shadeOf(0.44))).toBeGreaterThan(1.4);
  for (let step = 0; step < 30; step++) {
    for (const way of [-0.01, 0.01])
      expect(lightness(0.5 + way * (step + 1))).toBeLessThan(lightness(0.5 + way * step));
  }
});

test.each([
  ["our shades", undefined],
  ["another scheme", { scheme: "viridis" }],
])("the heatmap's figures can be read on %s", async (_, scale) => {
  const analysis = analyseRun(SHAPES["the default grid"]());
  const spec = RUN_PLOTS.heatmap.spec({ analysis, cell: 0, width: 720 });
  if (scale) spec.layer[0].encoding.color.scale = scale;
  const view = await new vega.View(vega.parse(compile(spec).spec), { renderer: "none" }).runAsync();
  const marks = view.scenegraph().root.items[0].items;
  const [cells, figures] = ["cells_marks", "layer_1_marks"].map(
    (name) => marks.find((mark) => mark.name === name).items,
  );
  expect(figures).toHaveLength(324);
  expect(Math.min(...figures.map(({ fill }, cell) => contrast(fill, cells[cell].fill)))).toBeGreaterThan(4.1);
});

test("the page's style sheet swaps every colour of the theme", () => {
  const css = fs.readFileSync("src/runs/page/run-plots.css", "utf8");
  for (const colour of Object.values(COLOURS)) expect(css).toContain(`="${colour}"]`);
});
