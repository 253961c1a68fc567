import { OUTCOMES, playerWins } from "../game/outcome.ts";
import { cellCount } from "../strategy/grid.ts";
import { at } from "../support/at.ts";
import { streamKey } from "../support/random.ts";
import { type Task, tablesAtOnce, warmUpRounds } from "./blocks.ts";
import { type KernelExports, setUpKernel } from "./kernel-setup.ts";
import { type Plan, playsAlone } from "./plan.ts";
import type { TaskResult } from "./play-blocks.ts";
import { emptyTally, GROUPS, type OpenTally, type Tally } from "./tally.ts";

/** One instance of the kernel, set up to play the blocks of one plan. */
export class Kernel {
  readonly #plan: Plan;
  readonly #exports: KernelExports;
  readonly #key: Uint8Array;
  /** For each outcome, 1 if the player wins it. */
  readonly #wins: readonly number[];

  /** Only the trace build has any `imports`. */
  constructor(module: WebAssembly.Module, plan: Plan, imports: WebAssembly.Imports = {}) {
    this.#plan = plan;
    this.#exports = new WebAssembly.Instance(module, imports).exports as unknown as KernelExports;
    setUpKernel(this.#exports, plan);
    const keyAddress = this.#exports.prepare(plan.seats, tablesAtOnce(plan), warmUpRounds(plan));
    this.#key = new Uint8Array(this.memory, keyAddress);
    this.#wins = OUTCOMES.map((outcome) => Number(playerWins(outcome, plan.rules)));
  }

  get memory(): ArrayBuffer {
    return this.#exports.memory.buffer;
  }

  /** Plays the blocks of a task, and returns their counts. */
  play(task: Task): Tally {
    const tally = emptyTally(this.#plan);
    const length = cellCount(this.#plan) * this.#plan.seats * OUTCOMES.length;
    const cells = task.cells ?? [...tally.outcomes.keys()];
    if (!playsAlone(this.#plan)) {
      for (const cell of tally.outcomes.keys()) this.#exports.setResting(cell, true);
      for (const cell of cells) this.#exports.setResting(cell, false);
    }
    for (let index = 0; index < task.blocks; index++) {
      const block = task.first + index * task.stride;
      this.#key.set(streamKey(this.#plan.seed, block));
      const counts = new Uint32Array(this.memory, this.#exports.playBlock(task.rounds), length);
      this.#addBlock(tally, cells, counts, block % GROUPS, task.rounds);
      addTo(tally.groupRounds, block % GROUPS, task.rounds);
    }
    return tally;
  }

  /** Plays a task and times it, as a runner must. */
  timed(task: Task): TaskResult {
    const start = performance.now();
    return { tally: this.play(task), milliseconds: performance.now() - start };
  }

  #addBlock(tally: OpenTally, cells: readonly number[], counts: Uint32Array, group: number, rounds: number): void {
    for (const cell of cells) {
      const outcomes = at(tally.outcomes, cell);
      let next = cell * this.#plan.seats * OUTCOMES.length;
      for (let seat = 0; seat < this.#plan.seats; seat++) {
        let wins = 0;
        let played = 0;
        for (let outcome = 0; outcome < OUTCOMES.length; outcome++) {
          const games = counts[next++] ?? 0;
          outcomes[outcome] = (outcomes[outcome] ?? 0) + games;
          played += games;
          wins += games * (this.#wins[outcome] ?? 0);
        }
        // The kernel finds one outcome as the rest, so a game counted twice shows as a count that wraps round.
        if (played !== rounds) throw new Error(`the kernel counted ${played} games of ${rounds}`);
        addTo(at(tally.seatWins, cell), seat, wins);
        addTo(at(tally.groupWins, cell), group, wins);
      }
    }
  }
}

function addTo(counts: number[], index: number, games: number): void {
  counts[index] = at(counts, index) + games;
}
