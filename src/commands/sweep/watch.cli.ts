import { openPage, type ShowFlags } from "../../cli/folder-flags.ts";
import { commandLine, print, printJson, printNotice, terminal } from "../../cli/output.ts";
import { FAILED } from "../../cli/program.ts";
import { formatDuration, ProgressBar, readWorkersFlag, type WorkFlags } from "../../cli/progress-bar.ts";
import { endBySignal, STOP_SIGNALS } from "../../node/signals.ts";
import type { Run } from "../../record/run.ts";
import { analyseRun } from "../../runs/analysis/analysis.ts";
import type { WatchOptions } from "../../runs/sweep.ts";
import { closingLines, runSummary } from "../../runs/text/run-summary.ts";
import { toResult, type WrittenRun } from "../../runs/write-run.node.ts";
import { formatNumber, pluralise } from "../../support/numbers.ts";
import { pathArgument } from "../../support/shell.ts";
import { showComparison } from "../compare/compare.cli.ts";
import type { Compared } from "../compare/compare.node.ts";
import { partialSentence } from "../compare/comparison-text.ts";
import { type AnswerOptions, ResumableError, type WorkOptions } from "./sweep.node.ts";

/** The runs whose answer is out already. */
const answered = new WeakSet<Run>();

/** Prints a run's answer, which need not wait for its files. The one JSON document does. */
export async function printAnswer({ run, folder, speed }: WrittenRun, flags: ShowFlags): Promise<void> {
  if (flags.json || answered.has(run)) return;
  answered.add(run);
  await print(runSummary(run, { folder, speed, ...terminal() }));
}

/** Prints what is left to print of a run that has been written, and opens its page if that was asked for. */
export async function showRun(written: WrittenRun, flags: ShowFlags): Promise<void> {
  if (analyseRun(written.run).check?.passed === false) process.exitCode = FAILED;
  await printAnswer(written, flags);
  await (flags.json
    ? printJson(toResult(written))
    : print(closingLines(written.run, written.folder ?? "", written.best, terminal())));
  await openPage(flags, written.folder);
}

/** What is being watched. */
export interface ProgressOptions {
  /** Whether it is a study, whose progress comes in runs and not in games. */
  readonly isStudy?: boolean;
  /** Whether `--settle` could take the place of its length. */
  readonly couldSettle?: boolean;
}

/** The speed is known well enough after this long. */
const WARM_MS = 2_000;
const LONG_SECONDS = 60;

/** Shows the progress of a sweep or a study on a bar, and warns once if it is going to take long. */
export function createProgressListener(
  bar: ProgressBar,
  { isStudy, couldSettle }: ProgressOptions,
): NonNullable<WatchOptions["onProgress"]> {
  let warnAfter = couldSettle ? performance.now() + WARM_MS : Number.POSITIVE_INFINITY;
  return (done, all, racing) => {
    const share = done / Math.max(all, 1);
    const percent = `${Math.floor((100 * done) / Math.max(all, 1))}%`;
    bar.show(share, () => {
      const rest = racing === undefined ? bar.timeLeft(share) : `, ${pluralise(racing, "cell")} still being played`;
      if (isStudy) return `run ${Math.min(Math.floor(done) + 1, all)} of ${all}${rest}`;
      const goal = `${formatNumber(all)} games`;
      return racing === undefined ? `${percent} of ${goal}${rest}` : `${percent} of the way to ${goal}${rest}`;
    });
    const seconds = bar.secondsLeft(share);
    if (racing !== undefined || performance.now() < warnAfter || !Number.isFinite(seconds) || seconds < LONG_SECONDS)
      return;
    warnAfter = Number.POSITIVE_INFINITY;
    bar.interrupt(
      `This will take about ${formatDuration(seconds)}. With --settle, a sweep plays only the pairs of strategies that can still change an answer.`,
    );
  };
}

/** The flags of a command that plays on the workers. */
export type WatchFlags = ShowFlags & WorkFlags;

function resumeHint(folder: string): string {
  return `Go on with: ${commandLine("resume", [pathArgument(folder)])}`;
}

/** Work that can be stopped, and how its result is shown. */
interface WatchedJob<Result> extends ProgressOptions {
  start(work: WorkOptions & AnswerOptions): Promise<Result>;
  isComplete(result: Result): boolean;
  show(result: Result, flags: ShowFlags): Promise<void>;
}

/** The parts of a {@link WatchedJob} that are the same for any sweep. */
export const SWEEP_JOB = { isComplete: ({ run }: WrittenRun): boolean => run.complete, show: showRun };

/** The parts of a {@link WatchedJob} that are the same for any study. */
export const STUDY_JOB = {
  isStudy: true,
  isComplete: ({ comparison }: Compared): boolean => partialSentence(comparison) === undefined,
  show: showComparison,
};

/** Runs a sweep or a study with its progress shown, and shows the result. A signal ends it once its work is saved. */
export async function watchJob<Result extends { readonly folder: string | undefined }>(
  flags: WatchFlags,
  job: WatchedJob<Result>,
): Promise<void> {
  const workers = readWorkersFlag(flags);
  const bar = flags.quiet ? undefined : new ProgressBar();
  const stopper = new AbortController();
  // Under npm one Ctrl-C arrives twice, so a second signal must not cut the save short.
  const stop = (signal: NodeJS.Signals): void => {
    if (stopper.signal.aborted) return;
    process.once("exit", () => endBySignal(signal));
    bar?.stop();
    printNotice("Stopping, and saving the games so far.");
    stopper.abort();
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    const onProgress = bar && createProgressListener(bar, job);
    const onAnswer: AnswerOptions["onAnswer"] = (answer) => {
      bar?.stop();
      return printAnswer(answer, flags);
    };
    const written = await job.start({ workers, signal: stopper.signal, onProgress, ...(!job.isStudy && { onAnswer }) });
    bar?.stop();
    const complete = job.isComplete(written);
    await job.show(written, stopper.signal.aborted ? { ...flags, open: false } : flags);
    if (!complete && written.folder) printNotice(resumeHint(written.folder));
  } catch (error) {
    bar?.stop();
    if (!(error instanceof ResumableError)) throw error;
    throw new Error(`${error.message}\nThe last save is safe. ${resumeHint(error.folder)}`, { cause: error });
  } finally {
    if (!stopper.signal.aborted) for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}
