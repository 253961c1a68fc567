import type { WatchOptions } from "../commands/sweep.ts";
import { formatNumber, pluralise } from "../support/numbers.ts";
import { formatDuration, type ProgressBar } from "./progress-bar.ts";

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

/** Words the progress of a sweep or a study on a bar, and warns once if it is going to take long. */
export function createProgressListener(
  bar: ProgressBar,
  { isStudy, couldSettle }: ProgressOptions,
): NonNullable<WatchOptions["onProgress"]> {
  let warnAfter = couldSettle ? performance.now() + WARM_MS : Number.POSITIVE_INFINITY;
  return (done, all, racing) => {
    const share = done / Math.max(all, 1);
    const percent = `${Math.floor((100 * done) / Math.max(all, 1))}%`;
    bar.show(share, () => {
      const rest = racing === undefined ? bar.timeLeft(share) : `, ${pluralise(racing, "cell")} in the race`;
      if (isStudy) return `run ${Math.min(Math.floor(done) + 1, all)} of ${all}${rest}`;
      return `${percent} of ${racing === undefined ? "" : "the stage to "}${formatNumber(all)} games${rest}`;
    });
    const seconds = bar.secondsLeft(share);
    if (performance.now() < warnAfter || !Number.isFinite(seconds) || seconds < LONG_SECONDS) return;
    warnAfter = Number.POSITIVE_INFINITY;
    bar.interrupt(
      `This looks like taking about ${formatDuration(seconds)}. With --settle a sweep plays only the cells that can change an answer.`,
    );
  };
}
