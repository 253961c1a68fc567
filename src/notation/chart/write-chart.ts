import type { Rules, Side } from "../../game/rules.ts";
import { type ChartValue, getChoices } from "../../strategy/chart.ts";
import { at } from "../../support/at.ts";
import type { Sheet } from "../csv.ts";

/**
 * Gives the numbers of cards that each column covers, such as `2`, `3-4` and `5+`.
 * @param columns The number of cards at which each of a chart's columns starts.
 */
export function columnSpans(columns: readonly number[], side: Side, rules: Rules): string[] {
  const lengths = getChoices(side, rules).map((score) => score.cards);
  return columns.map((start, index) => {
    const from = index === 0 ? Math.min(start, ...lengths) : start;
    const next = columns[index + 1];
    if (next === undefined) return Math.max(...lengths) > from ? `${from}+` : `${from}`;
    return next > from + 1 ? `${from}-${next - 1}` : `${from}`;
  });
}

/** Builds the sheet that `--player FILE`, or `--dealer FILE`, reads back as this chart. */
export function chartSheet(chart: ChartValue, rules: Rules, side: Side = "player"): Sheet<Record<string, string>> {
  const names = ["hand", ...columnSpans(chart.columns, side, rules).map((span) => `${span} cards`)];
  const byName = <T>(cells: readonly T[]): Record<string, T> =>
    Object.fromEntries(names.map((name, place) => [name, at(cells, place)]));
  return {
    name: "best-chart",
    columns: byName(names.map(() => "label" as const)),
    rows: Object.entries(chart.rows).map(([hand, actions]) => byName([hand, ...actions])),
  };
}
