import type { Side } from "../../game/rules.ts";
import { type DrawnPlot, plotFigure } from "../../output/downloads.ts";
import { type Content, html, type Markup } from "../../output/html.ts";
import { capitalise } from "../../output/naming.ts";
import { at } from "../../support/at.ts";
import type { Analysis } from "../analysis/analysis.ts";
import { applicablePlots, type PlotName } from "../plots/run-plots.ts";
import { describeCount, describeGains } from "../text/counting.ts";
import { describeSeats } from "../text/seats.ts";
import { countingAnswer } from "../text/verdict.ts";
import { describeSafest, describeTradeOff, whyHeading } from "../text/why.ts";
import { CAPTIONS } from "./captions.ts";
import { renderFound, renderOdds, renderReply } from "./cell-panel.ts";
import { cellTable, seatTable } from "./data-tables.ts";

/** A heatmap of up to this many rows leaves room for the endings beneath it. */
const ROWS_ABOVE_ENDINGS = 8;

/** What a page may add to its plots. */
interface Extras {
  /** The plots as drawn for the files. They stand in until a script has drawn for the screen. */
  readonly plots?: readonly DrawnPlot[];
  /** The section on the best strategy chart. */
  readonly doBetter?: Content;
  /** What to say of that chart beside the counters' gains. */
  readonly chartBeside?: Content;
  /** How the run was made, for the end of “How sure is this?”. */
  readonly method?: Content;
  /** What to say above the self-check. */
  readonly check?: Content;
  /** What more to say above the seats. */
  readonly seats?: Content;
}

/** Makes the bar with the chosen cell. It stays at the top of the window, so that a pick's result is never out of sight. */
function cellBar(analysis: Analysis, cell: number): Markup {
  const picker = (side: Side): Markup => {
    const chosen = at(analysis.cells, cell)[side];
    const options = analysis[`${side}s`].map(
      ({ label }, index) => html`<option${index === chosen && html` selected`}>${label}</option>`,
    );
    return html`<label>${capitalise(side)} <select id="pick-${side}" autocomplete="off" disabled>${options}</select></label>`;
  };
  return html`<div class="cell"><div class="pickers">${picker("player")} ${picker("dealer")}</div>
<p id="odds" aria-live="polite">${renderOdds(analysis, cell)}</p></div>`;
}

function renderGains(analysis: Analysis, cell: number): Content {
  const { lead, gains = [] } = describeGains(analysis, cell) ?? {};
  const items = gains.map(
    ({ sentence, bySeat }) =>
      html`<li>${sentence}<dl class="seat-gains">${bySeat.map(([seat, gain]) => html`<div><dt>Seat ${seat}</dt> <dd>${gain}</dd></div>`)}</dl></li>`,
  );
  return lead && html`<p>${lead}</p>${items.length > 0 && html`<ul>${items}</ul>`}`;
}

/** Says how the cell's counter counts, unless the verdict has said just that. */
function describeOtherCount(analysis: Analysis, cell: number): string | null {
  const answer = countingAnswer(analysis);
  const text = describeCount(analysis, cell);
  return answer && text === describeCount(analysis, answer.cell) ? null : text;
}

/** Folds the run's statistics away, unless its self-check failed. */
export function howSureSection({ check }: Analysis, content: Content): Markup {
  return html`<details class="sure"${check?.passed === false && html` open`}><summary><h2>How sure is this?</h2></summary>
${content}</details>`;
}

/** Makes the sections from the verdict's reasons to how sure it is, for an analysis that knows something of its cells. */
export function plotSections(analysis: Analysis, cell: number, extras: Extras = {}): Markup {
  const names = applicablePlots(analysis);
  const figure = (name: PlotName): Markup | false => {
    const plot = extras.plots?.find((drawn) => drawn.name === name);
    return names.includes(name) && plotFigure(name, CAPTIONS[name](analysis, cell), plot);
  };
  const section = (heading: string, lead: Content, content: Markup | false, level = 2): Markup | false =>
    content && html`<section><h${level}>${heading}</h${level}><div>${lead}</div>${content}</section>`;
  const lead = (text: Content, id?: string): Markup => html`<p class="lead"${id && html` id="${id}"`}>${text}</p>`;

  const story = (name: PlotName, words: Markup): Markup | false =>
    names.includes(name) && html`<div class="story">${figure(name)}<div class="words">${words}</div></div>`;
  const why =
    (names.includes("worst-case") || names.includes("losses")) &&
    html`<section id="why"><h2 id="why-heading">${whyHeading(analysis)}</h2>
${story("worst-case", html`<p id="safest">${describeSafest(analysis)}</p>`)}
${story("losses", html`<p id="trade-off">${names.includes("losses") && describeTradeOff(analysis, cell)}</p>`)}</section>`;
  const endingsApart = analysis.players.length > ROWS_ABOVE_ENDINGS || analysis.cells.length === 1;
  const everyPair =
    analysis.cells.length > 1 &&
    html`<h2>Every pair of strategies</h2>
<p class="lead hint">Click or tap a cell to look closer.</p>
${cellBar(analysis, cell)}
<div class="explorer"><div class="stack">${figure("heatmap")}${!endingsApart && figure("endings")}</div>
<div class="stack profiles">${figure("column")}${figure("row")}</div></div>`;
  const counting =
    analysis.counters.length > 0 &&
    html`<div><div id="gains">${renderGains(analysis, cell)}</div>${extras.chartBeside && html`<p>${extras.chartBeside}</p>`}</div>`;
  const found =
    analysis.rounds > 0 &&
    html`<section id="simulation"><h2>What the simulation found</h2><p id="found">${renderFound(analysis, cell)}</p>${figure("convergence")}</section>`;
  const statistics = [
    section("How close are the others?", lead(renderReply(analysis, cell), "reply"), figure("contenders"), 3),
    section("Can the simulation be trusted?", extras.check, figure("accuracy"), 3),
  ];
  return html`${why}
${extras.doBetter}
<section class="plots">${everyPair}
<div class="pairs">
${section("How do the games end?", lead("Every game ends in one of these ways."), endingsApart && figure("endings"))}
${section("Is it worth counting cards?", lead(describeOtherCount(analysis, cell), "count"), counting)}
${section("Does the seat matter?", [lead(describeSeats(analysis, cell), "spread"), extras.seats], figure("seats"))}
${section("What does the dealer end on?", lead("These chances are for a full pile, with none of the player's cards out of it."), figure("dealer"))}
</div>
${found}
${howSureSection(analysis, html`<div class="pairs">${statistics}</div>${extras.method}`)}</section>`;
}

/** The parts that a script writes again when the chosen cell or the figures change, by their elements' ids. */
export const LIVE_PARTS: Readonly<Record<string, (analysis: Analysis, cell: number) => Content>> = {
  "why-heading": whyHeading,
  "trade-off": describeTradeOff,
  safest: describeSafest,
  odds: renderOdds,
  reply: renderReply,
  spread: describeSeats,
  count: describeOtherCount,
  gains: renderGains,
  found: renderFound,
  "cell-table": cellTable,
  "seat-table": seatTable,
  ...Object.fromEntries(Object.entries(CAPTIONS).map(([name, caption]) => [`${name}-caption`, caption])),
};
