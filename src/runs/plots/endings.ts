import { getFacts } from "../../game/facts.ts";
import { OUTCOMES, type Outcome, playerWins } from "../../game/outcome.ts";
import type { Side } from "../../game/rules.ts";
import { formatPercent, HEADLINE_DECIMALS, significantDecimals } from "../../output/figures.ts";
import { COLOURS, frame, type Layered, TOOLTIP } from "../../output/plot-frame.ts";
import { at } from "../../support/at.ts";
import { formatNumber } from "../../support/numbers.ts";
import { cellColumns, describeCell, describeRulesInForce, type Scene } from "./scene.ts";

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

/** Plots the ways in which the cell's games end under the rules: the player's wins, and then the dealer's. */
export function endingsPlot(scene: Scene): Layered {
  const { analysis } = scene;
  const cell = at(analysis.cells, scene.cell);
  const { games, counts, chances, estimate } = cell;
  const decimals = Math.min(HEADLINE_DECIMALS, estimate ? significantDecimals(estimate) : Infinity);
  const facts = getFacts(analysis.rules);
  const endings = OUTCOMES.flatMap((outcome, index) => {
    const winner: Side = playerWins(outcome, analysis.rules) ? "player" : "dealer";
    if (outcome === `${winner}_five_cards` && facts[winner].winningCards === Infinity) return [];
    const count = at(counts, index);
    const probability = estimate ? count / games : at(chances ?? [], index);
    const ending = ENDINGS[outcome];
    const text = formatPercent(probability, decimals);
    const figure = estimate
      ? { Games: `${formatNumber(count)} of ${formatNumber(games)}` }
      : { Exact: formatPercent(probability) };
    const tip = { Ending: ending, "Won by": `the ${winner}`, ...figure };
    return {
      ...cellColumns(analysis, cell),
      outcome,
      ending,
      winner,
      ...(estimate && { games: count }),
      probability,
      text,
      tip,
    };
  });
  const values = endings.toSorted((a, b) => Number(a.winner === "dealer") - Number(b.winner === "dealer"));
  const heading = frame(
    scene,
    estimate ? "How the simulated games ended" : "How the games end",
    `For ${describeCell(analysis, cell)}. The player wins the blue ones.${scene.live ? "" : ` ${describeRulesInForce(analysis)}`}`,
  );
  const scale = { domain: ["player", "dealer"], range: [COLOURS.player, COLOURS.dealer] };
  return {
    ...heading,
    // A screen reader gets the figures from here.
    description: `${heading.description} ${values.map(({ ending, text }) => `${ending}: ${text}.`).join(" ")}`,
    height: 24 * values.length,
    data: { values },
    encoding: {
      y: { field: "ending", type: "nominal", sort: null, scale: { paddingInner: 0.3 }, axis: { title: null } },
      x: { field: "probability", type: "quantitative", scale: { nice: false }, axis: null },
      tooltip: TOOLTIP,
    },
    layer: [
      { mark: "bar", encoding: { color: { field: "winner", type: "nominal", scale, legend: null } } },
      { mark: { type: "text", align: "left", dx: 4, color: COLOURS.ink }, encoding: { text: { field: "text" } } },
    ],
  };
}
