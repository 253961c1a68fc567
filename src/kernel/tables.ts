// Plays a block at tables with several seats or a carried pile. The reshuffle moves the odds there, so each cell plays
// its own tables out in full, card by card.

import { chooseKeys, columnAt } from "./addresses";
import { clearCardCounts, shiftedTotals, turnUp, useStep } from "./card-count";
import { countGames, countReshuffles } from "./counts";
import { all, COLUMN, fillColumn, LANES, reserve, VECTOR, vectorsFor } from "./lanes";
import { draw, fillPiles, holdFirstCards, preparePiles, restorePiles, savePiles } from "./piles";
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

/** The cells that play a block. Each counts the same whichever others play. */
let cellList: usize = 0;

/** For each seat, a column that marks the games of this round during which the pile was reshuffled. */
let reshuffled: usize = 0;

export function setCell(place: i32, cell: i32): void {
  store<i32>(cellList + <usize>place * sizeof<i32>(), cell);
}

export function prepareTables<T>(seatCount: i32, tableCount: i32, warmUpRounds: i32): void {
  seats = seatCount;
  tables = tableCount;
  warmUp = warmUpRounds;
  cellList = reserve(<usize>(players * dealers) * sizeof<i32>());
  reshuffled = reserve(<usize>seats * COLUMN);
  preparePiles<T>(seats);
}

function reshuffledAt(seat: i32): usize {
  return reshuffled + <usize>seat * COLUMN;
}

/** Draws the next card of one side's hands in a seat's game. */
function drawCard<T>(round: i32, seat: i32, side: i32, card: i32, waiting: i32, vectors: i32): usize {
  return draw<T>(columnAt(round * seats + seat, side, card), DRAWING, waiting, vectors, reshuffledAt(seat));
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
function playHands<T>(strategy: usize, round: i32, seat: i32, side: i32, first: usize, vectors: i32): void {
  startHands(strategy, side, first, vectors);
  let waiting = fewestCards(side) === 1 ? takeAndChoose(strategy, side, 1, 0, vectors, false) : vectors;
  for (let cards = 2; waiting > 0; cards++) {
    const ranks = drawCard<T>(round, seat, side, cards, waiting, vectors);
    if (cards === 2 && hasTwoAces(side)) countTwoAces(ranks, vectors);
    // Each case gets a loop of its own, so that the count costs nothing where nobody keeps it.
    waiting = keepsCount
      ? inline.always(takeAndChoose(strategy, side, cards, ranks, waiting, true))
      : inline.always(takeAndChoose(strategy, side, cards, ranks, waiting, false));
  }
}

function playGames<T>(player: usize, dealer: usize, round: i32, seat: i32, vectors: i32): void {
  waitForAll(vectors);
  fillColumn(DRAWING, vectors, -1);
  if (countStep(player) > 0) useStep(countStep(player));
  playHands<T>(player, round, seat, PLAYER, holdFirstCards(seat, seats), vectors);
  waitForAll(vectors);
  for (let vector: usize = 0; vector < <usize>vectors * VECTOR; vector += VECTOR) {
    v128.store(vector, i8x16.lt_s(v128.load(vector, PLAYER_ENDS), all(TWENTY_ONE)), DRAWING);
  }
  playHands<T>(dealer, round, seat, DEALER, drawCard<T>(round, seat, DEALER, 1, vectors, vectors), vectors);
}

function dealFirstCards<T>(round: i32, vectors: i32): void {
  holdFirstCards(0, 0);
  waitForAll(vectors);
  fillColumn(DRAWING, vectors, -1);
  for (let seat = 0; seat < seats; seat++) drawCard<T>(round, seat, PLAYER, 1, vectors, vectors);
}

/** Plays a round's games for the cell at a place in the list, and counts them at the first `counted` tables. */
function playSeats<T>(place: i32, round: i32, vectors: i32, counted: i32): void {
  const cell = load<i32>(cellList + <usize>place * sizeof<i32>());
  keepsCount = false;
  for (let seat = 0; seat < seats; seat++) if (countStep(seatStrategyAt(cell / dealers, seat)) > 0) keepsCount = true;
  if (keepsCount && warmUp === 0) clearCardCounts(vectors);
  for (let seat = 0; seat < seats; seat++) {
    playGames<T>(seatStrategyAt(cell / dealers, seat), strategyAt(DEALER, cell % dealers), round, seat, vectors);
    if (counted > 0) {
      countGames(place * seats + seat, PLAYER_ENDS, DEALER_ENDS, counted);
      countReshuffles(place * seats + seat, reshuffledAt(seat), counted);
    }
    fillColumn(reshuffledAt(seat), vectors, 0);
  }
}

/** Every cell starts a round with the same first cards, so those are dealt once. */
function playOnFreshPiles<T>(rounds: i32, cells: i32, vectors: i32): void {
  for (let round = 0, left = rounds; left > 0; round++, left -= tables) {
    fillPiles<T>(vectors);
    dealFirstCards<T>(round, vectors);
    if (cells > 1) savePiles<T>(vectors);
    for (let place = 0; place < cells; place++) {
      if (place > 0) restorePiles<T>(vectors);
      playSeats<T>(place, round, vectors, min(left, tables));
    }
  }
}

function playOnCarriedPiles<T>(rounds: i32, cells: i32, vectors: i32): void {
  for (let place = 0; place < cells; place++) {
    fillPiles<T>(vectors);
    clearCardCounts(vectors);
    for (let round = 0, left = rounds + warmUp * tables; left > 0; round++, left -= tables) {
      dealFirstCards<T>(round, vectors);
      playSeats<T>(place, round, vectors, round < warmUp ? 0 : min(left, tables));
    }
  }
}

/** Plays a block of so many rounds, shared out over the tables, in the first so many cells of the list. */
export function playTables<T>(rounds: i32, cells: i32): void {
  const vectors = min(tables / LANES, vectorsFor(rounds));
  chooseKeys(vectors);
  if (warmUp === 0) playOnFreshPiles<T>(rounds, cells, vectors);
  else playOnCarriedPiles<T>(rounds, cells, vectors);
}
