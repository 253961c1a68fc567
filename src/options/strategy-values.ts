import type { Action } from "../game/game.ts";
import type { Rules, Side } from "../game/rules.ts";
import type { Score } from "../game/score.ts";
import { isReservedLabel } from "../notation/strategies.ts";
import { buildChart, type ChartValue, chartFault } from "../strategy/chart.ts";
import { type Chart, handName } from "../strategy/strategy.ts";
import { InputError, printable, quote } from "../support/input-error.ts";

/** Says whether to stand on a hand. It is asked once about each, before any game, and so becomes a chart. */
export type StandsFunction = (hand: Score) => boolean;

/** A strategy that a program made. With a `label`, results call it that. With `count`, which is `true` or a step, it keeps a count. */
export type StrategyValue =
  | StandsFunction
  | { readonly label?: string; readonly count?: boolean | number; readonly stands: StandsFunction }
  | (ChartValue & { readonly label?: string; readonly count?: boolean | number });

const isAction = (cell: unknown): cell is Action => cell === "hit" || cell === "stand";
const isRow = ([name, row]: [string, unknown]): boolean =>
  /^(hard|soft) \d+$/.test(name) && Array.isArray(row) && Array.from(row).every(isAction);

function isChart(value: object): value is ChartValue {
  const { columns, rows } = value as Partial<Record<keyof ChartValue, unknown>>;
  const hasColumns = Array.isArray(columns) && Array.from(columns).every(Number.isInteger);
  return hasColumns && typeof rows === "object" && rows !== null && Object.entries(rows).every(isRow);
}

/**
 * Copies a program's strategy into a chart, so that nothing which the caller does later can change a run.
 * @param place Where the value stands in its list, from 1.
 * @throws {InputError} If the value is not a strategy for that side under these rules.
 */
export function chartFromValue(value: StrategyValue, place: number, side: Side, rules: Rules): Chart {
  const parts = typeof value === "function" ? { stands: value } : value;
  const label: unknown = parts.label ?? `custom-${place}`;
  const refusal = (fault: string): InputError => new InputError(`The ${side}'s strategy ${quote(label)} ${fault}.`);
  if (typeof label !== "string" || isReservedLabel(label) || printable(label) !== label) {
    throw refusal("needs another label: one line of text that does not look like a threshold or like chase");
  }
  if ("stands" in parts && typeof parts.stands === "function") {
    return buildChart(label, side, rules, (score) => {
      const answer: unknown = parts.stands({ ...score });
      if (typeof answer === "boolean") return answer ? "stand" : "hit";
      throw refusal(`must return true (stand) or false (hit), but gave ${quote(answer)} for ${handName(score)}`);
    });
  }
  if (!isChart(parts)) {
    throw refusal(
      'must be a function, or a chart with columns such as [2, 3] and rows such as "hard 15": ["stand", "hit"]',
    );
  }
  const rows = Object.fromEntries(Object.entries(parts.rows).map(([name, row]) => [name, [...row]]));
  const chart: Chart = Object.freeze({ kind: "chart", label, columns: [...parts.columns], rows });
  const fault = chartFault(chart, side, rules);
  if (fault) throw refusal(fault);
  return chart;
}
