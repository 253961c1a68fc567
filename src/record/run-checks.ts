// A run.json can have the right shape and still be nonsense. Its counts overlap, so an edit to any one shows here.

import { winsAmong } from "../game/outcome.ts";
import type { Rules, Side } from "../game/rules.ts";
import { parseSeats } from "../game/seat-limit.ts";
import { blockRounds, getShare } from "../simulation/blocks.ts";
import { checkSize, hasLoneOdds, playsAlone, type Seating } from "../simulation/plan.ts";
import { sharedBlocks, stageEnd, winsAt } from "../simulation/stages.ts";
import { GROUPS, roundsDone, roundsIn, type Tally } from "../simulation/tally.ts";
import type { Exact } from "../solver/solve.ts";
import { chartFault } from "../strategy/chart.ts";
import { createCounter, withoutCount } from "../strategy/counter.ts";
import { cellCount } from "../strategy/grid.ts";
import { createLineUp, distinctStrategies, hasCounter, type Player } from "../strategy/line-up.ts";
import { CHASE, threshold } from "../strategy/strategy.ts";
import { at } from "../support/at.ts";
import { quote } from "../support/input-error.ts";
import { sum } from "../support/numbers.ts";
import type { Run, SweepRun } from "./run.ts";

function ensure(condition: boolean, otherwise: string): void {
  if (!condition) throw new Error(`${otherwise}.`);
}

function checkLineUps({ players, seats }: Seating): void {
  const lineUps = players.filter((player) => player.kind === "lineup");
  if (lineUps.length === 0) return;
  ensure(lineUps.length === players.length && seats > 1, "line-ups need several seats, and go with no other players");
  const strategies = new Map(distinctStrategies(lineUps).map((strategy) => [strategy.label, JSON.stringify(strategy)]));
  for (const { label, neighbours } of lineUps) {
    const name = `the line-up ${quote(label)}`;
    ensure(sum(neighbours.map((some) => some.seats)) === seats, `${name} does not fill ${seats} seats`);
    ensure(createLineUp(neighbours).label === label, `${name} seats other strategies`);
    ensure(
      neighbours.every(({ strategy }) => strategies.get(strategy.label) === JSON.stringify(strategy)),
      "two players have one label",
    );
  }
}

function checkStrategies(rows: readonly Player[], side: Side, rules: Rules): void {
  ensure(new Set(rows.map(({ label }) => label)).size === rows.length, `two ${side}s have one label`);
  const strategies = distinctStrategies(rows);
  for (const seated of strategies) {
    const name = `the ${side} ${quote(seated.label)}`;
    if (seated.kind === "counter")
      ensure(seated.label === createCounter(seated.base, seated.step).label, `${name} counts in another way`);
    const strategy = withoutCount(seated);
    if (strategy.kind === "chart") {
      const fault = chartFault(strategy, side, rules);
      ensure(!fault, `${name} ${fault}`);
    } else {
      const { label } = strategy.kind === "chase" ? CHASE : threshold(strategy.threshold);
      ensure(strategy.label === label, `${name} plays as ${label}`);
      ensure(strategy.kind !== "chase" || side === "dealer", "only a dealer can chase");
    }
  }
}

function checkExact(exact: Exact, run: Run): void {
  const isWhole = (chances: readonly number[]): boolean => Math.abs(sum(chances) - 1) < 1e-9;
  const fits = exact.outcomes.length === cellCount(run) && exact.dealerEnds.length === run.dealers.length;
  ensure(fits, "the exact figures do not fit the grid");
  const applies = "stages" in run ? hasLoneOdds(run) : playsAlone({ seats: 1, ...run });
  ensure(applies, "exact figures hold only for one seat on a fresh pile");
  const ends = exact.dealerEnds.filter((list) => list.length > 0).map((list) => list.map((end) => end.probability));
  ensure([...exact.outcomes, ...ends].every(isWhole), "the exact figures do not add up to 1");
}

function checkTally(tally: Tally, run: SweepRun): void {
  const { outcomes, seatWins, groupWins, seatReshuffles } = tally;
  const seatCounts = seatReshuffles ? [seatWins, seatReshuffles] : [seatWins];
  const fits =
    [outcomes, groupWins, ...seatCounts].every((cells) => cells.length === cellCount(run)) &&
    seatCounts.flat().every((seats) => seats.length === run.seats);
  ensure(fits, "the counts do not fit the grid and the seats");
  outcomes.forEach((counts, cell) => {
    const played = sharedBlocks(run, tally, [cell]);
    const rounds = roundsIn(played);
    const wins = winsAmong(counts, run.rules);
    const bySeat = at(seatWins, cell);
    const byGroup = at(groupWins, cell);
    const addsUp =
      String(played.groupWins) === String(byGroup) &&
      sum(counts) === rounds * run.seats &&
      sum(bySeat) === wins &&
      sum(byGroup) === wins;
    const possible =
      seatCounts.every((cells) => at(cells, cell).every((games) => games <= rounds)) &&
      byGroup.every((won, group) => won <= at(played.groupRounds, group) * run.seats);
    ensure(addsUp && possible, `the counts of cell ${cell + 1} do not add up`);
  });
}

function checkStages(run: SweepRun): void {
  const { stages, tolerance, tally } = run;
  ensure((stages === undefined) === (tolerance === undefined), "a sweep that settles needs a tolerance and stages");
  if (!stages) return;
  ensure(!run.shard && !run.shortBlock, "a sweep that settles has no shards and no short block");
  const all = { ...tally, cells: [...tally.groupWins.keys()] };
  for (const [index, stage] of [...stages, all].entries()) {
    const before = stages[index - 1];
    const { cells, groupWins, groupRounds } = stage;
    const followsOn = (cell: number, place: number): boolean => {
      const earlier = before ? winsAt(before, cell) : groupRounds.map(() => 0);
      if (!earlier) return stage === all;
      const added = (group: number): number => (at(groupRounds, group) - (before?.groupRounds[group] ?? 0)) * run.seats;
      const grew = at(groupWins, place).every(
        (wins, group) => wins >= at(earlier, group) && wins - at(earlier, group) <= added(group),
      );
      return grew && cell > (cells[place - 1] ?? -1) && cell < cellCount(run);
    };
    const fits = cells.length === groupWins.length && (index > 0 || cells.length === cellCount(run));
    const ends = stage === all || groupRounds.every((rounds) => rounds * GROUPS === stageEnd(run, index));
    ensure(fits && ends && cells.every(followsOn), `stage ${index + 1} does not follow from the one before`);
  }
  ensure(run.games === stageEnd(run, stages.length - Number(run.complete)), "its games do not fit its stages");
}

function checkProgress(run: SweepRun): void {
  ensure(!run.shard || run.shard.index <= run.shard.count, "its shard's number is over the number of shards");
  for (const tally of [run.tally, run.shortBlock]) if (tally) checkTally(tally, run);
  checkStages(run);
  const share = getShare(run);
  const fullFit = run.blocks <= share.fullBlocks && roundsIn(run.tally) === run.blocks * blockRounds(run);
  const shortFits = !run.shortBlock || (run.blocks === share.fullBlocks && roundsDone(run) === share.rounds);
  ensure(fullFit && shortFits, "the counts do not fit its games and blocks");
  ensure(!run.complete || roundsDone(run) === share.rounds, "it is marked complete, but games are missing");
}

/**
 * Checks that a stored grid and its seats could have been asked for.
 * @throws {Error} Naming the first thing that could not.
 */
export function checkTable(table: Seating): void {
  checkSize(table, parseSeats(table.seats, table.rules));
  checkLineUps(table);
  ensure(!playsAlone(table) || !hasCounter(table.players), "a counter needs several seats or a carried pile");
  checkStrategies(table.players, "player", table.rules);
  checkStrategies(table.dealers, "dealer", table.rules);
}

/**
 * Checks that a run of the right shape adds up.
 * @throws {Error} Naming the first thing that does not.
 */
export function checkRun(run: Run): void {
  checkTable({ seats: 1, ...run });
  if (run.exact) checkExact(run.exact, run);
  if (run.command === "sweep") checkProgress(run);
}
