import { describe, expect, test } from "vitest";
import { Sample } from "../../../src/runs/analysis/sample.ts";
import { wilson } from "../../../src/support/interval.ts";
import { madeUpRun } from "../../helpers/runs.ts";

function sampleOf(options, groupRounds, ...groupWins) {
  const run = madeUpRun({ player: `15-${14 + groupWins.length}`, dealer: 16, ...options }, groupRounds, groupWins);
  return new Sample(run, run.tally);
}

const eight = (first, second = first) => [first, second, first, second, first, second, first, second];

describe("a win rate", () => {
  // Newcombe (1998), "Two-sided confidence intervals for the single proportion", method 3.
  test.each([
    [81, 263, 0.2553, 0.3662],
    [0, 20, 0, 0.1611],
    [29, 29, 0.883, 1],
  ])("of %d in %d lone games has Wilson's interval", (wins, games, low, high) => {
    const rate = sampleOf({}, [games], [wins]).winRate(0);
    expect(rate).toMatchObject({ value: wins / games, low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
  });

  test("at a table takes its error from the groups, and its reach from Student's t", () => {
    // Group rates of 0.4 and 0.5 have a variance of 0.02 / 7, so their mean has an eighth of that.
    const rate = sampleOf({ seats: 2 }, eight(50), eight(40, 50)).winRate(0);
    expect(rate.stdError).toBeCloseTo(Math.sqrt(0.02 / 56), 12);
    expect(rate.low).toBeCloseTo(wilson(0.45, (0.45 * 0.55 * 56) / 0.02, 2.3646).low, 5);
  });

  test("weighs unequal groups by size and passes over empty ones", () => {
    const rate = sampleOf({ seats: 2 }, [0, ...eight(50, 200)], [0, ...eight(50, 150)]).winRate(0);
    expect(rate.value).toBe(0.4);
    expect(rate.stdError).toBeCloseTo(Math.sqrt((4 * (10 ** 2 / 100 + 10 ** 2 / 400)) / 7 / 2000), 12);
  });

  test.each([
    ["seven blocks", eight(50).slice(1), eight(40, 50).slice(1)],
    ["groups that happen to agree", eight(50), eight(40)],
    ["no wins", eight(50), eight(0)],
  ])("counts a round as one game with %s", (_, rounds, wins) => {
    const sample = sampleOf({ seats: 2 }, rounds, wins);
    const rate = sample.winRate(0);
    expect(rate).toMatchObject(wilson(rate.value, sample.rounds));
  });
});

test.each([
  ["on a fresh pile is never widened", false, eight(30, 70), 400],
  ["on a carried pile is widened by the design effect", true, eight(30, 70), 400 / (0.32 / 56 / (0.25 / 800))],
  ["on a carried pile is never narrowed", true, eight(49, 51), 400],
])("a seat's interval %s", (_, carryPile, wins, trials) => {
  const [seat] = sampleOf({ seats: 2, rules: { carryPile } }, eight(50), wins).seatRates(0);
  expect(seat.low).toBeCloseTo(wilson(0.5, trials).low, 12);
});

describe("a gap", () => {
  test("is paired, so what two cells share cancels", () => {
    const gap = sampleOf({}, eight(1000), eight(410, 530), eight(400, 500)).gap(0, 1);
    expect(gap.value).toBe(0.02);
    expect(gap.stdError).toBeCloseTo(0.01 / Math.sqrt(7), 12);
    expect(gap.high).toBeCloseTo(0.02 + 2.3646 * gap.stdError, 6);
  });

  test("keeps a width where no difference has shown yet", () => {
    expect(sampleOf({}, eight(1000), eight(400, 500), eight(400, 500)).gap(0, 1).high).toBeGreaterThan(3 / 8000);
  });

  // Newcombe (1998), "Interval estimation for the difference between independent proportions", method 10.
  test.each([
    [9, 3, 0.1705, 0.809],
    [0, 0, -0.2775, 0.2775],
    [10, 0, 0.6075, 1],
  ])("of %d less %d in one block of ten is unpaired", (first, second, low, high) => {
    const gap = sampleOf({}, [10], [first], [second]).gap(0, 1);
    expect(gap).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
  });
});
