import { formatRoughly } from "../../../output/figures.ts";
import {
  bold,
  joinSections,
  labelledText,
  paragraph,
  rulesLines,
  type Terminal,
  withHeading,
} from "../../../output/terminal.ts";
import type { Run, Speed, SweepRun } from "../../../record/run.ts";
import { playsAlone } from "../../../simulation/plan.ts";
import { gamesDone } from "../../../simulation/tally.ts";
import { printable } from "../../../support/input-error.ts";
import { formatNumber, pluralise } from "../../../support/numbers.ts";
import { type Analysis, analyseRun } from "../analysis/analysis.ts";
import { adviceNote, equilibriumNote, seatsNote } from "./next-steps.ts";
import { checkNote, fewBlocksNote, type Note, partialNote, settledNote } from "./notes.ts";
import { gridTable, replyTable, seatTables } from "./summary-tables.ts";
import { describeVerdict } from "./verdict.ts";

/** What a summary tells that is not in the run. */
interface SummaryContext extends Terminal {
  /** Where the files were written, if anywhere. */
  readonly folder?: string;
  readonly speed?: Speed;
}

function gamesPlayed(run: SweepRun, { cells, rounds }: Analysis): string {
  const seats = run.seats > 1 ? ` at each of ${run.seats} seats` : "";
  const fewest = cells.reduce((least, cell) => Math.min(least, cell.rounds), rounds);
  if (fewest < rounds) {
    const span = `from ${formatNumber(fewest * run.seats)} to ${formatNumber(rounds * run.seats)} in a cell`;
    return `${formatRoughly(gamesDone(run))} games in ${pluralise(cells.length, "cell")}${seats && ` of ${run.seats} seats`}, ${span}`;
  }
  return `${pluralise(rounds, "game")}${seats}${cells.length > 1 ? ` in each of ${pluralise(cells.length, "cell")}` : ""}`;
}

function sweepFacts(run: SweepRun, analysis: Analysis, speed?: Speed): string[] {
  const { cells } = analysis;
  const facts = [...labelledText("Played", gamesPlayed(run, analysis)), ...labelledText("Seed", String(run.seed))];
  if (!speed || speed.games === 0 || speed.seconds <= 0) return facts;
  const perSecond = speed.games / speed.seconds;
  const deals = playsAlone(run) && cells.length > 1 ? ` from ${formatRoughly(perSecond / cells.length)} deals` : "";
  const time = `${speed.seconds.toFixed(speed.seconds < 10 ? 2 : 0)} s`;
  return [
    ...facts,
    ...labelledText(
      "Speed",
      `${formatRoughly(perSecond)} games${deals} a second (${pluralise(speed.workers, "worker")}, ${time})`,
    ),
  ];
}

/**
 * @param run A run.
 * @param context Where it was written, how fast it went, and how to print.
 * @returns The text for the terminal, the answer first. Paths and commands aside, it fits 80 columns.
 */
export function runSummary(run: Run, context: SummaryContext): string {
  const { folder, colour, speed, commandLine, pathIn } = context;
  const analysis = analyseRun(run);
  const stressed = (text: string): string[] => paragraph(text).map((line) => bold(line, colour));
  const told = (note: Note | null): string[] => {
    if (!note) return [];
    const lines = note.warning ? stressed(note.text) : paragraph(note.text);
    return note.next ? [...lines, `  ${printable(commandLine(...note.next))}`] : lines;
  };
  const partial = partialNote(run, folder);
  const inFolder = (heading: string, file: string): string[] =>
    folder === undefined ? [] : withHeading(heading, [pathIn(folder, file)]);

  return joinSections([
    told(partial && { ...partial, text: `PARTIAL RESULTS. ${partial.text}`, warning: true }),
    describeVerdict(analysis).flatMap(({ question, answer, open, claim, details }) => [
      ...stressed(`${question}${open ? " is" : ":"} ${answer}`),
      ...paragraph([claim.join(""), ...details].join(" "), 2),
    ]),
    gridTable(analysis),
    replyTable(analysis),
    ...seatTables(analysis),
    [
      settledNote(run),
      checkNote(run),
      seatsNote(run, folder),
      fewBlocksNote(run),
      adviceNote(run, folder),
      equilibriumNote(run),
    ].flatMap(told),
    [
      ...rulesLines(run.rules),
      ...(run.command === "sweep" ? sweepFacts(run, analysis, speed) : []),
      ...inFolder("Data", run.command === "sweep" ? "sweep.csv" : "exact.csv"),
      ...inFolder("Report", "report.html"),
    ],
  ]);
}
