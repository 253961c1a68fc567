import { type Analysis, analysisOf } from "../../analysis/analysis.ts";
import type { Run, Speed, SweepRun } from "../../record/run.ts";
import { playsAlone } from "../../simulation/plan.ts";
import { at } from "../../support/at.ts";
import { printable } from "../../support/input-error.ts";
import { counted } from "../../support/numbers.ts";
import { decimalsOf, points, roughly } from "./figures.ts";
import { findingsOf } from "./findings.ts";
import { adviceNote, seatsNote } from "./next-steps.ts";
import { checkNote, fewBlocksNote, type Note, partialNote } from "./notes.ts";
import { bold, COLUMNS, fact, headed, joined, MARGIN, paragraph, rulesFact, type Terminal } from "./terminal.ts";
import { shortened } from "./wrap.ts";

const LONGEST_LABEL = 30;

/** What a summary tells that is not in the run. */
interface SummaryContext extends Terminal {
  /** Where the files were written, if anywhere. */
  readonly folder?: string;
  readonly speed?: Speed;
}

/** The replies run across the screen, so that the answer above them stays in sight. */
function replyTable({ players, dealers, cells, seats, playerReplies, exact: isExact }: Analysis): string[] {
  if (playerReplies.length < 2) return [];
  const columns = playerReplies.map((reply) => {
    const { exact, estimate } = at(cells, reply.cell);
    const rate = exact === null && estimate ? points(estimate.value, decimalsOf(estimate)) : points(exact ?? 0, 2);
    const mark = reply.tooClose.length > 0 ? "?" : reply.equal.length > 0 ? "=" : "";
    const label = (text: string): string => shortened(text, LONGEST_LABEL);
    return [label(at(dealers, reply.against).label), label(at(players, reply.strategy).label) + mark, `${rate}%`];
  });
  const width = 2 + Math.max(...columns.flat().map((text) => text.length));
  const bands = Math.ceil(columns.length / Math.floor((COLUMNS - MARGIN) / width));
  const across = Math.ceil(columns.length / bands);
  const band = (index: number): string[] =>
    ["Dealer", "Player", "Wins"].flatMap((heading, row) => {
      if (heading === "Player" && players.length === 1) return [];
      const texts = columns.slice(index * across, (index + 1) * across).map((column) => at(column, row));
      return headed(`  ${heading}`, [texts.map((text) => text.padStart(width)).join("")]);
    });
  const toSettle = Math.max(...playerReplies.map(({ gamesToSettle }) => gamesToSettle ?? 0));
  const keys = [
    ...(isExact ? ["exact"] : []),
    ...(toSettle > 0 ? ["? too close to call"] : []),
    ...(playerReplies.some(({ tooClose, equal }) => !tooClose.length && equal.length) ? ["= others are equal"] : []),
  ];
  return [
    `${players.length > 1 ? "The best reply to" : "Against"} each dealer${keys.length > 0 ? ` (${keys.join(", ")})` : ""}:`,
    ...Array.from({ length: bands }, (_, index) => [...(index > 0 ? [""] : []), ...band(index)]).flat(),
    ...(toSettle > 0
      ? paragraph(`To settle every ?, play about ${roughly(toSettle)} games${seats > 1 ? " a seat" : ""} or more.`, 2)
      : []),
  ];
}

function sweepFacts(run: SweepRun, { cells, rounds }: Analysis, speed?: Speed): string[] {
  const seats = run.seats > 1 ? ` at each of ${run.seats} seats` : "";
  const where = cells.length > 1 ? ` in each of ${counted(cells.length, "cell")}` : "";
  const facts = [...fact("Played", `${counted(rounds, "game")}${seats}${where}`), ...fact("Seed", String(run.seed))];
  if (!speed || speed.rounds === 0 || speed.seconds <= 0) return facts;
  const perSecond = speed.rounds / speed.seconds;
  const games = `${roughly(perSecond * run.seats * cells.length)} games`;
  const deals = playsAlone(run) && cells.length > 1 ? ` from ${roughly(perSecond)} deals` : "";
  const time = `${speed.seconds.toFixed(speed.seconds < 10 ? 2 : 0)} s`;
  return [...facts, ...fact("Speed", `${games}${deals} a second (${counted(speed.workers, "worker")}, ${time})`)];
}

/**
 * @param run A run.
 * @param context Where it was written, how fast it went, and how to print.
 * @returns The text for the terminal, the answer first. Paths and commands aside, it fits 80 columns.
 */
export function summarise(run: Run, context: SummaryContext): string {
  const { folder, colour, speed, commandLine, pathIn } = context;
  const analysis = analysisOf(run);
  const stressed = (text: string): string[] => paragraph(text).map((line) => bold(line, colour));
  const told = (note: Note | null): string[] => {
    if (!note) return [];
    const lines = note.warning ? stressed(note.text) : paragraph(note.text);
    return note.next ? [...lines, `  ${printable(commandLine(...note.next))}`] : lines;
  };
  const partial = partialNote(run, folder);
  const inFolder = (heading: string, file: string): string[] =>
    folder === undefined ? [] : headed(heading, [pathIn(folder, file)]);

  return joined([
    told(partial && { ...partial, text: `PARTIAL RESULTS. ${partial.text}`, warning: true }),
    findingsOf(analysis).flatMap(({ question, answer, open, claim, details }) => [
      ...stressed(`${question}${open ? " is" : ":"} ${answer}`),
      ...paragraph([claim.join(""), ...details].join(" "), 2),
    ]),
    replyTable(analysis),
    [checkNote(run), seatsNote(run, folder), fewBlocksNote(run), adviceNote(run, folder)].flatMap(told),
    [
      ...rulesFact(run.rules),
      ...(run.command === "sweep" ? sweepFacts(run, analysis, speed) : []),
      ...inFolder("Data", run.command === "sweep" ? "sweep.csv" : "exact.csv"),
      ...inFolder("Report", "report.html"),
    ],
  ]);
}
