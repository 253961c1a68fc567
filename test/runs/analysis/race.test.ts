import { mean } from "simple-statistics";
import { expect, test } from "vitest";
import { winsAmong } from "../../../src/game/outcome.ts";
import { Standings } from "../../../src/runs/analysis/race.ts";
import { compileKernel } from "../../../src/runs/runners/pool.node.ts";
import { Kernel } from "../../../src/simulation/kernel.ts";
import { playsAlone } from "../../../src/simulation/plan.ts";
import { addTallies, emptyTally } from "../../../src/simulation/tally.ts";
import { solveGrid } from "../../../src/solver/solve.ts";
import { seatStrategies } from "../../../src/strategy/line-up.ts";
import { sum } from "../../../src/support/numbers.ts";
import { sized } from "../../helpers/machine.ts";
import { readPlan } from "../../helpers/options.ts";
import { playTask } from "../../helpers/plans.ts";

const module = compileKernel();

/** Races a plan in stages far shorter than a sweep's, so that chance has its best shot at a wrong answer. */
function raced(plan, kernel, tolerance) {
  const standings = new Standings(plan, tolerance, []);
  let [tally, firstRates] = [emptyTally(plan), null];
  const rates = () => tally.seatWins.map((wins, cell) => sum(wins) / sum(tally.outcomes[cell]));
  for (let stage = 0; standings.cells.length > 0; stage++) {
    const cells = playsAlone(plan) ? [...tally.outcomes.keys()] : standings.cells;
    tally = addTallies(
      tally,
      playTask(kernel, plan, {
        first: 32 * stage,
        stride: 1,
        blocks: 32,
        rounds: 16 << Math.max(stage - 1, 0),
        cells,
      }),
    );
    standings.add({ groupRounds: tally.groupRounds, cells, groupWins: cells.map((cell) => tally.groupWins[cell]) });
    firstRates ??= rates();
  }
  return { choices: standings.choices(rates()), rates: rates(), firstRates, tally };
}

// None of these tables reaches the reshuffle, so the solver has the truth, although their seats share a pile.
test.each([
  ["lone games, with a near tie", { player: "13-17", dealer: "15-17,chase" }, 0.008],
  ["a shared pile, with a near tie", { player: "14-16", dealer: "15-16", seats: 2 }, 0.006],
  [
    "an exact tie of line-ups that do not play alike",
    { lineup: ["8,16", "16,8", "10,12", "12,10"], dealer: "15,17" },
    0.012,
  ],
])("every answer is within the tolerance in at least 95 runs of 100: %s", (_, options, tolerance) => {
  const plan = { ...readPlan(options) };
  const kernel = new Kernel(module, plan);
  const exact = (player, dealer) =>
    winsAmong(solveGrid({ ...plan, players: [player], dealers: [dealer] }).outcomes[0], plan.rules);
  const truth = plan.players.map((row) =>
    plan.dealers.map((dealer) => mean(seatStrategies(row).map((seat) => exact(seat, dealer)))),
  );
  const blind = plan.dealers.filter(({ kind }) => kind !== "chase").length;
  const floors = truth.map((row) => Math.min(...row.slice(0, blind)));
  const ceilings = plan.dealers.map((_, dealer) => Math.max(...truth.map((row) => row[dealer])));
  const shortfall = (player, dealer) => ceilings[dealer] - truth[player][dealer];

  const runs = Array.from({ length: sized(60, 150) }, (_, seed) =>
    raced(Object.assign(plan, { seed }), kernel, tolerance),
  );
  const right = runs.filter(({ choices: { player, dealer, playerReplies }, rates }) =>
    [
      Math.max(...floors) - floors[player.strategy],
      ceilings[dealer.strategy] - Math.min(...ceilings.slice(0, blind)),
      Math.abs(rates[player.cell] - floors[player.strategy]),
      Math.abs(rates[dealer.cell] - ceilings[dealer.strategy]),
      ...playerReplies.map((reply) => shortfall(reply.strategy, reply.against)),
    ].every((error) => error <= tolerance),
  );
  expect(right.length).toBeGreaterThanOrEqual(0.95 * runs.length);

  // The task is no easy one: the leaders of the first stage are often wrong.
  const rash = runs.filter(({ firstRates }) =>
    plan.dealers.some((_, dealer) => {
      const column = plan.players.map((_, player) => firstRates[player * plan.dealers.length + dealer]);
      return shortfall(column.indexOf(Math.max(...column)), dealer) > tolerance;
    }),
  );
  expect(rash.length).toBeGreaterThan(0.05 * runs.length);
});

test("strategies that play alike are equal at once, whatever the tolerance", () => {
  const plan = readPlan({ player: "1-4,21", dealer: 16, seats: 20, seed: 1 });
  const { choices, tally } = raced(plan, new Kernel(module, plan), 0.01);
  expect(choices.player).toMatchObject({ strategy: 0, equal: [1, 2, 3], asGood: [], tooClose: [] });
  // Only the leader plays on, until its rate is known.
  expect(tally.outcomes.map(sum).slice(1)).toEqual(Array(4).fill(32 * 16 * 20));
});
