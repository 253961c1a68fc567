import { columnSpans } from "../../files/chart/write-chart.ts";
import { choicesOf } from "../../game/chart-gaps.ts";
import type { Rules, Score, Side } from "../../game/rules.ts";
import { type Action, type Chart, handName } from "../../game/strategy.ts";
import { at } from "../../support/at.ts";

/** Neighbouring totals that are played alike. */
export interface Band {
  readonly soft: boolean;
  /** Such as `15` or `4-14`. */
  readonly totals: string;
  readonly actions: readonly Action[];
}

/** A chart that is short enough to learn. */
interface ShortChart {
  /** The numbers of cards that each column covers, such as `2-3` or `4+`. */
  readonly columns: readonly string[];
  readonly bands: readonly Band[];
}

/**
 * @param chart A chart with a row for each hand that can occur.
 * @param side Whose it is.
 * @param rules The rules in force.
 * @returns The chart with neighbouring rows joined where they are the same, and neighbouring columns too.
 */
export function shortChart(chart: Pick<Chart, "columns" | "rows">, side: Side, rules: Rules): ShortChart {
  const hands = [...new Map(choicesOf(side, rules).map((score) => [handName(score), score])).values()];
  const rowOf = (hand: Score): readonly Action[] => chart.rows[handName(hand)] ?? [];
  const kept = [...chart.columns.keys()].filter((column) =>
    hands.some((hand) => rowOf(hand)[column] !== rowOf(hand)[column - 1]),
  );
  const runs: Score[][] = [];
  for (const hand of hands) {
    const run = runs.at(-1);
    if (run && at(run, 0).soft === hand.soft && rowOf(at(run, 0)).join() === rowOf(hand).join()) run.push(hand);
    else runs.push([hand]);
  }
  const bands = runs.map((run) => {
    const [first, last] = [at(run, 0), at(run, run.length - 1)];
    const totals = first === last ? `${first.total}` : `${first.total}-${last.total}`;
    return { soft: first.soft, totals, actions: kept.map((column) => at(rowOf(first), column)) };
  });
  return {
    columns: columnSpans(
      kept.map((column) => at(chart.columns, column)),
      side,
      rules,
    ),
    bands,
  };
}
