import { mean, rootMeanSquare, sampleStandardDeviation } from "simple-statistics";
import { expect, test } from "vitest";
import { analyseRun } from "../../../src/runs/analysis/analysis.ts";
import { Sample } from "../../../src/runs/analysis/sample.ts";
import { readCsv } from "../../helpers/cli.ts";
import { sized } from "../../helpers/machine.ts";
import { readPlan } from "../../helpers/options.ts";
import { playedRuns } from "../../helpers/runs.ts";

// Over 600 seeds, a coverage of 95% has a standard error of 0.9 points, and a measured spread one of 2.9%.
// Each bound below is 3.5 of those, and grows with the error when there are fewer seeds.
const SEEDS = Array.from({ length: sized(200, 600) }, (_, seed) => seed);
const WIDER = Math.sqrt(600 / SEEDS.length);

const exactGrid = readCsv("test/reference/exact-grid.csv");
const exact = (player) => Number(exactGrid.find((row) => row.player === player && row.dealer === "17").win_rate);
const twentySeats = readCsv("test/reference/twenty-seats.csv").map(({ wins, games }) => wins / games);

const rate = (sample) => sample.winRate(0);
const gap = (sample) => sample.gap(0, 1);
const seat = (number) => (sample) => sample.seatRates(0)[number - 1];

/** Ten blocks and a short one, so the groups are few and unequal. */
function samplesOf(options, rounds) {
  const plan = readPlan({ player: "15-16", dealer: 17, ...options });
  const runs = playedRuns(plan, SEEDS, { blocks: 10, rounds, shortRounds: rounds / 4 + 1 });
  return runs.map((run) => new Sample(run, run.tally));
}

// Where no outside figure is known, the truth is the mean of all the seeds, which is far more precise than one.
test.each([
  ["lone games", {}, 512, { rate: [rate, exact("15")], gap: [gap, exact("15") - exact("16")] }],
  ["20 seats", { seats: 20 }, 32, { rate: [rate, mean(twentySeats)], seat: [seat(8), twentySeats[7]], gap: [gap] }],
  ["a carried pile", { seats: 2, rules: { carryPile: true } }, 256, { rate: [rate], gap: [gap] }],
])("the intervals cover 95 times in 100, and the errors match the spread: %s", (_, options, rounds, figures) => {
  const samples = samplesOf(options, rounds);
  for (const [name, [estimateOf, known]] of Object.entries(figures)) {
    const estimates = samples.map(estimateOf);
    const values = estimates.map(({ value }) => value);
    const truth = known ?? mean(values);
    const coverage = mean(estimates.map(({ low, high }) => Number(low <= truth && truth <= high)));
    const errorToSpread = rootMeanSquare(estimates.map(({ stdError }) => stdError)) / sampleStandardDeviation(values);
    expect(Math.abs(coverage - 0.95), `coverage of the ${name}`).toBeLessThan(0.031 * WIDER);
    expect(Math.abs(errorToSpread - 1), `standard error of the ${name}`).toBeLessThan(0.1 * WIDER);
  }
});

test("a rival that the run cannot see past is seldom called beaten", () => {
  // Against 16, standing on 15 leads 16 by 0.011 points, a fiftieth of these runs' standard error.
  const plan = readPlan({ player: "15-16", dealer: 16 });
  const runs = playedRuns(plan, SEEDS.slice(0, 200), { blocks: 10, rounds: 256 });
  const verdicts = runs.map((run) => analyseRun(run).verdict.player);
  const calls = verdicts.filter(({ tooClose }) => tooClose.length === 0);
  expect(calls.length).toBeLessThan(0.05 * 200 + 3.5 * Math.sqrt(200 * 0.05 * 0.95));
});
