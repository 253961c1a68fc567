import type { Side } from "../../game/rules.ts";
import { totalsName } from "../../output/chart-table.ts";
import { formatPoints } from "../../output/figures.ts";
import { html, type Markup } from "../../output/html.ts";
import type { EquilibriumChoice, WholeGame } from "../../solver/whole-game.ts";
import { stands } from "../../strategy/strategy.ts";
import { formatNumber, pluralise, sum } from "../../support/numbers.ts";

const MAX_ROWS = 20;

/** A choice on which best play may not do what the chart says. */
interface Departure extends EquilibriumChoice {
  readonly chartStands: boolean;
  /** The share of all games in which the choice comes up and best play differs from the chart. */
  readonly departs: number;
}

/** Finds the departures that come up when both sides play their best, the most frequent first. */
function findDepartures({ choices, charts, rules }: WholeGame, side: Side): Departure[] {
  return choices
    .filter((choice) => choice.side === side && choice.share > 0)
    .map((choice) => {
      const chartStands = stands(charts[side].chart, choice, side, rules);
      return { ...choice, chartStands, departs: choice.share * Math.abs(choice.standChance - Number(chartStands)) };
    })
    .filter(({ departs }) => departs > 0)
    .sort((a, b) => b.departs - a.departs);
}

function describeChance(standChance: number): string {
  if (standChance === 0 || standChance === 1) return standChance ? "stand" : "hit";
  const shown = formatPoints(standChance, 1);
  return `stand ${{ "0.0": "under 0.1", "100.0": "over 99.9" }[shown] ?? shown}% of the time`;
}

function oneIn(share: number): string {
  return `1 in ${formatNumber(Math.round(1 / share))}`;
}

/** Shows where a side's best play departs from its chart, in a sentence and a table of the commonest cases. */
export function departuresSection(game: WholeGame, side: Side): Markup {
  const departures = findDepartures(game, side);
  const heading = html`<h3>The ${side}</h3>`;
  if (departures.length === 0)
    return html`${heading}\n<p>Best play does as the chart says on every hand that comes up.</p>`;
  const seenHeading =
    side === "dealer" &&
    game.dealerSees !== "nothing" &&
    (game.dealerSees === "count" ? "Player’s cards" : "Player’s total");
  const row = ({ ranks, soft, total, seen, chartStands, standChance, share }: Departure): Markup =>
    html`<tr><th scope="row">${ranks.join(" ")}</th><td>${totalsName(soft, total, game.rules)}</td>${seenHeading && html`<td>${seen}</td>`}<td>${chartStands ? "stand" : "hit"}</td><td class="exact">${describeChance(standChance)}</td><td>${oneIn(share)}</td></tr>\n`;
  const columns = ["Cards", "Total", seenHeading, "Chart", "Best play", "Games"].map(
    (name) => name && html`<th scope="col">${name}</th>`,
  );
  const perHundred = (100 * sum(departures.map(({ departs }) => departs))).toPrecision(2);
  const rest =
    departures.length > MAX_ROWS && ` The table has the ${MAX_ROWS} most common, and equilibrium.csv has them all.`;
  return html`${heading}
<p>Best play differs from the chart in ${pluralise(departures.length, "case")}, about ${Number(perHundred)} times in 100 games.${rest}</p>
<div class="scroll" tabindex="0" role="region" aria-label="Where the ${side}’s best play differs"><table class="plain">
<thead><tr>${columns}</tr></thead>
<tbody>
${departures.slice(0, MAX_ROWS).map(row)}</tbody>
</table></div>`;
}
