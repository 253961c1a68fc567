import type { Exact } from "../solver/solve.ts";
import { cellCount } from "../strategy/grid.ts";
import { firstAlikeCells } from "../strategy/plays-alike.ts";
import { at } from "../support/at.ts";
import { sum } from "../support/numbers.ts";
import { blockRounds, getShare, type Task } from "./blocks.ts";
import { type Plan, playsAlone } from "./plan.ts";
import { type Progress, roundsIn, type Tally, TallyBuilder } from "./tally.ts";

/** What a worker makes of a task, and how long it took. */
export interface TaskResult {
  readonly counts: Float64Array;
  readonly milliseconds: number;
}

/** Whatever does the heavy work of one plan. Its promises are rejected if a worker dies, or once it is closed. */
export interface Runner {
  /** How many tasks it plays at a time. */
  readonly workers: number;
  play(task: Task): Promise<TaskResult>;
  /** Solves the grid exactly, unless the rules make solving slow. */
  solve(): Promise<Exact | null>;
  /** Ends the work, in mid-task if it can. */
  close(): Promise<void>;
}

/** The longest that a task should take, so that little is lost to an interruption. */
const LONGEST_TASK_MS = 300;

/** The shortest that a task should take, so that it repays its messages. */
const SHORTEST_TASK_MS = 8;

/** A low guess at a core's games a millisecond, which sizes the tasks until one has been timed. */
const FIRST_GUESS = 5_000;

/** The tasks under way for each worker. This window bounds the memory, however many games there are. */
const TASKS_PER_WORKER = 3;

/** Some blocks, as one task or as several that share out the cells. */
interface Batch {
  readonly task: Task;
  readonly isShort: boolean;
  readonly parts: readonly (readonly number[])[];
  readonly results: Promise<TaskResult[]>;
}

/**
 * Plays a plan's blocks on a runner. Tasks are sized by the clock, but they are only bundles of blocks and cells, and are
 * added up in order, so neither the machine nor the number of workers can change a count.
 */
export class BlockPlayer {
  readonly #plan: Plan;
  readonly #counts: TallyBuilder;
  /** For each cell, the one that plays for it. At a table, cells that play alike get the very same games. */
  readonly #standIns: readonly number[];
  #blocks: number;
  #shortBlock: Tally | null;
  /** The time that one cell takes for one block. */
  #milliseconds: number;

  constructor(plan: Plan, from: Progress) {
    this.#plan = plan;
    this.#counts = new TallyBuilder(plan, from.tally);
    this.#standIns = playsAlone(plan) ? [...from.tally.outcomes.keys()] : firstAlikeCells(plan);
    this.#blocks = from.blocks;
    this.#shortBlock = from.shortBlock;
    this.#milliseconds = (blockRounds(plan) * plan.seats) / FIRST_GUESS / (playsAlone(plan) ? cellCount(plan) : 1);
  }

  /** The rounds that the longest cell has played. */
  get rounds(): number {
    return this.#blocks * blockRounds(this.#plan) + (this.#shortBlock ? roundsIn(this.#shortBlock) : 0);
  }

  /** How far the sweep has come. Reading this copies every count, so do not read it at every step. */
  get progress(): Progress {
    return { blocks: this.#blocks, tally: this.#counts.tally, shortBlock: this.#shortBlock };
  }

  /**
   * Plays on to a number of games, and yields each time that some blocks have been added.
   * @param cells The cells that play, if not all.
   * @throws {Error} If a worker dies or the runner is closed.
   */
  async *play(
    runner: Runner,
    games: number,
    cells: readonly number[] = [...this.#standIns.keys()],
  ): AsyncGenerator<void> {
    const { first, stride, fullBlocks, shortRounds } = getShare({ ...this.#plan, games });
    const played = [...new Set(cells.map((cell) => at(this.#standIns, cell)))];
    const window: Batch[] = [];
    let next = this.#blocks;
    let tasks = 0;
    let isShortLeft = shortRounds > 0 && this.#shortBlock === null;
    for (;;) {
      while (tasks < TASKS_PER_WORKER * runner.workers && (next < fullBlocks || isShortLeft)) {
        const isShort = next === fullBlocks;
        // Tasks shrink towards the end, so that all workers finish together.
        const blockTime = this.#milliseconds * played.length;
        const fairShare = (Math.max(fullBlocks - next, 1) * blockTime) / (1.5 * runner.workers);
        const wanted = Math.min(Math.max(fairShare, SHORTEST_TASK_MS), LONGEST_TASK_MS) / blockTime;
        const blocks = isShort ? 1 : Math.min(Math.ceil(wanted), fullBlocks - next);
        const count = playsAlone(this.#plan)
          ? 1
          : Math.min(Math.max(Math.round(1 / wanted), 1), played.length, runner.workers);
        const parts = Array.from({ length: count }, (_, part) => played.filter((_, place) => place % count === part));
        const task = {
          first: first + next * stride,
          stride,
          blocks,
          rounds: isShort ? shortRounds : blockRounds(this.#plan),
        };
        const results = Promise.all(parts.map((part) => runner.play({ ...task, cells: part })));
        // Avoids an unhandled rejection; awaited below.
        results.catch(() => {});
        window.push({ task, isShort, parts, results });
        tasks += count;
        if (isShort) isShortLeft = false;
        else next += blocks;
      }
      const oldest = window.shift();
      if (!oldest) return;
      this.#add(oldest, await oldest.results, cells);
      tasks -= oldest.parts.length;
      yield;
    }
  }

  #add({ task, isShort, parts }: Batch, results: readonly TaskResult[], cells: readonly number[]): void {
    const counts = isShort ? new TallyBuilder(this.#plan) : this.#counts;
    const places = new Int32Array(this.#standIns.length);
    for (const [part, played] of parts.entries())
      for (const [row, cell] of played.entries()) places[cell] = row * parts.length + part;
    for (const cell of cells) {
      const place = at(places, at(this.#standIns, cell));
      counts.addRow(cell, at(results, place % parts.length).counts, Math.floor(place / parts.length));
    }
    counts.addRounds(task);
    if (isShort) this.#shortBlock = counts.tally;
    else {
      this.#blocks += task.blocks;
      const time = sum(results.map(({ milliseconds }) => milliseconds));
      this.#milliseconds = Math.max(time, 0.1) / task.blocks / sum(parts.map(({ length }) => length));
    }
  }
}
