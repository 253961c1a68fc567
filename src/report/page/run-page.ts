import { analysisOf } from "../../analysis/analysis.ts";
import type { Run } from "../../record/run.ts";
import type { Files } from "../../support/files.ts";
import type { DrawnPlot } from "../plots/plot-files.ts";
import { strategyFiles } from "../text/chart-files.ts";
import { findingsOf, verdictCell } from "../text/findings.ts";
import { adviceNote, equilibriumNote, seatsNote } from "../text/next-steps.ts";
import { checkNote, partialNote, settledNote } from "../text/notes.ts";
import { repeatArguments } from "../text/repeat.ts";
import { dataTables } from "./data-tables.ts";
import { downloads } from "./downloads.ts";
import { html, type Markup } from "./html.ts";
import { method, scope } from "./method.ts";
import { command, told } from "./notes.ts";
import type { Page } from "./page.ts";
import { plotSections } from "./plot-sections.ts";
import { ruleTags, softInWords, verdict } from "./verdict.ts";

function advice(run: Run): Markup | null {
  const note = adviceNote(run);
  const soft = note?.text.includes("soft hand") && softInWords(run.rules);
  return note && html`<p class="advice">${soft} ${note.text} ${note.next && command(...note.next)}</p>`;
}

/** A run's `report.html`, with its plots and its CSV files in it. */
export function runPage(run: Run, plots: readonly DrawnPlot[], sheets: Files): Page {
  const analysis = analysisOf(run);
  const cell = verdictCell(analysis);
  const [finding] = findingsOf(analysis);
  const partial = partialNote(run);
  const check = checkNote(run);
  const seats = seatsNote(run);
  const strategies = strategyFiles(run);
  const isKnown = plots.length > 0;
  const record = run.command === "sweep" && `, seed ${run.seed}, random streams version ${run.streams}`;

  const body = html`<main>
<header>
${partial && html`<p class="warning"><strong>Partial results.</strong> ${partial.text} ${partial.next && html`${command(...partial.next)} DIR is the run's folder.`}</p>`}
${check?.warning && told(check, "")}
<h1>When to stand at Tjugoett</h1>
<p class="lead">Swedish twenty-one. ${scope(run)}</p>
</header>
${verdict(analysis)}
${told(settledNote(run), "advice")}
<p class="rules">Rules ${ruleTags(run.rules)}</p>
${advice(run)}
${told(equilibriumNote(run), "advice")}
${isKnown && plotSections(analysis, cell, { plots, check: told(check, "lead"), seats: seats?.next && told(seats, "lead") })}
<section class="files"><h2>The data</h2>
${isKnown && dataTables(analysis, cell)}
${downloads(sheets, strategies)}
</section>
<section class="method"><h2>How this was made</h2>
${method(run)}
<p>The commands on this page work in a checkout of Tjugoett after <code>npm install</code>, and where its package is installed.
This one ${run.complete ? "gives the same figures again" : "plays the sweep afresh, to its end"}${Object.keys(strategies).length > 0 && ", in a folder where the strategies above are saved under those names"}:</p>
<pre id="repeat">${command(run.command, repeatArguments(run))}</pre>
</section>
<footer>Tjugoett ${run.version}${record}</footer>
</main>`;
  return {
    title: `${partial ? "Partial: " : ""}Tjugoett${finding ? `: ${finding.answer}` : ""}`,
    body,
    styles: ["run", "run-plots"],
    script: isKnown ? { name: "run", data: analysis, vega: true } : undefined,
  };
}
