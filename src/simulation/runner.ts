import type { Exact } from "../solver/exact.ts";
import type { Task } from "./blocks.ts";
import type { Tally } from "./tally.ts";

/** What a worker makes of a task, and how long it took. */
export interface TaskResult {
  readonly tally: Tally;
  readonly milliseconds: number;
}

/** Whatever does the heavy work of one plan. Its promises are rejected if a worker dies, or once it is closed. */
export interface Runner {
  /** How many tasks it plays at a time. */
  readonly workers: number;
  play(task: Task): Promise<TaskResult>;
  /** The grid's exact figures, unless the rules make solving slow. */
  solve(): Promise<Exact | null>;
  /** Ends the work, in mid-task if it can. */
  close(): Promise<void>;
}
