// A cell in a page's address, by its strategies' labels: `#player=15&dealer=16`.

import type { Analysis } from "../analysis/analysis.ts";
import { at } from "../support/at.ts";

export interface CellLabels {
  readonly player: string;
  readonly dealer: string;
}

export function addressLabels({ cells, players, dealers }: Analysis, cell: number): CellLabels {
  const { player, dealer } = at(cells, cell);
  return { player: at(players, player).label, dealer: at(dealers, dealer).label };
}

/** The cell with these labels, if the grid has one. */
export function findCell({ players, dealers }: Analysis, labels: Partial<CellLabels>): number | undefined {
  const row = players.findIndex(({ label }) => label === labels.player);
  const column = dealers.findIndex(({ label }) => label === labels.dealer);
  return row < 0 || column < 0 ? undefined : row * dealers.length + column;
}
