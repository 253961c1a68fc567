// "Does the seat matter?" and "Is it worth counting cards?", on tables whose answers are known.
import { describe, expect, test } from "vitest";
import { analyseRun } from "../../../src/runs/analysis/analysis.ts";
import { describeCount, describeGains } from "../../../src/runs/text/counting.ts";
import { describeSeats } from "../../../src/runs/text/seats.ts";
import { describeVerdict } from "../../../src/runs/text/verdict.ts";
import { readCsv } from "../../helpers/cli.ts";
import { sized } from "../../helpers/machine.ts";
import { readPlan } from "../../helpers/options.ts";
import { madeUpRun, playedRuns, sweepRun } from "../../helpers/runs.ts";

const BEYOND_CHANCE = "more than chance explains";
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** A table whose seats win at these rates, and whose pile is reshuffled from a seat on. */
function table(options, rates, rounds, firstReshuffled) {
  const wins = rates.map((rate) => Math.round(rate * rounds));
  const run = madeUpRun({ dealer: 16, ...options }, [rounds], [[total(wins)]]);
  const reshuffles = rates.map((_, seat) => (seat + 1 === firstReshuffled ? 1 : 0));
  return analyseRun({ ...run, tally: { ...run.tally, seatWins: [wins], seatReshuffles: [reshuffles] } });
}

describe("seats are said to differ", () => {
  const twenty = readCsv("test/reference/twenty-seats.csv").map((row) => row.wins / row.games);

  test.each([
    [1e8, true],
    [1e5, false],
  ])("with %d games a seat, at the dip of twenty-seats.csv: %s", (rounds, differ) => {
    const text = describeSeats(table({ player: 15, seats: 20 }, twenty, rounds, 7), 0);
    expect([text.includes(BEYOND_CHANCE), text.includes("A lone player wins 42.98%")]).toEqual([differ, true]);
  });

  // A gap's error is 0.07 points, and among three seats a risk of 1 in 1,000 reaches 3.6 of them.
  test.each([
    [0.432, false],
    [0.433, true],
  ])("only at a risk of 1 in 1,000: 43%% beside %d is %s", (rate, differ) => {
    const text = describeSeats(table({ player: 15, seats: 3 }, [0.43, 0.43, rate], 1e6, 3), 0);
    expect(text.includes(BEYOND_CHANCE)).toBe(differ);
  });

  test.each([
    ["no reshuffle", { player: 15, seats: 4 }, 0, false],
    ["a reshuffle after both", { player: 15, seats: 4 }, 3, false],
    ["a reshuffle in one's game", { player: 15, seats: 4 }, 2, true],
    ["a count", { player: "15+count", seats: 4 }, 0, true],
    ["a carried pile", { player: 15, seats: 4, rules: { carryPile: true } }, 4, true],
  ])("never where they have the same odds. With %s", (_, options, firstReshuffled, differ) => {
    const text = describeSeats(table(options, [0.42, 0.44, 0.43, 0.43], 1e6, firstReshuffled), 0);
    expect(text.includes(BEYOND_CHANCE)).toBe(differ);
  });

  test("seldom by chance", () => {
    const seeds = [...Array(sized(200, 2000)).keys()];
    const plan = readPlan({ player: 15, dealer: 16, seats: 10 });
    const texts = playedRuns(plan, seeds, { blocks: 1, rounds: 200 }).map((run) => describeSeats(analyseRun(run), 0));
    const saying = (words) => texts.filter((text) => text.includes(words)).length;
    expect(saying("cannot tell")).toBeGreaterThan(seeds.length / 2);
    expect(saying(BEYOND_CHANCE)).toBeLessThan(0.001 * seeds.length + 3.5 * Math.sqrt(0.001 * seeds.length));
  });
});

test("a line-up's seats are set against their own strategies' lone rates", () => {
  // From exact-grid.csv, 12, 15 and 19 win 41.35%, 42.98% and 38.17% alone.
  const analysis = analyseRun(sweepRun({ lineup: "12,15,19", dealer: 16 }, { blocks: 8, rounds: 4000 }));
  const grid = readCsv("test/reference/exact-grid.csv");
  const alone = ["12", "15", "19"].map((label) => grid.find((row) => row.player === label && row.dealer === "16"));
  expect(analysis.cells[0].seats.map(({ lone }) => lone)).toEqual(
    alone.map((row) => expect.closeTo(Number(row.win_rate), 9)),
  );
  const lucky = alone.map((row, seat) => Number(row.win_rate) + [0, -0.0004, 0.0003][seat]);
  expect(describeSeats(table({ lineup: "12,15,19" }, lucky, 1e6, 0), 0)).toMatch(
    /the best is seat 3 \(19\), 0\.03 points above, and the worst is seat 2 \(15\), 0\.04 points below\. No reshuffle/,
  );
});

describe("a counter", () => {
  const analyse = (options) => analyseRun(sweepRun({ dealer: 16, ...options }, { blocks: 8, rounds: 20_000 }));

  test("is explained for its own threshold and step, and has its gain at every seat", () => {
    const analysis = analyse({ seats: 12, player: "17,17+count:2" });
    expect(describeCount(analysis, 0)).toContain(
      "stand on 17, but on 18 at a count of +2, on 19 at +4, and on 16 at −2",
    );
    expect(describeSeats(analysis, 0)).not.toContain("count");
    const [{ bySeat }] = describeGains(analysis, 0).gains;
    expect(bySeat).toHaveLength(12);
    expect(bySeat[0][1]).toMatch(/^−/);
  });

  test.each([
    [{ seats: 3, player: "15+count" }, "as in --player 15,15+count"],
    [{ lineup: "15,15+count" }, "as another --lineup"],
  ])("with no plain strategy beside it, as in %j, says what to add", (options, advice) => {
    expect(describeGains(analyse(options), 0)).toEqual({ lead: expect.stringContaining(advice), gains: [] });
  });

  test("that is the answer is explained beside it", () => {
    const [part] = describeVerdict(analyse({ seats: 8, player: "8,15+count" }));
    expect([part.answer, part.details.at(-1)]).toEqual([
      expect.stringContaining("15+count"),
      expect.stringMatching(/^To count/),
    ]);
  });
});
