import { OUTCOMES, playerWins } from "../game/outcome.ts";
import { cellCount } from "../strategy/grid.ts";
import { streamKey } from "../support/random.ts";
import { type Task, tablesAtOnce, warmUpRounds } from "./blocks.ts";
import { EveningKernel, type EveningPlan } from "./evening-kernel.ts";
import { type KernelExports, startKernel } from "./kernel-setup.ts";
import { type Plan, playsAlone } from "./plan.ts";
import type { TaskResult } from "./play-blocks.ts";
import { countsPerCell, GROUPS } from "./tally.ts";

/** One instance of the kernel, set up to play the blocks of one plan. */
export class Kernel {
  readonly #plan: Plan;
  readonly #exports: KernelExports;
  readonly #key: Uint8Array;
  /** For each outcome, 1 if the player wins it. */
  readonly #wins: readonly number[];

  constructor(module: WebAssembly.Module, plan: Plan, imports: WebAssembly.Imports = {}) {
    this.#plan = plan;
    this.#exports = startKernel(module, plan, imports);
    const keyAddress = this.#exports.prepare(plan.seats, tablesAtOnce(plan), warmUpRounds(plan));
    this.#key = new Uint8Array(this.memory, keyAddress);
    this.#wins = OUTCOMES.map((outcome) => Number(playerWins(outcome, plan.rules)));
  }

  get memory(): ArrayBuffer {
    return this.#exports.memory.buffer;
  }

  /** Plays the blocks of a task, and returns their counts as {@link countsPerCell} lays them out. */
  play(task: Task): TaskResult {
    const start = performance.now();
    const cells = task.cells ?? [...Array(cellCount(this.#plan)).keys()];
    const counts = new Float64Array(cells.length * countsPerCell(this.#plan));
    if (!playsAlone(this.#plan)) for (const [place, cell] of cells.entries()) this.#exports.setCell(place, cell);
    for (let index = 0; index < task.blocks; index++) {
      const block = task.first + index * task.stride;
      this.#key.set(streamKey(this.#plan.seed, block));
      const played = new Uint32Array(this.memory, this.#exports.playBlock(task.rounds, cells.length));
      this.#addBlock(counts, played, block % GROUPS, task.rounds);
    }
    return { counts, milliseconds: performance.now() - start };
  }

  #addBlock(counts: Float64Array, block: Uint32Array, group: number, rounds: number): void {
    const { seats } = this.#plan;
    const add = (place: number, games: number): void => {
      counts[place] = (counts[place] ?? 0) + games;
    };
    let next = 0;
    for (let row = 0; row < counts.length; row += countsPerCell(this.#plan)) {
      for (let seat = 0; seat < seats; seat++) {
        let wins = 0;
        let played = 0;
        for (let outcome = 0; outcome < OUTCOMES.length; outcome++) {
          const games = block[next++] ?? 0;
          add(row + outcome, games);
          played += games;
          wins += games * (this.#wins[outcome] ?? 0);
        }
        // The kernel finds one outcome as the rest, so a game counted twice shows as a count that wraps round.
        if (played !== rounds) throw new Error(`the kernel counted ${played} games of ${rounds}`);
        add(row + OUTCOMES.length + group, wins);
        add(row + OUTCOMES.length + GROUPS + seat, wins);
        add(row + OUTCOMES.length + GROUPS + seats + seat, block[next++] ?? 0);
      }
    }
  }
}

/** What a runner can be started for. */
export type AnyPlan = Plan | EveningPlan;

export type AnyKernel = Pick<Kernel, "play">;

export function createKernel(module: WebAssembly.Module, plan: AnyPlan): AnyKernel {
  return "evenings" in plan ? new EveningKernel(module, plan) : new Kernel(module, plan);
}
