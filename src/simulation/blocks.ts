import { getFacts } from "../game/facts.ts";
import { cellCount } from "../strategy/grid.ts";
import { type Plan, playsAlone, type Seating } from "./plan.ts";

/**
 * Gives the version of the random streams that a table is played on. It rises whenever the same seed and options would
 * give other counts. The sizes in this file and the ends of stages stay, so that a run from an earlier version can go on.
 */
export function currentStreams(table: Seating): number {
  return playsAlone(table) ? 1 : 2;
}

/**
 * Gives the rounds that each cell plays in a full block. They depend on the grid and the table alone, so that any
 * machine cuts a sweep the same way. Blocks are small enough for a modest run to fill the groups, and a carried pile's
 * are long enough to repay its warm-up.
 */
export function blockRounds(plan: Seating): number {
  if (playsAlone(plan)) return 2 ** 16;
  const games = Math.min(plan.rules.carryPile ? 2 ** 16 * plan.rules.decks : 2 ** 14, 2 ** 24 / cellCount(plan));
  // The largest power of two that fits, but at least 32.
  let rounds = 32;
  while (2 * rounds <= games / plan.seats) rounds *= 2;
  return rounds;
}

/** The blocks that one process plays: full ones numbered `first`, `first + stride` and so on, then perhaps a short one. */
export interface Share {
  readonly first: number;
  readonly stride: number;
  readonly fullBlocks: number;
  /** The rounds in the short last block, or 0 if there is none or it is another shard's. */
  readonly shortRounds: number;
  /** The rounds in all of them. */
  readonly rounds: number;
}

/** Finds the blocks that a plan plays. Shard i of n owns every n-th block, from block i − 1. */
export function getShare(plan: Plan): Share {
  const size = blockRounds(plan);
  const allFull = Math.floor(plan.games / size);
  const first = (plan.shard?.index ?? 1) - 1;
  const stride = plan.shard?.count ?? 1;
  const fullBlocks = Math.max(0, Math.ceil((allFull - first) / stride));
  const shortRounds = allFull % stride === first ? plan.games % size : 0;
  return { first, stride, fullBlocks, shortRounds, rounds: fullBlocks * size + shortRounds };
}

/**
 * Gives the uncounted rounds that start each block, which are 0 if each round has a fresh pile.
 * A carried pile's rate is a long-run rate, and a table's first pile, which is full, is not typical of the long run. So
 * each table first plays as many uncounted games as the pack has cards, twice over: some eight piles, and at least
 * four. The number is fixed beforehand, since stopping at a reshuffle would itself favour one point in a pile's life.
 */
export function warmUpRounds(plan: Seating): number {
  return plan.rules.carryPile ? Math.ceil((2 * getFacts(plan.rules).pack.length) / plan.seats) : 0;
}

/**
 * Chooses how many tables the kernel plays side by side, in vectors of 16. More are quicker, but each carried pile has
 * its own warm-up, which is kept to an eighth of a block where it can be.
 */
export function tablesAtOnce(plan: Seating): number {
  const affordable = plan.rules.carryPile ? blockRounds(plan) / (8 * warmUpRounds(plan)) : Number.POSITIVE_INFINITY;
  return 16 * Math.max(1, Math.min(32, Math.floor(affordable / 16)));
}

/** What a worker is asked to play: so many blocks of so many rounds, numbered `first`, `first + stride` and so on. */
export interface Task {
  readonly first: number;
  readonly stride: number;
  readonly blocks: number;
  readonly rounds: number;
  /** The cells that play them, if some rest. Cells that share their deals never do. */
  readonly cells?: readonly number[];
}
