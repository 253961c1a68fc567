import type { Files } from "../../notation/csv.ts";
import { type DrawnPlot, downloadLink, plotLinks } from "../../output/downloads.ts";
import { formatPoints } from "../../output/figures.ts";
import { html, IN_CHECKOUT, Markup, type Page, renderCommand } from "../../output/html.ts";
import { at } from "../../support/at.ts";
import { formatNumber } from "../../support/numbers.ts";
import { VERSION } from "../../support/version.ts";
import { DECK, readCodes, VALUES } from "../kaart.ts";
import { followsRule, propertiesThatAre } from "../rule.ts";
import type { Survey } from "../survey.ts";
import { CARD_PARTS, cardFace } from "./card-face.ts";
import { BY_MEANING, describeFaults, describeKind, MEANINGS } from "./sentences.ts";
import { countsTable, firstLikely, oddsTable, type TextTable } from "./tables.ts";

type Plots = Readonly<Record<"kinds" | "odds", DrawnPlot>>;

const EXAMPLES = ["DG2 VO3 CB1 KR4", "VB1 VB2 VB3 VB4", "DG2 VO3 CG1"];

function example(codes: string): Markup {
  const cards = readCodes(codes);
  const caption = followsRule(cards)
    ? html`<strong>A kwatro:</strong> ${describeKind(propertiesThatAre(cards, "different"))}.`
    : html`<strong>Not a line.</strong> ${describeFaults(cards, BY_MEANING).join(" ")}`;
  return html`<figure><div class="line">${cards.map((card) => cardFace(card))}</div><figcaption>${caption}</figcaption></figure>`;
}

function table(rows: TextTable): Markup {
  const head = at(rows, 0).map((cell) => html`<th scope="col">${cell}</th>`);
  const body = rows.slice(1).map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>\n`);
  return html`<table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
}

/** Lists Dutch names with their letters and meanings, such as `G groen (green), O oranje (orange)`. */
function key(names: readonly (keyof typeof MEANINGS)[]): Markup[] {
  return names.map(
    (name, index) =>
      html`${index > 0 && ", "}${name.charAt(0).toUpperCase()}\u00a0<i lang="nl">${name}</i> (${MEANINGS[name]})`,
  );
}

function introduction({ kwatros, odds }: Survey): Markup {
  const likely = firstLikely(odds);
  return html`<header>
<h1>${DECK.length} cards, ${kwatros.length} kwatros</h1>
<p class="lead">Each card of Kwatro has a shape, a colour and a number. Cards form a <em>line</em> if their shapes
are all the same or all different, and so are their colours and their numbers. A line of four cards is a <em>kwatro</em>.
A random hand of ${likely.cards} cards holds a kwatro about ${formatPoints(likely.chance, 0)}% of the time.</p>
<div class="examples">${EXAMPLES.map(example)}</div>
<p class="note" id="key">The game is Dutch. A card's code is the first letters of its shape and colour in Dutch, and then its number.
Shapes: ${key(VALUES.vorm)}. Colours: ${key(VALUES.kleur)}.</p>
</header>`;
}

/**
 * Renders the deck to pick from. The script switches the buttons on, so that without it nothing looks as if it worked.
 */
function picker(): Markup {
  const buttons = DECK.map(
    (card) => html`<button type="button" value="${String(card)}" disabled>${cardFace(card)}</button>\n`,
  );
  return html`<section>
<h2>The deck</h2>
<p id="how">Pick cards to see the kwatros that contain them, and try to finish one. If a card breaks the rule, your next pick replaces it.
<span class="keys">Arrow keys move, Space picks and Escape clears.</span></p>
<noscript><p>Picking needs JavaScript. Every kwatro is also in lines.csv, below.</p></noscript>
<div id="deck" role="group" aria-label="The deck" aria-describedby="how">${buttons}</div>
<div id="outcome" hidden><div><p id="status" role="status"></p><button type="button" id="clear">Clear</button></div></div>
<div id="kwatros"></div>
</section>`;
}

function figures({ counts, odds, shuffles }: Survey, plots: Plots): Markup {
  return html`<div class="pair">
<section><h2>Kinds of kwatro</h2>
<figure class="plot" id="kinds">${new Markup(plots.kinds.svg)}
<figcaption>Each bar counts the kwatros in which only the named properties differ. The other properties are the same on all four
cards. ${plotLinks("kinds", plots.kinds)}</figcaption></figure></section>
<section><h2>The odds of holding one</h2>
<figure class="plot" id="odds">${new Markup(plots.odds.svg)}
<figcaption>Each dot is the share of ${formatNumber(shuffles)} random hands of that size that held a kwatro. The table also
gives each 95% interval, the range in which the true chance very likely lies. ${plotLinks("odds", plots.odds)}</figcaption></figure>
<details><summary>The odds as a table</summary>${table(oddsTable(odds))}</details></section>
</div>
<section id="counts"><h2>Every line, counted</h2>
${table(countsTable(counts))}
<p class="note">The lines were counted by listing them all. “Ordered” counts every order of the same cards. The next three columns split the lines by how many of shape, colour and number differ.</p></section>`;
}

/** Builds Kwatro's `report.html`. The plots are in it as SVG, so no script is needed to show them. */
export function kwatroPage(survey: Survey, plots: Plots, sheets: Files): Page {
  const downloads = Object.entries(sheets).map(([name, text]) => html`<li>${downloadLink(name, text)}</li>`);
  const body = html`${CARD_PARTS}<main>
${introduction(survey)}
${picker()}
${figures(survey, plots)}
<footer><ul aria-label="Downloads">${downloads}</ul>
<p class="note">Made by tjugoett ${VERSION}. To repeat it, type this ${IN_CHECKOUT}: ${renderCommand("kwatro", ["--seed", String(survey.seed)])}</p></footer>
</main>`;
  const script = { name: "kwatro", data: Object.values(plots), vega: false };
  return { title: "Kwatro: every line of the deck", body, styles: ["kwatro", "kwatro-cards"], script };
}
