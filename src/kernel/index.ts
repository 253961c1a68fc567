// The kernel as the host sees it. The host sets the rules and the strategies, calls `prepare` once, and then for each
// block writes its key and calls `playBlock`. lanes.ts says how sixteen games share a vector.
//
// The kernel's words, each with one meaning:
//
//   low total   A hand's total with every ace at its low value.
//   mark        A hand as one byte. It is the hand's best total, unless the hand has finished, which leaves it no choice:
//               then it is 21, 22 for bust, or 23 for a five-card win.
//   end         The mark on which a hand stops. The player's end and the dealer's decide the outcome.
//   limit       The lowest mark on which a strategy stops, if it looks at nothing else in its hand. A threshold has one
//               limit, and `chase` has one for each end of the player's. Most charts have none.
//   sure total  The lowest total from which a strategy, or every strategy of a side, always stands.
//   deal        One seat's cards from a fresh pile: some for the player and some for the dealer, enough for
//               all of that side's strategies. Every cell of the grid plays its game on the same deal.
//   peak        The highest mark so far in a side's cards, and 0 until the hand may stand. A mark falls when an ace turns
//               low, but a peak never does. So a limit's end is the first peak that reaches it. Once a peak has reached
//               the side's sure total, it rises no further.
//   step        A rise of the peak, from one value to a higher one. Each limit above `from` and up to `to` ends on `to`.
//
// One deal, under the default rules (an ace is 1 or 14, and both sides take two cards or more):
//
//   player's cards    2     A     7     8      9          dealer's cards    9     3      5      4
//   low total         2     3     10    18     27         low total         9     12     17     21
//   mark              2     16    10    18     22         mark              9     12     17     21
//   peak              0     16    16    18     22         peak              0     12     17     21
//   step                    0→16        16→18  18→22      step                    0→12   12→17  17→21
//   limits that end         1-16        17-18  19-21      limits that end         1-12   13-17  18-21
//
// Take the cell of 17 against 15. The player's limit lies in the step 16→18 and the dealer's in 12→17, so the ends are 18
// and 17, and the player wins. So it goes in all ten cells of 17-18 against 13-17. A small grid finds each strategy's
// end (ends.ts) and counts each cell (counts.ts). A large one only counts the pair of steps, once (steps.ts), and after
// the block's last deal spreads that count over the ten cells (spread.ts).
//
// At a table the reshuffle ties the games together, so there are no deals, peaks or steps: see tables.ts. An evening
// is played there too, after `prepareEvenings`, and its games are paid into the purses of purses.ts.

import { clearCounts, counts, reserveCounts } from "./counts";
import { playLoneGames, prepareLoneGames } from "./lone-games";
import { reservePurses } from "./purses";
import { KEY } from "./random";
import { packIsWide } from "./rules";
import { dealers, players } from "./strategies";
import { playEveningRounds, playTables, prepareTables } from "./tables";

export { setCountValue } from "./card-count";
export { readPurses, setPayout, setStake } from "./purses";
export { setPack, setSide, setValue } from "./rules";
export { seatStrategyAt, setChoice, setGrid, setLimit, setStep, setTraits, strategyAt } from "./strategies";

export { setCell } from "./tables";

let alone = true;
let slotsPerCell: i32 = 1;

function seatTables(seats: i32, tables: i32, carriesPile: bool, warmUp: i32): void {
  if (packIsWide()) prepareTables<i16>(seats, tables, carriesPile, warmUp);
  else prepareTables<i8>(seats, tables, carriesPile, warmUp);
}

/** Sets the seats, the tables that play side by side, and their warm-up rounds. Returns the address for keys. */
export function prepare(seats: i32, tables: i32, warmUp: i32): usize {
  alone = seats === 1 && warmUp === 0;
  slotsPerCell = seats;
  reserveCounts(players * dealers * seats);
  if (alone) prepareLoneGames();
  else seatTables(seats, tables, warmUp > 0, warmUp);
  return KEY;
}

/** Does the same for the evenings of a grid of one cell. The host then sets the stakes and the payouts. */
export function prepareEvenings(seats: i32, tables: i32, carriesPile: bool): usize {
  seatTables(seats, tables, carriesPile, 0);
  reservePurses(seats);
  return KEY;
}

/** Plays so many evenings on, from one round up to another. `readPurses` then tells how they stand. */
export function playEvenings(from: i32, to: i32, evenings: i32): void {
  if (packIsWide()) playEveningRounds<i16>(from, to, evenings);
  else playEveningRounds<i8>(from, to, evenings);
}

function play<T>(rounds: i32, cells: i32): void {
  if (alone) playLoneGames<T>(rounds);
  else playTables<T>(rounds, cells);
}

/**
 * Plays so many rounds in so many cells: at a table those that `setCell` has listed, and otherwise all. Returns the
 * address of the counts, by cell, then seat, then outcome.
 */
export function playBlock(rounds: i32, cells: i32): usize {
  clearCounts(cells * slotsPerCell);
  if (packIsWide()) play<i16>(rounds, cells);
  else play<i8>(rounds, cells);
  return counts;
}
