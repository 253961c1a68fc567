import type { Analysis } from "../../analysis/analysis.ts";
import { describeSeats } from "../text/findings.ts";
import { CAPTIONS } from "./captions.ts";
import { renderEndings, renderOdds, renderReply } from "./cell-panel.ts";
import { cellTable, seatTable } from "./data-tables.ts";
import type { Content } from "./html.ts";

/** The parts that a script writes again when the chosen cell or the figures change, by their elements' ids. */
export const LIVE_PARTS: Readonly<Record<string, (analysis: Analysis, cell: number) => Content>> = {
  odds: renderOdds,
  endings: renderEndings,
  reply: renderReply,
  spread: describeSeats,
  "cell-table": cellTable,
  "seat-table": seatTable,
  ...Object.fromEntries(Object.entries(CAPTIONS).map(([name, caption]) => [`${name}-caption`, caption])),
};
