// Finds where one strategy ends in each deal of a batch.

import { cardsDealt, HAS_ACE, handsAt, LOW, PEAK, ROW, SHORT_HAND } from "./deals";
import { all, VECTOR } from "./lanes";
import { aceBonuses, fewestCards, hardTotals, markOf, softOf, winningCards, withFiveCards } from "./rules";
import { hasLimits, limitAgainst, limitsAgainst, seesPlayer, stopsOn } from "./strategies";

/**
 * Gives the smaller of `least` and how far a peak lies above the limit. A peak under the limit wraps round to a large
 * byte.
 */
function nearer(least: v128, peak: v128, limit: v128): v128 {
  return i8x16.min_u(least, i8x16.sub(peak, limit));
}

/**
 * Finds the ends of a strategy with a limit. A hand ends on its first mark at or over the limit. Peaks never fall, so
 * that is the lowest peak that reaches it.
 */
function endsByLimit(strategy: usize, side: i32, playerEnds: usize, bytes: usize, out: usize): void {
  const sees = seesPlayer(strategy);
  const peaks = handsAt(side, 1) + PEAK;
  let limit = all(limitAgainst(strategy, 1));
  for (let vector: usize = 0; vector < bytes; vector += VECTOR) {
    if (sees) limit = inline.always(limitsAgainst(strategy, v128.load(playerEnds + vector)));
    const at = peaks + vector;
    let above = i8x16.sub(v128.load(at), limit);
    above = nearer(above, v128.load(at, ROW), limit);
    above = nearer(above, v128.load(at, 2 * ROW), limit);
    above = nearer(above, v128.load(at, 3 * ROW), limit);
    above = nearer(above, v128.load(at, 4 * ROW), limit);
    for (let cards = cardsDealt(vector); cards > SHORT_HAND; cards--) {
      above = nearer(above, v128.load(at + <usize>(cards - 1) * ROW), limit);
    }
    v128.store(out + vector, i8x16.add(above, limit));
  }
}

/** Goes through the hands from the longest to the shortest, so that the first on which the strategy stops is kept. */
function endsByChoice(strategy: usize, side: i32, playerEnds: usize, bytes: usize, out: usize): void {
  const sees = seesPlayer(strategy);
  const bonus = aceBonuses();
  const fewest = fewestCards(side);
  const winning = winningCards(side);
  for (let vector: usize = 0; vector < bytes; vector += VECTOR) {
    const against = sees ? v128.load(playerEnds + vector) : all(1);
    let end = all(0);
    for (let cards = cardsDealt(vector); cards >= fewest; cards--) {
      const at = handsAt(side, cards) + vector;
      const low = v128.load(at, LOW);
      const soft = softOf(low, v128.load(at, HAS_ACE), hardTotals());
      let mark = markOf(low, soft, bonus);
      if (cards === winning) mark = withFiveCards(mark);
      end = v128.bitselect(mark, end, inline.always(stopsOn(strategy, cards, mark, mark, soft, against)));
    }
    v128.store(out + vector, end);
  }
}

/** Writes a column of ends to `out`. Only a strategy that sees the player reads `playerEnds`. */
export function findEnds(strategy: usize, side: i32, playerEnds: usize, vectors: i32, out: usize): void {
  const bytes = <usize>vectors * VECTOR;
  if (hasLimits(strategy)) endsByLimit(strategy, side, playerEnds, bytes, out);
  else endsByChoice(strategy, side, playerEnds, bytes, out);
}
