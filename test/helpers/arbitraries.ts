import fc from "fast-check";
import { HOUSE_RULES, RULE_NAMES } from "../../src/game/rules.ts";
import { makeRules } from "../../src/notation/house-rules.ts";
import { CHASE, handName, threshold } from "../../src/strategy/strategy.ts";

const court = fc.integer({ min: 1, max: 13 });

/** The default comes up more often than any other value, so that a rule is also tried with few others changed. */
function anyValue(name) {
  const { default: usual, choices, tries } = HOUSE_RULES[name];
  const others = name === "courts" ? [fc.tuple(court, court, court)] : [];
  const listed = fc.constantFrom(...(choices ?? tries));
  return fc.oneof(fc.constant(usual), listed, listed, ...others);
}

/** Any house rules. `fixed` overrides what is drawn. */
export const anyRules = (fixed = {}) =>
  fc
    .record(Object.fromEntries(RULE_NAMES.map((name) => [name, anyValue(name)])))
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
