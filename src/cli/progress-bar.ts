import { SingleBar } from "cli-progress";
import { type Command, Option } from "commander";
import { parseWorkers } from "../node/threads.ts";
import { formatNumber, pluralise } from "../support/numbers.ts";
import { jsonFlag, printNotice } from "./output.ts";

const LOG_EVERY_MS = 10_000;

/** A log gets its first line after this long. Work with nothing to save shows its bar after half as long. */
const SILENT_MS = 2_000;

export function formatDuration(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole < 120) return `${whole} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 120 ? `${minutes} min` : `${formatNumber(Math.floor(minutes / 60))} h ${minutes % 60} min`;
}

/** Progress on standard error: a bar on a terminal, and elsewhere a plain line now and then. */
export class ProgressBar {
  readonly #animated = process.stderr.isTTY && process.env.TERM !== "dumb";
  // Line wrapping and the cursor are left alone, since a killed process could not put them back.
  readonly #bar = new SingleBar({
    format: "{bar} {status}",
    barsize: 20,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    clearOnComplete: true,
    linewrap: true,
  });
  #start: { readonly time: number; readonly share: number } | undefined;
  /** When the bar may first be drawn, or the next line be logged. */
  #due: number;
  #stopped = false;

  /** Makes a bar that is first drawn after `barAfter` milliseconds. */
  constructor(barAfter = 0) {
    this.#due = performance.now() + (this.#animated ? barAfter : SILENT_MS);
  }

  /** Shows what share is done, from 0 to 1. `status` is called only when its text is needed. */
  show(share: number, status: () => string): void {
    const now = performance.now();
    this.#start ??= { time: now, share };
    if (this.#stopped || now < this.#due) return;
    if (!this.#animated) {
      this.#due = now + LOG_EVERY_MS;
      process.stderr.write(`${status()}\n`);
    } else if (this.#bar.isActive) this.#bar.update(share, { status: status() });
    else this.#bar.start(1, share, { status: status() });
  }

  /** Estimates the seconds that are left, for work that goes on as it has so far. */
  secondsLeft(share: number): number {
    const { time = 0, share: first = share } = this.#start ?? {};
    return ((performance.now() - time) / 1000 / (share - first)) * (1 - share);
  }

  /** Words the time that is left, as in `, 12 s left`, or gives nothing while that is unknown. */
  timeLeft(share: number): string {
    const seconds = this.secondsLeft(share);
    return Number.isFinite(seconds) ? `, ${formatDuration(seconds)} left` : "";
  }

  /** Says something on a line of its own. The bar comes back below it. */
  interrupt(text: string): void {
    this.#bar.stop();
    process.stderr.write(`${text}\n`);
  }

  /** Clears the bar for good. */
  stop(): void {
    this.#stopped = true;
    this.#bar.stop();
  }
}

export interface QuietFlags {
  readonly quiet?: boolean;
}

export function quietFlag(): Option {
  return new Option("--quiet", "do not show progress");
}

export interface WorkFlags extends QuietFlags {
  readonly workers?: string;
}

/** Reads `--workers`, and says so if it asks for more than can run at once. */
export function readWorkersFlag(flags: WorkFlags): number {
  const workers = parseWorkers(flags.workers);
  if (Number(flags.workers) > workers) {
    printNotice(`Using ${pluralise(workers, "worker")}, not ${flags.workers}: no more can run at once here.`);
  }
  return workers;
}

/** Adds `--workers`, `--json` and `--quiet` to a command that plays on the workers. */
export function addWorkFlags(command: Command): Command {
  return command
    .option("--workers <n>", "the number of threads that play (default and maximum: one for each core)")
    .addOption(jsonFlag())
    .addOption(quietFlag());
}

type Status = (timeLeft: string) => string;

/**
 * Does some work that has nothing to save, and shows its progress if it takes long.
 * @param work Is given a function to report the share that is done, with an optional status that may add the time left, and one that clears the bar.
 */
export async function withProgress<Result>(
  { quiet }: QuietFlags,
  work: (show: (share: number, status?: Status) => void, stop: () => void) => Promise<Result>,
): Promise<Result> {
  const bar = quiet ? undefined : new ProgressBar(SILENT_MS / 2);
  const show = (share: number, status: Status = (left) => `${Math.floor(100 * share)}% solved${left}`): void =>
    bar?.show(share, () => status(bar.timeLeft(share)));
  const stop = (): void => bar?.stop();
  try {
    return await work(show, stop);
  } finally {
    stop();
  }
}
