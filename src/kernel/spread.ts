// Spreads a block's histogram of steps over the cells, and leaves it empty.

import { addCount, addCounts, addRest, DEALER_BUST, outcomeOf, PLAYER_BUST } from "./counts";
import { BUST, DEALER, FIVE_CARD_WIN, PLAYER, TWENTY_ONE } from "./rules";
import { pairAt } from "./steps";
import { dealers, hasLimits, limitAgainst, players, strategyAt } from "./strategies";

/** A count for each outcome, rounded up to whole vectors. */
const ROW: usize = 48;
const TABLE: usize = <usize>(FIVE_CARD_WIN + 2) * ROW;

/** For one end of the player's: how the counts change from one dealer's limit to the next, and their running sums. */
const CHANGES: usize = memory.data(<i32>TABLE, 16);
const BY_LIMIT: usize = memory.data(<i32>TABLE, 16);

function change(limit: i32, outcome: i32, games: i32): void {
  const at = <usize>limit * ROW + <usize>outcome * sizeof<i32>();
  store<i32>(at, load<i32>(at, CHANGES) + games, CHANGES);
}

/** Moves all the pairs with one step of the player's out of the histogram and into the changes. */
function collect(playerLow: i32, playerEnd: i32): void {
  if (playerEnd >= TWENTY_ONE) {
    const at = pairAt(playerLow, playerEnd, 0, 0);
    change(1, outcomeOf(playerEnd, 0), load<i32>(at));
    store<i32>(at, 0);
    return;
  }
  for (let dealerEnd = 1; dealerEnd <= FIVE_CARD_WIN; dealerEnd++) {
    const outcome = outcomeOf(playerEnd, dealerEnd);
    let ended = 0;
    for (let dealerLow = dealerEnd === BUST ? 0 : min(dealerEnd, TWENTY_ONE) - 1; dealerLow >= 0; dealerLow--) {
      const at = pairAt(playerLow, playerEnd, dealerLow, dealerEnd);
      const games = load<i32>(at);
      store<i32>(at, 0);
      change(dealerLow + 1, outcome, games);
      ended += games;
    }
    change(dealerEnd + 1, outcome, -ended);
  }
}

function gamesIn(row: usize): i32 {
  const sums = i32x4.add(i32x4.add(v128.load(row), v128.load(row, 16)), v128.load(row, 32));
  return (
    i32x4.extract_lane(sums, 0) +
    i32x4.extract_lane(sums, 1) +
    i32x4.extract_lane(sums, 2) +
    i32x4.extract_lane(sums, 3)
  );
}

function addToCells(player: i32, playerEnd: i32): void {
  for (let at = ROW; at < TABLE; at += 16) {
    v128.store(at, i32x4.add(v128.load(at - ROW, BY_LIMIT), v128.load(at, CHANGES)), BY_LIMIT);
  }
  // A limit of 1 is settled by the dealer's first step, which is never left out.
  const games = gamesIn(BY_LIMIT + ROW);
  for (let dealer = 0; dealer < dealers; dealer++) {
    const strategy = strategyAt(DEALER, dealer);
    if (!hasLimits(strategy)) continue;
    const cell = player * dealers + dealer;
    const row = BY_LIMIT + <usize>limitAgainst(strategy, min(playerEnd, TWENTY_ONE - 1)) * ROW;
    addCounts(cell, row);
    addCount(cell, DEALER_BUST, games - gamesIn(row));
  }
}

/** Gives each cell whose two strategies have limits its counts. A limit ends on a mark by any step from below it. */
export function spreadSteps(rounds: i32): void {
  for (let playerEnd = 1; playerEnd <= FIVE_CARD_WIN; playerEnd++) {
    memory.fill(CHANGES, 0, TABLE);
    for (let limit = 1; limit <= min(playerEnd, TWENTY_ONE); limit++) {
      collect(limit - 1, playerEnd);
      for (let player = 0; player < players; player++) {
        const strategy = strategyAt(PLAYER, player);
        if (hasLimits(strategy) && limitAgainst(strategy, 1) === limit) addToCells(player, playerEnd);
      }
    }
  }
  for (let cell = 0; cell < players * dealers; cell++) addRest(cell, PLAYER_BUST, rounds);
}
