import type { Plan } from "../simulation/plan.ts";
import type { Stage } from "../simulation/stages.ts";
import type { Progress } from "../simulation/tally.ts";
import type { Exact } from "../solver/solve.ts";
import type { Grid } from "../strategy/grid.ts";

/** A sweep, finished or not: what was asked, and the counts so far. */
export interface SweepRun extends Plan, Progress {
  readonly command: "sweep";
  /** The version of the package that played it. */
  readonly version: string;
  /** The version of the random streams that it was played on. */
  readonly streams: number;
  /** The exact figures, where they apply and the rules do not make solving slow. */
  readonly exact: Exact | null;
  /** In a sweep that settles, the stages that have ended. */
  readonly stages?: readonly Stage[];
  /** Whether all its games are played. A complete shard is still only a share of its sweep. */
  readonly complete: boolean;
}

/** A solved grid. */
export interface SolveRun extends Grid {
  readonly command: "solve";
  /** The version of the package that solved it. */
  readonly version: string;
  readonly exact: Exact;
  readonly complete: true;
}

/** What `run.json` records, in one of its formats. Every other file and every summary is a function of it. */
export type Run = SweepRun | SolveRun;

/** How fast one process played a sweep. It is printed, but never stored. */
export interface Speed {
  /** The games that it played, over all cells and seats. */
  readonly games: number;
  readonly seconds: number;
  readonly workers: number;
}
