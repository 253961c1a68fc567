import type { Side } from "../../game/rules.ts";
import { EXACT_DECIMALS, formatInterval, formatPercent, formatPoints } from "../../output/figures.ts";
import { capitalise } from "../../output/naming.ts";
import { at } from "../../support/at.ts";
import { formatNumber } from "../../support/numbers.ts";
import type { Analysis, CellFigures } from "../analysis/analysis.ts";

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

/** Whether a plot is as narrow as a phone. */
export function isNarrow({ width }: Scene): boolean {
  return width < 530;
}

/** The title of an axis of a side's strategies. */
export function axisTitle(analysis: Analysis, side: Side): string {
  const isThresholds = analysis[`${side}s`].every(({ kind }) => kind === "threshold" || kind === "chase");
  return `${capitalise(side)}${isThresholds && analysis[`${side}s`].length > 2 ? " stands on" : ""}`;
}

/** The lines of a cell's tooltip, by their headings. */
export function cellTip(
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

/** How far a cell's exact win rate lies behind that of the best reply to its dealer, where those are known. */
export function exactGap({ cells, playerReplies }: Analysis, cell: CellFigures): number | null {
  const reply = at(playerReplies, cell.dealer);
  const best = at(cells, reply.cell).exact;
  if (best === null || cell.exact === null) return null;
  return reply.equal.includes(cell.player) ? 0 : best - cell.exact;
}

/** An exact gap in points. One that is too small for the decimals is not shown as none. */
export function exactPoints(gap: number): string {
  const shown = formatPoints(gap, EXACT_DECIMALS);
  return gap > 0 && Number(shown) === 0 ? `<${(10 ** -EXACT_DECIMALS).toFixed(EXACT_DECIMALS)}` : shown;
}
