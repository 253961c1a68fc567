import type { Action } from "../../game/game.ts";
import type { Rules, Side } from "../../game/rules.ts";
import { totalsName } from "../../output/chart-table.ts";
import { decimalsToTell, formatPercent, HEADLINE_DECIMALS } from "../../output/figures.ts";
import { shortChart } from "../../output/short-chart.ts";
import { bold, COLUMNS } from "../../output/terminal.ts";
import type { ChartValue } from "../../strategy/chart.ts";
import { at } from "../../support/at.ts";

/** Lines up some rates, each after its name and before any remark. */
export function rateLines(
  rows: readonly (readonly [name: string, rate: number | string, remark?: string])[],
  leastDecimals = HEADLINE_DECIMALS,
): string[] {
  const decimals = decimalsToTell(
    rows.flatMap(([, rate]) => (typeof rate === "number" ? rate : [])),
    leastDecimals,
  );
  const width = Math.max(...rows.map(([name]) => name.length));
  const shown = (rate: number | string): string => (typeof rate === "number" ? formatPercent(rate, decimals) : rate);
  return rows.map(([name, rate, remark = ""]) =>
    `  ${name.padEnd(width)} ${shown(rate).padStart(decimals + 5)}  ${remark}`.trimEnd(),
  );
}

/** Lays out a strategy chart for the terminal. One with more columns than fit goes on in a second table. */
export function chartLines(chart: ChartValue, side: Side, rules: Rules, colour: boolean): string[][] {
  const { columns, bands } = shortChart(chart, side, rules);
  const names = ["Cards held", ...bands.map(({ soft, totals }) => totalsName(soft, totals, rules))];
  const word = (action: Action): string => (action === "stand" ? "STAND" : action);
  const cells = [columns, ...bands.map((band) => band.actions.map(word))];
  const nameWidth = 4 + Math.max(...names.map((name) => name.length));
  const width = "STAND  ".length;
  const across = Math.floor((COLUMNS - nameWidth) / width);
  return Array.from({ length: Math.ceil(columns.length / across) }, (_, table) =>
    cells.map((row, index) => {
      const shown = row.slice(table * across, (table + 1) * across).map((cell) => cell.padEnd(width));
      const line = `  ${at(names, index)}`.padEnd(nameWidth) + shown.join("");
      return line.trimEnd().replaceAll("STAND", bold("STAND", colour));
    }),
  );
}
