// The money of a batch of evenings, one at each table. Amounts are whole numbers, so they add up with no drift.
//
// A seat's evening and the bank's round fit in 32 bits: a stake and a payout are at most 1,000 each, there are at most 1,000
// rounds, and no table has 500 seats. The bank's evening may not, so it is added up in doubles, a round at a time.

import {
  DEALER_BUST,
  DEALER_HIGHER,
  OUTCOMES,
  PLAYER_21,
  PLAYER_BUST,
  PLAYER_FIVE_CARDS,
  PLAYER_HIGHER,
  TIE,
} from "./counts";
import { all, BATCH, COLUMN, LANES, reserve, VECTOR } from "./lanes";
import { BUST, DEALER, FIVE_CARD_WIN, PLAYER, TWENTY_ONE } from "./rules";

// The ends that are paid apart from their outcomes, in the order of PAID_ENDS in the solver.
const NATURAL: i32 = OUTCOMES;
const BANK_NATURAL: i32 = OUTCOMES + 1;

/** A table of sixteen 16-bit amounts: their low bytes, and then their high bytes. */
const AMOUNTS: usize = 2 * VECTOR;
const PAYOUTS: usize = memory.data(<i32>AMOUNTS, 16);

/** For each seat, its stakes by the rank of the first card. */
let stakes: usize = 0;

/** A purse is a 32-bit gain for each table, and then the lowest that each gain has been. */
const LOWEST: usize = 4 * COLUMN;
const PURSE: usize = 2 * LOWEST;
let seatPurses: usize = 0;
const BANK_ROUND: usize = memory.data(<i32>PURSE, 16);
const BANK_EVENING: usize = memory.data(2 * <i32>PURSE, 16);

/** For each side, a column of the marks that its hands had on two cards. */
const TWO_CARD_MARKS: usize = memory.data(2 * <i32>COLUMN, 16);

export let keepsPurses = false;
let seats: i32 = 0;

export function reservePurses(seatCount: i32): void {
  keepsPurses = true;
  seats = seatCount;
  stakes = reserve(<usize>seats * AMOUNTS);
  seatPurses = reserve(<usize>seats * PURSE);
}

function setAmount(table: usize, index: i32, amount: i32): void {
  store<u8>(table + index, amount);
  store<u8>(table + index, amount >> 8, VECTOR);
}

export function setStake(seat: i32, rank: i32, stake: i32): void {
  setAmount(stakes + <usize>seat * AMOUNTS, rank, stake);
}

/** Sets the player's gain on a stake of 1 for one way in which a game ends. */
export function setPayout(end: i32, gain: i32): void {
  setAmount(PAYOUTS, end, gain);
}

export function emptyPurses(): void {
  memory.fill(seatPurses, 0, <usize>seats * PURSE);
  memory.fill(BANK_EVENING, 0, 2 * PURSE);
}

/** Keeps a side's marks after its second card. A hand that then ends on 21 is a natural if it was 21 already. */
export function noteTwoCards(side: i32, marks: usize, vectors: i32): void {
  memory.copy(TWO_CARD_MARKS + <usize>side * COLUMN, marks, <usize>vectors * VECTOR);
}

function isNatural(side: i32, vector: usize, end: v128): v128 {
  const onTwoCards = v128.load(<usize>side * COLUMN + vector, TWO_CARD_MARKS);
  return v128.and(i8x16.eq(end, all(TWENTY_ONE)), i8x16.eq(onTwoCards, end));
}

/** Finds the end by which each game is paid. All of the dealer's other wins cost the same, and count as a higher total. */
function paidEnds(vector: usize, player: v128, dealer: v128): v128 {
  let end = v128.bitselect(all(PLAYER_HIGHER), all(DEALER_HIGHER), i8x16.gt_s(player, dealer));
  end = v128.bitselect(all(TIE), end, i8x16.eq(player, dealer));
  end = v128.bitselect(all(DEALER_BUST), end, i8x16.eq(dealer, all(BUST)));
  end = v128.bitselect(all(BANK_NATURAL), end, inline.always(isNatural(DEALER, vector, dealer)));
  end = v128.bitselect(all(PLAYER_21), end, i8x16.eq(player, all(TWENTY_ONE)));
  end = v128.bitselect(all(PLAYER_BUST), end, i8x16.eq(player, all(BUST)));
  end = v128.bitselect(all(PLAYER_FIVE_CARDS), end, i8x16.eq(player, all(FIVE_CARD_WIN)));
  return v128.bitselect(all(NATURAL), end, inline.always(isNatural(PLAYER, vector, player)));
}

function keepGains(at: usize, gains: v128): void {
  v128.store(at, gains);
  v128.store(at, i32x4.min_s(v128.load(at, LOWEST), gains), LOWEST);
}

/** Moves four tables' amounts from the bank to a seat. */
function payFour(purse: usize, at: usize, amounts: v128): void {
  inline.always(keepGains(purse + at, i32x4.add(v128.load(purse + at), amounts)));
  inline.always(keepGains(BANK_ROUND + at, i32x4.sub(v128.load(BANK_ROUND + at), amounts)));
}

function payEight(purse: usize, at: usize, stake: v128, payout: v128): void {
  inline.always(payFour(purse, at, i32x4.extmul_low_i16x8_s(stake, payout)));
  inline.always(payFour(purse, at + VECTOR, i32x4.extmul_high_i16x8_s(stake, payout)));
}

function lowerEight(low: v128, high: v128): v128 {
  return i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function upperEight(low: v128, high: v128): v128 {
  return i8x16.shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** Pays one seat's games, from the columns of its first cards and of both sides' ends. */
export function payGames(seat: i32, firstCards: usize, playerEnds: usize, dealerEnds: usize, vectors: i32): void {
  const purse = seatPurses + <usize>seat * PURSE;
  const ownStakes = stakes + <usize>seat * AMOUNTS;
  for (let vector: usize = 0; vector < <usize>vectors * VECTOR; vector += VECTOR) {
    const rank = v128.load(firstCards + vector);
    const end = inline.always(paidEnds(vector, v128.load(playerEnds + vector), v128.load(dealerEnds + vector)));
    const stakeLow = i8x16.swizzle(v128.load(ownStakes), rank);
    const stakeHigh = i8x16.swizzle(v128.load(ownStakes, VECTOR), rank);
    const payoutLow = i8x16.swizzle(v128.load(PAYOUTS), end);
    const payoutHigh = i8x16.swizzle(v128.load(PAYOUTS, VECTOR), end);
    const at = vector * sizeof<i32>();
    inline.always(payEight(purse, at, lowerEight(stakeLow, stakeHigh), lowerEight(payoutLow, payoutHigh)));
    inline.always(payEight(purse, at + 2 * VECTOR, upperEight(stakeLow, stakeHigh), upperEight(payoutLow, payoutHigh)));
  }
}

/** Adds the bank's round to its evening. */
export function endRound(vectors: i32): void {
  for (let at: usize = 0; at < <usize>(vectors * LANES) * sizeof<i32>(); at += 2 * sizeof<i32>()) {
    const before = v128.load(2 * at, BANK_EVENING);
    const gain = f64x2.convert_low_i32x4_s(v128.load64_zero(at, BANK_ROUND));
    const lowest = f64x2.add(before, f64x2.convert_low_i32x4_s(v128.load64_zero(at, BANK_ROUND + LOWEST)));
    v128.store(2 * at, f64x2.add(before, gain), BANK_EVENING);
    v128.store(2 * at, f64x2.pmin(v128.load(2 * at, BANK_EVENING + PURSE), lowest), BANK_EVENING + PURSE);
  }
  memory.fill(BANK_ROUND, 0, PURSE);
}

const READING: usize = memory.data(2 * BATCH * LANES * sizeof<f64>(), 16);

/**
 * Reads the purses of a seat, or of the bank, which follows the last seat. Returns the address of a double for the gain of
 * each of so many evenings, and then one for each evening's deepest loss.
 */
export function readPurses(row: i32, evenings: i32): usize {
  const purse = seatPurses + <usize>row * PURSE;
  for (let table: usize = 0; table < <usize>evenings; table++) {
    const gain = row < seats ? <f64>load<i32>(purse + table * 4) : load<f64>(table * 8, BANK_EVENING);
    const lowest = row < seats ? <f64>load<i32>(purse + table * 4, LOWEST) : load<f64>(table * 8, BANK_EVENING + PURSE);
    store<f64>(table * 8, gain, READING);
    store<f64>((table + <usize>evenings) * 8, 0 - lowest, READING);
  }
  return READING;
}
