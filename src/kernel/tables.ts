// Plays a block at tables with several seats or a carried pile. The reshuffle moves the odds there, so each cell plays
// its own tables out in full, card by card.

import { clearCardCounts, shiftedTotals, turnUp, useStep } from "./card-count";
import { countGames } from "./counts";
import { all, COLUMN, fillColumn, LANES, reserve, VECTOR, vectorsFor } from "./lanes";
import { draw, fillPiles, holdFirstCards, preparePiles, restorePiles, savePiles } from "./piles";
import { restart, restoreStream, saveStream } from "./random";
import {
  aceBonuses,
  DEALER,
  fewestCards,
  hardTotals,
  hasTwoAces,
  isAce,
  lowWith,
  markOf,
  PLAYER,
  rankValues,
  softOf,
  TWENTY_ONE,
  winningCards,
  withFiveCards,
} from "./rules";
import {
  countStep,
  dealers,
  hasLimits,
  limitsAgainst,
  players,
  seatStrategyAt,
  stopsOn,
  strategyAt,
} from "./strategies";
import { keepWaiting, waitForAll, waitingAt } from "./waiting";

// The hands in play, and the masks of those that still draw.
const LOW: usize = memory.data(<i32>COLUMN, 16);
const HAS_ACE: usize = memory.data(<i32>COLUMN, 16);
const LIMIT: usize = memory.data(<i32>COLUMN, 16);
const DRAWING: usize = memory.data(<i32>COLUMN, 16);

const PLAYER_ENDS: usize = memory.data(2 * <i32>COLUMN, 16);
const DEALER_ENDS: usize = PLAYER_ENDS + COLUMN;

let seats: i32 = 1;
let tables: i32 = 0;

/** The uncounted rounds with which a carried pile starts. It is 0 if each round has a fresh pile. */
let warmUp: i32 = 0;

/** Whether a seat of the cell in play is a counter. Only then are the cards counted. */
let keepsCount = false;

/** For each cell, whether it sits the blocks out. */
let resting: usize = 0;

/**
 * Sets whether a cell sits the blocks out. Each cell starts a block from the same stream, so those that play count the
 * same whichever others rest.
 */
export function setResting(cell: i32, rests: bool): void {
  store<bool>(resting + cell, rests);
}

export function prepareTables<T>(seatCount: i32, tableCount: i32, warmUpRounds: i32): void {
  seats = seatCount;
  tables = tableCount;
  warmUp = warmUpRounds;
  resting = reserve(players * dealers);
  preparePiles<T>(seats);
}

/** Starts the hands in the lanes of `DRAWING` on a column of first cards. */
function startHands(strategy: usize, side: i32, first: usize, vectors: i32): void {
  for (let vector: usize = 0; vector < <usize>vectors * VECTOR; vector += VECTOR) {
    const against = side === PLAYER ? all(1) : v128.load(vector, PLAYER_ENDS);
    v128.store(vector, limitsAgainst(strategy, against), LIMIT);
    v128.store(vector, lowWith(all(0), v128.load(first + vector), rankValues()), LOW);
    v128.store(vector, isAce(v128.load(first + vector)), HAS_ACE);
  }
  for (let vector: usize = 0; keepsCount && vector < <usize>vectors * VECTOR; vector += VECTOR) {
    inline.always(turnUp(vector, v128.load(first + vector)));
  }
}

/** Adds a column of cards to the hands, or none if it is 0, and lets each choose. Returns how many vectors draw on. */
function takeAndChoose(strategy: usize, side: i32, cards: i32, ranks: usize, waiting: i32, counts: bool): i32 {
  const ends = PLAYER_ENDS + <usize>side * COLUMN;
  const values = rankValues();
  const hardFrom = hardTotals();
  const bonus = aceBonuses();
  const byLimit = hasLimits(strategy);
  const shifts = counts && countStep(strategy) > 0;
  const winsOnCards = cards === winningCards(side);
  let kept = 0;
  for (let index = 0; index < waiting; index++) {
    const vector = waitingAt(index);
    let low = v128.load(vector, LOW);
    let hasAce = v128.load(vector, HAS_ACE);
    if (ranks !== 0) {
      low = lowWith(low, v128.load(ranks + vector), values);
      hasAce = v128.or(hasAce, isAce(v128.load(ranks + vector)));
      v128.store(vector, low, LOW);
      v128.store(vector, hasAce, HAS_ACE);
      if (counts) inline.always(turnUp(vector, v128.load(ranks + vector)));
    }
    const soft = softOf(low, hasAce, hardFrom);
    let mark = markOf(low, soft, bonus);
    let drawing = v128.load(vector, DRAWING);
    if (winsOnCards) mark = v128.bitselect(withFiveCards(mark), mark, drawing);
    // A hand that has stopped gets no card, so its mark is still its end.
    v128.store(ends + vector, mark);
    if (byLimit) {
      drawing = v128.and(drawing, i8x16.lt_s(mark, v128.load(vector, LIMIT)));
    } else {
      const against = side === PLAYER ? all(1) : v128.load(vector, PLAYER_ENDS);
      const total = shifts ? inline.always(shiftedTotals(vector, mark, soft)) : mark;
      drawing = v128.andnot(drawing, inline.always(stopsOn(strategy, cards, mark, total, soft, against)));
    }
    v128.store(vector, drawing, DRAWING);
    kept = keepWaiting(kept, vector, drawing);
  }
  return kept;
}

/** Gives a lone ace that is about to get another the low total that the second brings to 21. */
function countTwoAces(ranks: usize, vectors: i32): void {
  const short = i8x16.sub(all(TWENTY_ONE), lowWith(all(0), all(0), rankValues()));
  for (let vector: usize = 0; vector < <usize>vectors * VECTOR; vector += VECTOR) {
    const both = v128.and(v128.load(vector, HAS_ACE), isAce(v128.load(ranks + vector)));
    v128.store(vector, v128.bitselect(short, v128.load(vector, LOW), both), LOW);
  }
}

/** Plays one side's hands on from their first cards, until the longest stops. */
function playHands<T>(strategy: usize, side: i32, first: usize, vectors: i32): void {
  startHands(strategy, side, first, vectors);
  let waiting = fewestCards(side) === 1 ? takeAndChoose(strategy, side, 1, 0, vectors, false) : vectors;
  for (let cards = 2; waiting > 0; cards++) {
    const ranks = draw<T>(DRAWING, waiting, vectors);
    if (cards === 2 && hasTwoAces(side)) countTwoAces(ranks, vectors);
    // Each case gets a loop of its own, so that the count costs nothing where nobody keeps it.
    waiting = keepsCount
      ? inline.always(takeAndChoose(strategy, side, cards, ranks, waiting, true))
      : inline.always(takeAndChoose(strategy, side, cards, ranks, waiting, false));
  }
}

function playGames<T>(player: usize, dealer: usize, seat: i32, vectors: i32): void {
  waitForAll(vectors);
  fillColumn(DRAWING, vectors, -1);
  if (countStep(player) > 0) useStep(countStep(player));
  playHands<T>(player, PLAYER, holdFirstCards(seat, seats), vectors);
  waitForAll(vectors);
  for (let vector: usize = 0; vector < <usize>vectors * VECTOR; vector += VECTOR) {
    v128.store(vector, i8x16.lt_s(v128.load(vector, PLAYER_ENDS), all(TWENTY_ONE)), DRAWING);
  }
  playHands<T>(dealer, DEALER, draw<T>(DRAWING, vectors, vectors), vectors);
}

function dealFirstCards<T>(vectors: i32): void {
  if (warmUp === 0) fillPiles<T>(vectors);
  holdFirstCards(0, 0);
  waitForAll(vectors);
  fillColumn(DRAWING, vectors, -1);
  for (let seat = 0; seat < seats; seat++) draw<T>(DRAWING, vectors, vectors);
}

/** Plays the seats' games at so many vectors of tables, and counts them at the first `counted` tables. */
function playSeats<T>(cell: i32, vectors: i32, counted: i32): void {
  if (keepsCount && warmUp === 0) clearCardCounts(vectors);
  for (let seat = 0; seat < seats; seat++) {
    playGames<T>(seatStrategyAt(cell / dealers, seat), strategyAt(DEALER, cell % dealers), seat, vectors);
    if (counted > 0) countGames(cell * seats + seat, PLAYER_ENDS, DEALER_ENDS, counted);
  }
}

export function playTables<T>(rounds: i32): void {
  const vectors = min(tables / LANES, vectorsFor(rounds));
  // Where a block is one round on fresh piles, every cell gets the same first cards, so they are dealt once.
  const sharesFirstCards = warmUp === 0 && rounds <= tables;
  if (sharesFirstCards) {
    restart();
    dealFirstCards<T>(vectors);
    saveStream();
    savePiles<T>(vectors);
  }
  let isFirst = true;
  for (let cell = 0; cell < players * dealers; cell++) {
    if (load<bool>(resting + cell)) continue;
    keepsCount = false;
    for (let seat = 0; seat < seats; seat++) if (countStep(seatStrategyAt(cell / dealers, seat)) > 0) keepsCount = true;
    if (sharesFirstCards) {
      restoreStream();
      if (!isFirst) restorePiles<T>(vectors, seats);
      isFirst = false;
      playSeats<T>(cell, vectors, rounds);
      continue;
    }
    restart();
    fillPiles<T>(vectors);
    clearCardCounts(vectors);
    for (let left = rounds + warmUp * tables; left > 0; left -= tables) {
      dealFirstCards<T>(vectors);
      playSeats<T>(cell, vectors, left > rounds ? 0 : min(left, tables));
    }
  }
}
