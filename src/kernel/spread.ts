// Spreads a block's histogram of steps over the cells, and leaves it empty. index.ts has the words and a deal.
//
// A limit ends on 17 by any step to 17 from below that limit: 13 by 0→17 up to 12→17, and 14 by those and 13→17 too. So
// a running sum over `from` turns the counts of steps into the counts of each limit's ends. That is done for both sides,
// for one end of the player's at a time, and each pair of ends then has its outcome.
//
// The steps to bust were left out, so each side's busts are the games that remain.

import {
  addCount,
  addRest,
  DEALER_21,
  DEALER_BUST,
  DEALER_FIVE_CARDS,
  DEALER_HIGHER,
  outcomeOfFinished,
  PLAYER_BUST,
  PLAYER_HIGHER,
  sumOf,
  TIE,
} from "./counts";
import { all, VECTOR } from "./lanes";
import { DEALER, FIVE_CARD_WIN, PLAYER, TWENTY_ONE } from "./rules";
import { MARKS, pairAt } from "./steps";
import { dealers, hasLimits, limitAgainst, players, strategyAt } from "./strategies";

/** The bytes in a row of counts, one for each mark. */
const BY_MARK: usize = <usize>MARKS * sizeof<u32>();

/** For one limit and end of the player's: a row for each dealer's limit, with the games by the dealer's end. */
const DEALER_ENDS: usize = memory.data((TWENTY_ONE + 1) * <i32>BY_MARK, 16);

/** A row of ones and a row of zeros. Read from n counts before the zeros, it is a mask of the marks under n. */
const UNDER: usize = memory.data(2 * <i32>BY_MARK, 16);
memory.fill(UNDER, 255, BY_MARK);

function maskUnder(mark: i32): usize {
  return UNDER + BY_MARK - <usize>mark * sizeof<u32>();
}

/** Moves all the pairs with one step of the player's out of the histogram and into `DEALER_ENDS`, four ends at a time. */
function collect(playerFrom: i32, playerEnd: i32): void {
  const pairs = pairAt(playerFrom, playerEnd, 0, 0);
  const none = all(0);
  for (let four: usize = 0; four < BY_MARK; four += VECTOR) {
    // No limit ends on a mark under it, and a player who finished is paired with first steps alone.
    const highestLimit = playerEnd >= TWENTY_ONE ? 1 : min(<i32>(four / sizeof<u32>()) + 3, TWENTY_ONE);
    let games = none;
    for (let at = four, stop = <usize>highestLimit * BY_MARK; at < stop; at += BY_MARK) {
      games = i32x4.add(games, v128.load(pairs + at));
      v128.store(pairs + at, none);
      v128.store(at, i32x4.add(v128.load(at, DEALER_ENDS + BY_MARK), games), DEALER_ENDS + BY_MARK);
    }
  }
}

function gamesAt(limit: i32, dealerEnd: i32): i32 {
  return load<i32>((limit * MARKS + dealerEnd) * sizeof<u32>(), DEALER_ENDS);
}

/** Counts the games in which a dealer's limit ends on a mark from `least` and under `above`. */
function gamesBetween(limit: i32, least: i32, above: i32): i32 {
  let games = all(0);
  const row = DEALER_ENDS + <usize>limit * BY_MARK;
  for (let four = (<usize>least & ~3) * 4; four < <usize>above * 4; four += VECTOR) {
    const between = v128.andnot(v128.load(maskUnder(above) + four), v128.load(maskUnder(least) + four));
    games = i32x4.add(games, v128.and(v128.load(row + four), between));
  }
  return sumOf(games);
}

/** Adds the games in which a player ends on `playerEnd` to that player's cells. */
function addToCells(player: i32, playerEnd: i32): void {
  // A limit of 1 ends by the dealer's first step, which is never left out.
  const games = gamesBetween(1, 1, MARKS);
  for (let dealer = 0; dealer < dealers; dealer++) {
    const strategy = strategyAt(DEALER, dealer);
    if (!hasLimits(strategy)) continue;
    const cell = player * dealers + dealer;
    if (playerEnd >= TWENTY_ONE) {
      addCount(cell, outcomeOfFinished(playerEnd), games);
      continue;
    }
    const limit = limitAgainst(strategy, playerEnd);
    const lower = inline.always(gamesBetween(limit, limit, playerEnd));
    const equal = limit <= playerEnd ? gamesAt(limit, playerEnd) : 0;
    const higher = inline.always(gamesBetween(limit, max(limit, playerEnd + 1), TWENTY_ONE));
    const twentyOne = gamesAt(limit, TWENTY_ONE);
    const fiveCards = gamesAt(limit, FIVE_CARD_WIN);
    addCount(cell, PLAYER_HIGHER, lower);
    addCount(cell, TIE, equal);
    addCount(cell, DEALER_HIGHER, higher);
    addCount(cell, DEALER_21, twentyOne);
    addCount(cell, DEALER_FIVE_CARDS, fiveCards);
    addCount(cell, DEALER_BUST, games - lower - equal - higher - twentyOne - fiveCards);
  }
}

/** Gives each cell whose two strategies have limits its counts. */
export function spreadSteps(rounds: i32): void {
  for (let playerEnd = 1; playerEnd <= FIVE_CARD_WIN; playerEnd++) {
    memory.fill(DEALER_ENDS, 0, <usize>(TWENTY_ONE + 1) * BY_MARK);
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
