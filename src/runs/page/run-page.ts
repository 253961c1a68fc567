// A run's page answers in this order: when to stand, why, how to do better, every pair, how sure it is, and the data.

import type { Files } from "../../notation/csv.ts";
import { chartCopies } from "../../output/chart-copies.ts";
import { type DrawnPlot, downloads } from "../../output/downloads.ts";
import { html, type Markup, type Page, renderCommand, WHERE_TO_TYPE } from "../../output/html.ts";
import { ruleTags } from "../../output/rule-tags.ts";
import type { Run } from "../../record/run.ts";
import { THIS_FOLDER } from "../../support/shell.ts";
import { analyseRun } from "../analysis/analysis.ts";
import type { BestChart } from "../best-chart.ts";
import { describeChartBeside } from "../text/counting.ts";
import { describeGame } from "../text/game.ts";
import { adviceNote, copiesPath, equilibriumNote, smallTableNote } from "../text/next-steps.ts";
import { checkNote, partialNote, settledNote, streamsNote } from "../text/notes.ts";
import { repeatArguments } from "../text/repeat.ts";
import { describeVerdict, verdictCell } from "../text/verdict.ts";
import { dataTables } from "./data-tables.ts";
import { doBetterSection } from "./do-better.ts";
import { describeScope, renderMethod, renderNote } from "./method.ts";
import { howSureSection, plotSections } from "./plot-sections.ts";
import { renderVerdict } from "./verdict-cards.ts";

/** What was made for a run's folder, and goes into its page too. */
interface PageParts {
  readonly plots: readonly DrawnPlot[];
  readonly sheets: Files;
  readonly best?: BestChart | null;
  /** The locale that the run's command is to name. */
  readonly locale?: string;
}

function partialWarning(run: Run): Markup | null {
  const note = partialNote(run);
  const next = note?.next && html`${renderCommand(...note.next)} ${WHERE_TO_TYPE}`;
  return note && html`<p class="warning"><strong>Partial results.</strong> ${note.text} ${next}</p>`;
}

function howItWasMade(run: Run, locale: string | undefined): Markup {
  const isRepeatable = run.complete && !streamsNote(run);
  const effect = isRepeatable ? "gives the same figures again" : "plays the sweep again from the start, to its end";
  return html`<section class="method"><h3>How this was made</h3>
${renderMethod(run)}
<p class="rules">Rules ${ruleTags(run.rules)}</p>
${renderNote(adviceNote(run), "")}
${renderNote(equilibriumNote(run), "")}
<p>${WHERE_TO_TYPE} This one ${effect}:</p>
<pre id="repeat">${renderCommand(run.command, repeatArguments(run, copiesPath(THIS_FOLDER), locale))}</pre>
</section>`;
}

/** Makes a run's `report.html`, with its plots and its CSV files in it. */
export function runPage(run: Run, { plots, sheets, best, locale }: PageParts): Page {
  const analysis = analyseRun(run);
  const cell = verdictCell(analysis);
  const [finding] = describeVerdict(analysis);
  const check = checkNote(run);
  const strategies = chartCopies(run);
  const isKnown = plots.length > 0;
  const houseRules = ruleTags(run.rules, { changedOnly: true });
  const method = howItWasMade(run, locale);
  const extras = {
    plots,
    doBetter: best && doBetterSection(analysis, best),
    seats: renderNote(smallTableNote(run), "lead"),
    chartBeside: describeChartBeside(analysis, best),
    check: renderNote(check, "lead"),
    method,
  };
  const record =
    run.command === "sweep" &&
    `, seed ${run.seed}, random streams version ${[...run.earlierStreams, run.streams].join(" and ")}`;

  const body = html`<main>
<header>
${partialWarning(run)}
${check?.warning && renderNote(check, "")}
<h1>${analysis.players.length > 1 ? "When to stand" : "The odds"} at Tjugoett</h1>
<p class="lead">Swedish twenty-one. ${describeScope(run)}</p>
</header>
${renderVerdict(analysis)}
${renderNote(settledNote(run), "advice")}
<ol class="game-rules" aria-label="How the game is played">${describeGame(run.rules).map((sentence) => html`<li>${sentence}</li>\n`)}</ol>
${houseRules.length > 0 && html`<p class="rules">House rules ${houseRules}</p>`}
${isKnown ? plotSections(analysis, cell, extras) : howSureSection(analysis, method)}
<section class="files"><h2>The data</h2>
${isKnown && dataTables(analysis, cell)}
${downloads(sheets, strategies)}
</section>
<footer>Tjugoett ${run.version}${record}</footer>
</main>`;
  return {
    title: `${analysis.partial ? "Partial: " : ""}Tjugoett${finding ? `: ${finding.answer}` : ""}`,
    body,
    styles: ["report", "run", "run-plots", "chart-table"],
    script: isKnown ? { name: "run", data: analysis, vega: true } : undefined,
  };
}
