import { SingleBar } from "cli-progress";
import { grouped } from "../support/numbers.ts";

const LOG_EVERY_MS = 10_000;

function timeLeft(seconds: number): string {
  if (!Number.isFinite(seconds)) return "";
  const [whole, minutes] = [Math.ceil(seconds), Math.round(seconds / 60)];
  if (whole < 120) return `, ${whole} s left`;
  return minutes < 120 ? `, ${minutes} min left` : `, ${grouped(Math.floor(minutes / 60))} h ${minutes % 60} min left`;
}

/** A sweep's progress on standard error: a bar on a terminal, and elsewhere a plain line now and then. */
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
  #start: { readonly time: number; readonly played: number } | undefined;
  #logged = performance.now();
  #stopped = false;

  /**
   * @param played The games that each seat has played in a cell.
   * @param games The games that it is to play.
   */
  update(played: number, games: number): void {
    if (this.#stopped) return;
    const now = performance.now();
    this.#start ??= { time: now, played };
    const seconds = ((now - this.#start.time) / 1000 / (played - this.#start.played)) * (games - played);
    const status = `${Math.floor((100 * played) / Math.max(games, 1))}% of ${grouped(games)} games${timeLeft(seconds)}`;
    if (this.#animated) {
      if (this.#bar.isActive) this.#bar.update(played, { status });
      else this.#bar.start(games, played, { status });
    } else if (now - this.#logged > LOG_EVERY_MS) {
      this.#logged = now;
      process.stderr.write(`${status}\n`);
    }
  }

  /** Clears the bar for good. */
  stop(): void {
    this.#stopped = true;
    this.#bar.stop();
  }
}
