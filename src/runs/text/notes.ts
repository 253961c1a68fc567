import { formatTolerance } from "../../output/figures.ts";
import type { Run } from "../../record/run.ts";
import { currentStreams, getShare } from "../../simulation/blocks.ts";
import { playsAlone } from "../../simulation/plan.ts";
import { gamesDone } from "../../simulation/tally.ts";
import { formatNumber, pluralise } from "../../support/numbers.ts";
import { pathArgument, THIS_FOLDER } from "../../support/shell.ts";
import { analyseRun } from "../analysis/analysis.ts";

/** Something that the terminal and the page both say of a run. */
export interface Note {
  readonly text: string;
  /** Whether it is a reason to doubt the figures. */
  readonly warning?: boolean;
  /** The command that it leads on to. */
  readonly next?: readonly [command: string, args: readonly string[]];
}

/** Says what is missing and how to get it, if the run is unfinished or a shard. */
export function partialNote(run: Run, folder = THIS_FOLDER): Note | null {
  const { partial, rounds } = analyseRun(run);
  if (run.command === "solve" || !partial) return null;
  const place = pathArgument(folder);
  const shard = run.shard && `shard ${run.shard.index} of ${run.shard.count}`;
  const played = `${formatNumber(rounds)} of ${pluralise(run.complete ? run.games : getShare(run).rounds, "game")}`;
  const each = run.seats > 1 ? "a seat in each cell" : "in each cell";
  if (run.tolerance) {
    return {
      text: `This sweep has not settled yet, after ${pluralise(gamesDone(run), "game")} in all. Finish it:`,
      next: ["resume", [place]],
    };
  }
  return run.complete
    ? {
        text: `This is only ${shard}, with ${played} ${each}. Join the folders of all the shards:`,
        next: ["merge", [place, "..."]],
      }
    : {
        text: `This ${shard ?? "sweep"} is unfinished, with ${played} played ${each}. Finish it:`,
        next: ["resume", [place]],
      };
}

export const DO_NOT_TRUST = "Do not trust these counts. Try another seed, and report a fault if that fails too.";

/** Says how far a run's simulation lies from the exact figures, where there are both. */
export function checkNote(run: Run): Note | null {
  const { check, cells } = analyseRun(run);
  if (!check) return null;
  const which = cells.length === 1 ? "the simulation" : `the furthest of ${pluralise(cells.length, "cell")}`;
  const distance = `${which} lies ${check.largest.toFixed(1)} standard errors from its exact figure`;
  const limit = check.limit.toFixed(1);
  if (check.passed) return { text: `Self-check passed: ${distance}, and chance explains up to ${limit}.` };
  return {
    text: `Self-check FAILED: ${distance}, and chance explains only ${limit}. ${DO_NOT_TRUST}`,
    warning: true,
  };
}

/** Says how a run's errors were found, if it was too short for the usual way. */
export function fewBlocksNote(run: Run): Note | null {
  const { paired, rounds, cells } = analyseRun(run);
  if (run.command === "solve" || paired || rounds === 0) return null;
  if (playsAlone(run) && cells.length === 1) return null;
  const cause = (run.shard?.count ?? 1) > 1 ? "In one shard of so many" : "With so few games";
  return { text: `${cause}, the intervals${playsAlone(run) ? " for the gaps" : ""} are wider than they need be.` };
}

/** Says that a sweep's seed does not repeat it, if another version of the random streams dealt any of its games. */
export function streamsNote(run: Run): Note | null {
  if (run.command === "solve" || analyseRun(run).rounds === 0) return null;
  if (run.streams === currentStreams(run) && run.earlierStreams.length === 0) return null;
  const which = run.earlierStreams.length > 0 ? "Some of these games" : "These games";
  return {
    text: `${which} were dealt by another version of tjugoett, which used its random numbers differently. The odds are the same, but the seed now gives other counts.`,
  };
}

/** Says what a sweep that has settled promises. */
export function settledNote(run: Run): Note | null {
  const { tolerance, partial, exact } = analyseRun(run);
  if (tolerance === null || partial) return null;
  if (exact) return { text: "Settled at once: every seat has a lone player's odds, and those are known exactly." };
  return {
    text: `Settled: with 95% confidence, no strategy beats a chosen one, or a best reply, by more than ${formatTolerance(tolerance)} percentage points, and the answer's win rates are right to within as much. The other rates are rougher, and each is rounded by its own error.`,
  };
}
