import type { Side } from "../../game/rules.ts";
import type { Layer } from "../../output/plot-frame.ts";
import type { Analysis } from "../analysis/analysis.ts";
import { cellIndex } from "../analysis/question.ts";
import { candidateCounts } from "../text/verdict.ts";
import { INK } from "./shades.ts";

/** A cell that holds one side's best reply. */
export interface ReplyMark {
  readonly cell: number;
  readonly side: Side;
  /** `false` if it only leads, and the choice is too close to call. */
  readonly sure: boolean;
}

/** Tells whether chase is among the dealers. The dealer's best replies leave it out, since it sees more than the others. */
export function hasChase({ dealers }: Analysis): boolean {
  return dealers.some(({ kind }) => kind === "chase");
}

/** Lists the cells of each best reply and of those that equal it. Where a side has no real choice, none is marked. */
export function replyMarks(analysis: Analysis): ReplyMark[] {
  const { dealers, playerReplies, dealerReplies } = analysis;
  const choices = candidateCounts(analysis);
  return [...playerReplies, ...dealerReplies]
    .filter(({ side, equal }) => equal.length + 1 < choices[side])
    .flatMap(({ side, strategy, against, equal, tooClose }) =>
      [strategy, ...equal].map((own) => ({
        cell: cellIndex(side, own, against, dealers.length),
        side,
        sure: tooClose.length === 0,
      })),
    );
}

/** Gives the columns of the marked cells in the heatmap's table, such as `{ player_reply: "best" }`, by the cells' numbers. */
export function replyColumns(marks: readonly ReplyMark[]): Map<number, Record<string, string>> {
  const columns = new Map<number, Record<string, string>>();
  for (const { cell, side, sure } of marks) {
    columns.set(cell, { ...columns.get(cell), [`${side}_reply`]: sure ? "best" : "leads" });
  }
  return columns;
}

/** Makes the layer with the player's marks in the top left corners of cells of this size, and the dealer's in the top right. */
export function replyLayer(across: number, down: number): Layer {
  const size = Math.max(2, Math.min(across / 4, down / 5, 8));
  const inset = (side: number): number => Math.round(size / 2 + Math.min(side / 10, 5));
  const isPlayer = 'datum.key === "player_reply"';
  return {
    name: "replies",
    transform: [{ fold: ["player_reply", "dealer_reply"] }, { filter: "datum.value" }],
    mark: {
      type: "point",
      shape: { expr: `${isPlayer} ? "circle" : "triangle-down"` },
      size: size ** 2,
      opacity: 1,
      strokeWidth: 1,
      fillOpacity: { expr: 'datum.value === "best" ? 1 : 0' },
      xOffset: { expr: `(${isPlayer} ? -1 : 1) * (bandwidth("x") / 2 - ${inset(across)})` },
      yOffset: { expr: `${inset(down)} - bandwidth("y") / 2` },
    },
    encoding: { stroke: INK, fill: INK },
  };
}
