import { OUTCOMES, type Outcome, winsAmong } from "../../game/outcome.ts";
import type { Run, SolveRun, SweepRun } from "../../record/run.ts";
import { at } from "../../support/at.ts";
import type { Estimate } from "../../support/interval.ts";
import { type Analysis, analyseRun, type CellFigures } from "../analysis/analysis.ts";
import type { Choice } from "../analysis/question.ts";
import type * as Result from "./result-types.ts";

function byOutcome(amounts: readonly number[]): Record<Outcome, number> {
  return Object.fromEntries(OUTCOMES.map((name, index) => [name, at(amounts, index)])) as Record<Outcome, number>;
}

function cellLabels({ players, dealers }: Analysis, cell: CellFigures): Result.CellLabels {
  return { player: at(players, cell.player).label, dealer: at(dealers, cell.dealer).label };
}

export function toUncertainty(estimate: Estimate | null): Result.Uncertainty {
  return { std_error: estimate?.stdError ?? null, ci_low: estimate?.low ?? null, ci_high: estimate?.high ?? null };
}

function toRate(games: number, { wins, estimate }: Pick<CellFigures, "wins" | "estimate">): Result.SimulatedRate {
  return { games, wins, win_rate: estimate?.value ?? null, ...toUncertainty(estimate) };
}

function labeller(analysis: Analysis, { side }: Choice): (strategy: number) => string {
  return (strategy) => at(analysis[`${side}s`], strategy).label;
}

function mapChoices<Mapped>(
  { verdict: { player, dealer, chase }, playerReplies }: Analysis,
  convert: (choice: Choice) => Mapped,
): { verdict: Result.Verdict<Mapped>; best_replies: Mapped[] } {
  return {
    verdict: { player: player && convert(player), dealer: dealer && convert(dealer), chase: chase && convert(chase) },
    best_replies: playerReplies.map(convert),
  };
}

function sweepResult(run: SweepRun): Result.SweepResult {
  const analysis = analyseRun(run);
  const { cells, check } = analysis;
  const figures = (cell: CellFigures): Omit<Result.SweepCell, Outcome> => ({
    ...cellLabels(analysis, cell),
    ...toRate(cell.games, cell),
    exact_win_rate: cell.exact,
  });
  const choices = mapChoices(analysis, (choice) => ({
    strategy: labeller(analysis, choice)(choice.strategy),
    ...figures(at(cells, choice.cell)),
    equal: choice.equal.map(labeller(analysis, choice)),
    too_close_to_call: choice.tooClose.map(labeller(analysis, choice)),
    within_tolerance: choice.asGood.map(labeller(analysis, choice)),
    games_to_settle: choice.gamesToDecide,
  }));
  const { command, version, rules, seed, seats, games, shard, complete } = run;
  return {
    command,
    version,
    rules,
    seed,
    seats,
    games,
    shard,
    complete,
    settled: complete && analysis.tolerance !== null,
    tolerance: analysis.tolerance,
    ...choices,
    self_check: check && { largest_deviation: check.largest, limit: check.limit, passed: check.passed },
    paired: analysis.paired,
    cells: cells.map((cell) => ({ ...figures(cell), ...byOutcome(cell.counts) })),
    contenders: cells.map((cell) => ({
      ...cellLabels(analysis, cell),
      best: choices.best_replies[cell.dealer]?.strategy ?? null,
      gap: cell.gap?.value ?? null,
      ...toUncertainty(cell.gap),
    })),
    counting_gains: cells.flatMap(({ counting }, cell) =>
      counting
        ? {
            ...cellLabels(analysis, at(cells, cell)),
            base: cellLabels(analysis, at(cells, counting.base)).player,
            gain: counting.gain.value,
            ...toUncertainty(counting.gain),
          }
        : [],
    ),
    by_seat: cells.flatMap((cell) =>
      cell.seats.map((seat, index) => ({
        ...cellLabels(analysis, cell),
        seat: index + 1,
        ...toRate(cell.rounds, seat),
        ...(seat.strategy !== null && { strategy: seat.strategy }),
        reshuffles: seat.reshuffles,
      })),
    ),
  };
}

function solveResult(run: SolveRun): Result.SolveResult {
  const analysis = analyseRun(run);
  const { command, version, rules, complete, exact } = run;
  const figures = (cell: number): Omit<Result.ExactCell, Outcome> => ({
    ...cellLabels(analysis, at(analysis.cells, cell)),
    win_rate: winsAmong(at(exact.outcomes, cell), rules),
  });
  return {
    command,
    version,
    rules,
    complete,
    ...mapChoices(analysis, (choice) => ({
      strategy: labeller(analysis, choice)(choice.strategy),
      ...figures(choice.cell),
      equal: choice.equal.map(labeller(analysis, choice)),
    })),
    cells: exact.outcomes.map((chances, cell) => ({ ...figures(cell), ...byOutcome(chances) })),
    dealer_endings: run.dealers.flatMap(({ label }, dealer) =>
      at(exact.dealerEnds, dealer).map(({ endsOn, probability }) => ({ dealer: label, ends_on: endsOn, probability })),
    ),
  };
}

/** Turns a run into the document that `--json` prints, whose fields are named like the CSV files' columns. */
export function runResult(run: SweepRun): Result.SweepResult;
export function runResult(run: SolveRun): Result.SolveResult;
export function runResult(run: Run): Result.SweepResult | Result.SolveResult;
export function runResult(run: Run): Result.SweepResult | Result.SolveResult {
  return run.command === "sweep" ? sweepResult(run) : solveResult(run);
}
