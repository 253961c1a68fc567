import fc from "fast-check";
import { expect, test } from "vitest";
import { formatAddress, readAddress } from "../../../src/commands/lab/address.ts";
import { rateChart } from "../../../src/commands/lab/jobs/strategy.ts";
import {
  actionOn,
  cellKey,
  costliest,
  editorLayout,
  flipped,
  playable,
  thresholdChart,
} from "../../../src/commands/lab/my-chart.ts";
import { makeRules } from "../../../src/notation/house-rules.ts";
import { getChoices } from "../../../src/strategy/chart.ts";
import { handName, stands, threshold } from "../../../src/strategy/strategy.ts";
import { anyChart } from "../../helpers/arbitraries.ts";
import { sized } from "../../helpers/machine.ts";

const LONG_HANDS = makeRules({ pack: 32, ace: 11, courts: [1, 2, 3], fiveCards: "none" });
const RULES = [makeRules(), makeRules({ fixedAce: true }), LONG_HANDS];
const cellsOf = (layout) => [...layout.rows.values()].flat().filter(Boolean);

test("a tap changes one cell, and nothing that the chart says under any rules outside it", () => {
  const tap = (chart, rules, place) => {
    const layout = editorLayout(chart, getChoices("player", rules));
    const cell = cellsOf(layout)[place % cellsOf(layout).length];
    const after = flipped(chart, layout, cell);
    const next = after.columns.find((cards) => cards > cell.cards) ?? Infinity;
    for (const score of RULES.flatMap((other) => getChoices("player", other))) {
      const isInCell = handName(score) === handName(cell) && score.cards >= cell.cards && score.cards < next;
      expect(actionOn(after, score) !== actionOn(chart, score)).toBe(isInCell);
    }
  };
  fc.assert(fc.property(fc.option(anyChart, { nil: undefined }), fc.constantFrom(...RULES), fc.nat(), tap), {
    numRuns: sized(15, 40),
  });
});

test("a threshold as a chart plays like it under any rules, and fits in an address", () => {
  const chart = thresholdChart(13);
  for (const rules of RULES) {
    expect(Object.keys(chart.rows)).toEqual(expect.arrayContaining(Object.keys(playable(chart, rules).rows)));
    for (const score of getChoices("player", rules)) {
      expect(actionOn(chart, score) === "stand").toBe(stands(threshold(13), score, "player", rules));
    }
  }
  expect(readAddress(formatAddress({ ...readAddress("").state, chart })).state.chart).toEqual(chart);
});

test("a marked cell gains what it says, also where its column covers several lengths", () => {
  const chart = thresholdChart(18);
  const { winRate, costs } = rateChart(LONG_HANDS, "16", chart);
  const layout = editorLayout(chart, getChoices("player", LONG_HANDS));
  const longHands = costs.filter(({ cards }) => cards >= 5);
  const marked = costliest(longHands, layout.columns);
  expect([layout.spans.at(-1), marked.size > 0]).toEqual(["5+", true]);
  for (const cell of cellsOf(layout).filter((other) => marked.has(cellKey(other)))) {
    const shown = marked.get(cellKey(cell));
    const gain = 100 * (rateChart(LONG_HANDS, "16", flipped(chart, layout, cell)).winRate - winRate);
    expect(gain.toFixed(shown.length - 2)).toBe(shown);
  }
});
