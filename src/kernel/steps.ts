// Counts a whole grid of limits at once, in a time that does not grow with the grid. index.ts has the words and a deal.
//
// A player's step and a dealer's step of the same deal decide the game for every pair of limits that they span. So the
// histogram has a count for each pair of steps, and spread.ts turns those into the cells' counts.
//
// Two kinds of pairs are spared. A player's step that finishes the hand needs no dealer, and is counted once. And a step
// to bust is left out unless it is the hand's first: busts are the commonest steps, and are what remains when the others
// are counted. So the deal in index.ts adds six pairs: the player's 0→16 and 16→18, with each of the dealer's three.

import { cardsDealt, handsAt, mostDealt, PEAK, ROW } from "./deals";
import { all, BATCH, COLUMN, LANES, pinned, reserve, VECTOR, vectorsFor } from "./lanes";
import { BUST, DEALER, FIVE_CARD_WIN, fewestCards, MOST_CARDS, PLAYER, TWENTY_ONE, winningCards } from "./rules";

/** A step's number is `to` × 24 + `from`. */
const MARKS: i32 = FIVE_CARD_WIN + 1;
const STEPS: i32 = MARKS * MARKS;

// The steps that one card makes in a batch: a 16-bit number for each deal, then three sets of deals, a bit each. TAKEN
// has those where the card makes a step that counts. It is split into STOOD, where `to` is under 21, and FINISHED.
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
export function pairAt(playerFrom: i32, playerTo: i32, dealerFrom: i32, dealerTo: i32): usize {
  const pair = (playerTo * MARKS + playerFrom) * STEPS + dealerTo * MARKS + dealerFrom;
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
      const from = v128.load(peaks + vector);
      const to = v128.load(peaks + vector, ROW);
      const lower = i16x8.mul(i16x8.extend_low_i8x16_u(to), marks);
      const upper = i16x8.mul(i16x8.extend_high_i8x16_u(to), marks);
      v128.store(out + vector * 2, i16x8.add(lower, i16x8.extend_low_i8x16_u(from)));
      v128.store(out + vector * 2, i16x8.add(upper, i16x8.extend_high_i8x16_u(from)), VECTOR);
      taken = i8x16.bitmask(v128.andnot(i8x16.lt_s(from, i8x16.min_u(to, sure)), i8x16.eq(to, leftOut)));
      stood = i8x16.bitmask(i8x16.lt_s(to, all(TWENTY_ONE))) & taken;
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
  let afterDealer = DEALER_STEPS;
  for (let cards = fewestCards(DEALER); cards <= min(mostDealt, winningCards(DEALER)); cards++, afterDealer += CARD) {
    findSteps(DEALER, cards, all(dealerSure), vectors, afterDealer);
  }
  for (let cards = fewestCards(PLAYER); cards <= min(mostDealt, winningCards(PLAYER)); cards++) {
    findSteps(PLAYER, cards, all(playerSure), vectors, PLAYER_STEPS);
    countPairs(PLAYER_STEPS + FINISHED, IN_PLAY, NO_STEPS);
    for (let dealer = DEALER_STEPS; dealer < afterDealer; dealer += CARD) {
      countPairs(PLAYER_STEPS + STOOD, dealer + TAKEN, dealer);
    }
  }
}
