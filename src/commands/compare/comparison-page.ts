import type { Side } from "../../game/rules.ts";
import type { Files } from "../../notation/csv.ts";
import { describeRules } from "../../notation/house-rules.ts";
import { type DrawnPlot, downloads, plotFigure } from "../../output/downloads.ts";
import { HEADLINE_DECIMALS } from "../../output/figures.ts";
import { html, type Markup, type Page, renderCommand, WHERE_TO_TYPE } from "../../output/html.ts";
import { capitalise, formatList } from "../../output/naming.ts";
import { at } from "../../support/at.ts";
import { pluralise } from "../../support/numbers.ts";
import { withFolder } from "../../support/shell.ts";
import { VERSION } from "../../support/version.ts";
import { type ComparedRun, type Comparison, foldersToResume } from "./comparison.ts";
import { type RowTexts, type RunRow, runTable } from "./comparison-table.ts";
import {
  caveats,
  failedCheckSentence,
  omissionSentences,
  partialSentence,
  SAFEST_AND_TOUGHEST,
  sharedRules,
  spreadSentence,
} from "./comparison-text.ts";
import { effectSentences } from "./effects.ts";
import type { Focus } from "./readings.ts";
import { runLabel, varyingSettings } from "./settings.ts";

/** Renders every run with the figure in focus, and the notes on them. The page's script does so again after a pick. */
export function renderRuns(entries: readonly ComparedRun[], focus: Focus): Markup {
  const { settings, groups, hasIntervals, hasTruths, notes } = runTable(entries, focus);
  const allColumns: [field: keyof RowTexts, heading: string | false][] = [
    ["wins", hasTruths ? "Simulated wins" : "Player wins"],
    ["interval", hasTruths && "95% interval"],
    ["holds", hasTruths && "Holds it"],
    ["truth", hasTruths && "Exact"],
    ["player", focus.player === undefined && "Player's safest"],
    ["against", focus.dealer === undefined && "Toughest dealer"],
    ["change", !hasTruths && "Change"],
    ["interval", hasIntervals && !hasTruths && "95% interval"],
    ["dealersSafest", !hasTruths && "Dealer's safest"],
  ];
  const columns = allColumns.filter(([, heading]) => heading);
  const renderRow = (row: RunRow): Markup =>
    html`<tr><th scope="row" class="label">${runLabel(settings, row.run)}${at(entries, row.run).partial && "\u00a0*"}</th>${columns.map(([field]) => html`<td>${row[field]}</td>`)}</tr>\n`;
  const bodies = groups.map(
    ({ heading, rows }) =>
      html`<tbody>${heading && html`<tr><th scope="rowgroup" class="label" colspan="${columns.length + 1}">${heading}</th></tr>\n`}${rows.map(renderRow)}</tbody>`,
  );
  const effects = effectSentences(entries, focus, HEADLINE_DECIMALS).map((sentence) => html`<li>${sentence}</li>`);
  return html`${effects.length > 0 && html`<ul>${effects}</ul>`}<div class="scroll" tabindex="0" role="region" aria-label="The runs"><table class="data">
<thead><tr><th scope="col" class="label">Run</th>${columns.map(([, heading]) => html`<th scope="col">${heading}</th>`)}</tr></thead>
${bodies}</table></div>
<p class="advice">${[...notes, ...caveats(entries)].join(" ")}</p>`;
}

function picker(entries: readonly ComparedRun[], side: Side): Markup {
  const labels = [...new Set(entries.flatMap((entry) => entry[`${side}s`].map(({ label }) => label)))];
  const options = labels.map((label) => html`<option value="${label}">${label}</option>`);
  return html`<label>${capitalise(side)} <select id="pick-${side}" autocomplete="off" disabled><option value="">${side === "player" ? "safest" : "toughest"}</option>${options}</select></label>`;
}

/** Where a folder lies, as seen from the page's folder. */
export interface FolderPlace {
  /** Its path in the page's commands. */
  readonly path: string;
  /** The address of the folder's page, if it has one. */
  readonly link: string | undefined;
}

/** Finds the place of a run's or a study's folder from its name. */
type Locate = (name: string) => FolderPlace;

/** Says which runs are unfinished, and how to finish them. */
function partialWarning(comparison: Comparison, locate: Locate): Markup | undefined {
  const partial = partialSentence(comparison);
  if (partial === undefined) return undefined;
  const commands = foldersToResume(comparison).map((name) => html`<br>${renderCommand("resume", [locate(name).path])}`);
  const remedy = commands.length > 0 && html` To finish the work:${commands}<br>${WHERE_TO_TYPE}`;
  return html`<p class="warning"><strong>Partial results.</strong> ${partial}${remedy}</p>`;
}

const MOST_UNFOLDED = 12;

/** Lists each run with its link, the rules that not all share, and its command. */
function runList({ entries, missing }: Comparison, locate: Locate): Markup {
  const settings = varyingSettings(entries);
  const shared = sharedRules(entries).map(({ text }) => text);
  const items = entries.map(({ name, rules, repeat }, run) => {
    const label = runLabel(settings, run);
    const { link, path } = locate(name);
    const [command, args] = repeat;
    const own = describeRules(rules).flatMap(({ text }) => (shared.includes(text) ? [] : text));
    return html`<li><p>${link ? html`<a href="${link}">${label}</a>` : label}${own.length > 0 && `: ${own.join("; ")}`}<br>${renderCommand(
      command,
      args.map((arg) => withFolder(arg, path)),
    )}</p></li>\n`;
  });
  const list = html`<ul class="runs">${items}${missing.map(({ name }) => html`<li><p>${name}: not started</p></li>\n`)}</ul>`;
  return entries.length > MOST_UNFOLDED
    ? html`<details><summary>The ${entries.length} runs</summary>${list}</details>`
    : list;
}

const INTERVALS =
  "The bar through a simulated win rate is its 95% interval: the range that the true rate is likely to lie in. An exact rate has no bar.";

/** Makes a comparison's `report.html`. */
export function comparisonPage(
  comparison: Comparison,
  plots: readonly DrawnPlot[],
  sheets: Files,
  locate: Locate,
): Page {
  const { entries } = comparison;
  const warning = partialWarning(comparison, locate);
  const failedCheck = failedCheckSentence(entries);
  const title = `Tjugoett: ${pluralise(entries.length, "run")} compared`;
  const varied = varyingSettings(entries).flatMap(({ name }) =>
    name === "run" ? [] : { label: name.replaceAll("-", " ") },
  );
  const rules = sharedRules(entries).map(
    ({ text, changed }) => html`<span${changed && html` class="changed"`}>${text}</span> `,
  );
  const folders = entries.map(({ name }) => locate(name).path);
  const unwritten = entries.find(({ name }) => !locate(name).link);
  const pages = unwritten
    ? html`To give a run a page of its own, type a line such as ${renderCommand("report", [locate(unwritten.name).path])}`
    : "Its name links to its own page, as long as the folders stay together.";
  const figures = plots.map((plot) => plotFigure(plot.name, plot.name === "compare" && INTERVALS, plot));
  // Only the plot of every seat needs the seats, which are most of a table's figures.
  const withoutSeats = (entry: ComparedRun): ComparedRun => ({
    ...entry,
    cells: entry.cells.map(({ bySeat, ...rate }) => rate),
  });
  const data = plots.length > 1 ? comparison : { ...comparison, entries: entries.map(withoutSeats) };
  const body = html`<main>
<header>
${warning}
${failedCheck && html`<p class="warning">${failedCheck}</p>`}
<h1>${title}${varied.length > 0 && `, by ${formatList(varied, "and")}`}</h1>
<p class="lead">Tjugoett is Swedish twenty-one. Each <dfn>run</dfn> finds how often the player wins under one set of rules. A strategy such as 15 stops taking cards on 15 or more. ${SAFEST_AND_TOUGHEST}</p>
</header>
${rules.length > 0 && html`<p class="rules">In every run${comparison.missing.length > 0 && " that has started"}: ${rules}</p>`}
${omissionSentences(entries).map((sentence) => html`<p class="advice">${sentence}</p>`)}
<section class="plots">
<div class="cell"><div class="pickers">${picker(entries, "player")} ${picker(entries, "dealer")}</div>
<p id="odds" aria-live="polite">${spreadSentence(entries, {})}</p></div>
${figures}<h2>The runs</h2>
<div id="runs">${renderRuns(entries, {})}</div>
</section>
<section class="files"><h2>The data</h2>${downloads(sheets)}</section>
<section class="method"><h2>How this was made</h2>
<p>${WHERE_TO_TYPE}</p>
<p>Each run is listed with the command that makes it again. ${pages}</p>
${runList(comparison, locate)}
<p>To compare the runs again:</p>
<pre id="repeat">${renderCommand("compare", folders)}</pre>
</section>
<footer>Tjugoett ${VERSION}</footer>
</main>`;
  return {
    title: warning ? `Partial: ${title}` : title,
    body,
    styles: ["report", "run-plots", "comparison"],
    script: { name: "comparison", data, vega: true },
  };
}
