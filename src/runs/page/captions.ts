// What stands under each plot. A sentence is there only if the plot has the thing that it speaks of.

import type { Side } from "../../game/rules.ts";
import { formatTolerance, withPoints } from "../../output/figures.ts";
import type { Content } from "../../output/html.ts";
import type { Analysis } from "../analysis/analysis.ts";
import { isUneven } from "../plots/played-long.ts";
import { hasChase, replyMarks } from "../plots/reply-marks.ts";
import type { PlotName } from "../plots/run-plots.ts";
import { hasLineUps } from "./verdict-cards.ts";

const CHASE = " Chase sees the player's total, and the other dealers do not.";

function heatmap(analysis: Analysis): Content {
  const { exact, rounds, players, dealers } = analysis;
  const marks = replyMarks(analysis);
  const marked = (side: Side): number =>
    new Set(
      marks
        .filter((mark) => mark.side === side)
        .map(({ cell }) => (side === "player" ? cell % dealers.length : Math.floor(cell / dealers.length))),
    ).size;
  const key = (side: Side, sign: string, line: string, lines: number, aside = ""): string | false =>
    marked(side) > 0 &&
    ` ${sign}\u00a0marks the ${side}'s best in each ${line}${marked(side) < lines ? " where the choice matters" : ""}${aside}.`;
  return [
    "Orange favours the dealer, and blue the player.",
    key("player", "●", "column", dealers.length),
    key("dealer", "▼", "row", players.length, hasChase(analysis) ? ", leaving out chase" : ""),
    hasChase(analysis) && dealers.length > 1 && CHASE,
    analysis.tolerance !== null &&
      !exact &&
      marks.some(({ sure }) => sure) &&
      ` A filled mark is best to within ${withPoints(formatTolerance(analysis.tolerance))}.`,
    isUneven(analysis) && " Cells with a bar were played longer, since they could still change an answer.",
    rounds > 0 && exact && marks.length > 0 && " The figures are simulated, and the marks follow the exact odds.",
  ];
}

function profile(analysis: Analysis, side: Side): Content {
  const hasLine = analysis[`${side}s`].filter(({ kind }) => kind === "threshold").length > 1;
  return analysis.rounds > 0 && analysis.exact && hasLine && " The line follows the exact odds.";
}

function contenders({ rounds, exact, tolerance }: Analysis): Content {
  const simulated =
    tolerance === null
      ? " The gaps are simulated. A hollow dot is too close to call, allowing for the number of rivals."
      : " The gaps are simulated, each on the games that both cells played. A hollow dot may be as good: ruling a rival out takes a wider margin than its bar.";
  return [
    "Further right is worse. A point is one game in a hundred.",
    rounds > 0 && [
      exact
        ? " The upright strokes and the figures at the right are the exact gaps. The dots are the simulated gaps."
        : simulated,
      " A bar is a 95% interval: where it spans 0, the simulation cannot tell which of the two is ahead.",
    ],
  ];
}

/** Says what can make the seats differ. */
function describeSeating(analysis: Analysis): string {
  if (hasLineUps(analysis)) return "Each seat is named with its strategy, in the order of play.";
  if (analysis.countSteps.length > 0) {
    return "A later seat has seen more cards since a fresh pile's shuffle, which only a counter can use.";
  }
  return "All seats play the same strategy, so beyond chance they can differ only through the reshuffle, which leaves out the cards that are still held.";
}

export const CAPTIONS: Record<PlotName, (analysis: Analysis) => Content> = {
  heatmap,
  losses: ({ exact }) => `The shortest bar is the best threshold against this dealer${exact ? "" : " in this run"}.`,
  endings: () => null,
  column: (analysis) => ["The player wants the highest dot.", profile(analysis, "player")],
  row: (analysis) => ["The dealer wants the lowest dot.", hasChase(analysis) && CHASE, profile(analysis, "dealer")],
  contenders,
  accuracy: ({ cells }) => [
    "Chance alone very seldom puts a dot outside the dashed lines.",
    cells.length > 1 && " The cells play the same deals, so the dots tend to drift together.",
  ],
  seats: (analysis) => ["Each upright line is one seat's 95% interval. ", describeSeating(analysis)],
  dealer: () =>
    "The dealer draws only after the player has stood, so a bust, in blue, is the player's win on any total.",
};
