import type { Files } from "../../notation/csv.ts";
import { strategyFiles } from "../../output/chart-copies.ts";
import { type DrawnPlot, downloads } from "../../output/downloads.ts";
import { html, type Markup, type Page, renderCommand } from "../../output/html.ts";
import type { Run } from "../../record/run.ts";
import { analyseRun } from "../analysis/analysis.ts";
import { adviceNote, equilibriumNote, seatsNote } from "../text/next-steps.ts";
import { checkNote, partialNote, settledNote } from "../text/notes.ts";
import { repeatArguments } from "../text/repeat.ts";
import { describeVerdict, verdictCell } from "../text/verdict.ts";
import { dataTables } from "./data-tables.ts";
import { describeScope, renderMethod, renderNote } from "./method.ts";
import { plotSections } from "./plot-sections.ts";
import { defineSoft, renderVerdict, ruleTags } from "./verdict-cards.ts";

function advice(run: Run): Markup | null {
  const note = adviceNote(run);
  const soft = note?.mentionsSoftHands && defineSoft(run.rules);
  return note && html`<p class="advice">${soft} ${note.text} ${note.next && renderCommand(...note.next)}</p>`;
}

/** A run's `report.html`, with its plots and its CSV files in it. */
export function runPage(run: Run, plots: readonly DrawnPlot[], sheets: Files, locale?: string): Page {
  const analysis = analyseRun(run);
  const cell = verdictCell(analysis);
  const [finding] = describeVerdict(analysis);
  const partial = partialNote(run);
  const check = checkNote(run);
  const seats = seatsNote(run);
  const strategies = strategyFiles(run);
  const isKnown = plots.length > 0;
  const record = run.command === "sweep" && `, seed ${run.seed}, random streams version ${run.streams}`;

  const body = html`<main>
<header>
${partial && html`<p class="warning"><strong>Partial results.</strong> ${partial.text} ${partial.next && html`${renderCommand(...partial.next)} DIR is the run's folder.`}</p>`}
${check?.warning && renderNote(check, "")}
<h1>When to stand at Tjugoett</h1>
<p class="lead">Swedish twenty-one. ${describeScope(run)}</p>
</header>
${renderVerdict(analysis)}
${renderNote(settledNote(run), "advice")}
<p class="rules">Rules ${ruleTags(run.rules)}</p>
${advice(run)}
${renderNote(equilibriumNote(run), "advice")}
${isKnown && plotSections(analysis, cell, { plots, check: renderNote(check, "lead"), seats: seats?.next && renderNote(seats, "lead") })}
<section class="files"><h2>The data</h2>
${isKnown && dataTables(analysis, cell)}
${downloads(sheets, strategies)}
</section>
<section class="method"><h2>How this was made</h2>
${renderMethod(run)}
<p>The commands on this page work in a checkout of Tjugoett after <code>npm install</code>, and where its package is installed.
This one ${run.complete ? "gives the same figures again" : "plays the sweep afresh, to its end"}${Object.keys(strategies).length > 0 && ", in a folder where the strategies above are saved under those names"}:</p>
<pre id="repeat">${renderCommand(run.command, repeatArguments(run, locale))}</pre>
</section>
<footer>Tjugoett ${run.version}${record}</footer>
</main>`;
  return {
    title: `${partial ? "Partial: " : ""}Tjugoett${finding ? `: ${finding.answer}` : ""}`,
    body,
    styles: ["report", "run", "run-plots"],
    script: isKnown ? { name: "run", data: analysis, vega: true } : undefined,
  };
}
