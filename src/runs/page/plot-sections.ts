import type { Side } from "../../game/rules.ts";
import { type DrawnPlot, plotLinks } from "../../output/downloads.ts";
import { type Content, html, Markup } from "../../output/html.ts";
import { capitalise } from "../../output/naming.ts";
import { at } from "../../support/at.ts";
import type { Analysis } from "../analysis/analysis.ts";
import { applicablePlots, type PlotName } from "../plots/run-plots.ts";
import { describeCount, describeGains } from "../text/counting.ts";
import { describeSeats } from "../text/verdict.ts";
import { CAPTIONS } from "./captions.ts";
import { renderEndings, renderOdds, renderReply } from "./cell-panel.ts";
import { cellTable, seatTable } from "./data-tables.ts";

/** A heatmap of up to this many rows leaves room for the endings beneath it. */
const ROWS_ABOVE_ENDINGS = 8;

/** What a page may add to its plots. */
interface Extras {
  /** The plots as drawn for the files. They stand in until a script has drawn for the screen. */
  readonly plots?: readonly DrawnPlot[];
  /** What to say above the self-check. */
  readonly check?: Content;
  /** What to say above the seats, in place of their spread. */
  readonly seats?: Content;
}

/** It stays at the top of the window while any plot is in view, so that a pick's result is never out of sight. */
function cellBar(analysis: Analysis, cell: number): Markup {
  const picker = (side: Side): Markup => {
    const chosen = at(analysis.cells, cell)[side];
    const options = analysis[`${side}s`].map(
      ({ label }, index) => html`<option${index === chosen && html` selected`}>${label}</option>`,
    );
    return html`<label>${capitalise(side)} <select id="pick-${side}" autocomplete="off" disabled>${options}</select></label>`;
  };
  return html`<div class="cell"><div class="pickers">${picker("player")} ${picker("dealer")}
<a id="cell-link" class="hint" href="#odds" aria-label="Link to this cell">Link</a></div>
<p id="odds" aria-live="polite">${renderOdds(analysis, cell)}</p></div>`;
}

function renderGains(analysis: Analysis, cell: number): Content {
  const [lead, ...gains] = describeGains(analysis, cell);
  return lead && html`<p>${lead}</p><ul>${gains.map((gain) => html`<li>${gain}</li>`)}</ul>`;
}

/** The sections that hold plots, for an analysis that knows something of its cells. */
export function plotSections(analysis: Analysis, cell: number, extras: Extras = {}): Markup {
  const names = applicablePlots(analysis);
  const figure = (name: PlotName): Markup | false => {
    const plot = extras.plots?.find((drawn) => drawn.name === name);
    return (
      names.includes(name) &&
      html`<figure><div class="plot" id="${name}" role="img" aria-label="${plot?.spec.description ?? name}">${plot && new Markup(plot.svg)}</div><div class="paper"></div>
<figcaption><span id="${name}-caption">${CAPTIONS[name](analysis)}</span> ${plotLinks(name, plot)}</figcaption></figure>`
    );
  };
  const section = (heading: string, lead: Content, content: Markup | false): Markup | false =>
    content && html`<section><h2>${heading}</h2><div>${lead}</div>${content}</section>`;
  const lead = (text: Content, id?: string): Markup => html`<p class="lead"${id && html` id="${id}"`}>${text}</p>`;
  const ends = html`<figure><div id="endings">${renderEndings(analysis, cell)}</div><figcaption class="hint">${plotLinks("endings")}</figcaption></figure>`;
  const isTall = analysis.players.length > ROWS_ABOVE_ENDINGS;
  const explorer =
    analysis.cells.length > 1
      ? html`<h2>Every pair of strategies</h2>
<p class="lead hint">Click or tap a cell to look closer, or choose its strategies here.</p>
${cellBar(analysis, cell)}
<div class="explorer"><div class="stack">${figure("heatmap")}${!isTall && ends}</div>
<div class="stack profiles">${figure("column")}${figure("row")}</div></div>`
      : html`<h2>The odds</h2><div class="explorer lone">${figure("heatmap")}${ends}</div>`;
  return html`<section class="plots">${explorer}
<div class="pairs">
${section("How close are the others?", lead(renderReply(analysis, cell), "reply"), figure("contenders"))}
${section("How are games won and lost?", lead("Every game ends in one of these ways."), isTall && ends)}
${section("Can the simulation be trusted?", extras.check, figure("accuracy"))}
${analysis.countSteps.length > 0 && section("Is it worth watching the cards?", lead(describeCount(analysis)), html`<div id="gains">${renderGains(analysis, cell)}</div>`)}
${section("Does the seat matter?", extras.seats ?? lead(describeSeats(analysis, cell), "spread"), figure("seats"))}
${section("What does the dealer end on?", lead("These chances are for a full pile, with none of the player's cards out of it."), figure("dealer"))}
</div></section>`;
}

/** The parts that a script writes again when the chosen cell or the figures change, by their elements' ids. */
export const LIVE_PARTS: Readonly<Record<string, (analysis: Analysis, cell: number) => Content>> = {
  odds: renderOdds,
  endings: renderEndings,
  reply: renderReply,
  spread: describeSeats,
  gains: renderGains,
  "cell-table": cellTable,
  "seat-table": seatTable,
  ...Object.fromEntries(Object.entries(CAPTIONS).map(([name, caption]) => [`${name}-caption`, caption])),
};
