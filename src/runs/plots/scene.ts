// What all of a run's plots share. Each spec has one table, at its top, with the CSV files' column names. Its axes and
// markers follow from that table, and its own transforms lie in its layers, so that anyone can add a filter above them.

import type { Side } from "../../game/rules.ts";
import { describeChanges } from "../../notation/house-rules.ts";
import { EXACT_DECIMALS, formatInterval, formatPercent, formatPoints } from "../../output/figures.ts";
import { capitalise, describeSide } from "../../output/naming.ts";
import { axisKey } from "../../output/plot-frame.ts";
import { at } from "../../support/at.ts";
import type { Estimate } from "../../support/interval.ts";
import { formatNumber } from "../../support/numbers.ts";
import type { Analysis, CellFigures } from "../analysis/analysis.ts";
import { gamesPlayed } from "./played-long.ts";

/** What a plot is drawn from. The same specs are made for the files and, at its own width, in the page. */
export interface Scene {
  readonly analysis: Analysis;
  /** The cell in focus. */
  readonly cell: number;
  /** The plot's whole width, in pixels. */
  readonly width: number;
  /** Whether it is drawn in a browser, where text is measured and the reader moves the focus. */
  readonly live?: boolean;
}

/** Tells whether a plot is as narrow as a phone. */
export function isNarrow({ width }: Scene): boolean {
  return width < 530;
}

/** Gives the title of an axis of a side's strategies. */
export function axisTitle(analysis: Analysis, side: Side): string {
  const isThresholds = analysis[`${side}s`].every(({ kind }) => kind === "threshold" || kind === "chase");
  return `${capitalise(side)}${isThresholds && analysis[`${side}s`].length > 2 ? " stands on" : ""}`;
}

/** Names the rules behind a plot, in a sentence. */
export function describeRulesInForce({ rules }: Analysis): string {
  const changed = describeChanges(rules);
  return changed ? `House rules: ${changed}.` : "Default rules.";
}

/** Names the games and the rules behind a plot. */
export function describeConditions(analysis: Analysis): string {
  const { rounds, seats } = analysis;
  const table = seats > 1 ? ` at each of ${seats} seats` : "";
  const source = rounds > 0 ? `${gamesPlayed(analysis)} a cell${table}` : "Exact odds";
  return `${source}. ${describeRulesInForce(analysis)}`;
}

/** Names a cell in full, as in `a player who stands on 15 against a dealer who stands on 16`. */
export function describeCell({ players, dealers }: Analysis, { player, dealer }: CellFigures): string {
  return `${describeSide("player", at(players, player))} against ${describeSide("dealer", at(dealers, dealer))}`;
}

/** Gives the columns that name a cell in a plot's table. */
export function cellColumns({ players, dealers }: Analysis, cell: CellFigures): Record<Side, string | number> {
  return { player: axisKey(at(players, cell.player)), dealer: axisKey(at(dealers, cell.dealer)) };
}

/** Gives the columns of a simulated figure's error, if there is such a figure. */
export function errorColumns(estimate: Estimate | null): Record<string, number> | null {
  return estimate && { std_error: estimate.stdError, ci_low: estimate.low, ci_high: estimate.high };
}

/**
 * Gives a cell's row in a plot's table. As in the CSV files, `win_rate` is the simulated one if games were played.
 * @param columns The plot's own columns.
 * @param tip The plot's own lines in the tooltip.
 */
export function cellRow(
  analysis: Analysis,
  cell: CellFigures,
  columns: Record<string, unknown>,
  tip?: Record<string, string>,
): Record<string, unknown> {
  const { games, wins, estimate, exact } = cell;
  const { player, dealer } = cellColumns(analysis, cell);
  return {
    player,
    dealer,
    ...(estimate && { games, wins }),
    win_rate: estimate?.value ?? exact,
    ...errorColumns(estimate),
    ...(exact !== null && { exact_win_rate: exact }),
    tip: Object.assign(cellTip(analysis, cell), tip),
    ...columns,
  };
}

/** Gives the lines of a cell's tooltip, by their headings. */
function cellTip(
  analysis: Analysis,
  { player, dealer, games, wins, estimate, exact }: CellFigures,
): Record<string, string> {
  return {
    Player: at(analysis.players, player).label,
    Dealer: at(analysis.dealers, dealer).label,
    ...(estimate && {
      Wins: `${formatNumber(wins)} of ${formatNumber(games)}`,
      Simulated: formatPercent(estimate),
      "95% interval": formatInterval(estimate),
    }),
    ...(exact !== null && { Exact: formatPercent(exact) }),
  };
}

/** Gives how far a cell's exact win rate lies behind that of the best reply to its dealer, where those are known. */
export function exactGap({ cells, playerReplies }: Analysis, cell: CellFigures): number | null {
  const reply = at(playerReplies, cell.dealer);
  const best = at(cells, reply.cell).exact;
  if (best === null || cell.exact === null) return null;
  return reply.equal.includes(cell.player) ? 0 : best - cell.exact;
}

/** Gives a cell's win rate as it decides: the exact one where that is known. */
export const decidingRate = ({ exact, estimate }: CellFigures): number => exact ?? estimate?.value ?? 0;

/** Gives a cell's gap as it decides: the exact one where that is known. */
export function decidingGap(analysis: Analysis, cell: CellFigures): number {
  return exactGap(analysis, cell) ?? cell.gap?.value ?? 0;
}

/** Formats an exact gap in points. One that is too small for the decimals is not shown as none. */
export function exactPoints(gap: number): string {
  const shown = formatPoints(gap, EXACT_DECIMALS);
  return gap > 0 && Number(shown) === 0 ? `<${(10 ** -EXACT_DECIMALS).toFixed(EXACT_DECIMALS)}` : shown;
}
