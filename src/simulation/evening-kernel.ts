import { endGains, PAID_ENDS, type Pays } from "../solver/payouts.ts";
import { greatestDivisor } from "../support/numbers.ts";
import { streamKey } from "../support/random.ts";
import type { Task } from "./blocks.ts";
import { type KernelExports, startKernel } from "./kernel-setup.ts";
import type { Seating } from "./plan.ts";
import type { TaskResult } from "./play-blocks.ts";

/** Everything that decides how some evenings go. Its grid has one cell. */
export interface EveningPlan extends Seating {
  readonly rounds: number;
  readonly evenings: number;
  readonly seed: number;
  /** They have at most two decimals. */
  readonly pays: Pays;
  /** For each seat, its stake on each of the pack's ranks. */
  readonly stakes: readonly (readonly number[])[];
}

/** The evenings of a full block, which are played side by side. */
export const BLOCK_EVENINGS = 512;

/** Gives the stakes and the payouts as the smallest whole numbers, and the hundredths of a coin that their product counts in. */
export function inUnits({ stakes, pays }: EveningPlan): { stakes: number[][]; payouts: number[]; hundredths: number } {
  const payouts = PAID_ENDS.map((end) => Math.round(100 * endGains(pays)[end]));
  const payoutUnit = greatestDivisor(payouts);
  const stakeUnit = greatestDivisor(stakes.flat());
  return {
    stakes: stakes.map((own) => own.map((stake) => stake / stakeUnit)),
    payouts: payouts.map((payout) => payout / payoutUnit),
    hundredths: payoutUnit * stakeUnit,
  };
}

/** One instance of the kernel, set up to play the evenings of one plan. Its amounts are {@link inUnits}. */
export class EveningKernel {
  readonly #plan: EveningPlan;
  readonly #exports: KernelExports;
  readonly #keyAddress: number;

  constructor(module: WebAssembly.Module, plan: EveningPlan, imports: WebAssembly.Imports = {}) {
    const kernel = startKernel(module, plan, imports);
    this.#plan = plan;
    this.#exports = kernel;
    this.#keyAddress = kernel.prepareEvenings(plan.seats, BLOCK_EVENINGS, plan.rules.carryPile);
    const { stakes, payouts } = inUnits(plan);
    for (const [end, payout] of payouts.entries()) kernel.setPayout(end, payout);
    for (const [seat, own] of stakes.entries()) {
      for (const [rank, stake] of own.entries()) kernel.setStake(seat, rank, stake);
    }
  }

  get memory(): ArrayBuffer {
    return this.#exports.memory.buffer;
  }

  /** Plays the first so many evenings of a block on, from one round up to another. They must start at round 0. */
  playRounds(block: number, evenings: number, from: number, to: number): void {
    new Uint8Array(this.memory, this.#keyAddress).set(streamKey(this.#plan.seed, block));
    this.#exports.playEvenings(from, to, evenings);
  }

  /**
   * Reads how those evenings stand for a seat, or for the bank, which follows the last seat.
   * @returns Each evening's gain, and then each one's deepest loss. The next call writes over them.
   */
  purses(row: number, evenings: number): Float64Array {
    return new Float64Array(this.memory, this.#exports.readPurses(row, evenings), 2 * evenings);
  }

  /** Plays the blocks of a task, whose rounds are those of whole evenings. Its counts are each block's {@link purses}, row by row. */
  play(task: Task): TaskResult {
    const start = performance.now();
    const { seats, rounds } = this.#plan;
    const evenings = task.rounds / rounds;
    const counts = new Float64Array(task.blocks * (seats + 1) * 2 * evenings);
    for (let index = 0, place = 0; index < task.blocks; index++) {
      this.playRounds(task.first + index * task.stride, evenings, 0, rounds);
      for (let row = 0; row <= seats; row++, place += 2 * evenings) counts.set(this.purses(row, evenings), place);
    }
    return { counts, milliseconds: performance.now() - start };
  }
}
