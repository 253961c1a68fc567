import type { Action } from "../../game/game.ts";
import type { Rules, Side } from "../../game/rules.ts";
import type { Position } from "../../notation/position.ts";
import type { BestPlay, ChartGains, FirstCard, HandGains, HandOdds, Matchup } from "../../solver/advice.ts";
import { evenMoney, type Pays } from "../../solver/payouts.ts";
import type { ChartValue } from "../../strategy/chart.ts";
import type { Strategy } from "../../strategy/strategy.ts";

/** What any advice holds for. */
export interface AdviceTerms {
  readonly rules: Rules;
  /** What a stake of 1 wins, which is even money unless `pays` was given. The advice is what gains most by it. */
  readonly pays: Pays;
  /** Who is advised. That side is called `best` below, and its kind is `chart`. */
  readonly side: Side;
  /** The player's label, as in the CSV files. */
  readonly player: string;
  readonly player_kind: Strategy["kind"];
  /** The dealer's label. */
  readonly dealer: string;
  readonly dealer_kind: Strategy["kind"];
}

/** The best play against one opponent, as `advise --json` prints it. Rates and gains are always the player's. */
export interface ChartAdvice extends AdviceTerms {
  /** The chart that no other beats: the number of cards at which each column starts, and the actions by hand. */
  readonly chart: ChartValue;
  readonly chart_win_rate: number;
  /**
   * The chart's win rate against the best reply to it. A player's chart wins no less against any dealer who sees nothing
   * of the player's hand, and no player wins more against a dealer's chart.
   */
  readonly chart_guarantee: number;
  /** The threshold that gains most, and of several that gain alike the highest. */
  readonly threshold: number;
  readonly threshold_win_rate: number;
  /** The win rate when the side decides on the exact cards held, and plays to win whatever the payouts. */
  readonly perfect_win_rate: number;
  readonly gains: ChartGains;
  /** The cards that are out of the pile. */
  readonly seen?: Position["seen"];
  /** For a player's chart: its chance to win with each first card that the pile holds. */
  readonly by_first_card?: readonly FirstCard[];
  /** Where the chart was saved, if that was asked for. */
  readonly chart_file: string | null;
  /** The folder of the pocket card, if one was asked for. */
  readonly folder: string | null;
}

/** The odds of one hand, as `advise --hand … --json` prints them. For a dealer's hand, the player has stood. */
export interface HandAdvice extends AdviceTerms, Position {
  readonly total: number;
  readonly soft: boolean;
  /** The player's chance to win if the hand stands, or `null` for a single card that must draw. */
  readonly stand: number | null;
  /** The player's chance to win if the hand hits, and is played perfectly from there, to win whatever the payouts. */
  readonly hit: number;
  readonly gains: HandGains;
  /** The chance that the next card busts the hand. */
  readonly bust: number;
  /** The action that gains more for the side that is advised. If they gain the same, it is to stand. */
  readonly advice: Action;
}

const ADVISED = { label: "best", kind: "chart" } as const;

function adviceTerms({ side, opponent, rules, pays = evenMoney(rules) }: Matchup): AdviceTerms {
  const [player, dealer] = side === "player" ? [ADVISED, opponent] : [opponent, ADVISED];
  return {
    rules,
    pays,
    side,
    player: player.label,
    player_kind: player.kind,
    dealer: dealer.label,
    dealer_kind: dealer.kind,
  };
}

/** Makes the document of a chart that has not been written anywhere. */
export function chartAdvice(matchup: Matchup, play: BestPlay, guarantee: number): ChartAdvice {
  return {
    ...adviceTerms(matchup),
    chart_win_rate: play.chartWinRate,
    chart_guarantee: guarantee,
    threshold: play.threshold,
    threshold_win_rate: play.thresholdWinRate,
    perfect_win_rate: play.perfectWinRate,
    gains: play.gains,
    chart: { columns: play.chart.columns, rows: play.chart.rows },
    ...(matchup.seen && { seen: matchup.seen }),
    ...(play.byFirstCard && { by_first_card: play.byFirstCard }),
    chart_file: null,
    folder: null,
  };
}

export function handAdvice(matchup: Matchup, position: Position, odds: HandOdds): HandAdvice {
  const { total, soft, stand, hit, gains, bust, better = "stand" } = odds;
  return { ...adviceTerms(matchup), ...position, total, soft, stand, hit, gains, bust, advice: better };
}
