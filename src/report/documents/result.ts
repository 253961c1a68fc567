import { type Analysis, analysisOf, type CellFigures } from "../../analysis/analysis.ts";
import type { Choice } from "../../analysis/question.ts";
import type { Estimate } from "../../analysis/sample.ts";
import { OUTCOMES, type Outcome, winsAmong } from "../../game/outcome.ts";
import type { Run, SolveRun, SweepRun } from "../../record/run.ts";
import { at } from "../../support/at.ts";
import type * as Result from "./result-types.ts";

function byOutcome(amounts: readonly number[]): Record<Outcome, number> {
  return Object.fromEntries(OUTCOMES.map((name, index) => [name, at(amounts, index)])) as Record<Outcome, number>;
}

function labelsOf({ players, dealers }: Analysis, cell: CellFigures): Result.CellLabels {
  return { player: at(players, cell.player).label, dealer: at(dealers, cell.dealer).label };
}

export function uncertaintyOf(estimate: Estimate | null): Result.Uncertainty {
  return { std_error: estimate?.stdError ?? null, ci_low: estimate?.low ?? null, ci_high: estimate?.high ?? null };
}

function rateOf(games: number, { wins, estimate }: Pick<CellFigures, "wins" | "estimate">): Result.SimulatedRate {
  return { games, wins, win_rate: estimate?.value ?? null, ...uncertaintyOf(estimate) };
}

function labelOf(analysis: Analysis, { side }: Choice): (strategy: number) => string {
  return (strategy) => at(analysis[`${side}s`], strategy).label;
}

function toldChoices<Told>(
  { verdict: { player, dealer, chase }, playerReplies }: Analysis,
  tell: (choice: Choice) => Told,
): { verdict: Result.Verdict<Told>; best_replies: Told[] } {
  return {
    verdict: { player: player && tell(player), dealer: dealer && tell(dealer), chase: chase && tell(chase) },
    best_replies: playerReplies.map(tell),
  };
}

function sweepResult(run: SweepRun): Result.SweepResult {
  const analysis = analysisOf(run);
  const { cells, check } = analysis;
  const figuresOf = (cell: CellFigures): Omit<Result.SweepCell, Outcome> => ({
    ...labelsOf(analysis, cell),
    ...rateOf(cell.games, cell),
    exact_win_rate: cell.exact,
  });
  const choices = toldChoices(analysis, (choice) => ({
    strategy: labelOf(analysis, choice)(choice.strategy),
    ...figuresOf(at(cells, choice.cell)),
    equal: choice.equal.map(labelOf(analysis, choice)),
    too_close_to_call: choice.tooClose.map(labelOf(analysis, choice)),
    within_tolerance: choice.asGood.map(labelOf(analysis, choice)),
    games_to_settle: choice.gamesToSettle,
  }));
  const { command, version, rules, seed, seats, games, shard, complete } = run;
  return {
    ...{ command, version, rules, seed, seats, games, shard, complete },
    settled: complete && analysis.tolerance !== null,
    tolerance: analysis.tolerance,
    ...choices,
    self_check: check && { largest_deviation: check.largest, limit: check.limit, passed: check.passed },
    paired: analysis.paired,
    cells: cells.map((cell) => ({ ...figuresOf(cell), ...byOutcome(cell.counts) })),
    contenders: cells.map((cell) => ({
      ...labelsOf(analysis, cell),
      best: choices.best_replies[cell.dealer]?.strategy ?? null,
      gap: cell.gap?.value ?? null,
      ...uncertaintyOf(cell.gap),
    })),
    by_seat: cells.flatMap((cell) =>
      cell.seats.map((seat, index) => ({
        ...labelsOf(analysis, cell),
        seat: index + 1,
        ...rateOf(cell.rounds, seat),
        ...(seat.strategy !== null && { strategy: seat.strategy }),
      })),
    ),
  };
}

function solveResult(run: SolveRun): Result.SolveResult {
  const analysis = analysisOf(run);
  const { command, version, rules, complete, exact } = run;
  const figuresOf = (cell: number): Omit<Result.ExactCell, Outcome> => ({
    ...labelsOf(analysis, at(analysis.cells, cell)),
    win_rate: winsAmong(at(exact.outcomes, cell), rules),
  });
  return {
    ...{ command, version, rules, complete },
    ...toldChoices(analysis, (choice) => ({
      strategy: labelOf(analysis, choice)(choice.strategy),
      ...figuresOf(choice.cell),
      equal: choice.equal.map(labelOf(analysis, choice)),
    })),
    cells: exact.outcomes.map((chances, cell) => ({ ...figuresOf(cell), ...byOutcome(chances) })),
    dealer_endings: run.dealers.flatMap(({ label }, dealer) =>
      at(exact.dealerEnds, dealer).map(({ endsOn, probability }) => ({ dealer: label, ends_on: endsOn, probability })),
    ),
  };
}

/**
 * @param run A sweep or a solved grid.
 * @returns What it found, with the CSV files' names for the same things.
 */
export function resultOf(run: SweepRun): Result.SweepResult;
export function resultOf(run: SolveRun): Result.SolveResult;
export function resultOf(run: Run): Result.SweepResult | Result.SolveResult;
export function resultOf(run: Run): Result.SweepResult | Result.SolveResult {
  return run.command === "sweep" ? sweepResult(run) : solveResult(run);
}
