import type { Side } from "../../game/rules.ts";
import type { Files } from "../../notation/csv.ts";
import { type DrawnPlot, downloads, plotLinks } from "../../output/downloads.ts";
import { html, Markup, type Page } from "../../output/html.ts";
import { capitalise } from "../../output/naming.ts";
import { pluralise } from "../../support/numbers.ts";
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
${!focus && html`<td>${safestText(entry.player)}</td><td>${safestText(entry.dealer)}</td>`}<td>${certainty}</td><td>${reading && againstFirst(readings, reading)}</td></tr>\n`;
  });
  const headings = [
    "Player wins",
    ...(focus ? [] : ["Player's safest", "Dealer's safest"]),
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

/** A comparison's `report.html`. */
export function comparisonPage(comparison: Comparison, plot: DrawnPlot, sheets: Files): Page {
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
<footer>Tjugoett ${VERSION}</footer>
</main>`;
  return {
    title: `${partial ? "Partial: " : ""}Tjugoett: ${pluralise(entries.length, "run")} compared`,
    body,
    styles: ["run", "run-plots", "comparison"],
    script: { name: "comparison", data: comparison, vega: true },
  };
}
