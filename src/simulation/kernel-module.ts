import fs from "node:fs";
import { createRequire } from "node:module";

/** @returns The built kernel, compiled. It can be sent to worker threads, which then share its machine code. */
export function compileKernel(): WebAssembly.Module {
  return new WebAssembly.Module(fs.readFileSync(createRequire(import.meta.url).resolve("#kernel")));
}

/** What `src/kernel/index.ts` exports. A side is 0 for the player and 1 for the dealer; a strategy is an address. */
export interface KernelExports {
  readonly memory: WebAssembly.Memory;
  setPack(decks: number, highAce: number): void;
  setValue(rank: number, value: number): void;
  setSide(side: number, fewestCards: number, winningCards: number): void;
  setGrid(players: number, dealers: number): void;
  strategyAt(side: number, index: number): number;
  setChoice(strategy: number, cards: number, total: number, soft: boolean, standsUpTo: number): void;
  setLimit(strategy: number, playerTotal: number, limit: number): void;
  setTraits(strategy: number, seesPlayer: boolean, sureTotal: number): void;
  prepare(seats: number, tables: number, warmUp: number): number;
  playBlock(rounds: number): number;
}
