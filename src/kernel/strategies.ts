// The grid's strategies, as tables that the host fills in. A strategy is the address of its tables.
//
// Each has its choices: for every hand, the highest player's total against which it stands. Most also have limits, a
// quicker form of the same: for each player's total, the lowest total to stand on, whatever the cards.

import { all, lookUp, reserve } from "./lanes";
import { MOST_CARDS, PLAYER, TWENTY_ONE } from "./rules";

const TABLE: usize = 32;
const HAS_LIMITS: usize = 0;
const SEES_PLAYER: usize = 1;
const SURE_TOTAL: usize = 2;
const STEP: usize = 3;
const LIMITS: usize = TABLE;
const CHOICES: usize = LIMITS + TABLE;
const SIZE: usize = CHOICES + <usize>(MOST_CARDS + 1) * TABLE;

/** Soft hands follow the hard ones in a table: soft 11, the lowest, is entry 22. */
const SOFT_SHIFT: i32 = 11;

export let players: i32 = 0;
export let dealers: i32 = 0;
let first: usize = 0;

/** The strategies of each player: one for all seats, or in a grid of line-ups one for each. */
let perPlayer: i32 = 1;

export function setGrid(playerCount: i32, dealerCount: i32, strategiesPerPlayer: i32): void {
  perPlayer = strategiesPerPlayer;
  players = playerCount;
  dealers = dealerCount;
  first = reserve(<usize>(players * perPlayer + dealers) * SIZE);
}

export function strategyCount(side: i32): i32 {
  return side === PLAYER ? players : dealers;
}

export function strategyAt(side: i32, index: i32): usize {
  return first + <usize>(side === PLAYER ? index * perPlayer : players * perPlayer + index) * SIZE;
}

export function seatStrategyAt(player: i32, seat: i32): usize {
  return strategyAt(PLAYER, player) + <usize>(seat % perPlayer) * SIZE;
}

export function setChoice(strategy: usize, cards: i32, total: i32, soft: bool, standsUpTo: i32): void {
  store<u8>(strategy + <usize>cards * TABLE + <usize>(soft ? total + SOFT_SHIFT : total), standsUpTo, CHOICES);
}

export function setLimit(strategy: usize, playerTotal: i32, limit: i32): void {
  store<u8>(strategy + playerTotal, limit, LIMITS);
  store<bool>(strategy, true, HAS_LIMITS);
}

export function setTraits(strategy: usize, sees: bool, sure: i32): void {
  store<bool>(strategy, sees, SEES_PLAYER);
  store<u8>(strategy, sure, SURE_TOTAL);
}

/** Makes a strategy a counter, whose hard choices are for the totals after the shift. */
export function setStep(strategy: usize, step: i32): void {
  store<u8>(strategy, step, STEP);
}

/** Gives a counter's step, or 0 for a strategy that keeps no count. */
export function countStep(strategy: usize): i32 {
  return load<u8>(strategy, STEP);
}

export function hasLimits(strategy: usize): bool {
  return load<bool>(strategy, HAS_LIMITS);
}

export function seesPlayer(strategy: usize): bool {
  return load<bool>(strategy, SEES_PLAYER);
}

/** Gives the total from which a strategy stands on every hand. */
export function sureTotal(strategy: usize): i32 {
  return load<u8>(strategy, SURE_TOTAL);
}

export function limitAgainst(strategy: usize, playerTotal: i32): i32 {
  return load<u8>(strategy + playerTotal, LIMITS);
}

/** Gives each lane's limit, against the player's end in that lane. */
export function limitsAgainst(strategy: usize, playerEnds: v128): v128 {
  return inline.always(lookUp(strategy + LIMITS, playerEnds));
}

/**
 * Gives the mask of the hands that have finished or that stand, when played as `total`. A blind strategy may be given
 * any `playerEnds` above 0.
 */
export function stopsOn(strategy: usize, cards: i32, mark: v128, total: v128, soft: v128, playerEnds: v128): v128 {
  const hand = i8x16.add(total, v128.and(soft, all(SOFT_SHIFT)));
  const standsUpTo = inline.always(lookUp(strategy + CHOICES + <usize>cards * TABLE, hand));
  return v128.or(i8x16.ge_s(standsUpTo, playerEnds), i8x16.gt_s(mark, all(TWENTY_ONE - 1)));
}
