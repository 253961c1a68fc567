import fc from "fast-check";
import { makeRules } from "../../src/notation/house-rules.ts";
import { CHASE, handName, threshold } from "../../src/strategy/strategy.ts";

const court = fc.integer({ min: 1, max: 13 });

/** Any house rules. `fixed` overrides what is drawn. */
export const anyRules = (fixed = {}) =>
  fc
    .record({
      decks: fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 8 })),
      ace: fc.constantFrom(14, 11),
      courts: fc.oneof(fc.constantFrom([11, 12, 13], [10, 10, 10], [1, 1, 1]), fc.tuple(court, court, court)),
      ties: fc.constantFrom("dealer", "player"),
      fiveCards: fc.constantFrom("player", "dealer", "both", "none"),
      dealerMinCards: fc.constantFrom(2, 1),
      carryPile: fc.boolean(),
      twoAces: fc.constantFrom("none", "player", "dealer", "both"),
      fixedAce: fc.boolean(),
      pack: fc.constantFrom(52, 52, 36, 32),
    })
    .map((rules) => makeRules({ ...rules, ...fixed }));

const HANDS = [false, true].flatMap((soft) => Array.from({ length: 20 }, (_, n) => handName({ total: n + 1, soft })));

/** A chart with a row for every hand, and no sense in its choices. */
export const anyChart = fc.constantFrom([2], [2, 3, 4], [1, 2, 3, 4, 5, 6]).chain((columns) => {
  const length = { minLength: columns.length, maxLength: columns.length };
  const row = fc.array(fc.constantFrom("hit", "hit", "stand"), length);
  const rows = fc.record(Object.fromEntries(HANDS.map((hand) => [hand, row])));
  return rows.map((drawn) => ({ kind: "chart", label: "random", columns, rows: { ...drawn } }));
});

export const anyPlayer = fc.oneof(fc.integer({ min: 1, max: 21 }).map(threshold), anyChart);
export const anyDealer = fc.oneof({ arbitrary: anyPlayer, weight: 3 }, { arbitrary: fc.constant(CHASE), weight: 1 });
