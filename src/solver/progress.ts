/** Is called many times a second with what share of some work is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** For one of several steps of about equal length, counted from 0: tells its progress as that of the whole. */
export function stepProgress(onProgress: OnProgress | undefined, step: number, steps: number): OnProgress | undefined {
  return onProgress && ((share) => onProgress((step + share) / steps));
}
