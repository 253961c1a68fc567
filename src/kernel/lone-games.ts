// Plays a block for one seat on fresh piles: every cell of the grid on the same deals.

import { countGames } from "./counts";
import { dealBatch, ENDS_ROW, handsAt, PEAK } from "./deals";
import { findEnds } from "./ends";
import { BATCH, COLUMN, LANES, reserve, vectorsFor } from "./lanes";
import { restart } from "./random";
import { DEALER, PLAYER } from "./rules";
import { spreadSteps } from "./spread";
import { countSteps, prepareSteps } from "./steps";
import { dealers, hasLimits, players, seesPlayer, strategyAt, strategyCount, sureTotal } from "./strategies";

/** From so many cells with limits on both sides, the histogram of steps is quicker than counting each cell. */
const CELLS_FOR_STEPS: i32 = 24;

const PLAYER_ENDS: usize = memory.data(<i32>COLUMN, 16);

/** A column of ends for each dealer. */
let dealerEnds: usize = 0;

let bySteps = false;

function countWithLimits(side: i32): i32 {
  let count = 0;
  for (let index = 0; index < strategyCount(side); index++) count += <i32>hasLimits(strategyAt(side, index));
  return count;
}

function hasOneLimit(side: i32): bool {
  return strategyCount(side) === 1 && hasLimits(strategyAt(side, 0)) && !seesPlayer(strategyAt(side, 0));
}

function highestSureTotal(side: i32): i32 {
  let highest = 0;
  for (let index = 0; index < strategyCount(side); index++) highest = max(highest, sureTotal(strategyAt(side, index)));
  return highest;
}

export function prepareLoneGames(): void {
  dealerEnds = reserve(<usize>dealers * COLUMN);
  bySteps = countWithLimits(PLAYER) * countWithLimits(DEALER) >= CELLS_FOR_STEPS;
  if (bySteps) prepareSteps();
}

/** Counts, one by one, the cells that the histogram does not cover. A blind dealer's ends serve every player. */
function countCells(games: i32): void {
  const vectors = vectorsFor(games);
  const stepsCoverRows = bySteps && countWithLimits(DEALER) === dealers;
  const stepsCoverColumns = bySteps && countWithLimits(PLAYER) === players;
  for (let dealer = 0; dealer < dealers; dealer++) {
    const strategy = strategyAt(DEALER, dealer);
    if (seesPlayer(strategy) || (stepsCoverColumns && hasLimits(strategy))) continue;
    findEnds(strategy, DEALER, 0, vectors, dealerEnds + <usize>dealer * COLUMN);
  }
  for (let player = 0; player < players; player++) {
    const stepped = bySteps && hasLimits(strategyAt(PLAYER, player));
    if (stepped && stepsCoverRows) continue;
    findEnds(strategyAt(PLAYER, player), PLAYER, 0, vectors, PLAYER_ENDS);
    for (let dealer = 0; dealer < dealers; dealer++) {
      const strategy = strategyAt(DEALER, dealer);
      if (stepped && hasLimits(strategy)) continue;
      const ends = dealerEnds + <usize>dealer * COLUMN;
      if (seesPlayer(strategy)) findEnds(strategy, DEALER, PLAYER_ENDS, vectors, ends);
      countGames(player * dealers + dealer, PLAYER_ENDS, ends, games);
    }
  }
}

export function playLoneGames<T>(rounds: i32): void {
  const playerSure = highestSureTotal(PLAYER);
  const dealerSure = highestSureTotal(DEALER);
  const endsOnly = hasOneLimit(PLAYER) && hasOneLimit(DEALER);
  restart();
  for (let left = rounds; left > 0; left -= BATCH * LANES) {
    const games = min(left, BATCH * LANES);
    dealBatch<T>(vectorsFor(games), playerSure, dealerSure, endsOnly);
    if (bySteps) countSteps(games, playerSure, dealerSure);
    if (endsOnly) countGames(0, handsAt(PLAYER, ENDS_ROW) + PEAK, handsAt(DEALER, ENDS_ROW) + PEAK, games);
    else countCells(games);
  }
  if (bySteps) spreadSteps(rounds);
}
