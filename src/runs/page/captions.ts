// What stands under each plot. A sentence is there only if the plot has the thing that it speaks of.

import type { Side } from "../../game/rules.ts";
import { formatTolerance, withPoints } from "../../output/figures.ts";
import type { Content } from "../../output/html.ts";
import { at } from "../../support/at.ts";
import type { Analysis } from "../analysis/analysis.ts";
import { isUneven } from "../plots/played-long.ts";
import { hasChase, replyMarks } from "../plots/reply-marks.ts";
import type { PlotName } from "../plots/run-plots.ts";
import { seatCounters } from "../text/counting.ts";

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

/** Says what can make a cell's seats differ. */
function describeSeating(analysis: Analysis, cell: number): string {
  const counts = seatCounters(analysis, at(analysis.cells, cell)).some(Boolean);
  const counting = counts ? ", and through the count, since some seats have seen more cards" : "";
  return `Beyond chance, a seat can differ from a lone player only through the reshuffle, which leaves out the cards that are still held${counting}.`;
}

export const CAPTIONS: Record<PlotName, (analysis: Analysis, cell: number) => Content> = {
  heatmap,
  "worst-case": ({ tolerance, exact }) =>
    tolerance !== null && !exact && "The answer is the highest dot, or within the tolerance of it.",
  convergence: () => "Four times as many games make the band half as wide.",
  losses: () => null,
  endings: () => null,
  column: (analysis) => ["The player wants the highest dot.", profile(analysis, "player")],
  row: (analysis) => ["The dealer wants the lowest dot.", hasChase(analysis) && CHASE, profile(analysis, "dealer")],
  contenders,
  accuracy: ({ cells }) => [
    "Chance alone very seldom puts a dot outside the dashed lines.",
    cells.length > 1 && " The cells play the same deals, so the dots tend to drift together.",
  ],
  seats: describeSeating,
  dealer: () =>
    "The dealer draws only after the player has stood, so a bust, in blue, is the player's win on any total.",
};
