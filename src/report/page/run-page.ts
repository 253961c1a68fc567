import { type Analysis, analysisOf } from "../../analysis/analysis.ts";
import { describeRules } from "../../notation/house-rules.ts";
import type { Run } from "../../record/run.ts";
import { playsAlone } from "../../simulation/plan.ts";
import type { Files } from "../../support/files.ts";
import { counted } from "../../support/numbers.ts";
import { shellLine } from "../../support/shell.ts";
import { type DrawnPlot, plotFiles } from "../plots/plot-files.ts";
import { type Finding, findingsOf } from "../text/findings.ts";
import { capitalised } from "../text/naming.ts";
import { adviceNote, seatsNote } from "../text/next-steps.ts";
import { checkNote, fewBlocksNote, type Note, partialNote } from "../text/notes.ts";
import { repeatArguments, strategyFiles } from "../text/repeat.ts";
import { dataTables } from "./data-tables.ts";
import { downloads } from "./downloads.ts";
import { html, type Markup } from "./html.ts";
import type { Page } from "./page.ts";
import { plotSections } from "./plot-sections.ts";

/** An answer of more characters than this is set smaller. */
const LONG_ANSWER = 18;

function command(name: string, args: readonly string[]): Markup {
  return html`<code>${shellLine(["tjugoett", name, ...args])}</code>`;
}

function told(note: Note | null, style: string): Markup | null {
  return (
    note && html`<p class="${note.warning ? "warning" : style}">${note.text} ${note.next && command(...note.next)}</p>`
  );
}

function card({ side, question, answer, claim: [before, rate, after], details }: Finding): Markup {
  return html`<article class="finding ${side}${answer.length > LONG_ANSWER && " long"}"><h2>${question}</h2>
<p class="answer">${capitalised(answer)}</p>
<p>${before}<strong>${rate}</strong>${after}</p><p class="details">${details.join(" ")}</p></article>`;
}

function scope(run: Run, { cells, rounds, seats }: Analysis): string {
  const grid = counted(cells.length, "pair");
  if (run.command === "solve") return `Exact odds for ${grid} of strategies, with one seat and a fresh pile.`;
  const table = seats > 1 ? ` at each of ${seats} seats` : "";
  return `${counted(rounds, "simulated game")}${table} for ${cells.length > 1 ? "each of " : ""}${grid} of strategies.`;
}

function method(run: Run): Markup {
  const safest = "The safest strategy is the one whose worst case, among the opponents tried here, is best.";
  if (run.command === "solve") {
    return html`<p>${safest} Every figure sums over all the ways in which the cards can fall, with no sampling.</p>`;
  }
  const errors = playsAlone(run)
    ? "Intervals are Wilson's. All cells of a grid play the same deals, which makes the gaps between them sharper than their own intervals suggest."
    : "Games that share a pile are not independent, so intervals are Wilson's on an effective number of games, measured from independent blocks.";
  return html`<p>${safest} ${errors} About one 95% interval in twenty misses its mark, and chance flatters the best of many simulated figures.</p>
${told(fewBlocksNote(run), "")}`;
}

/**
 * @param run A run.
 * @param plots Its plots.
 * @param sheets Its CSV files.
 * @returns `report.html`.
 */
export function runPage(run: Run, plots: readonly DrawnPlot[], sheets: Files): Page {
  const analysis = analysisOf(run);
  const findings = findingsOf(analysis);
  const partial = partialNote(run);
  const check = checkNote(run);
  const seats = seatsNote(run);
  const strategies = strategyFiles(run);
  const isKnown = plots.length > 0;
  const rules = describeRules(run.rules).map(
    ({ text, changed }) => html`<span${changed && html` class="changed"`}>${text}</span> `,
  );
  const record = run.command === "sweep" && `, seed ${run.seed}, random streams version ${run.streams}`;

  const body = html`<main>
<header>
${partial && html`<p class="warning"><strong>Partial results.</strong> ${partial.text} ${partial.next && command(...partial.next)}</p>`}
${check?.warning && told(check, "")}
<h1>When to stand at Tjugoett</h1>
<p class="lead">Swedish twenty-one. ${scope(run, analysis)}</p>
</header>
<div class="verdict">${findings.map(card)}</div>
<p class="rules">Rules ${rules}</p>
${told(adviceNote(run), "advice")}
${isKnown && plotSections(analysis, plots, { check: told(check, "lead"), seats: seats?.next && told(seats, "lead") })}
<section class="files"><h2>The data</h2>
${isKnown && dataTables(analysis)}
${downloads(sheets, plotFiles(plots), strategies)}
</section>
<section class="method"><h2>How this was made</h2>
${method(run)}
<p>This command ${run.complete ? "gives the same figures again" : "plays the sweep afresh, to its end"}${Object.keys(strategies).length > 0 && ", in a folder where the strategies above are saved under those names"}:</p>
<pre id="repeat">${command(run.command, repeatArguments(run))}</pre>
</section>
<footer>Tjugoett ${run.version}${record}</footer>
</main>`;
  return {
    title: `${partial ? "Partial: " : ""}Tjugoett${findings[0] ? `: ${findings[0].answer}` : ""}`,
    body,
    styles: ["run", "run-plots"],
    script: isKnown ? { name: "run", data: analysis, vega: true } : undefined,
  };
}
