import { type Content, html, type Markup, renderCommand } from "../../output/html.ts";
import type { Run, SweepRun } from "../../record/run.ts";
import { playsAlone } from "../../simulation/plan.ts";
import { pluralise } from "../../support/numbers.ts";
import { analyseRun } from "../analysis/analysis.ts";
import { gamesPlayed } from "../plots/played-long.ts";
import { fewBlocksNote, type Note, streamsNote } from "../text/notes.ts";

/** Says what was played or solved. */
export function describeScope(run: Run): string {
  const analysis = analyseRun(run);
  const { cells, seats } = analysis;
  const grid = `${pluralise(cells.length, "pair")} of strategies`;
  if (run.command === "solve") return `Exact odds for ${grid}, with one seat and a fresh pile.`;
  const table = seats > 1 ? ` at each of ${seats} seats` : "";
  if (analysis.exact)
    return `Exact odds for ${grid}, and ${gamesPlayed(analysis)}${table}${cells.length > 1 ? " for each" : ""}.`;
  return `${gamesPlayed(analysis)}${table} for ${cells.length > 1 ? "each of " : ""}${grid}.`;
}

function describeErrors(run: SweepRun): Content {
  const { paired, cells, exact, tolerance } = analyseRun(run);
  const isGrid = cells.length > 1;
  const measured = paired ? ", measured from independent blocks" : "";
  return [
    playsAlone(run)
      ? "A win rate's 95% interval is Wilson's score interval. "
      : `Games that share a pile are not independent, so a win rate's interval is Wilson's score interval for the number of independent games that they are worth${measured}. `,
    isGrid &&
      paired &&
      "All pairs of strategies start from the same shuffles, so the gap between two is measured on each block of games. ",
    "About one 95% interval in twenty does not hold the true rate. ",
    isGrid &&
      (exact
        ? "The exact odds decide which strategy is best."
        : "The best of many simulated rates is usually a little too high, because luck helped to make it the best."),
    tolerance !== null &&
      !exact &&
      " The sweep was played in stages, and went on only while an answer was open. The answers allow for that, but the intervals are the plain ones and do not: a cell that stopped early may look slightly worse than it is.",
  ];
}

/** Says how a run's figures were found, and how far they can be trusted. */
export function renderMethod(run: Run): Markup {
  const how =
    run.command === "solve"
      ? "Every figure sums over all the ways in which the cards can fall, with no sampling."
      : describeErrors(run);
  return html`<p>${how}</p>
${renderNote(fewBlocksNote(run), "")}${renderNote(streamsNote(run), "")}`;
}

/** Shows a note as a paragraph of the class `style`, or as a warning if it is one. */
export function renderNote(note: Note | null, style: string): Markup | null {
  return (
    note &&
    html`<p class="${note.warning ? "warning" : style}">${note.text} ${note.next && renderCommand(...note.next)}</p>`
  );
}
