import type { Side } from "../../game/rules.ts";
import type { Files } from "../../notation/csv.ts";
import { describeRules } from "../../notation/house-rules.ts";
import { type DrawnPlot, downloads, plotLinks } from "../../output/downloads.ts";
import { html, Markup, type Page, renderCommand } from "../../output/html.ts";
import { capitalise } from "../../output/naming.ts";
import { pluralise } from "../../support/numbers.ts";
import { pathArgument } from "../../support/shell.ts";
import { VERSION } from "../../support/version.ts";
import { type ComparedRun, type Comparison, type Focus, getReadings } from "./comparison.ts";
import {
  againstFirst,
  caveats,
  partialSentence,
  rateTexts,
  safestText,
  sharedRules,
  spreadSentence,
  toughestLabel,
} from "./comparison-text.ts";
import { runLabel, varyingSettings } from "./settings.ts";

/** Every run, with the figure in focus. The page's script writes it again when the focus moves. */
export function comparisonTable(entries: readonly ComparedRun[], focus: Focus): Markup {
  const settings = varyingSettings(entries);
  const readings = getReadings(entries, focus);
  const rows = entries.map((entry, run) => {
    const reading = readings.find((other) => other.entry === entry);
    const [rate, certainty] = rateTexts(reading?.rate);
    return html`<tr><th scope="row" class="label">${runLabel(settings, run)}${entry.partial && " *"}</th><td>${rate}</td>
${!focus && html`<td>${safestText(entry.player)}</td><td>${toughestLabel(entry)}</td><td>${safestText(entry.dealer)}</td>`}<td>${certainty}</td><td>${reading && againstFirst(readings, reading)}</td></tr>\n`;
  });
  const headings = [
    "Player wins",
    ...(focus ? [] : ["Player's safest", "Its toughest dealer", "Dealer's safest"]),
    "95% interval",
    "Points above the first",
  ];
  return html`<table class="data"><thead><tr><th scope="col" class="label">Run</th>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table>`;
}

function picker(entries: readonly ComparedRun[], side: Side): Markup {
  const labels = [...new Set(entries.flatMap((entry) => entry[`${side}s`].map(({ label }) => label)))];
  const options = labels.map((label) => html`<option value="${label}">${label}</option>`);
  return html`<label>${capitalise(side)} <select id="pick-${side}" autocomplete="off" disabled><option value="">${side === "player" ? "safest" : "toughest"}</option>${options}</select></label>`;
}

/** Where a run lies, as seen from the page's folder. */
export interface RunPlace {
  readonly path: string;
  /** The address of its page, if it has one. */
  readonly link: string | undefined;
}

/** Each run with its link, the rules that not all share, and its command. */
function runList(entries: readonly ComparedRun[], places: readonly RunPlace[]): Markup {
  const [settings, shared] = [varyingSettings(entries), sharedRules(entries).map(({ text }) => text)];
  const items = entries.map(({ rules, repeat }, run) => {
    const [label, link] = [runLabel(settings, run), places[run]?.link];
    const own = describeRules(rules).flatMap(({ text }) => (shared.includes(text) ? [] : text));
    return html`<li><p>${link ? html`<a href="${link}">${label}</a>` : label}${own.length > 0 && `: ${own.join("; ")}`}<br>${renderCommand(...repeat)}</p></li>\n`;
  });
  return html`<ul class="runs">${items}</ul>`;
}

/** A comparison's `report.html`. */
export function comparisonPage(
  comparison: Comparison,
  plot: DrawnPlot,
  sheets: Files,
  places: readonly RunPlace[],
): Page {
  const { entries } = comparison;
  const partial = partialSentence(comparison);
  const names = varyingSettings(entries)
    .map(({ name }) => name.replaceAll("-", " "))
    .filter((name) => name !== "run");
  const rules = sharedRules(entries).map(
    ({ text, changed }) => html`<span${changed && html` class="changed"`}>${text}</span> `,
  );
  const body = html`<main>
<header>
${partial && html`<p class="warning"><strong>Partial results.</strong> ${partial}</p>`}
<h1>Tjugoett: ${pluralise(entries.length, "run")} compared${names.length > 0 && `, by ${names.join(" and ")}`}</h1>
<p class="lead">Swedish twenty-one. A strategy such as 15 stops taking cards on 15 or more. A side's <dfn>safest</dfn> strategy is the one whose worst case, among the opponents tried, is best.</p>
</header>
<p class="rules">In all ${rules}</p>
<section class="plots">
<div class="cell"><div class="pickers">${picker(entries, "player")} ${picker(entries, "dealer")}</div>
<p id="odds" aria-live="polite">${spreadSentence(entries, null)}</p></div>
<div class="explorer whole"><figure><div class="plot" id="compare" role="img" aria-label="${plot.spec.description}">${new Markup(plot.svg)}</div><div class="paper"></div>
<figcaption>A whisker is a 95% interval. An exact figure has none. ${plotLinks(plot.name, plot)}</figcaption></figure></div>
<h2>The runs</h2>
<div class="scroll" id="runs" tabindex="0" role="region" aria-label="The runs">${comparisonTable(entries, null)}</div>
<p class="advice">A point is one game in a hundred. “Within chance” allows for the number of pairs of runs. ${caveats(entries).join(" ")}</p>
</section>
<section class="files"><h2>The data</h2>${downloads(sheets)}</section>
<section class="method"><h2>How this was made</h2>
<p>A run's name links to its own page, for as long as the folders stay together. Its command, typed in its folder, plays or solves it afresh.</p>
${runList(entries, places)}
<p>Typed in this page's folder, this compares them again:</p>
<pre id="repeat">${renderCommand(
    "compare",
    places.map(({ path }) => pathArgument(path)),
  )}</pre>
</section>
<footer>Tjugoett ${VERSION}</footer>
</main>`;
  return {
    title: `${partial ? "Partial: " : ""}Tjugoett: ${pluralise(entries.length, "run")} compared`,
    body,
    styles: ["report", "run-plots", "comparison"],
    script: { name: "comparison", data: comparison, vega: true },
  };
}
