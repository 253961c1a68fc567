import { formatRoughly } from "../../output/figures.ts";
import {
  boldParagraph,
  joinSections,
  labelledText,
  paragraph,
  rulesLines,
  type Terminal,
  withHeading,
} from "../../output/terminal.ts";
import type { Run, Speed, SweepRun } from "../../record/run.ts";
import { playsAlone } from "../../simulation/plan.ts";
import { gamesDone } from "../../simulation/tally.ts";
import { printable } from "../../support/input-error.ts";
import { formatNumber, pluralise } from "../../support/numbers.ts";
import { type Analysis, analyseRun, fewestRounds } from "../analysis/analysis.ts";
import type { BestChart } from "../best-chart.ts";
import { describeChartBeside, describeCount, describeGains } from "./counting.ts";
import { adviceNote, smallTableNote } from "./next-steps.ts";
import { checkNote, fewBlocksNote, type Note, partialNote, settledNote, streamsNote } from "./notes.ts";
import { describeSeats } from "./seats.ts";
import { gridTable, inBands, replyTable, seatTables } from "./summary-tables.ts";
import { countingAnswer, describeVerdict, verdictCell } from "./verdict.ts";

/** What a summary tells that is not in the run. */
interface SummaryContext extends Terminal {
  /** Where the files were written, if anywhere. */
  readonly folder?: string;
  readonly speed?: Speed;
}

/** With fewer games a cell, a speed would measure only how long the threads take to start. */
const FEWEST_TIMED = 10_000;

function describeGames(run: SweepRun, analysis: Analysis): string {
  const { cells, rounds } = analysis;
  const seats = run.seats > 1 ? ` at each of ${run.seats} seats` : "";
  const fewest = fewestRounds(analysis);
  if (fewest < rounds) {
    const span = `from ${formatNumber(fewest * run.seats)} to ${formatNumber(rounds * run.seats)} in a cell`;
    return `${formatRoughly(gamesDone(run))} games in ${pluralise(cells.length, "cell")}${seats && ` of ${run.seats} seats`}, ${span}`;
  }
  return `${pluralise(rounds, "game")}${seats}${cells.length > 1 ? ` in each of ${pluralise(cells.length, "cell")}` : ""}`;
}

function sweepLines(run: SweepRun, analysis: Analysis, speed?: Speed): string[] {
  const { cells, check } = analysis;
  const length = run.tolerance && run.complete ? ", until it settled. For a fixed length, give --games" : "";
  const lines = [
    ...labelledText("Played", `${describeGames(run, analysis)}${check?.passed ? "; self-check passed" : ""}${length}`),
    ...labelledText("Seed", String(run.seed)),
  ];
  if (!speed || speed.seconds <= 0 || speed.games === 0) return lines;
  const perSecond = (games: number): string => formatRoughly(Math.ceil(games / speed.seconds));
  const sharesDeals = playsAlone(run) && cells.length > 1;
  const played = sharesDeals
    ? `${perSecond(speed.games / cells.length)} deals a second, each played in all ${formatNumber(cells.length)} cells`
    : `${perSecond(speed.games)} games a second`;
  const rate = speed.games / cells.length < FEWEST_TIMED ? "too few games to measure" : played;
  const time = `(${pluralise(speed.workers, "worker")}, ${speed.seconds.toFixed(speed.seconds < 10 ? 2 : 0)} s)`;
  const onOneLine = labelledText("Speed", `${rate} ${time}`);
  return [...lines, ...(onOneLine.length === 1 ? onOneLine : withHeading("Speed", [rate, time]))];
}

/** Chooses the one table that says most of a run. */
function chooseTable(analysis: Analysis): string[][] {
  const seats = seatTables(analysis);
  if (seats.length > 0) return seats;
  const grid = gridTable(analysis);
  return [grid.length > 0 ? grid : replyTable(analysis)];
}

/** Writes the answer for the terminal: the verdict, a table, any warning and a next step. Commands aside, it fits 80 columns. */
export function runSummary(run: Run, context: SummaryContext): string {
  const { folder, colour, speed, commandLine } = context;
  const analysis = analyseRun(run);
  const stressed = (text: string): string[] => boldParagraph(text, colour);
  const noteLines = (note: Note | null): string[] => {
    if (!note) return [];
    const lines = note.warning ? stressed(note.text) : paragraph(note.text);
    return note.next ? [...lines, `  ${printable(commandLine(...note.next))}`] : lines;
  };
  const partial = partialNote(run, folder);
  const check = checkNote(run);
  const cell = verdictCell(analysis);
  const { lead = "", gains = [] } = describeGains(analysis, cell) ?? {};
  const spread = describeSeats(analysis, cell);
  return joinSections([
    noteLines(partial && { ...partial, text: `PARTIAL RESULTS. ${partial.text}`, warning: true }),
    describeVerdict(analysis).flatMap(({ question, answer, open, claim, isRepeat, details }) => [
      ...stressed(`${question}${open ? " is" : ":"} ${answer}`),
      ...paragraph([...(isRepeat ? [] : [claim.join("")]), ...details].join(" "), 2),
    ]),
    ...chooseTable(analysis),
    paragraph((!countingAnswer(analysis) && describeCount(analysis, cell)) || ""),
    [
      ...paragraph(lead),
      ...gains.flatMap(({ sentence, bySeat }) => [
        ...paragraph(sentence, 2),
        ...(bySeat.length > 0 ? inBands(["Seat", "Gain"], bySeat) : []),
      ]),
    ],
    [
      settledNote(run),
      check?.warning ? check : null,
      fewBlocksNote(run),
      streamsNote(run),
      spread === null ? null : { text: spread },
      partial ? null : (smallTableNote(run, folder) ?? adviceNote(run, folder)),
    ].flatMap(noteLines),
    [...rulesLines(run.rules), ...(run.command === "sweep" ? sweepLines(run, analysis, speed) : [])],
  ]);
}

/** Writes the lines that follow a summary once the run's files are written. The answer does not wait for the best chart. */
export function closingLines(
  run: Run,
  folder: string,
  best: BestChart | null | undefined,
  { pathIn }: Terminal,
): string {
  const beside = describeChartBeside(analyseRun(run), best);
  return [
    ...(beside ? labelledText("Note", beside) : []),
    ...withHeading("Data", [pathIn(folder, run.command === "sweep" ? "sweep.csv" : "exact.csv")]),
    ...withHeading("Report", [pathIn(folder, "report.html")]),
  ].join("\n");
}
