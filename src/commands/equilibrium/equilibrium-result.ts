import type { Rules, Side } from "../../game/rules.ts";
import { chartSheet } from "../../notation/chart/write-chart.ts";
import { csvFiles, type Files, type Sheet } from "../../notation/csv.ts";
import { type Bounds, haveMet } from "../../solver/equilibrium.ts";
import type { Sight } from "../../solver/policy.ts";
import type { RowBounds, WholeGame } from "../../solver/whole-game.ts";
import type { ChartValue } from "../../strategy/chart.ts";

/** What the player wins when both sides play their best. */
export interface GameValue extends Bounds {
  /** The mean of the bounds. */
  readonly value: number;
  /** Whether the bounds lie under 1e-9 apart. If not, all that is known is that the true value lies between them. */
  readonly proven: boolean;
  /** Marks a value that was not asked for, and whose search ran out of time. Ask for it with `dealerSees` to finish it. */
  readonly stopped_early?: true;
}

/** The solution of a game, as `equilibrium --json` prints it. Rates are fractions, and always the player's. */
export interface EquilibriumResult extends GameValue {
  readonly rules: Rules;
  readonly dealer_sees: Sight;
  /** The least that the player's chart wins against any dealer who sees that much. */
  readonly player_chart_floor: number;
  /** The most that any player wins against the dealer's chart, which makes no use of what the dealer sees. */
  readonly dealer_chart_ceiling: number;
  readonly player_chart: ChartValue;
  readonly dealer_chart: ChartValue;
  /** The value for each thing that the dealer might see. */
  readonly by_dealer_sees: Readonly<Record<Sight, GameValue>>;
  /** The folder that was written, if any. */
  readonly folder: string | null;
}

function toValue({ lower, upper, wasStopped }: RowBounds): GameValue {
  return {
    lower,
    upper,
    value: (lower + upper) / 2,
    proven: haveMet({ lower, upper }),
    ...(wasStopped && { stopped_early: true }),
  };
}

/** Turns a solved game into its document, with no folder yet. */
export function equilibriumResult({ rules, dealerSees, bounds, charts }: WholeGame): EquilibriumResult {
  const sideChart = (side: Side): ChartValue => ({
    columns: charts[side].chart.columns,
    rows: charts[side].chart.rows,
  });
  return {
    rules,
    dealer_sees: dealerSees,
    ...toValue(bounds[dealerSees]),
    player_chart_floor: charts.player.guarantee,
    dealer_chart_ceiling: charts.dealer.guarantee,
    player_chart: sideChart("player"),
    dealer_chart: sideChart("dealer"),
    by_dealer_sees: { nothing: toValue(bounds.nothing), count: toValue(bounds.count), total: toValue(bounds.total) },
    folder: null,
  };
}

function choicesSheet({ choices }: WholeGame): Sheet<Record<string, string | number | null>> {
  return {
    name: "equilibrium",
    columns: {
      side: "label",
      sees: "count",
      hand: "label",
      total: "count",
      soft: "label",
      cards: "count",
      stand_chance: "rate",
    },
    rows: choices.map(({ side, seen, ranks, total, soft, cards, standChance }) => ({
      side,
      sees: seen,
      hand: ranks.join(" "),
      total,
      soft: String(soft),
      cards,
      stand_chance: standChance,
    })),
  };
}

/** Makes the CSV files: each side's chart, and the exact strategies. */
export function equilibriumSheets(game: WholeGame, locale?: string): Files {
  const chartFiles = (side: Side): Files =>
    csvFiles({ ...chartSheet(game.charts[side].chart, game.rules, side), name: `${side}-chart` }, locale);
  return { ...chartFiles("player"), ...chartFiles("dealer"), ...csvFiles(choicesSheet(game), locale) };
}
