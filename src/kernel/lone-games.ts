// Plays a block for one seat on fresh piles: every cell of the grid on the same deals.

import { countGames } from "./counts";
import { dealBatch } from "./deals";
import { findEnds } from "./ends";
import { BATCH, COLUMN, LANES, reserve, vectorsFor } from "./lanes";
import { restart } from "./random";
import { DEALER, PLAYER } from "./rules";
import { dealers, players, seesPlayer, strategyAt, strategyCount, sureTotal } from "./strategies";

const PLAYER_ENDS: usize = memory.data(<i32>COLUMN, 16);

/** A column of ends for each dealer. */
let dealerEnds: usize = 0;

export function prepareLoneGames(): void {
  dealerEnds = reserve(<usize>dealers * COLUMN);
}

function highestSureTotal(side: i32): i32 {
  let highest = 0;
  for (let index = 0; index < strategyCount(side); index++) highest = max(highest, sureTotal(strategyAt(side, index)));
  return highest;
}

function countCells(games: i32): void {
  const vectors = vectorsFor(games);
  for (let player = 0; player < players; player++) {
    findEnds(strategyAt(PLAYER, player), PLAYER, 0, vectors, PLAYER_ENDS);
    for (let dealer = 0; dealer < dealers; dealer++) {
      const strategy = strategyAt(DEALER, dealer);
      const ends = dealerEnds + <usize>dealer * COLUMN;
      if (player === 0 || seesPlayer(strategy)) findEnds(strategy, DEALER, PLAYER_ENDS, vectors, ends);
      countGames(player * dealers + dealer, PLAYER_ENDS, ends, games);
    }
  }
}

export function playLoneGames<T>(rounds: i32): void {
  const playerSure = highestSureTotal(PLAYER);
  const dealerSure = highestSureTotal(DEALER);
  restart();
  for (let left = rounds; left > 0; left -= BATCH * LANES) {
    const games = min(left, BATCH * LANES);
    dealBatch<T>(vectorsFor(games), playerSure, dealerSure);
    countCells(games);
  }
}
