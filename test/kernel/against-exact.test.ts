import fc from "fast-check";
import { sampleVariance, sum } from "simple-statistics";
import { expect, test } from "vitest";
import { OUTCOMES, winsAmong } from "../../src/game/outcome.ts";
import { compileKernel } from "../../src/runs/runners/pool.node.ts";
import { blockRounds, tablesAtOnce } from "../../src/simulation/blocks.ts";
import { Kernel } from "../../src/simulation/kernel.ts";
import { roundsIn } from "../../src/simulation/tally.ts";
import { solveGrid } from "../../src/solver/solve.ts";
import { anyDealer, anyPlayer, anyRules } from "../helpers/arbitraries.ts";
import { sized } from "../helpers/machine.ts";
import { cellsOf, plan, playHere, playTask, reference, zLimit, zOf } from "../helpers/plans.ts";

const furthest = (counts, trials, chances) =>
  Math.max(...counts.map((count, index) => zOf(count, trials, Number(chances[index]))));

test.each([
  ["4-21", "4-21,chase", sized(64, 512)],
  ["4-12", "4-12", 64],
  ["10-15", "10-15", 64],
  ["12-18", "12-18", 64],
])("every outcome of %s against %s agrees with the reference grid, over %i blocks", (players, dealers, blocks) => {
  const grid = plan({ player: players, dealer: dealers });
  const tally = playHere(grid, blocks);
  const rows = reference("exact-grid.csv");
  const distances = cellsOf(grid).map(({ player, dealer }, cell) => {
    const row = rows.find((candidate) => candidate.player === player.label && candidate.dealer === dealer.label);
    return furthest(
      tally.outcomes[cell],
      roundsIn(tally),
      OUTCOMES.map((outcome) => row[outcome]),
    );
  });
  expect(Math.max(...distances)).toBeLessThan(zLimit(rows.length * OUTCOMES.length));
});

const houseRules = reference("exact-house-rules.csv");

test.each(houseRules)(
  "$flags, $player against $dealer, agrees with the reference",
  ({ flags, player, dealer, win_rate }) => {
    const [flag, value] = flags.split(" ");
    const tally = playHere(plan({ player, dealer, rules: { [flag]: value } }), 64);
    expect(zOf(tally.seatWins[0][0], roundsIn(tally), Number(win_rate))).toBeLessThan(zLimit(houseRules.length));
  },
);

test("the kernel agrees with the solver on any rules and strategies, alone and at a table too small to reshuffle", () => {
  const numRuns = sized(8, 20);
  fc.assert(
    fc.property(anyRules({ carryPile: false }), anyPlayer, anyDealer, fc.nat(), (rules, player, dealer, seed) => {
      const lone = { ...plan({ seed }), rules, players: [player], dealers: [dealer] };
      const [chances] = solveGrid(lone).outcomes;
      const limit = zLimit(numRuns * (OUTCOMES.length + 1));
      const alone = playHere(lone, 8);
      expect(furthest(alone.outcomes[0], roundsIn(alone), chances)).toBeLessThan(limit);
      const pair = playHere({ ...lone, seats: 2 }, 1, 100_000);
      expect(zOf(pair.seatWins[0][1], roundsIn(pair), winsAmong(chances, rules))).toBeLessThan(limit);
    }),
    { numRuns },
  );
});

test("each of twenty seats agrees with the reference, and seat 8 dips", () => {
  const tally = playHere(plan({ player: 15, dealer: 17, seats: 20 }), 1, sized(2_000_000, 4_000_000));
  const rounds = roundsIn(tally);
  const rates = tally.seatWins[0].map((wins) => wins / rounds);
  for (const { seat, wins, games } of reference("twenty-seats.csv")) {
    const error = Math.sqrt(0.43 * 0.57 * (1 / rounds + 1 / games));
    expect(Math.abs(rates[seat - 1] - wins / games) / error, `seat ${seat}`).toBeLessThan(zLimit(20));
  }
  expect((rates[0] - rates[7]) / Math.sqrt((2 * 0.43 * 0.57) / rounds)).toBeGreaterThan(4);
});

test("the reshuffle falls on each of twenty seats as often as in the reference", () => {
  const tally = playHere(plan({ player: 15, dealer: 16, seats: 20 }), 1, 500_000);
  for (const { seat, reshuffled } of reference("reshuffles.csv")) {
    const [own, known] = [tally.seatReshuffles[0][seat - 1] / 500_000, Number(reshuffled)];
    const error = Math.sqrt(Math.max(known, 1e-6) * (1 - known) * (1 / 500_000 + 1 / 10_000_000));
    expect(Math.abs(own - known) / error, `seat ${seat}`).toBeLessThan(zLimit(20));
  }
});

test.each([
  [{ seats: 9 }, 0.11],
  [{ seats: 20 }, 0.18],
  [{ rules: { carryPile: true } }, 0.38],
])("at %j, most luck cancels: the gap between two cells has a variance under %d, of 0.5 apart", (table, most) => {
  const grid = plan({ ...table, player: "15,16", dealer: 16 });
  const kernel = new Kernel(compileKernel(), grid);
  const [blocks, rounds] = [sized(600, 3000), Math.min(blockRounds(grid), 8192)];
  const gaps = Array.from({ length: blocks }, (_, first) => {
    const [own, other] = playTask(kernel, grid, { first, stride: 1, blocks: 1, rounds }).seatWins.map(sum);
    return own - other;
  });
  // The measured variance has a standard error of the root of 2 / blocks of itself.
  expect(sampleVariance(gaps) / (rounds * grid.seats)).toBeLessThan(most * (1 + 3 * Math.sqrt(2 / blocks)));
});

test("short and long runs on a carried pile agree", () => {
  // Without the warm-up, runs of 16 rounds a table win 0.13 points more: over five standard errors here.
  const carried = plan({ player: 20, dealer: 17, rules: { carryPile: true } });
  const [short, long] = [
    playHere(carried, 4000, 16 * tablesAtOnce(carried)),
    playHere({ ...carried, seed: 2 }, 1, 16_000_000),
  ];
  const rate = (tally) => tally.seatWins[0][0] / roundsIn(tally);
  const error = Math.sqrt(0.284 * 0.716 * (1 / roundsIn(short) + 1 / roundsIn(long)));
  expect(Math.abs(rate(short) - rate(long)) / error).toBeLessThan(zLimit(1));
});

test.each([
  ["decks", 2],
  ["ace", 11],
  ["courts", [10, 10, 10]],
  ["ties", "player"],
  ["fiveCards", "both"],
  ["dealerMinCards", 1],
  ["carryPile", true],
])("%s changes the counts, alone and at a table", (rule, value) => {
  for (const seats of [1, 3]) {
    const wins = (rules) => playHere(plan({ player: 17, dealer: "8,19", seats, rules }), 1, 20_000).seatWins;
    expect(wins({ [rule]: value })).not.toEqual(wins({}));
  }
});

test.each([{ seats: 20 }, { seats: 3, rules: { carryPile: true, decks: 3 } }])(
  "no state leaks between cells: %j",
  (table) => {
    const grid = playHere(plan({ ...table, player: "21,15", dealer: "chase,17" }), 2, 700);
    const cell = playHere(plan({ ...table, player: 15, dealer: 17 }), 2, 700);
    expect(grid.outcomes[3]).toEqual(cell.outcomes[0]);
    expect(grid.seatWins[3]).toEqual(cell.seatWins[0]);
    expect(grid.seatReshuffles[3]).toEqual(cell.seatReshuffles[0]);
  },
);
