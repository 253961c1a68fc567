// The kernel as the host sees it. The host sets the rules and the strategies, calls `prepare` once, and then for each
// block writes its key and calls `playBlock`.

import { clearCounts, counts, reserveCounts } from "./counts";
import { playLoneGames, prepareLoneGames } from "./lone-games";
import { KEY } from "./random";
import { packIsWide } from "./rules";
import { dealers, players } from "./strategies";
import { playTables, prepareTables } from "./tables";

export { setPack, setSide, setValue } from "./rules";
export { seatStrategyAt, setChoice, setGrid, setLimit, setTraits, strategyAt } from "./strategies";

export { setResting } from "./tables";

let alone = true;

/** Sets the seats, the tables that play side by side, and their warm-up rounds. Returns the address for keys. */
export function prepare(seats: i32, tables: i32, warmUp: i32): usize {
  alone = seats === 1 && warmUp === 0;
  reserveCounts(players * dealers * seats);
  if (alone) prepareLoneGames();
  else prepareTables(seats, tables, warmUp);
  return KEY;
}

function play<T>(rounds: i32): void {
  if (alone) playLoneGames<T>(rounds);
  else playTables<T>(rounds);
}

/** Plays so many rounds in every cell. Returns the address of the counts, by cell, then seat, then outcome. */
export function playBlock(rounds: i32): usize {
  clearCounts();
  if (packIsWide()) play<i16>(rounds);
  else play<i8>(rounds);
  return counts;
}
