import { getFacts } from "../../game/facts.ts";
import { OUTCOMES, type Outcome, playerWins } from "../../game/outcome.ts";
import type { Side } from "../../game/rules.ts";
import { EXACT_DECIMALS, formatPoints, significantDecimals } from "../../output/figures.ts";
import { describeSide } from "../../output/naming.ts";
import { COLOURS, frame, type Layered } from "../../output/plot-frame.ts";
import { at } from "../../support/at.ts";
import type { Analysis } from "../analysis/analysis.ts";
import { describeConditions } from "./heatmap.ts";
import type { Scene } from "./scene.ts";

// How a cell's games end. The page shows it as a table, and saves it as a plot.

const ENDINGS: Record<Outcome, string> = {
  player_21: "Player makes 21",
  player_five_cards: "Player holds five cards",
  dealer_bust: "Dealer goes bust",
  player_higher: "Player is higher",
  player_bust: "Player goes bust",
  dealer_21: "Dealer makes 21",
  dealer_five_cards: "Dealer holds five cards",
  dealer_higher: "Dealer is higher",
  tie: "A tie",
};

interface Ending {
  readonly ending: string;
  readonly winner: Side;
  readonly share: number;
  readonly text: string;
  /** The simulated games that ended so. */
  readonly count: number | null;
}

/** The ways in which a game can end under the rules: the player's wins, and then the dealer's. */
export function listEndings(analysis: Analysis, cell: number): { title: string; pair: string; endings: Ending[] } {
  const { games, counts, chances, estimate, player, dealer } = at(analysis.cells, cell);
  const decimals = estimate ? significantDecimals(estimate) : EXACT_DECIMALS;
  const facts = getFacts(analysis.rules);
  const endings = OUTCOMES.flatMap((outcome, index) => {
    const winner: Side = playerWins(outcome, analysis.rules) ? "player" : "dealer";
    if (outcome === `${winner}_five_cards` && facts[winner].winningCards === Infinity) return [];
    const share = estimate ? at(counts, index) / games : at(chances ?? counts, index);
    return {
      ending: ENDINGS[outcome],
      winner,
      share,
      text: `${formatPoints(share, decimals)}%`,
      count: estimate && at(counts, index),
    };
  });
  return {
    title: `How the ${estimate ? "simulated games ended" : "games end"}`,
    pair: `For ${describeSide("player", at(analysis.players, player))} against ${describeSide("dealer", at(analysis.dealers, dealer))}`,
    endings: endings.toSorted((a, b) => Number(a.winner === "dealer") - Number(b.winner === "dealer")),
  };
}

export function endingsPlot({ analysis, cell }: Pick<Scene, "analysis" | "cell">): Layered {
  const { title, pair, endings } = listEndings(analysis, cell);
  const scale = { domain: ["player", "dealer"], range: [COLOURS.player, COLOURS.dealer] };
  return {
    ...frame({ analysis, width: 570 }, title, `${pair}. ${describeConditions(analysis)}`),
    height: 26 * endings.length,
    data: { values: endings },
    encoding: {
      y: { field: "ending", type: "nominal", sort: null, axis: { title: null } },
      x: { field: "share", type: "quantitative", axis: { title: null, format: "%", tickCount: 5 } },
    },
    layer: [
      { mark: "bar", encoding: { color: { field: "winner", type: "nominal", scale, legend: { title: "Won by" } } } },
      { mark: { type: "text", align: "left", dx: 4, color: COLOURS.ink }, encoding: { text: { field: "text" } } },
    ],
  };
}
