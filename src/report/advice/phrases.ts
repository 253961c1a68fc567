import type { Rules } from "../../game/rules.ts";
import { someone } from "../text/naming.ts";
import type { ChartAdvice, HandAdvice } from "./documents.ts";

/**
 * @param advice Any advice.
 * @returns Who it is against, such as `a dealer who stands on 16`.
 */
export function dealerOf(advice: ChartAdvice | HandAdvice): string {
  return someone("dealer", { kind: advice.dealer_kind, label: advice.dealer });
}

/**
 * @param rules The rules in force.
 * @returns What a chart's two kinds of hand are.
 */
export function softNote(rules: Rules): string {
  return `A hand is soft while an ace in it counts ${rules.ace}.`;
}

/**
 * @param advice The best play.
 * @returns The three ways to play, each with its win rate. The chart comes first.
 */
export function winRates(advice: ChartAdvice): (readonly [way: string, rate: number])[] {
  return [
    ["This chart", advice.chart_win_rate],
    [`The best threshold: stand on ${advice.threshold}`, advice.threshold_win_rate],
    ["Perfect play, by the very cards held", advice.perfect_win_rate],
  ];
}
