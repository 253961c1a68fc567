// The deals depend only on each side's highest threshold. So a grid that is counted by steps, and a few of its cells
// that are counted one by one, must agree to the last game, and can be compared on far more deals than the table plays.
import fc from "fast-check";
import { expect, test } from "vitest";
import { CHASE, threshold } from "../../src/strategy/strategy.ts";
import { anyRules } from "../helpers/arbitraries.ts";
import { sized } from "../helpers/machine.ts";
import { plan, playHere } from "../helpers/plans.ts";

const fiveThresholds = fc
  .uniqueArray(fc.integer({ min: 1, max: 21 }), { minLength: 5, maxLength: 5 })
  .map((totals) => totals.sort((a, b) => b - a).map(threshold));

test("the histogram of steps gives the very counts of the cells one by one", () => {
  const anyGrid = [anyRules({ carryPile: false }), fiveThresholds, fiveThresholds, fc.boolean(), fc.nat()];
  fc.assert(
    fc.property(...anyGrid, (rules, players, thresholds, withChase, seed) => {
      const dealers = withChase ? [CHASE, ...thresholds] : thresholds;
      const outcomes = (some) => playHere({ ...plan({ seed }), rules, players: some, dealers }, 2, 30_001).outcomes;
      const [highest, a, b, c, d] = players;
      const oneByOne = [...outcomes([highest, a, b]), ...outcomes([highest, c, d]).slice(dealers.length)];
      expect(outcomes(players)).toEqual(oneByOne);
    }),
    { numRuns: sized(20, 60) },
  );
});

test("a cell on its own, which keeps only its ends, gives the very counts that it has in a grid", () => {
  const anyTotal = fc.integer({ min: 2, max: 21 });
  fc.assert(
    fc.property(anyRules({ carryPile: false }), anyTotal, anyTotal, fc.nat(), (rules, player, dealer, seed) => {
      const grid = { ...plan({ seed }), rules, dealers: [threshold(dealer)] };
      const outcomes = (totals) => playHere({ ...grid, players: totals.map(threshold) }, 1, 30_001).outcomes;
      expect(outcomes([player])[0]).toEqual(outcomes([player, 1])[0]);
    }),
    { numRuns: sized(20, 60) },
  );
});
