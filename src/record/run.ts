import type { Plan } from "../simulation/plan.ts";
import type { Stage } from "../simulation/stages.ts";
import { type Progress, roundsDone } from "../simulation/tally.ts";
import type { Exact } from "../solver/solve.ts";
import type { Grid } from "../strategy/grid.ts";

/** A sweep, finished or not: what was asked, and the counts so far. */
export interface SweepRun extends Plan, Progress {
  readonly command: "sweep";
  /** The version of the package that played it. */
  readonly version: string;
  /** The version of the random streams that it is played on. */
  readonly streams: number;
  /** Any other versions that some of its games were played on. With these, its seed alone cannot repeat it. */
  readonly earlierStreams: readonly number[];
  /** The exact figures, where they apply and the rules do not make solving slow. */
  readonly exact: Exact | null;
  /** In a sweep that settles, the stages that have ended. */
  readonly stages?: readonly Stage[];
  /** Whether all its games are played. A complete shard is still only a share of its sweep. */
  readonly complete: boolean;
}

/**
 * Gives the streams of a sweep that is made of the games of some others. Blocks are independent, so games from different
 * versions can be counted together.
 * @param next The version on which it is to play on, if it is.
 */
export function joinStreams(runs: readonly SweepRun[], next?: number): Pick<SweepRun, "streams" | "earlierStreams"> {
  const used = runs.filter((run) => roundsDone(run) > 0).flatMap((run) => [...run.earlierStreams, run.streams]);
  const streams = next ?? Math.max(1, ...used);
  return { streams, earlierStreams: [...new Set(used)].filter((version) => version !== streams).sort() };
}

/** A solved grid. */
export interface SolveRun extends Grid {
  readonly command: "solve";
  /** The version of the package that solved it. */
  readonly version: string;
  readonly exact: Exact;
  readonly complete: true;
}

/** What `run.json` records. Every other file and every summary is a function of it. */
export type Run = SweepRun | SolveRun;

/** How fast one process played a sweep. It is printed, but never stored. */
export interface Speed {
  /** The games that it played, over all cells and seats. */
  readonly games: number;
  readonly seconds: number;
  readonly workers: number;
}
