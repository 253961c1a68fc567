// Spreads a block's histogram of steps over the cells, and leaves it empty. index.ts has the words and a deal.
//
// A pair of steps belongs to a rectangle of cells, and running sums fill all the rectangles without visiting each:
//
// - Across the dealer's limits. The 12→17 of that deal is entered as two changes to its outcome's count: up at limit 13,
//   and down again at 18. The sum of the changes up to a limit is that limit's count.
// - Down the player's limits, for one end of the player's at a time. Limit 17 ends on 18 by any step to 18 from 16 or
//   less. Limit 18 has those and 17→18 too, so the changes are kept from one limit to the next.
//
// The steps to bust were left out, so each side's busts are the games that remain.

import { addCount, addCounts, addRest, DEALER_BUST, outcomeOf, PLAYER_BUST } from "./counts";
import { BUST, DEALER, FIVE_CARD_WIN, PLAYER, TWENTY_ONE } from "./rules";
import { pairAt } from "./steps";
import { dealers, hasLimits, limitAgainst, players, strategyAt } from "./strategies";

/** A count for each outcome, rounded up to whole vectors. */
const OUTCOME_ROW: usize = 48;
const TABLE: usize = <usize>(FIVE_CARD_WIN + 2) * OUTCOME_ROW;

/** For one end of the player's: how the counts change from one dealer's limit to the next, and their running sums. */
const CHANGES: usize = memory.data(<i32>TABLE, 16);
const BY_LIMIT: usize = memory.data(<i32>TABLE, 16);

function change(limit: i32, outcome: i32, games: i32): void {
  const at = <usize>limit * OUTCOME_ROW + <usize>outcome * sizeof<i32>();
  store<i32>(at, load<i32>(at, CHANGES) + games, CHANGES);
}

/** Moves all the pairs with one step of the player's out of the histogram and into the changes. */
function collect(playerFrom: i32, playerEnd: i32): void {
  if (playerEnd >= TWENTY_ONE) {
    const at = pairAt(playerFrom, playerEnd, 0, 0);
    change(1, outcomeOf(playerEnd, 0), load<i32>(at));
    store<i32>(at, 0);
    return;
  }
  for (let dealerEnd = 1; dealerEnd <= FIVE_CARD_WIN; dealerEnd++) {
    const outcome = outcomeOf(playerEnd, dealerEnd);
    let ended = 0;
    for (let dealerFrom = dealerEnd === BUST ? 0 : min(dealerEnd, TWENTY_ONE) - 1; dealerFrom >= 0; dealerFrom--) {
      const at = pairAt(playerFrom, playerEnd, dealerFrom, dealerEnd);
      const games = load<i32>(at);
      store<i32>(at, 0);
      change(dealerFrom + 1, outcome, games);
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

/** Adds the games in which a player ends on `playerEnd` to that player's cells. */
function addToCells(player: i32, playerEnd: i32): void {
  for (let at = OUTCOME_ROW; at < TABLE; at += 16) {
    v128.store(at, i32x4.add(v128.load(at - OUTCOME_ROW, BY_LIMIT), v128.load(at, CHANGES)), BY_LIMIT);
  }
  // A limit of 1 ends by the dealer's first step, which is never left out.
  const games = gamesIn(BY_LIMIT + OUTCOME_ROW);
  for (let dealer = 0; dealer < dealers; dealer++) {
    const strategy = strategyAt(DEALER, dealer);
    if (!hasLimits(strategy)) continue;
    const cell = player * dealers + dealer;
    const row = BY_LIMIT + <usize>limitAgainst(strategy, min(playerEnd, TWENTY_ONE - 1)) * OUTCOME_ROW;
    addCounts(cell, row);
    addCount(cell, DEALER_BUST, games - gamesIn(row));
  }
}

/** Gives each cell whose two strategies have limits its counts. */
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
