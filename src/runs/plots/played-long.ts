// In a sweep that settles, a cell plays only for as long as it can still change an answer.

import type { Layer } from "../../output/plot-frame.ts";
import { formatNumber } from "../../support/numbers.ts";
import { type Analysis, fewestRounds } from "../analysis/analysis.ts";
import { INK } from "./shades.ts";

/** Tells whether some cells played longer than others. */
export function isUneven(analysis: Analysis): boolean {
  return fewestRounds(analysis) < analysis.rounds;
}

/** Names the games that a seat played in a cell, such as `1,000 simulated games` or `1,000 to 8,000 simulated games`. */
export function gamesPlayed(analysis: Analysis): string {
  const from = isUneven(analysis) ? `${formatNumber(fewestRounds(analysis))} to ` : "";
  return `${from}${formatNumber(analysis.rounds)} simulated ${analysis.rounds === 1 ? "game" : "games"}`;
}

/** Gives how long each cell played, on a log scale: 0 for the shortest, and 1 for the longest. */
export function lengthsPlayed(analysis: Analysis): number[] {
  const least = fewestRounds(analysis);
  return analysis.cells.map(({ rounds }) => Math.log(rounds / least) / Math.log(analysis.rounds / least));
}

/** Makes the layer that draws a bar along the foot of each cell, as long as its datum's `played` says. */
export function playedLayer(down: number): Layer {
  const thickness = Math.max(1, Math.min(3, down / 10));
  return {
    transform: [{ filter: "datum.played > 0" }],
    mark: {
      type: "tick",
      orient: "horizontal",
      opacity: 1,
      thickness,
      size: { expr: 'max(2, 0.85 * bandwidth("x") * datum.played)' },
      yOffset: { expr: `bandwidth("y") / 2 - ${1.5 * thickness}` },
    },
    encoding: { color: INK },
  };
}
