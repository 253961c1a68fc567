import type { Side } from "../../game/rules.ts";
import { COLOURS, type Layer } from "../../output/plot-frame.ts";
import type { Analysis } from "../analysis/analysis.ts";
import { candidateCounts } from "../text/verdict.ts";
import { INK } from "./shades.ts";

const SHAPES = { player: "circle", dealer: "triangle-down" } as const;

/** A cell that holds one side's best reply. */
interface ReplyMark {
  readonly cell: number;
  readonly side: Side;
  /** `false` if it only leads, and the choice is too close to call. */
  readonly sure: boolean;
}

/** The dealer's best replies leave chase out, since it sees more than the others. */
export function hasChase({ dealers }: Analysis): boolean {
  return dealers.some(({ kind }) => kind === "chase");
}

/** The cells of each best reply and of those that equal it. Where a side has no real choice, none is marked. */
export function replyMarks(analysis: Analysis): ReplyMark[] {
  const { dealers, playerReplies, dealerReplies } = analysis;
  const choices = candidateCounts(analysis);
  return [...playerReplies, ...dealerReplies]
    .filter(({ side, equal }) => equal.length + 1 < choices[side])
    .flatMap(({ side, strategy, against, equal, tooClose }) =>
      [strategy, ...equal].map((own) => ({
        cell: side === "player" ? own * dealers.length + against : against * dealers.length + own,
        side,
        sure: tooClose.length === 0,
      })),
    );
}

/**
 * The layer that puts the player's marks in a cell's top left corner, and the dealer's in its top right.
 * @param marks The marks, each with its cell's place and rate.
 * @param sizes A cell's width and height, and the width that the legend may take.
 */
export function replyLayer(
  analysis: Analysis,
  marks: readonly ReplyMark[],
  { across, down, room }: Record<"across" | "down" | "room", number>,
): Layer {
  const aside = hasChase(analysis) ? ", leaving out chase" : "";
  const names = { player: "Player's best reply", dealer: `Dealer's best reply${aside}` };
  const size = Math.max(2, Math.min(across / 4, down / 5, 8));
  const inset = (side: number): number => Math.round(size / 2 + Math.min(side / 10, 5));
  const shown = (["player", "dealer"] as const).filter((side) => marks.some((mark) => mark.side === side));
  return {
    data: { values: marks.map((mark) => ({ ...mark, reply: names[mark.side] })) },
    mark: {
      type: "point",
      size: size ** 2,
      opacity: 1,
      strokeWidth: 1,
      fillOpacity: { expr: "datum.sure ? 1 : 0" },
      xOffset: { expr: `(datum.side === "player" ? -1 : 1) * (bandwidth("x") / 2 - ${inset(across)})` },
      yOffset: inset(down) - down / 2,
    },
    encoding: {
      stroke: INK,
      fill: INK,
      shape: {
        field: "reply",
        type: "nominal",
        scale: { domain: shown.map((side) => names[side]), range: shown.map((side) => SHAPES[side]) },
        legend: {
          title: null,
          orient: "top",
          direction: room < (aside ? 380 : 280) ? "vertical" : "horizontal",
          symbolFillColor: COLOURS.ink,
          symbolStrokeWidth: 0,
          symbolSize: 70,
          offset: 10,
        },
      },
    },
  };
}
