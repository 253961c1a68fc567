import type { Action } from "../../game/game.ts";
import type { Rules } from "../../game/rules.ts";
import type { Position } from "../../notation/position.ts";
import type { BestPlay, HandOdds } from "../../solver/advice.ts";
import type { ChartValue } from "../../strategy/chart.ts";
import type { Strategy } from "../../strategy/strategy.ts";

/** What any advice holds for. */
interface Terms {
  readonly rules: Rules;
  /** The dealer's label, as in the CSV files. */
  readonly dealer: string;
  readonly dealer_kind: Strategy["kind"];
}

/** The best play against a dealer, as `advise --json` prints it. Rates are fractions. */
export interface ChartAdvice extends Terms {
  /** The chart that no other beats: the number of cards at which each column starts, and the actions by hand. */
  readonly chart: ChartValue;
  readonly chart_win_rate: number;
  /** The best threshold. */
  readonly threshold: number;
  readonly threshold_win_rate: number;
  /** The win rate of a player who decides on the very cards held. */
  readonly perfect_win_rate: number;
  /** Where the chart was saved, if that was asked for. */
  readonly chart_file: string | null;
  /** The folder of the pocket card, if one was asked for. */
  readonly folder: string | null;
}

/** The odds of one hand, as `advise --hand … --json` prints them. Chances are fractions. */
export interface HandAdvice extends Terms, Position {
  readonly total: number;
  readonly soft: boolean;
  /** The chance to win by standing, or `null` for a single card, which must draw. */
  readonly stand: number | null;
  /** The chance to win by hitting, and playing perfectly from there. */
  readonly hit: number;
  /** The better action. If they are worth the same it is to stand. */
  readonly advice: Action;
}

/** A dealer and the rules. */
export interface Opponent {
  readonly dealer: Strategy;
  readonly rules: Rules;
}

/**
 * @param opponent What the advice is for.
 * @param play The best play.
 * @param written What was written.
 * @returns The document.
 */
export function chartAdvice(
  { dealer, rules }: Opponent,
  play: BestPlay,
  written: Pick<ChartAdvice, "chart_file" | "folder">,
): ChartAdvice {
  return {
    rules,
    dealer: dealer.label,
    dealer_kind: dealer.kind,
    chart_win_rate: play.chartWinRate,
    threshold: play.threshold,
    threshold_win_rate: play.thresholdWinRate,
    perfect_win_rate: play.perfectWinRate,
    chart: { columns: play.chart.columns, rows: play.chart.rows },
    ...written,
  };
}

/**
 * @param opponent What the advice is for.
 * @param position The cards held and seen.
 * @param odds The hand's odds.
 * @returns The document.
 */
export function handAdvice({ dealer, rules }: Opponent, position: Position, odds: HandOdds): HandAdvice {
  const { total, soft, stand, hit, better = "stand" } = odds;
  return {
    rules,
    dealer: dealer.label,
    dealer_kind: dealer.kind,
    ...position,
    total,
    soft,
    stand,
    hit,
    advice: better,
  };
}
