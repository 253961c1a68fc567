// Plays a block at tables with several seats or a carried pile. The reshuffle moves the odds there, so each cell plays
// its own tables out in full, card by card, on the bits of addresses.ts.

import { chooseKeys, placeOf, reserveShelves } from "./addresses";
import { clearCardCounts, shiftedTotals, turnUp, useStep } from "./card-count";
import { countGames, countReshuffles } from "./counts";
import { all, COLUMN, fillColumn, LANES, reserve, VECTOR, vectorsFor } from "./lanes";
import { fillPiles, holdFirstCards, preparePiles, restorePiles, savePiles, startDraw, takeCards } from "./piles";
import { emptyPurses, endRound, keepsPurses, noteTwoCards, payGames } from "./purses";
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
  limitAgainst,
  limitsAgainst,
  players,
  seatStrategyAt,
  seesPlayer,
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

let carriesPile: bool = false;

/** The uncounted rounds with which a sweep's carried pile starts. */
let warmUp: i32 = 0;

/** Whether a seat of the cell in play is a counter. Only then are the cards counted. */
let keepsCount = false;

/** The cells that play a block. Each counts the same whichever others play. */
let cellList: usize = 0;

/** For each seat, a column that marks the games of this round during which the pile was reshuffled. */
let reshuffled: usize = 0;

export function setCell(index: i32, cell: i32): void {
  store<i32>(cellList + <usize>index * sizeof<i32>(), cell);
}

export function prepareTables<T>(seatCount: i32, tableCount: i32, carries: bool, warmUpRounds: i32): void {
  seats = seatCount;
  tables = tableCount;
  carriesPile = carries;
  warmUp = warmUpRounds;
  cellList = reserve(<usize>(players * dealers) * sizeof<i32>());
  reshuffled = reserve(<usize>seats * COLUMN);
  preparePiles<T>(seats);
  if (players * dealers > 1) reserveShelves(seats);
}

function reshuffledAt(seat: i32): usize {
  return reshuffled + <usize>seat * COLUMN;
}

/** Picks the next card of one side's hands in a seat's game, and returns the column that is to hold it. */
function pickNext<T>(round: i32, seat: i32, side: i32, card: i32, waiting: i32, vectors: i32): usize {
  return startDraw<T>(placeOf(round * seats + seat, side, card), DRAWING, waiting, vectors, reshuffledAt(seat));
}

/** Starts the hands in the lanes of `DRAWING`. The player's first cards are dealt already, and the dealer's only picked. */
function startHands<T>(strategy: usize, side: i32, held: usize, vectors: i32): void {
  const sees = seesPlayer(strategy);
  const blindLimit = all(limitAgainst(strategy, 1));
  for (let vector: usize = 0; vector < <usize>vectors * VECTOR; vector += VECTOR) {
    const rank =
      side === PLAYER
        ? v128.load(held + vector)
        : inline.always(takeCards<T>(vector, v128.load(vector, DRAWING), held));
    v128.store(vector, sees ? limitsAgainst(strategy, v128.load(vector, PLAYER_ENDS)) : blindLimit, LIMIT);
    v128.store(vector, i8x16.swizzle(rankValues(), rank), LOW);
    v128.store(vector, isAce(rank), HAS_ACE);
    if (keepsCount) inline.always(turnUp(vector, rank));
  }
}

/** Adds the picked cards to the hands, unless `held` is 0, and lets each hand choose. Returns how many vectors draw on. */
function takeAndChoose<T>(
  strategy: usize,
  side: i32,
  cards: i32,
  held: usize,
  waiting: i32,
  byLimit: bool,
  counts: bool,
): i32 {
  const ends = PLAYER_ENDS + <usize>side * COLUMN;
  const values = rankValues();
  const hardFrom = hardTotals();
  const bonus = aceBonuses();
  const shifts = counts && countStep(strategy) > 0;
  const winsOnCards = cards === winningCards(side);
  const winsOnAces = cards === 2 && hasTwoAces(side);
  let kept = 0;
  for (let index = 0; index < waiting; index++) {
    const vector = waitingAt(index);
    let drawing = v128.load(vector, DRAWING);
    let low = v128.load(vector, LOW);
    let hasAce = v128.load(vector, HAS_ACE);
    if (held !== 0) {
      const rank = inline.always(takeCards<T>(vector, drawing, held));
      low = lowWith(low, rank, values);
      if (winsOnAces) low = v128.bitselect(all(TWENTY_ONE), low, v128.and(hasAce, isAce(rank)));
      hasAce = v128.or(hasAce, isAce(rank));
      v128.store(vector, low, LOW);
      v128.store(vector, hasAce, HAS_ACE);
      if (counts) inline.always(turnUp(vector, rank));
    }
    const soft = softOf(low, hasAce, hardFrom);
    let mark = markOf(low, soft, bonus);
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

/** Plays one side's hands on from their first cards, until the longest stops. */
function playHands<T>(strategy: usize, round: i32, seat: i32, side: i32, first: usize, vectors: i32): void {
  startHands<T>(strategy, side, first, vectors);
  const byLimit = hasLimits(strategy);
  let waiting = fewestCards(side) === 1 ? takeAndChoose<T>(strategy, side, 1, 0, vectors, byLimit, false) : vectors;
  for (let cards = 2; waiting > 0; cards++) {
    const held = pickNext<T>(round, seat, side, cards, waiting, vectors);
    // The commonest cases get a loop each, so that the count costs nothing where nobody keeps it.
    if (!byLimit) waiting = takeAndChoose<T>(strategy, side, cards, held, waiting, false, keepsCount);
    else if (keepsCount) waiting = inline.always(takeAndChoose<T>(strategy, side, cards, held, waiting, true, true));
    else waiting = inline.always(takeAndChoose<T>(strategy, side, cards, held, waiting, true, false));
    if (cards === 2 && keepsPurses) noteTwoCards(side, PLAYER_ENDS + <usize>side * COLUMN, vectors);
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
  playHands<T>(dealer, round, seat, DEALER, pickNext<T>(round, seat, DEALER, 1, vectors, vectors), vectors);
}

function dealFirstCards<T>(round: i32, vectors: i32): void {
  holdFirstCards(0, 0);
  waitForAll(vectors);
  fillColumn(DRAWING, vectors, -1);
  for (let seat = 0; seat < seats; seat++) {
    const held = pickNext<T>(round, seat, PLAYER, 1, vectors, vectors);
    for (let vector: usize = 0; vector < <usize>vectors * VECTOR; vector += VECTOR) {
      inline.always(takeCards<T>(vector, all(-1), held));
    }
  }
}

/** Plays a round's games for the cell at an index in the list, and counts them at the first `counted` tables. */
function playSeats<T>(index: i32, round: i32, vectors: i32, counted: i32): void {
  const cell = load<i32>(cellList + <usize>index * sizeof<i32>());
  keepsCount = false;
  for (let seat = 0; seat < seats; seat++) if (countStep(seatStrategyAt(cell / dealers, seat)) > 0) keepsCount = true;
  if (keepsCount && !carriesPile) clearCardCounts(vectors);
  for (let seat = 0; seat < seats; seat++) {
    playGames<T>(seatStrategyAt(cell / dealers, seat), strategyAt(DEALER, cell % dealers), round, seat, vectors);
    if (counted > 0) {
      countGames(index * seats + seat, PLAYER_ENDS, DEALER_ENDS, counted);
      countReshuffles(index * seats + seat, reshuffledAt(seat), counted);
    }
    if (keepsPurses) payGames(seat, holdFirstCards(seat, seats), PLAYER_ENDS, DEALER_ENDS, vectors);
    fillColumn(reshuffledAt(seat), vectors, 0);
  }
}

/** Every cell starts a round with the same first cards, so those are dealt once. */
function playOnFreshPiles<T>(rounds: i32, cells: i32, vectors: i32): void {
  for (let round = 0, left = rounds; left > 0; round++, left -= tables) {
    fillPiles<T>(vectors);
    dealFirstCards<T>(round, vectors);
    if (cells > 1) savePiles<T>(vectors);
    for (let index = 0; index < cells; index++) {
      if (index > 0) restorePiles<T>(vectors);
      playSeats<T>(index, round, vectors, min(left, tables));
    }
  }
}

function playOnCarriedPiles<T>(rounds: i32, cells: i32, vectors: i32): void {
  for (let index = 0; index < cells; index++) {
    fillPiles<T>(vectors);
    clearCardCounts(vectors);
    for (let round = 0, left = rounds + warmUp * tables; left > 0; round++, left -= tables) {
      dealFirstCards<T>(round, vectors);
      playSeats<T>(index, round, vectors, round < warmUp ? 0 : min(left, tables));
    }
  }
}

/** Plays a block of so many rounds, shared out over the tables, in the first so many cells of the list. */
export function playTables<T>(rounds: i32, cells: i32): void {
  const vectors = min(tables / LANES, vectorsFor(rounds));
  chooseKeys(vectors, !carriesPile && cells > 1);
  if (carriesPile) playOnCarriedPiles<T>(rounds, cells, vectors);
  else playOnFreshPiles<T>(rounds, cells, vectors);
}

/** Plays an evening at each of so many tables, from one round up to another. Round 0 has a new pile and empty purses. */
export function playEveningRounds<T>(from: i32, to: i32, evenings: i32): void {
  const vectors = vectorsFor(evenings);
  if (from === 0) {
    chooseKeys(vectors, false);
    emptyPurses();
    clearCardCounts(vectors);
  }
  for (let round = from; round < to; round++) {
    if (round === 0 || !carriesPile) fillPiles<T>(vectors);
    dealFirstCards<T>(round, vectors);
    playSeats<T>(0, round, vectors, 0);
    endRound(vectors);
  }
}
