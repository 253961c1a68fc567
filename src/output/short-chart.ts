import type { Action } from "../game/game.ts";
import type { Rules, Side } from "../game/rules.ts";
import type { Score } from "../game/score.ts";
import { columnSpans } from "../notation/chart/write-chart.ts";
import { type ChartValue, getChoices } from "../strategy/chart.ts";
import { handName } from "../strategy/strategy.ts";
import { at } from "../support/at.ts";

/** Neighbouring totals that are played alike. */
export interface Band {
  readonly soft: boolean;
  /** The band's totals, such as `15` or `4-14`. */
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
 * Joins a chart's neighbouring rows where they are the same, and neighbouring columns too.
 * The chart must have a row for each hand that can occur.
 */
export function shortChart(chart: ChartValue, side: Side, rules: Rules): ShortChart {
  const hands = [...new Map(getChoices(side, rules).map((score) => [handName(score), score])).values()];
  const rowOf = (hand: Score): readonly Action[] => chart.rows[handName(hand)] ?? [];
  const kept = [...chart.columns.keys()].filter((column) =>
    hands.some((hand) => rowOf(hand)[column] !== rowOf(hand)[column - 1]),
  );
  const bandHands: Score[][] = [];
  for (const hand of hands) {
    const band = bandHands.at(-1);
    if (band && at(band, 0).soft === hand.soft && rowOf(at(band, 0)).join() === rowOf(hand).join()) band.push(hand);
    else bandHands.push([hand]);
  }
  const bands = bandHands.map((band) => {
    const first = at(band, 0);
    const last = at(band, band.length - 1);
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
