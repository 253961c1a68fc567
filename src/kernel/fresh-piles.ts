// Draws from the fresh piles of a batch of lone deals, two cards at a time.
//
// There is no shuffle. A pick counts among the cards that are left, and moving it past each earlier pick, the latest
// first, gives its place in the sorted pack.

import { all, COLUMN, fillColumn, VECTOR } from "./lanes";
import { fillPickPairs } from "./picks";
import { decks, MOST_CARDS, ranks, SUITS } from "./rules";
import { waitingAt } from "./waiting";

/** For each waiting vector in turn, a vector of the player's new ranks and a vector of the dealer's. */
export const NEW_RANKS: usize = memory.data(4 * <i32>COLUMN, 16);

/** For each pair drawn, the player's picks and the dealer's. They are kept less 1, so that one compare passes them. */
const DEALER_PICKS: usize = 2 * COLUMN;
const PAIR: usize = 2 * DEALER_PICKS + 256;
const KEPT: usize = memory.data(<i32>PAIR * (MOST_CARDS + 1), 64);

function past<T>(pick: v128, kept: v128): v128 {
  return v128.sub<T>(pick, v128.gt<T>(pick, kept));
}

/** Moves picks past one earlier pair. V8 makes a slow loop of a few of these, so the first four are written out. */
function pastPair<T>(pick: v128, kept: usize): v128 {
  return past<T>(past<T>(pick, v128.load(kept, KEPT + DEALER_PICKS)), v128.load(kept, KEPT));
}

/** Turns the new picks into places / 4: ranks, if there is one deck. Each turn of the loop does one vector of T a side. */
function findPlaces<T>(pairs: i32, waiting: i32): void {
  const narrow = sizeof<T>() === 1;
  const minusOne = all(-1);
  const sixBits = all(63);
  for (let index = 0; index < waiting * sizeof<T>(); index++) {
    const at = <usize>index * 2 * VECTOR;
    let player = v128.load(at, NEW_RANKS);
    let dealer = v128.load(at, NEW_RANKS + VECTOR);
    const vector: usize = narrow ? waitingAt(index) : 2 * waitingAt(index >> 1) + <usize>(index & 1) * VECTOR;
    const latest = vector + <usize>pairs * PAIR;
    const playerKept = v128.add<T>(player, minusOne);
    v128.store(latest, playerKept, KEPT);
    v128.store(latest, v128.add<T>(dealer, minusOne), KEPT + DEALER_PICKS);
    dealer = past<T>(dealer, playerKept);
    if (pairs > 5) {
      for (let kept = latest - PAIR; kept >= 5 * PAIR; kept -= PAIR) {
        player = inline.always(pastPair<T>(player, kept));
        dealer = inline.always(pastPair<T>(dealer, kept));
      }
    }
    if (pairs > 4) {
      player = inline.always(pastPair<T>(player, vector + 4 * PAIR));
      dealer = inline.always(pastPair<T>(dealer, vector + 4 * PAIR));
    }
    if (pairs > 3) {
      player = inline.always(pastPair<T>(player, vector + 3 * PAIR));
      dealer = inline.always(pastPair<T>(dealer, vector + 3 * PAIR));
    }
    if (pairs > 2) {
      player = inline.always(pastPair<T>(player, vector + 2 * PAIR));
      dealer = inline.always(pastPair<T>(dealer, vector + 2 * PAIR));
    }
    if (pairs > 1) {
      player = inline.always(pastPair<T>(player, vector + PAIR));
      dealer = inline.always(pastPair<T>(dealer, vector + PAIR));
    }
    // There is no quick shift of bytes, so they are shifted in pairs, and the neighbour's bits masked off.
    player = i16x8.shr_u(player, 2);
    dealer = i16x8.shr_u(dealer, 2);
    v128.store(at, narrow ? v128.and(player, sixBits) : player, NEW_RANKS);
    v128.store(at, narrow ? v128.and(dealer, sixBits) : dealer, NEW_RANKS + VECTOR);
  }
}

/**
 * Divides sixteen small numbers by the number of decks. Up to 8 decks, a multiply by 4096 / decks, rounded up, is
 * exact.
 */
function overDecks(lower: v128, upper: v128, scale: v128): v128 {
  return i8x16.narrow_i16x8_s(i16x8.shr_u(i16x8.mul(lower, scale), 12), i16x8.shr_u(i16x8.mul(upper, scale), 12));
}

function divideByDecks<T>(waiting: i32): void {
  const scale = i16x8.splat(<i16>((4096 + decks - 1) / decks));
  for (let out = NEW_RANKS, stop = out + <usize>waiting * 2 * VECTOR; out < stop; out += 2 * VECTOR) {
    if (sizeof<T>() === 1) {
      v128.store(out, v128.and(i16x8.shr_u(v128.load(out), 1), all(15)));
      v128.store(out, v128.and(i16x8.shr_u(v128.load(out, VECTOR), 1), all(15)), VECTOR);
    } else {
      const at = out + (out - NEW_RANKS);
      const player = overDecks(v128.load(at), v128.load(at, 2 * VECTOR), scale);
      v128.store(out, overDecks(v128.load(at, VECTOR), v128.load(at, 3 * VECTOR), scale), VECTOR);
      v128.store(out, player);
    }
  }
}

/** Draws the next pair of cards, counted from 1, for each waiting vector, and leaves them in `NEW_RANKS`. */
export function drawPair<T>(pairs: i32, waiting: i32): void {
  const left = decks * SUITS * ranks - 2 * (pairs - 1);
  // Only a deck of 32 can run out, for a side that holds its sixteen aces and courts and is still under 21. Whatever
  // card came next would be a 7 or more and bust it, so the lowest of them stands for all.
  if (left === 0) {
    fillColumn(NEW_RANKS, 2 * waiting, 1);
    return;
  }
  fillPickPairs<T>(NEW_RANKS, waiting, left, decks === 1);
  // A short hand gets a copy of the loop for each card, from which the compiler drops the tests on `pairs`.
  if (pairs === 1) inline.always(findPlaces<T>(1, waiting));
  if (pairs === 2) inline.always(findPlaces<T>(2, waiting));
  if (pairs === 3) inline.always(findPlaces<T>(3, waiting));
  if (pairs === 4) inline.always(findPlaces<T>(4, waiting));
  if (pairs === 5) inline.always(findPlaces<T>(5, waiting));
  if (pairs > 5) findPlaces<T>(pairs, waiting);
  if (decks > 1) divideByDecks<T>(waiting);
}
