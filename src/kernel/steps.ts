// Counts a whole grid of limits at once, in a time that does not grow with the grid.
//
// When a card lifts a hand's peak from `low` to `high`, that step settles every limit above `low` and up to `high`: all
// of them end on `high`. A deal has two or three steps a side. So each pair of a player's step and a dealer's is counted
// in one histogram, and only at the end of the block is that spread over the cells. Steps that bust are left out, but
// for a hand's first: they are the commonest of all, and they are what remains when the others are counted.

import { cardsDealt, handsAt, mostDealt, PEAK, ROW } from "./deals";
import { all, BATCH, COLUMN, LANES, pinned, reserve, VECTOR, vectorsFor } from "./lanes";
import { BUST, DEALER, FIVE_CARD_WIN, fewestCards, MOST_CARDS, PLAYER, TWENTY_ONE, winningCards } from "./rules";

/** A step's number is high × 24 + low. */
const MARKS: i32 = FIVE_CARD_WIN + 1;
const STEPS: i32 = MARKS * MARKS;

// The steps that one card makes in a batch: a 16-bit number for each deal, then sets of deals, a bit each.
const SET: usize = <usize>(BATCH * LANES) / 8;
const STOOD: usize = 2 * COLUMN;
const FINISHED: usize = STOOD + SET;
const TAKEN: usize = FINISHED + SET;
const CARD: usize = TAKEN + SET;

const PLAYER_STEPS: usize = memory.data(<i32>CARD, 16);
const DEALER_STEPS: usize = memory.data(<i32>CARD * (MOST_CARDS + 1), 16);

/** The deals that count: all but the spare lanes of a last vector. */
const IN_PLAY: usize = memory.data(<i32>SET, 16);

/** A player who finished needs no dealer, and is paired with this: step 0 in every deal. */
const NO_STEPS: usize = memory.data(2 * <i32>COLUMN, 16);

let histogram: usize = 0;

export function prepareSteps(): void {
  histogram = reserve(<usize>(STEPS * STEPS) * sizeof<u32>());
}

/** The address of the count of a pair of steps. */
export function pairAt(playerLow: i32, playerHigh: i32, dealerLow: i32, dealerHigh: i32): usize {
  const pair = (playerHigh * MARKS + playerLow) * STEPS + dealerHigh * MARKS + dealerLow;
  return histogram + <usize>pair * sizeof<u32>();
}

/** Writes the steps that one card makes from below the side's sure total. */
function findSteps(side: i32, cards: i32, sure: v128, vectors: i32, out: usize): void {
  const peaks = handsAt(side, cards - 1) + PEAK;
  const marks = pinned(i16x8.splat(<i16>MARKS));
  const leftOut = all(cards === fewestCards(side) ? -1 : BUST);
  for (let vector: usize = 0; vector < <usize>vectors * VECTOR; vector += VECTOR) {
    let taken = 0;
    let stood = 0;
    if (cards <= cardsDealt(vector)) {
      const low = v128.load(peaks + vector);
      const high = v128.load(peaks + vector, ROW);
      const lower = i16x8.mul(i16x8.extend_low_i8x16_u(high), marks);
      const upper = i16x8.mul(i16x8.extend_high_i8x16_u(high), marks);
      v128.store(out + vector * 2, i16x8.add(lower, i16x8.extend_low_i8x16_u(low)));
      v128.store(out + vector * 2, i16x8.add(upper, i16x8.extend_high_i8x16_u(low)), VECTOR);
      taken = i8x16.bitmask(v128.andnot(i8x16.lt_s(low, i8x16.min_u(high, sure)), i8x16.eq(high, leftOut)));
      stood = i8x16.bitmask(i8x16.lt_s(high, all(TWENTY_ONE))) & taken;
    }
    store<u16>(out + vector / 8, taken, TAKEN);
    store<u16>(out + vector / 8, stood, STOOD);
    store<u16>(out + vector / 8, taken ^ stood, FINISHED);
  }
}

/** Counts the pair of steps of each deal that is in both sets. */
function countPairs(playerSet: usize, dealerSet: usize, dealerSteps: usize): void {
  const counts = histogram;
  for (let word: usize = 0; word < SET; word += 8) {
    let deals = load<u64>(playerSet + word) & load<u64>(dealerSet + word) & load<u64>(word, IN_PLAY);
    for (; deals !== 0; deals &= deals - 1) {
      const deal = word * 16 + <usize>ctz(deals) * 2;
      const pair = <i32>load<u16>(deal, PLAYER_STEPS) * STEPS + <i32>load<u16>(dealerSteps + deal);
      const at = counts + <usize>pair * sizeof<u32>();
      store<u32>(at, load<u32>(at) + 1);
    }
  }
}

/** Adds the batch that was just dealt to the histogram. */
export function countSteps(games: i32, playerSure: i32, dealerSure: i32): void {
  const vectors = vectorsFor(games);
  for (let vector = 0; vector < BATCH; vector++) {
    const lanes: i32 = max(0, min(games - vector * LANES, LANES));
    store<u16>(vector * 2, <u16>(((<i32>1) << lanes) - 1), IN_PLAY);
  }
  let endOfDealer = DEALER_STEPS;
  for (let cards = fewestCards(DEALER); cards <= min(mostDealt, winningCards(DEALER)); cards++, endOfDealer += CARD) {
    findSteps(DEALER, cards, all(dealerSure), vectors, endOfDealer);
  }
  for (let cards = fewestCards(PLAYER); cards <= min(mostDealt, winningCards(PLAYER)); cards++) {
    findSteps(PLAYER, cards, all(playerSure), vectors, PLAYER_STEPS);
    countPairs(PLAYER_STEPS + FINISHED, IN_PLAY, NO_STEPS);
    for (let dealer = DEALER_STEPS; dealer < endOfDealer; dealer += CARD) {
      countPairs(PLAYER_STEPS + STOOD, dealer + TAKEN, dealer);
    }
  }
}
