import { expect, test } from "vitest";
import { adviceSummary } from "../../../src/commands/advise/advice-summary.ts";
import { formatBound } from "../../../src/commands/advise/phrases.ts";
import { makeRules } from "../../../src/notation/house-rules.ts";
import { shortChart } from "../../../src/output/short-chart.ts";
import { evenMoney } from "../../../src/solver/payouts.ts";
import { getChoices } from "../../../src/strategy/chart.ts";
import { handName } from "../../../src/strategy/strategy.ts";

const rules = makeRules({ decks: 8, fiveCards: "none" });
const terms = { rules, side: "player", dealer: "16", dealer_kind: "threshold" };
const context = { colour: false, commandLine: (...words) => words.flat().join(" "), opponentArgument: "16" };

function chartBy(columns, standsOn) {
  const row = (hand) => columns.map((cards) => (standsOn({ ...hand, cards }) ? "stand" : "hit"));
  return { columns, rows: Object.fromEntries(getChoices("player", rules).map((hand) => [handName(hand), row(hand)])) };
}

test("a short chart joins the rows and the columns that are alike", () => {
  const chart = chartBy([2, 3, 4, 5], ({ total, soft, cards }) => !soft && total >= (cards < 4 ? 15 : 16));
  expect(shortChart(chart, "player", rules)).toEqual({
    columns: ["2-3", "4+"],
    bands: [
      { soft: false, totals: "4-14", actions: ["hit", "hit"] },
      { soft: false, totals: "15", actions: ["stand", "hit"] },
      { soft: false, totals: "16-20", actions: ["stand", "stand"] },
      { soft: true, totals: "15-20", actions: ["hit", "hit"] },
    ],
  });
});

test("a chart of many columns goes on in a second table, within 80 columns", () => {
  const columns = Array.from({ length: 14 }, (_, index) => index + 2);
  const rates = {
    chart_win_rate: 0.5,
    chart_guarantee: 0.45,
    threshold: 15,
    threshold_win_rate: 0.4,
    perfect_win_rate: 0.6,
    pays: evenMoney(terms.rules),
    gains: { chart: 0, by_first_card: [] },
  };
  const chart = chartBy(columns, ({ cards }) => cards % 2 === 0);
  const lines = adviceSummary({ ...terms, ...rates, chart, chart_file: null, folder: null }, context).split("\n");
  const headings = lines.filter((line) => line.includes("Cards held")).flatMap((line) => line.match(/\d+/g));
  expect(headings.map(Number)).toEqual(columns);
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});

test.each([
  [0.5, 0.25, "stand", "Stand: it is better by 25.0 percentage points."],
  [0.25, 0.25 + 1e-9, "hit", "Hit: it is better by under 0.0001 percentage points."],
  [0, 0, "stand", "Stand or hit: it makes no difference."],
  [null, 0.4, "hit", "Hit: you must take a second card."],
])("a hand with the chances %s and %s", (stand, hit, advice, verdict) => {
  const hand = { hand: ["7", "8"], seen: [], total: 15, soft: false, bust: 0.5 };
  expect(adviceSummary({ ...terms, ...hand, stand, hit, advice }, context).split("\n")[0]).toBe(verdict);
});

test("a bound is rounded outwards, so that it still holds", () => {
  expect([formatBound(0.43382455, "lower"), formatBound(0.43382401, "upper")]).toEqual(["43.3824%", "43.3825%"]);
});
