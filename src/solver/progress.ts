/** A listener that is told many times a second what share of some work is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** Reports one step's progress as that of the whole. The steps are about equally long, and are counted from 0. */
export function stepProgress(onProgress: OnProgress | undefined, step: number, steps: number): OnProgress | undefined {
  return onProgress && ((share) => onProgress((step + share) / steps));
}
