import type { Analysis, CellFigures } from "../../analysis/analysis.ts";
import { at } from "../../support/at.ts";
import { EXACT_DECIMALS, formatPoints } from "../text/figures.ts";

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
