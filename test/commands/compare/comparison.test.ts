import { expect, test } from "vitest";
import { ambiguousLabels, createEntry } from "../../../src/commands/compare/comparison.ts";
import { COMPARISON_PLOTS } from "../../../src/commands/compare/comparison-plot.ts";
import { spreadSentence } from "../../../src/commands/compare/comparison-text.ts";
import { varyingSettings } from "../../../src/commands/compare/settings.ts";
import { drawPlot } from "../../../src/node/vega.ts";
import { drawPlots } from "../../helpers/machine.ts";
import { readPlan } from "../../helpers/options.ts";
import { madeUpRun, playedRuns, solveRun } from "../../helpers/runs.ts";

const comparisonPlot = COMPARISON_PLOTS.compare;
const CELL = { player: 15, dealer: 16 };
const entriesOf = (runs) => runs.map((run, index) => createEntry({ name: `run ${index}`, study: "" }, run));
const won = (wins, options) => madeUpRun({ ...CELL, ...options }, [10_000], [[wins]]);

// Each error is 0.495 points. Two independent ones reach 1.37 at 95%, and two of unknown dependence 1.94.
test.each([
  [4400, 2, "may be chance"],
  [4460, 2, "is more than chance explains"],
  [4460, 1, "may be chance"],
  [4510, 1, "is more than chance explains"],
])("4300 wins on seed 1 against %i on seed %i %s", (wins, seed, judgement) => {
  const runs = [won(4300, { seed: 1 }), won(wins, { seed, rules: { decks: 2 } })];
  expect(spreadSentence(entriesOf(runs), {})).toContain(`simulated, and that difference ${judgement}.`);
});

test("runs of one game on other seeds are said to differ only in their luck", () => {
  expect(spreadSentence(entriesOf([won(4300, { seed: 1 }), won(4460, { seed: 2 })]), {})).toContain(
    "only in their luck",
  );
});

test("five runs of one game are seldom said to differ", () => {
  // Each is said to be of another game, or there would be nothing to judge.
  const runs = playedRuns(readPlan(CELL), [...Array(1000).keys()], { blocks: 1, rounds: 400 }).map((run, index) => ({
    ...run,
    rules: { ...run.rules, decks: 1 + (index % 5) },
  }));
  const sentences = Array.from({ length: 200 }, (_, index) =>
    spreadSentence(entriesOf(runs.slice(5 * index, 5 * index + 5)), {}),
  );
  expect(sentences.filter((sentence) => sentence.includes("more than")).length).toBeLessThan(10 + 3.5 * Math.sqrt(9.5));
});

test.each([
  [[{ rules: { decks: 1 } }, { rules: { decks: 2 } }], ["decks"], "line"],
  [[9, 10].flatMap((seats) => [{ seats }, { seats, rules: { ties: "player" } }]), ["seats", "ties"], "line"],
  [[{}, { rules: "ochko" }], ["rules"], "rule"],
  [[{ seats: 9 }, { seats: 10, rules: { ace: 11 } }], ["ace", "seats"], "rule"],
  [[{}, {}], ["run"], "rule"],
])("runs with %j differ in %j, and their plot starts with a %s", (options, names, mark) => {
  const entries = entriesOf(options.map((own) => won(3600, own)));
  expect(varyingSettings(entries).map(({ name }) => name)).toEqual(names);
  expect(comparisonPlot({ entries, missing: [] }, {}, 720).layer[0].mark.type).toBe(mark);
});

test("a label that stands for two charts is pointed out", () => {
  const under = (least) => solveRun({ player: { label: "mine", stands: ({ total }) => total >= least }, dealer: 16 });
  expect(ambiguousLabels(entriesOf([under(15), under(15)]))).toEqual([]);
  expect(ambiguousLabels(entriesOf([under(15), under(16)]))).toEqual(["mine"]);
});

test.each([
  ["lines", (decks) => ({ decks }), "datum.decks <= 2 && datum.series == 'ties dealer'", 2, /ties player|>8</],
  [
    "dots",
    (decks) => ({ ace: decks === 8 ? 11 : 14, pack: decks === 2 ? 36 : 52 }),
    "datum.win_rate < 0.45 && datum.player == 15",
    3,
    /ties player/,
  ],
])(
  "a plot of %s can be filtered, and then shows only the rows that are left",
  async (_, rulesFor, filter, points, gone) => {
    drawPlots();
    const rules = ["dealer", "player"].flatMap((ties) => [1, 2, 8].map((decks) => ({ ties, ...rulesFor(decks) })));
    const entries = entriesOf(rules.map((own) => won(own.ties === "dealer" ? 4300 : 4700, { rules: own })));
    const spec = comparisonPlot({ entries, missing: [] }, {}, 720);
    expect(spec.data.values[0]).toMatchObject({ run: "run 0", decks: 1, player: 15, dealer: 16, win_rate: 0.43 });
    const labels = (svg) => svg.match(/<text.*?<\/text>/g).join();
    expect(labels((await drawPlot("compare", spec)).svg)).toMatch(gone);
    const { svg } = await drawPlot("compare", { ...spec, transform: [{ filter }] });
    expect(labels(svg)).not.toMatch(gone);
    expect(/class="mark-symbol role-mark.*?<\/g>/.exec(svg)[0].match(/<path/g)).toHaveLength(points);
  },
);
