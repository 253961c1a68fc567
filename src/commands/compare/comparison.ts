import { probit } from "simple-statistics";
import type { Action } from "../../game/game.ts";
import type { Side } from "../../game/rules.ts";
import type { Run } from "../../record/run.ts";
import { type Analysis, analyseRun, type CellFigures } from "../../runs/analysis/analysis.ts";
import { type Choice, ROUNDING } from "../../runs/analysis/question.ts";
import { ALPHA, MIN_ROUNDS } from "../../runs/analysis/sample.ts";
import { repeatArguments } from "../../runs/text/repeat.ts";
import { seatGrid } from "../../strategy/grid.ts";
import type { StrategyName } from "../../strategy/line-up.ts";
import type { Chart, Strategy } from "../../strategy/strategy.ts";
import { at } from "../../support/at.ts";
import { InputError } from "../../support/input-error.ts";
import { type Interval, Z_95 } from "../../support/interval.ts";
import { formatNumber } from "../../support/numbers.ts";

/** More would make a page that no browser opens. */
const MAX_CELLS = 200_000;

/** As much of a cell as a comparison needs. */
export type Rate = Pick<CellFigures, "rounds" | "estimate" | "exact">;

/** A side's safest strategy in one run. */
export interface SafestChoice {
  readonly strategy: StrategyName;
  /** Whether it only leads, and the choice is too close to call. */
  readonly open: boolean;
  /** Its worst case. */
  readonly cell: number;
}

/** What is kept of each run that is compared. It is plain data, so a page can carry it. */
export interface ComparedRun extends Pick<Analysis, "rules" | "seats" | "partial" | "players" | "dealers"> {
  readonly name: string;
  /** The command that gives its figures again. */
  readonly repeat: readonly [command: string, args: readonly string[]];
  /** `null` for a solved grid. */
  readonly seed: number | null;
  readonly cells: readonly Rate[];
  /** Where `chase` is the only dealer, this is the best reply to it. */
  readonly player: SafestChoice | null;
  readonly dealer: SafestChoice | null;
  /** The charts that it played by, which another run may have under the same label. */
  readonly charts: readonly (Chart & { readonly side: Side })[];
}

/** Some runs, side by side. */
export interface Comparison {
  readonly entries: readonly ComparedRun[];
  /** The runs of a study that are not begun. */
  readonly missing: number;
}

/** @throws {InputError} If runs with so many cells between them are too large to compare. */
export function checkComparable(cells: number): void {
  if (cells <= MAX_CELLS) return;
  throw new InputError(
    `These runs have over ${formatNumber(MAX_CELLS)} cells between them. Compare fewer, or smaller grids.`,
  );
}

export function createEntry(name: string, run: Run): ComparedRun {
  const analysis = analyseRun(run);
  const { rules, seats, partial, players, dealers, verdict } = analysis;
  const safest = (choice: Choice | null): SafestChoice | null =>
    choice && {
      strategy: at(analysis[`${choice.side}s`], choice.strategy),
      open: choice.tooClose.length > 0,
      cell: choice.cell,
    };
  const listCharts = (side: Side, strategies: readonly Strategy[]): ComparedRun["charts"] =>
    strategies.flatMap((strategy) => (strategy.kind === "chart" ? { ...strategy, side } : []));
  return {
    ...{ name, rules, seats, partial, players, dealers },
    repeat: [run.command, repeatArguments(run)],
    seed: run.command === "sweep" ? run.seed : null,
    cells: analysis.cells.map(({ rounds, estimate, exact }) => ({ rounds, estimate, exact })),
    player: safest(verdict.player ?? verdict.chase),
    dealer: safest(verdict.dealer),
    charts: [...listCharts("player", seatGrid(run).players), ...listCharts("dealer", run.dealers)],
  };
}

/** What is compared: a cell by its labels, or else each run's own worst case for the player's safest strategy. */
export type Focus = { readonly player: string; readonly dealer: string } | null;

/** One run's figure. An exact one has no width. */
export interface Reading extends Interval {
  readonly entry: ComparedRun;
  readonly rate: Rate;
  readonly value: number;
}

/** The figures of the runs that have one. */
export function getReadings(entries: readonly ComparedRun[], focus: Focus): Reading[] {
  return entries.flatMap((entry) => {
    const row = entry.players.findIndex(({ label }) => label === focus?.player);
    const column = entry.dealers.findIndex(({ label }) => label === focus?.dealer);
    const cell = !focus
      ? entry.player?.cell
      : row >= 0 && column >= 0
        ? row * entry.dealers.length + column
        : undefined;
    const rate = entry.cells[cell ?? -1];
    const figure =
      rate?.exact === null ? rate.estimate : rate && { value: rate.exact, low: rate.exact, high: rate.exact };
    return rate && figure ? { entry, rate, value: figure.value, low: figure.low, high: figure.high } : [];
  });
}

/**
 * Whether two figures differ by more than chance explains, among all the pairs of so many. Runs that share a seed may
 * err together or in opposite ways, by an amount that is not known, so their errors are added in full.
 */
export function differSignificantly(a: Reading, b: Reading, among: number): boolean {
  if ([a, b].some(({ rate }) => rate.exact === null && rate.rounds < MIN_ROUNDS)) return false;
  const standardError = ({ low, high }: Reading): number => (high - low) / (2 * Z_95);
  const error =
    a.entry.seed === b.entry.seed
      ? standardError(a) + standardError(b)
      : Math.hypot(standardError(a), standardError(b));
  return Math.abs(a.value - b.value) > ROUNDING - probit(ALPHA / Math.max(among * (among - 1), 2)) * error;
}

/** The labels that stand for charts that play differently in different runs. */
export function ambiguousLabels(entries: readonly ComparedRun[]): string[] {
  const firsts = new Map<string, Chart>();
  const differing = entries
    .flatMap(({ charts }) => charts)
    .filter((chart) => {
      const first = firsts.get(`${chart.side} ${chart.label}`) ?? chart;
      firsts.set(`${chart.side} ${chart.label}`, first);
      const differs = ([hand, row]: [string, readonly Action[]]): boolean =>
        String(first.rows[hand] ?? row) !== String(row);
      return String(first.columns) !== String(chart.columns) || Object.entries(chart.rows).some(differs);
    });
  return [...new Set(differing.map(({ label }) => label))];
}
