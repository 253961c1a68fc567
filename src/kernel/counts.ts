// A block's result: for each slot, which is one seat of one cell, a 32-bit count of each outcome, and then
// one of the games during which the pile was reshuffled.

import { all, reserve, VECTOR, vectorsFor } from "./lanes";
import { BUST, FIVE_CARD_WIN, TWENTY_ONE } from "./rules";
import { traceEnds } from "./trace";

// The outcomes, in the order of OUTCOMES in the game.
export const PLAYER_21: i32 = 0;
export const PLAYER_FIVE_CARDS: i32 = 1;
export const DEALER_BUST: i32 = 2;
export const PLAYER_HIGHER: i32 = 3;
export const PLAYER_BUST: i32 = 4;
export const DEALER_21: i32 = 5;
export const DEALER_FIVE_CARDS: i32 = 6;
export const DEALER_HIGHER: i32 = 7;
export const TIE: i32 = 8;
export const OUTCOMES: i32 = 9;
const RESHUFFLED: i32 = OUTCOMES;
const SLOT: i32 = OUTCOMES + 1;

/** The end given to the spare lanes of a last vector. It belongs to no outcome. */
const NO_GAME: u8 = 127;

export let counts: usize = 0;

export function reserveCounts(slots: i32): void {
  counts = reserve(<usize>(slots * SLOT) * sizeof<u32>());
}

export function clearCounts(slots: i32): void {
  memory.fill(counts, 0, <usize>(slots * SLOT) * sizeof<u32>());
}

function countAt(slot: i32, outcome: i32): usize {
  return counts + <usize>(slot * SLOT + outcome) * sizeof<u32>();
}

export function addCount(slot: i32, outcome: i32, games: i32): void {
  const at = countAt(slot, outcome);
  store<i32>(at, load<i32>(at) + games);
}

/** Counts under one outcome those of a slot's games that no outcome has yet. */
export function addRest(slot: i32, outcome: i32, games: i32): void {
  for (let other = 0; other < OUTCOMES; other++) games -= load<i32>(countAt(slot, other));
  addCount(slot, outcome, games);
}

/** Gives the outcome of a game in which the player's hand finished. */
export function outcomeOfFinished(playerEnd: i32): i32 {
  if (playerEnd === TWENTY_ONE) return PLAYER_21;
  return playerEnd === BUST ? PLAYER_BUST : PLAYER_FIVE_CARDS;
}

/** Adds up four 32-bit counts. */
export function sumOf(four: v128): i32 {
  const two = i32x4.add(four, v128.shuffle<i32>(four, four, 2, 3, 0, 1));
  return i32x4.extract_lane(two, 0) + i32x4.extract_lane(two, 1);
}

/** Adds up the lanes of a vector of counts, under one outcome, and returns the sum. */
function addLanes(slot: i32, outcome: i32, lanes: v128): i32 {
  const games = sumOf(i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(lanes)));
  addCount(slot, outcome, games);
  return games;
}

/** Counts up to a batch of games, from a column of the player's ends and a column of the dealer's. */
export function countGames(slot: i32, playerEnds: usize, dealerEnds: usize, games: i32): void {
  const bytes = <usize>vectorsFor(games) * VECTOR;
  for (let spare = <usize>games; spare < bytes; spare++) store<u8>(playerEnds + spare, NO_GAME);
  let player21 = all(0);
  let playerBust = all(0);
  let playerFive = all(0);
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const player = v128.load(playerEnds + at);
    player21 = i8x16.sub(player21, i8x16.eq(player, all(TWENTY_ONE)));
    playerBust = i8x16.sub(playerBust, i8x16.eq(player, all(BUST)));
    playerFive = i8x16.sub(playerFive, i8x16.eq(player, all(FIVE_CARD_WIN)));
  }
  let rest = games - addLanes(slot, PLAYER_21, player21) - addLanes(slot, PLAYER_BUST, playerBust);
  rest -= addLanes(slot, PLAYER_FIVE_CARDS, playerFive);
  let dealer21 = all(0);
  let dealerBust = all(0);
  let dealerFive = all(0);
  let above = all(0);
  let ties = all(0);
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const player = v128.load(playerEnds + at);
    traceEnds(slot, player, v128.load(dealerEnds + at));
    // Where the player did not stand, the dealer's end becomes -1, which no count below takes.
    const dealer = v128.or(v128.load(dealerEnds + at), i8x16.gt_s(player, all(TWENTY_ONE - 1)));
    dealer21 = i8x16.sub(dealer21, i8x16.eq(dealer, all(TWENTY_ONE)));
    dealerBust = i8x16.sub(dealerBust, i8x16.eq(dealer, all(BUST)));
    dealerFive = i8x16.sub(dealerFive, i8x16.eq(dealer, all(FIVE_CARD_WIN)));
    above = i8x16.sub(above, i8x16.gt_s(dealer, player));
    ties = i8x16.sub(ties, i8x16.eq(player, dealer));
  }
  const finished =
    addLanes(slot, DEALER_21, dealer21) +
    addLanes(slot, DEALER_BUST, dealerBust) +
    addLanes(slot, DEALER_FIVE_CARDS, dealerFive);
  // The mark of a dealer who finished is above the player's too, but that game has another outcome.
  rest -= addLanes(slot, DEALER_HIGHER, above) + addLanes(slot, TIE, ties);
  addCount(slot, DEALER_HIGHER, -finished);
  addCount(slot, PLAYER_HIGHER, rest);
}

/** Counts the 1s in a column that marks which of so many games had a reshuffle. */
export function countReshuffles(slot: i32, marks: usize, games: i32): void {
  const bytes = <usize>vectorsFor(games) * VECTOR;
  for (let spare = <usize>games; spare < bytes; spare++) store<u8>(marks + spare, 0);
  let lanes = all(0);
  for (let at: usize = 0; at < bytes; at += VECTOR) lanes = i8x16.add(lanes, v128.load(marks + at));
  addLanes(slot, RESHUFFLED, lanes);
}
