// Plays a block at tables with several seats or a carried pile. The reshuffle moves the odds there, so each cell plays
// its own sixteen tables out in full, card by card.

import { countGames } from "./counts";
import { all, BATCH, COLUMN, LANES, reserve, VECTOR, vectorsFor } from "./lanes";
import { draw, fillPiles, firstCard, holdFirstCards } from "./piles";
import { restart } from "./random";
import {
  aceBonus,
  aceWith,
  DEALER,
  fewestCards,
  lowWith,
  markOf,
  PLAYER,
  softOf,
  TWENTY_ONE,
  winningCards,
} from "./rules";
import { dealers, hasLimits, limitsAgainst, players, stopsOn, strategyAt } from "./strategies";

let seats: i32 = 1;

/** The uncounted rounds with which a carried pile starts. It is 0 if each round has a fresh pile. */
let warmUp: i32 = 0;

/** For each seat, a column of the player's ends and a column of the dealer's. */
let ends: usize = 0;

export function prepareTables(seatCount: i32, warmUpRounds: i32): void {
  seats = seatCount;
  warmUp = warmUpRounds;
  ends = reserve(<usize>seats * 2 * COLUMN);
}

/** Plays on from a first card in the lanes of the mask `drawing`, until the longest hand stops. Returns the ends. */
function playHand<T>(strategy: usize, side: i32, first: v128, drawing: v128, playerEnds: v128): v128 {
  const bonus = all(aceBonus);
  const limit = limitsAgainst(strategy, playerEnds);
  let low = lowWith(all(0), first);
  let hasAce = aceWith(all(0), first);
  let end = all(0);
  for (let cards = 1; ; cards++) {
    if (cards >= fewestCards(side)) {
      const soft = softOf(low, hasAce, bonus);
      const mark = inline.always(markOf(low, soft, bonus, cards === winningCards(side)));
      const stops = hasLimits(strategy) ? i8x16.ge_s(mark, limit) : stopsOn(strategy, cards, mark, soft, playerEnds);
      end = v128.bitselect(mark, end, drawing);
      drawing = v128.andnot(drawing, stops);
      if (!v128.any_true(drawing)) break;
    }
    const rank = draw<T>(drawing);
    low = lowWith(low, rank);
    hasAce = aceWith(hasAce, rank);
  }
  return end;
}

/** Plays a round at each table, and keeps its ends at one offset in the seats' columns. */
function playRound<T>(player: usize, dealer: usize, vector: usize): void {
  if (warmUp === 0) fillPiles<T>();
  holdFirstCards(0, 0);
  for (let seat = 0; seat < seats; seat++) draw<T>(all(-1));
  for (let seat = 0; seat < seats; seat++) {
    holdFirstCards(seat, seats);
    const playerEnds = playHand<T>(player, PLAYER, firstCard(), all(-1), all(1));
    const stood = i8x16.lt_s(playerEnds, all(TWENTY_ONE));
    const at = ends + <usize>seat * 2 * COLUMN + vector;
    v128.store(at, playerEnds);
    v128.store(at, playHand<T>(dealer, DEALER, draw<T>(stood), stood, playerEnds), COLUMN);
  }
}

function playCell<T>(cell: i32, rounds: i32): void {
  const player = strategyAt(PLAYER, cell / dealers);
  const dealer = strategyAt(DEALER, cell % dealers);
  restart();
  fillPiles<T>();
  for (let round = 0; round < warmUp; round++) playRound<T>(player, dealer, 0);
  for (let left = rounds; left > 0; left -= BATCH * LANES) {
    const games = min(left, BATCH * LANES);
    for (let vector = 0; vector < vectorsFor(games); vector++) playRound<T>(player, dealer, <usize>vector * VECTOR);
    for (let seat = 0; seat < seats; seat++) {
      const at = ends + <usize>seat * 2 * COLUMN;
      countGames(cell * seats + seat, at, at + COLUMN, games);
    }
  }
}

export function playTables<T>(rounds: i32): void {
  for (let cell = 0; cell < players * dealers; cell++) playCell<T>(cell, rounds);
}
