import type { Analysis } from "../../analysis/analysis.ts";
import type { Side } from "../../game/rules.ts";
import { at } from "../../support/at.ts";
import type { DrawnPlot } from "../plots/plot-files.ts";
import type { PlotName } from "../plots/run-plots.ts";
import { candidateCounts, verdictCell } from "../text/findings.ts";
import { CELL_PARTS } from "./cell-panel.ts";
import { type Content, html, Markup } from "./html.ts";

/** A heatmap of up to this many rows leaves room for the endings beneath it. */
const ROWS_ABOVE_ENDINGS = 8;

function captionsOf(analysis: Analysis): Record<PlotName, Content> {
  const { exact, rounds, players, dealers } = analysis;
  const isGrid = players.length * dealers.length > 1;
  const simulated = rounds > 0;
  const whiskers = simulated && " A whisker is a 95% interval, and may be too short to see.";
  const line = simulated && exact && " The line follows the exact odds.";
  return {
    heatmap: [
      isGrid && "Find the player's strategy down the side and the dealer's along the top. ",
      "The darker the orange, the more the dealer wins; blue favours the player.",
      players.length > 1 && " ●\u00a0marks the player's best in each column.",
      candidateCounts(analysis).dealer > 1 && " ▼\u00a0marks the dealer's best in each row.",
      simulated && exact && isGrid && " The figures are simulated, and the marks follow the exact odds.",
    ],
    column: ["The cell's column: the player wants the highest dot.", whiskers, line],
    row: ["The cell's row: the dealer wants the lowest dot.", players.length === 1 && [whiskers, line]],
    contenders: [
      "Further right is worse. A point is one game in a hundred.",
      simulated && " A bar that reaches 0 is a gap that this run cannot see.",
      simulated &&
        (exact
          ? " The upright stroke is the exact gap."
          : " A hollow dot is too close to call, allowing for the number of rivals."),
    ],
    accuracy: [
      "A faultless simulation keeps every dot between the dashed lines, and most within 2 of zero.",
      isGrid && " All cells play the same deals, so the dots drift together.",
    ],
    seats:
      "Each whisker is one seat's 95% interval. Seats can differ only through the reshuffle, which leaves out the cards that are still held.",
    dealer: "The dealer draws only after the player has stood. A bust, in blue, is then the player's win on any total.",
  };
}

/**
 * @param analysis What a run shows. Something must be known of its cells.
 * @param plots Its plots, which stand in until the script draws them at the screen's width.
 * @param notes What to say above the self-check and the seats.
 * @returns The sections of the page that hold plots.
 */
export function plotSections(
  analysis: Analysis,
  plots: readonly DrawnPlot[],
  notes: { check: Content; seats: Content },
): Markup {
  const cell = verdictCell(analysis);
  const captions = captionsOf(analysis);
  const figure = (name: PlotName): Markup | undefined => {
    const plot = plots.find((drawn) => drawn.name === name);
    return (
      plot &&
      html`<figure><div class="plot" id="${name}" role="img" aria-label="${plot.spec.description}">${new Markup(plot.svg)}</div><figcaption>${captions[name]}</figcaption></figure>`
    );
  };
  const section = (heading: string, lead: Content, name: PlotName): Markup | undefined => {
    const plot = figure(name);
    return plot && html`<section><h2>${heading}</h2>${lead}${plot}</section>`;
  };
  const picker = (side: Side, name: string): Markup => {
    const chosen = at(analysis.cells, cell)[side];
    const options = analysis[`${side}s`].map(
      ({ label }, index) => html`<option${index === chosen && html` selected`}>${label}</option>`,
    );
    return html`<label>${name} <select id="pick-${side}" autocomplete="off" disabled>${options}</select></label>`;
  };
  const part = (id: "reply" | "spread"): Markup =>
    html`<p class="lead" id="${id}">${CELL_PARTS[id](analysis, cell)}</p>`;
  const endings = html`<figure><div id="endings">${CELL_PARTS.endings(analysis, cell)}</div>
<figcaption>The blue endings are the player's wins, and add up to the win rate. The orange ones are the dealer's.</figcaption></figure>`;
  const closeUp = html`<div class="cell"><div class="pickers">${picker("player", "Player")} ${picker("dealer", "Dealer")}</div>
<p id="odds" aria-live="polite">${CELL_PARTS.odds(analysis, cell)}</p></div>`;
  const isGrid = analysis.cells.length > 1;
  const isTall = analysis.players.length > ROWS_ABOVE_ENDINGS;
  const explorer = isGrid
    ? html`<h2>Every pair of strategies</h2>
<p class="lead hint">Click a cell to look closer. The plots beside and below it follow.</p>
<div class="explorer"><div class="stack">${figure("heatmap")}${!isTall && endings}</div>
<div class="stack">${closeUp}${figure("column")}${figure("row")}</div></div>`
    : html`<h2>The odds</h2><div class="explorer lone">${figure("heatmap")}${endings}</div>`;
  return html`<section>${explorer}</section>
<div class="pairs">
${section("How close are the others?", part("reply"), "contenders")}
${isTall && html`<section><h2>How are games won and lost?</h2><p class="lead">Every game ends in one of nine ways.</p>${endings}</section>`}
${section("Can the simulation be trusted?", notes.check, "accuracy")}
${section("Does the seat matter?", notes.seats ?? part("spread"), "seats")}
${section("What does the dealer end on?", html`<p class="lead">A total is worth standing on when the dealer seldom reaches it.</p>`, "dealer")}
</div>`;
}
