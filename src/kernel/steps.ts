// Counts a whole grid of limits at once, in a time that does not grow with the grid. index.ts has the words and a deal.
//
// A player's step and a dealer's step of the same deal decide the game for every pair of limits that they span. So the
// histogram has a count for each pair of steps, and spread.ts turns those into the cells' counts.
//
// Two kinds of pairs are spared. A step to bust is left out unless it is the hand's first: busts are the commonest steps,
// and are what remains when the others are counted. And a player's step that finishes the hand needs no dealer, so it is
// paired with the dealer's first step alone. The deal in index.ts adds six pairs: the player's 0→16 and 16→18, with each
// of the dealer's three steps.

import { cardsDealt, handsAt, mostDealt, PEAK, ROW } from "./deals";
import { all, BATCH, COLUMN, LANES, pinned, reserve, VECTOR, vectorsFor } from "./lanes";
import { BUST, DEALER, FIVE_CARD_WIN, fewestCards, MOST_CARDS, PLAYER, TWENTY_ONE, winningCards } from "./rules";

/** A step's number is `from` × 24 + `to`, which keeps the first steps, the commonest, close together in the cache. */
export const MARKS: i32 = FIVE_CARD_WIN + 1;
const STEPS: i32 = TWENTY_ONE * MARKS;

// The steps that one card makes in a batch: a 16-bit number for each deal, then two sets of deals, a bit each. TAKEN has
// those where the card makes a step that counts, and STOOD, for the player, those of them where `to` is under 21.
const SET: usize = <usize>(BATCH * LANES) / 8;
const TAKEN: usize = 2 * COLUMN;
const STOOD: usize = TAKEN + SET;
const CARD: usize = STOOD + SET;

const PLAYER_STEPS: usize = memory.data(<i32>CARD, 16);
const DEALER_STEPS: usize = memory.data(<i32>CARD * (MOST_CARDS + 1), 16);

/** The deals that count: all but the spare lanes of a last vector. */
const IN_PLAY: usize = memory.data(<i32>SET, 16);

let histogram: usize = 0;

export function prepareSteps(): void {
  histogram = reserve(<usize>(STEPS * STEPS) * sizeof<u32>());
}

/** Gives the address of the count of a pair of steps. */
export function pairAt(playerFrom: i32, playerTo: i32, dealerFrom: i32, dealerTo: i32): usize {
  const pair = (playerFrom * MARKS + playerTo) * STEPS + dealerFrom * MARKS + dealerTo;
  return histogram + <usize>pair * sizeof<u32>();
}

/** Writes the steps that one card makes. Those count that are from below the side's sure total, and not to bust. */
function findSteps(side: i32, cards: i32, sure: v128, vectors: i32, out: usize): void {
  const marks = pinned(i16x8.splat(<i16>MARKS));
  const bust = all(BUST);
  const twentyOne = all(TWENTY_ONE);
  let peaks = handsAt(side, cards - 1) + PEAK;
  let numbers = out;
  for (let vector: usize = 0; vector < <usize>vectors * VECTOR; vector += VECTOR) {
    let taken = 0;
    if (cards <= cardsDealt(vector)) {
      const from = v128.load(peaks);
      const to = v128.load(peaks, ROW);
      const lower = i16x8.mul(i16x8.extend_low_i8x16_u(from), marks);
      const upper = i16x8.mul(i16x8.extend_high_i8x16_u(from), marks);
      v128.store(numbers, i16x8.add(lower, i16x8.extend_low_i8x16_u(to)));
      v128.store(numbers, i16x8.add(upper, i16x8.extend_high_i8x16_u(to)), VECTOR);
      taken = i8x16.bitmask(v128.andnot(i8x16.lt_s(from, i8x16.min_u(to, sure)), i8x16.eq(to, bust)));
      if (side === PLAYER) store<u16>(out, i8x16.bitmask(i8x16.lt_s(to, twentyOne)) & taken, STOOD);
    } else if (side === PLAYER) store<u16>(out, 0, STOOD);
    store<u16>(out, taken, TAKEN);
    peaks += VECTOR;
    numbers += 2 * VECTOR;
    out += 2;
  }
}

/** Counts the pair of steps in one deal, which is named by the offset of its numbers. */
function countPair(counts: usize, deal: usize, dealerSteps: usize): void {
  const pair = <i32>load<u16>(deal, PLAYER_STEPS) * STEPS + <i32>load<u16>(dealerSteps + deal);
  const at = counts + <usize>pair * sizeof<u32>();
  store<u32>(at, load<u32>(at) + 1);
}

/** Counts the pairs of first steps. Every deal has one, so they need no sets. */
function countFirstPairs(games: i32): void {
  const counts = histogram;
  for (let deal: usize = 0; deal < <usize>games * 2; deal += 2) countPair(counts, deal, DEALER_STEPS);
}

/** Counts the pair of steps of each deal that is in both sets. */
function countPairs(playerSet: usize, dealerSet: usize, dealerSteps: usize): void {
  const counts = histogram;
  for (let word: usize = 0; word < SET; word += 8) {
    let deals = load<u64>(playerSet + word) & load<u64>(dealerSet + word) & load<u64>(word, IN_PLAY);
    for (; deals !== 0; deals &= deals - 1) countPair(counts, word * 16 + <usize>ctz(deals) * 2, dealerSteps);
  }
}

/** Adds the batch that was just dealt to the histogram. */
export function countSteps(games: i32, playerSure: i32, dealerSure: i32): void {
  const vectors = vectorsFor(games);
  for (let word: usize = 0, left = games; word < SET; word += 8, left -= 64) {
    store<u64>(word, left >= 64 ? <u64>-1 : ((<u64>1) << (<u64>max(left, 0))) - 1, IN_PLAY);
  }
  let afterDealer = DEALER_STEPS;
  for (let cards = fewestCards(DEALER); cards <= min(mostDealt, winningCards(DEALER)); cards++, afterDealer += CARD) {
    inline.always(findSteps(DEALER, cards, all(dealerSure), vectors, afterDealer));
  }
  for (let cards = fewestCards(PLAYER); cards <= min(mostDealt, winningCards(PLAYER)); cards++) {
    inline.always(findSteps(PLAYER, cards, all(playerSure), vectors, PLAYER_STEPS));
    if (cards === fewestCards(PLAYER)) countFirstPairs(games);
    else countPairs(PLAYER_STEPS + TAKEN, IN_PLAY, DEALER_STEPS);
    for (let dealer = DEALER_STEPS + CARD; dealer < afterDealer; dealer += CARD) {
      countPairs(PLAYER_STEPS + STOOD, dealer + TAKEN, dealer);
    }
  }
}
