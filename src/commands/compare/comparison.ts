import { mean } from "simple-statistics";
import type { Action } from "../../game/game.ts";
import type { Side } from "../../game/rules.ts";
import type { Run } from "../../record/run.ts";
import { type Analysis, analyseRun, type CellFigures, playersChoice } from "../../runs/analysis/analysis.ts";
import type { Choice } from "../../runs/analysis/question.ts";
import { copiesPath } from "../../runs/text/next-steps.ts";
import { streamsNote } from "../../runs/text/notes.ts";
import { repeatArguments } from "../../runs/text/repeat.ts";
import { seatsThatMayDiffer } from "../../runs/text/seats.ts";
import { hasLoneOdds, playsAlone } from "../../simulation/plan.ts";
import { seatGrid } from "../../strategy/grid.ts";
import type { StrategyName } from "../../strategy/line-up.ts";
import type { Chart, Strategy } from "../../strategy/strategy.ts";
import { at } from "../../support/at.ts";
import { InputError } from "../../support/input-error.ts";
import { formatNumber } from "../../support/numbers.ts";
import { THIS_FOLDER } from "../../support/shell.ts";

/** More would make a page that no browser opens. */
const MAX_CELLS = 200_000;

/** As much of a cell as a comparison needs. */
export interface Rate extends Pick<CellFigures, "rounds" | "estimate" | "exact"> {
  /**
   * If games were played and all seats have one strategy: each seat's wins, what a lone player wins exactly, and how many
   * of the first seats must have that player's odds.
   */
  readonly bySeat?: { readonly wins: readonly number[]; readonly lone: number; readonly likeLone: number };
  /** The exact rate of a simulated table at which every seat has a lone player's odds. */
  readonly loneOdds?: number;
}

/** A strategy that a run found to be the safest, or the toughest. */
export interface FoundStrategy {
  readonly strategy: StrategyName;
  /** Whether the choice is too close to call. */
  readonly open: boolean;
  /** The cell in which the strategy has its worst case. */
  readonly cell: number;
}

/** The path of a study in its own comparison, where paths start from its folder. No user's path is empty. */
export const THIS_STUDY = "";

/** Where a run is stored. */
export interface RunFolder {
  /** The path of the run's folder, which is also its name. */
  readonly name: string;
  /** The path of the study that lists the run, or `null` if the user named the run itself. */
  readonly study: string | null;
}

/** What is kept of each run that is compared. It is plain data, so a page can carry it. */
export interface ComparedRun
  extends RunFolder,
    Pick<Analysis, "rules" | "seats" | "tolerance" | "partial" | "players" | "dealers"> {
  /** Whether the run has played all its games. A complete shard is still `partial`. */
  readonly complete: boolean;
  /** Whether its simulation lies further from the exact figures than chance explains. */
  readonly failedCheck: boolean;
  /** Whether another version of the random streams dealt any of its games, so that its seed now gives other counts. */
  readonly hasOtherStreams: boolean;
  /** Whether it is a table with too few games to measure its errors, so that its intervals are wider than they need be. */
  readonly hasWideIntervals: boolean;
  /** The command that makes it again, with a stand-in for its folder. */
  readonly repeat: readonly [command: string, args: readonly string[]];
  /** The sweep's seed, or `null` for a solved grid. */
  readonly seed: number | null;
  /** The games that were asked for, or `null` for a solved grid and for a sweep that settles. */
  readonly games: number | null;
  readonly cells: readonly Rate[];
  /** The player's safest strategy. Where `chase` is the only dealer, this is the best reply to it. */
  readonly player: FoundStrategy | null;
  /** The dealer's safest strategy. */
  readonly dealer: FoundStrategy | null;
  /** The toughest dealer for each player. That is `chase` only if there is no other. Empty until a game is played. */
  readonly toughest: readonly FoundStrategy[];
  /** The charts that it played by, which another run may have under the same label. */
  readonly charts: readonly (Chart & { readonly side: Side })[];
}

/** Some runs, side by side. */
export interface Comparison {
  readonly entries: readonly ComparedRun[];
  /** The runs of a study that have not started. */
  readonly missing: readonly RunFolder[];
}

/** Throws an `InputError` if runs with so many cells between them are too large to compare. */
export function checkComparable(cells: number): void {
  if (cells <= MAX_CELLS) return;
  throw new InputError(
    `These runs have over ${formatNumber(MAX_CELLS)} pairs of strategies between them. Compare fewer runs, or smaller ones.`,
  );
}

function findToughestDealers(analysis: Analysis): FoundStrategy[] {
  const { players, dealers, dealerReplies } = analysis;
  const safest = playersChoice(analysis);
  if (!safest) return [];
  return players.map((_, player) => {
    const reply = dealerReplies[player];
    // The verdict comes first, so that a run's figure is the same here as on its own page.
    const dealer = reply && player !== safest.strategy ? reply.strategy : safest.against;
    return {
      strategy: at(dealers, dealer),
      open: reply !== undefined && reply.tooClose.length > 0,
      cell: player * dealers.length + dealer,
    };
  });
}

function toRate(analysis: Analysis, cell: CellFigures, isLikeLone: boolean): Rate {
  const { rounds, estimate, exact, seats } = cell;
  const { strategy = null, lone = exact } = seats[0] ?? {};
  if (!estimate || lone === null) return { rounds, estimate, exact };
  const loneOdds = isLikeLone && exact === null && { loneOdds: mean(seats.map((seat) => seat.lone ?? 0)) };
  if (strategy !== null) return { rounds, estimate, exact, ...loneOdds };
  const wins = (seats.length > 0 ? seats : [cell]).map((seat) => seat.wins);
  const likeLone = seatsThatMayDiffer(analysis, cell).filter((mayDiffer) => !mayDiffer).length;
  return { rounds, estimate, exact, ...loneOdds, bySeat: { wins, lone, likeLone } };
}

export function createEntry({ name, study }: RunFolder, run: Run): ComparedRun {
  const analysis = analyseRun(run);
  const { rules, seats, tolerance, partial, players, dealers, verdict } = analysis;
  const isLikeLone = run.command === "sweep" && hasLoneOdds(run);
  const safest = (choice: Choice | null): FoundStrategy | null =>
    choice && {
      strategy: at(analysis[`${choice.side}s`], choice.strategy),
      open: choice.tooClose.length > 0,
      cell: choice.cell,
    };
  const listCharts = (side: Side, strategies: readonly Strategy[]): ComparedRun["charts"] =>
    strategies.flatMap((strategy) => (strategy.kind === "chart" ? { ...strategy, side } : []));
  return {
    name,
    study,
    rules,
    seats,
    tolerance,
    partial,
    players,
    dealers,
    complete: run.complete,
    failedCheck: analysis.check?.passed === false,
    hasOtherStreams: streamsNote(run) !== null,
    hasWideIntervals: analysis.rounds > 0 && !analysis.paired && !playsAlone(analysis),
    repeat: [run.command, repeatArguments(run, copiesPath(THIS_FOLDER))],
    seed: run.command === "sweep" ? run.seed : null,
    cells: analysis.cells.map((cell) => toRate(analysis, cell, isLikeLone)),
    games: run.command === "sweep" && !run.tolerance ? run.games : null,
    player: safest(playersChoice(analysis)),
    dealer: safest(verdict.dealer),
    toughest: findToughestDealers(analysis),
    charts: [...listCharts("player", seatGrid(run).players), ...listCharts("dealer", run.dealers)],
  };
}

/** Lists the folders to give to `resume` for every run to be finished. A study's folder stands for its runs. */
export function foldersToResume({ entries, missing }: Comparison): string[] {
  const unfinished = [...entries.filter(({ complete }) => !complete), ...missing];
  return [...new Set(unfinished.map(({ name, study }) => study ?? name))];
}

/** Finds the labels that stand for charts that play differently in different runs. */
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
