import type { Analysis } from "../../analysis/analysis.ts";
import type { Side } from "../../game/rules.ts";
import { candidateCounts } from "../text/findings.ts";
import { COLOURS, type Layer } from "./frame.ts";
import { INK } from "./shades.ts";

const MARKS = {
  player: { name: "Player's best reply", shape: "circle" },
  dealer: { name: "Dealer's best reply", shape: "triangle-down" },
} as const;

/** A cell that holds one side's best reply. */
interface ReplyMark {
  readonly cell: number;
  readonly side: Side;
  /** `false` if it only leads, and the choice is too close to call. */
  readonly sure: boolean;
}

/**
 * @param analysis What a run shows.
 * @returns The cells of each best reply and of those that equal it. Where a side has no real choice, none is marked.
 */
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
 * @param marks The marks, each with its cell's place and ink.
 * @param across A cell's width.
 * @param down A cell's height.
 * @param room The width that the legend may take.
 * @returns The layer that puts the player's marks in a cell's top left corner, and the dealer's in its top right.
 */
export function replyLayer(marks: readonly ReplyMark[], across: number, down: number, room: number): Layer {
  const size = Math.max(2, Math.min(across / 4, down / 5, 8));
  const inset = (side: number): number => Math.round(size / 2 + Math.min(side / 10, 5));
  const shown = (["player", "dealer"] as const).filter((side) => marks.some((mark) => mark.side === side));
  return {
    data: { values: marks.map((mark) => ({ ...mark, reply: MARKS[mark.side].name })) },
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
        scale: { domain: shown.map((side) => MARKS[side].name), range: shown.map((side) => MARKS[side].shape) },
        legend: {
          title: null,
          orient: "top",
          direction: room < 280 ? "vertical" : "horizontal",
          symbolFillColor: COLOURS.ink,
          symbolStrokeWidth: 0,
          symbolSize: 70,
          offset: 10,
        },
      },
    },
  };
}
