// An evening's figures, held to a separate simulation, to the readable game on the same cards, and to the exact odds.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { planEvenings, readEveningTerms } from "../../../src/commands/evening/evening-options.ts";
import { coinsOf, eveningResult, exactMeans } from "../../../src/commands/evening/evening-result.ts";
import { followEvenings, gatherBars } from "../../../src/commands/evening/pictures.ts";
import { playEvenings } from "../../../src/commands/evening/play-evenings.ts";
import { getFacts } from "../../../src/game/facts.ts";
import { OUTCOMES } from "../../../src/game/outcome.ts";
import { Table } from "../../../src/game/table.ts";
import { evening, solve } from "../../../src/index.ts";
import { NO_FILES } from "../../../src/options/user-files.ts";
import { LocalRunner } from "../../../src/runs/runners/local-runner.ts";
import { compileKernel } from "../../../src/runs/runners/pool.node.ts";
import { EveningKernel } from "../../../src/simulation/evening-kernel.ts";
import { createCounter } from "../../../src/strategy/counter.ts";
import { createChooser } from "../../../src/strategy/grid.ts";
import { createLineUp } from "../../../src/strategy/line-up.ts";
import { anyDealer, anyPlayer, anyRules } from "../../helpers/arbitraries.ts";
import { readCsv } from "../../helpers/cli.ts";
import { inProcess } from "../../helpers/in-process.ts";
import { sized } from "../../helpers/machine.ts";
import { tracedKernel, tracedPiles } from "../../helpers/trace.ts";

const planOf = (options) => planEvenings(readEveningTerms({ seed: 1, ...options }, NO_FILES));
const play = (plan) => playEvenings(plan, new LocalRunner(plan, compileKernel), {});
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

const REFERENCE = readCsv("test/reference/evenings.csv");

test.each([...new Set(REFERENCE.map(({ flags }) => flags))])("evenings.csv, with the flags '%s'", async (flags) => {
  const evenings = sized(100_000, 2_000_000);
  const args = `evening ${flags} --evenings ${evenings} --seed 1 --json`.split(/ +/);
  const { results } = JSON.parse((await inProcess(args)).stdout);
  const rows = REFERENCE.filter((row) => row.flags === flags);
  expect(results.map(({ who }) => who)).toEqual(rows.map(({ who }) => who));
  // Both are simulations: 4.5 errors of their difference, and the reference's rounding.
  const reach = 4.5 * Math.sqrt(1 / evenings + 1e-6);
  for (const [index, row] of rows.entries()) {
    const off = (column) => Math.abs(results[index][column] - row[column]);
    expect(off("mean")).toBeLessThan(reach * row.sd + 0.0005);
    expect(off("sd")).toBeLessThan(reach * row.sd + 0.005);
    for (const share of ["ahead", "behind"]) expect(off(share)).toBeLessThan(reach / 2);
    // A percentile's error is about two of the mean's, and it may then lie one step off.
    const step = flags === "" ? 2 : 1;
    for (const column of ["low", "median", "high", "bring"]) {
      expect(off(column), column).toBeLessThanOrEqual(step + Math.floor(2.2 * reach * row.sd));
    }
  }
});

/** What a game of the readable table pays, in hundredths, written apart from the product's rule. */
function paid({ outcome, player, dealer }, pays) {
  const isNatural = (hand) => hand.cards.length === 2;
  const gain = {
    player_21: isNatural(player) ? pays.natural : pays[21],
    player_five_cards: pays["five-cards"],
    dealer_bust: 1,
    player_higher: 1,
    tie: pays.tie,
    dealer_21: isNatural(dealer) ? -pays["bank-natural"] : -1,
  }[outcome];
  return Math.round(100 * (gain ?? -1));
}

test("the readable game, on the same cards, gives every purse and every deepest loss", () => {
  const payout = fc.integer({ min: 100, max: 1000 }).map((hundredths) => hundredths / 100);
  const tie = fc.constantFrom(-1, 0, 1);
  const anyPays = fc.record({ 21: payout, natural: payout, "five-cards": payout, tie, "bank-natural": payout });
  const anyStakes = fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 13, maxLength: 13 });
  const anySeat = fc.record({ base: anyPlayer, counts: fc.boolean(), stakes: anyStakes });
  const holds = (rules, dealer, seated, pays, seed) => {
    const { ranks } = getFacts(rules);
    const player = createLineUp(
      seated.map(({ base, counts }) => ({ seats: 1, strategy: counts ? createCounter(base, 2) : base })),
    );
    const stakes = seated.map((seat) => seat.stakes.slice(0, ranks.length));
    const [seats, rounds, evenings] = [seated.length, 12, 21];
    const plan = { rules, players: [player], dealers: [dealer], seats, rounds, evenings, seed, pays, stakes };
    const { kernel, events } = tracedKernel(EveningKernel, plan);
    kernel.playRounds(3, evenings, 0, 5);
    kernel.playRounds(3, evenings, 5, rounds);
    const read = Array.from({ length: seats + 1 }, (_, row) => [...kernel.purses(row, evenings)].map(coinsOf(plan)));
    for (let number = 0; number < evenings; number++) {
      const { newPile, isUsedUp } = tracedPiles(events, number, rules);
      const table = new Table(rules, createChooser({ player, dealer }), newPile, seats);
      const [gains, losses] = [Array(seats + 1).fill(0), Array(seats + 1).fill(0)];
      for (let round = 0; round < rounds; round++) {
        for (const [seat, game] of table.playRound().entries()) {
          const amount = stakes[seat][ranks.indexOf(game.player.cards[0].rank)] * paid(game, pays);
          gains[seat] += amount;
          gains[seats] -= amount;
          for (const row of [seat, seats]) losses[row] = Math.max(losses[row], -gains[row]);
        }
      }
      expect(isUsedUp()).toBe(true);
      expect(read.map((row) => [row[number], row[evenings + number]])).toEqual(
        gains.map((gain, row) => [gain / 100, losses[row] / 100]),
      );
    }
  };
  const anyTable = fc.array(anySeat, { minLength: 1, maxLength: 9 });
  fc.assert(fc.property(anyRules(), anyDealer, anyTable, anyPays, fc.nat(), holds), { numRuns: sized(25, 200) });
});

test("a seat with a lone player's odds has the exact distribution of its purse", async () => {
  const [rounds, evenings] = [12, 400_000];
  const [cell] = (await solve({ player: 16, dealer: 17 })).cells;
  const pays = { player_21: 1.5, player_five_cards: 3, dealer_bust: 1, player_higher: 1, tie: 0 };
  // The chance of each gain together with each deepest loss, a round at a time.
  let chances = new Map([["0 0", 1]]);
  for (let round = 0; round < rounds; round++) {
    const next = new Map();
    for (const [state, chance] of chances) {
      const [gain, loss] = state.split(" ").map(Number);
      for (const outcome of OUTCOMES) {
        const after = gain + 2 * (pays[outcome] ?? -1);
        const key = `${after} ${Math.max(loss, -after)}`;
        next.set(key, (next.get(key) ?? 0) + chance * cell[outcome]);
      }
    }
    chances = next;
  }
  const states = [...chances].map(([state, chance]) => [...state.split(" ").map(Number), chance]);
  const plan = planOf({
    player: 16,
    dealer: 17,
    seats: 2,
    rounds,
    evenings,
    stakes: 2,
    pays: "21=1.5,five-cards=3,tie=0",
  });
  const purses = await play(plan);
  const result = eveningResult(plan, purses, exactMeans(plan));
  expect(result.exact_means[0]).toBeCloseTo(total(states.map(([gain, , chance]) => gain * chance)), 9);
  for (const seat of [0, 1]) {
    for (const [place, distribution] of [purses[seat].gains, purses[seat].deepestLosses].entries()) {
      const exactUpTo = (amount) => total(states.map((state) => (state[place] <= amount ? state[2] : 0)));
      const gaps = [...distribution.entries()].map(([units]) =>
        Math.abs(distribution.share((other) => other <= units) - exactUpTo(coinsOf(plan)(units))),
      );
      // By the bound of Dvoretzky, Kiefer and Wolfowitz, a true sample passes but for one time in 100,000.
      expect(Math.max(...gaps)).toBeLessThan(2.5 / Math.sqrt(evenings));
      const percentile = (share) =>
        Math.min(...states.map((state) => state[place]).filter((amount) => exactUpTo(amount) >= share));
      const row = result.results[seat];
      if (place === 0) expect([row.low, row.median, row.high]).toEqual([0.05, 0.5, 0.95].map(percentile));
      else expect(row.bring).toBe(percentile(0.95));
    }
  }
});

describe("the self-check", () => {
  test("fails for exact means that are a little off", async () => {
    const plan = planOf({ evenings: 50_000 });
    const [purses, exact] = [await play(plan), exactMeans(plan)];
    const passes = (means) => eveningResult(plan, purses, means).self_check.passed;
    expect([passes(exact), passes(exact.map((mean) => 1.05 * mean))]).toEqual([true, false]);
  });

  test("passes in short runs with rare large payouts", async () => {
    const plan = planOf({ evenings: 30, rounds: 1, seats: 2, stakes: "1,A=1000", pays: "natural=10,bank-natural=10" });
    const exact = exactMeans(plan);
    for (let seed = 0; seed < 40; seed++) {
      expect(eveningResult(plan, await play({ ...plan, seed }), exact).self_check).toEqual({ passed: true });
    }
  });

  test.each([{ seats: 12 }, { rules: { carryPile: true } }, { player: "15+count" }])(
    "is left out with %j",
    async (options) => {
      expect(await evening({ ...options, evenings: 100 })).toMatchObject({ exact_means: null, self_check: null });
    },
  );
});

test("the figures depend on the seed, and not on the workers", async () => {
  const options = { evenings: 20_001, pays: "21=1.07", stakes: "3,A=7", seed: 5 };
  const plan = planOf(options);
  const runner = Object.assign(new LocalRunner(plan, compileKernel), { workers: 7 });
  const { results } = eveningResult(plan, await playEvenings(plan, runner, {}), null);
  expect((await evening({ ...options, workers: 2 })).results).toEqual(results);
  expect((await evening({ ...options, seed: 6 })).results).not.toEqual(results);
});

test("payouts with decimals add up with no drift, at the highest stakes", async () => {
  const { results } = await evening({
    evenings: 1,
    rounds: 1000,
    seats: 30,
    stakes: "999,A=1000",
    pays: "21=9.99,five-cards=1.01",
  });
  const hundredths = results.map(({ mean }) => Math.round(100 * mean));
  expect(results.map(({ mean, low }) => [mean, low])).toEqual(hundredths.map((amount) => [amount / 100, amount / 100]));
  expect(total(hundredths)).toBe(0);
  expect(-hundredths.at(-1)).toBeGreaterThan(2 ** 31 / 2);
  expect(results[0]).toMatchObject({ sd: null, std_error: null });
});

test("the plots' figures are those of the evenings that were played", async () => {
  const plan = planOf({ evenings: 700, rounds: 55, stakes: "1-5", pays: "natural=1.5" });
  const purses = await play(plan);
  const { results } = eveningResult(plan, purses, null);
  const { byRow } = followEvenings(plan, new EveningKernel(compileKernel(), plan));
  for (const [row, { low, median, high, ahead }] of results.entries()) {
    expect([byRow[row][0], byRow[row].at(-1)]).toMatchObject([
      { round: 0, low: 0, high: 0 },
      { round: 55, low, median, high },
    ]);
    const bars = gatherBars(plan, purses[row].gains);
    expect(total(bars.map(({ share }) => share))).toBeCloseTo(1, 12);
    expect(total(bars.map(({ least, share }) => (least > 0 ? share : 0)))).toBeCloseTo(ahead, 12);
  }
});
