import { OUTCOMES, winsAmong } from "../../game/outcome.ts";
import type { Rules } from "../../game/rules.ts";
import type { Run } from "../../record/run.ts";
import { roundsIn, wholeTally } from "../../simulation/tally.ts";
import type { DealerEnd } from "../../solver/dealers.ts";
import { withoutCount } from "../../strategy/counter.ts";
import { cellCount } from "../../strategy/grid.ts";
import {
  distinctStrategies,
  hasCounter,
  type Player,
  type StrategyName,
  seatStrategies,
} from "../../strategy/line-up.ts";
import { seesPlayer } from "../../strategy/strategy.ts";
import { at } from "../../support/at.ts";
import type { Estimate } from "../../support/interval.ts";
import { memoizeWeakly } from "../../support/memoize.ts";
import { Contest } from "./contest.ts";
import { loneRates } from "./lone-rates.ts";
import { askAllQuestions, type Choice, type QuestionSet } from "./question.ts";
import { Standings } from "./race.ts";
import { Sample } from "./sample.ts";
import { type SelfCheck, selfCheck } from "./self-check.ts";

/** One seat's results in one cell. */
interface SeatFigures {
  readonly wins: number;
  readonly estimate: Estimate | null;
  /** Its games during which the pile was reshuffled, if the run counted them. */
  readonly reshuffles: number | null;
  /** The exact win rate of its strategy for a lone player who does not count, unless the rules make solving slow. */
  readonly lone: number | null;
  /** In a line-up, the label of the seat's strategy. */
  readonly strategy: string | null;
}

/** The simulated and exact results of one cell. */
export interface CellFigures {
  /** The player's place in the list of players. */
  readonly player: number;
  /** The dealer's place in the list of dealers. */
  readonly dealer: number;
  /** The rounds that the cell has played. Cells differ in this only where the sweep settles. */
  readonly rounds: number;
  /** The games played, over all seats. */
  readonly games: number;
  readonly wins: number;
  /** The number of games with each outcome. */
  readonly counts: readonly number[];
  /** The simulated win rate, once a game is played. */
  readonly estimate: Estimate | null;
  /** Its wins in each group of blocks, once a game is played. */
  readonly groupWins: readonly number[];
  /** How far the simulated win rate lies behind the best reply to the same dealer. */
  readonly gap: Estimate | null;
  /** What counting gains over `base`, the cell that plays the same strategy with no count, if the grid has one. */
  readonly counting: { readonly base: number; readonly gain: Estimate } | null;
  /** With several seats, each one's wins and win rate. */
  readonly seats: readonly SeatFigures[];
  /** The exact win rate, where it is known. */
  readonly exact: number | null;
  /** The exact chance of each outcome, where it is known. */
  readonly chances: readonly number[] | null;
}

/** As much of a counter as it takes to say how it plays. */
export interface CounterName {
  readonly label: string;
  readonly base: StrategyName;
  readonly step: number;
}

/** Each side's safest strategy. A part is `null` if the grid has no such dealer, or if nothing is known yet. */
interface SafestStrategies {
  /** The player's safest strategy against the dealers who do not see the player's total. */
  readonly player: Choice | null;
  /** The safest of those dealers. */
  readonly dealer: Choice | null;
  /** The player's best reply to the dealer who sees the player's total. */
  readonly chase: Choice | null;
}

/** What a run shows. It is plain data, so a page can carry it. */
export interface Analysis {
  readonly rules: Rules;
  readonly players: readonly StrategyName[];
  readonly dealers: readonly StrategyName[];
  readonly seats: number;
  /** The strategies that count cards, in any seat. */
  readonly counters: readonly CounterName[];
  /** The rounds that the longest cell has played: none in a solved grid. */
  readonly rounds: number;
  /** Those rounds, by group of blocks. */
  readonly groupRounds: readonly number[];
  /** The games of the longest cell, over all seats. */
  readonly games: number;
  /** If the sweep settles: by how much an answer may fall short of the best. */
  readonly tolerance: number | null;
  /** Whether these are only some of the sweep's games: it is unfinished, or a shard. */
  readonly partial: boolean;
  /** Whether the answers come from exact figures. */
  readonly exact: boolean;
  /** Whether there were enough blocks for paired gaps. */
  readonly paired: boolean;
  /** The cells, ordered by player and then by dealer. */
  readonly cells: readonly CellFigures[];
  readonly verdict: SafestStrategies;
  /** The player's best reply to each dealer. Empty while nothing is known. */
  readonly playerReplies: readonly Choice[];
  /** The best reply to each player among the dealers who do not see the player's total. */
  readonly dealerReplies: readonly Choice[];
  /** The check of the simulation against the exact figures, if the run has both. */
  readonly check: SelfCheck | null;
  /** For each dealer, how a hand from a full pile ends, where that is known. */
  readonly dealerEnds: readonly (readonly DealerEnd[])[];
}

const NOTHING_KNOWN: QuestionSet<Choice> = { player: null, dealer: null, playerReplies: [], dealerReplies: [] };

/** Answers every question. A race keeps its own answers: its guarantee covers those, and not a later leader. */
function findAnswers(run: Run, contest: Contest, rates: readonly number[]): QuestionSet<Choice> {
  const isRace = run.command === "sweep" && run.tolerance && run.stages?.length && !run.exact;
  if (isRace) return new Standings(run, run.tolerance, run.stages).choices(rates);
  return askAllQuestions(run, (question) => contest.answer(question));
}

/** Finds, for each row with a counter, the row whose seats play the same strategies with no count. */
function findBaseRows(players: readonly Player[]): (number | undefined)[] {
  const key = (player: Player): string =>
    JSON.stringify(seatStrategies(player).map((seat) => withoutCount(seat).label));
  const plain = new Map(players.flatMap((player, row) => (hasCounter([player]) ? [] : [[key(player), row] as const])));
  return players.map((player) => (hasCounter([player]) ? plain.get(key(player)) : undefined));
}

function computeAnalysis(run: Run): Analysis {
  const tally = run.command === "sweep" ? wholeTally(run) : null;
  const sample = run.command === "sweep" && tally && roundsIn(tally) > 0 ? new Sample(run, tally) : null;
  const seats = run.command === "sweep" ? run.seats : 1;
  const games = (sample?.rounds ?? 0) * seats;
  const cellRounds = (cell: number): number => sample?.roundsOf(cell) ?? 0;
  const counts = tally?.outcomes ?? Array.from({ length: cellCount(run) }, () => OUTCOMES.map(() => 0));
  const wins = counts.map((outcomes) => winsAmong(outcomes, run.rules));
  const exact = run.exact?.outcomes.map((chances) => winsAmong(chances, run.rules));
  const rates = exact ?? (sample && wins.map((won, cell) => won / (cellRounds(cell) * seats)));
  const contest = rates && new Contest(run, rates, exact !== undefined, sample);
  const { player, dealer, playerReplies, dealerReplies } = contest ? findAnswers(run, contest, rates) : NOTHING_KNOWN;

  const loneRate = sample && seats > 1 ? loneRates(run) : undefined;
  const baseRows = findBaseRows(run.players);
  const countingGain = (cell: number, player: number, dealer: number): CellFigures["counting"] => {
    const baseRow = baseRows[player];
    if (!sample || baseRow === undefined) return null;
    const base = baseRow * run.dealers.length + dealer;
    return { base, gain: sample.gap(cell, base) };
  };
  const cellFigures = (cell: number): CellFigures => {
    const dealer = cell % run.dealers.length;
    const seatWins = tally && seats > 1 ? at(tally.seatWins, cell) : [];
    const seatRates = seats > 1 ? sample?.seatRates(cell) : undefined;
    const player = Math.floor(cell / run.dealers.length);
    const row = at<Player>(run.players, player);
    const seated = seatStrategies(row);
    return {
      player,
      dealer,
      rounds: cellRounds(cell),
      games: cellRounds(cell) * seats,
      wins: at(wins, cell),
      counts: at(counts, cell),
      estimate: sample?.winRate(cell) ?? null,
      groupWins: (sample && tally?.groupWins[cell]) ?? [],
      gap: contest?.gap(at(playerReplies, dealer).cell, cell) ?? null,
      counting: countingGain(cell, player, dealer),
      seats: seatWins.map((won, seat) => ({
        wins: won,
        estimate: seatRates?.[seat] ?? null,
        reshuffles: tally?.seatReshuffles?.[cell]?.[seat] ?? null,
        lone: loneRate?.(seated[seat] ?? at(seated, 0), dealer) ?? null,
        strategy: row.kind === "lineup" ? at(seated, seat).label : null,
      })),
      exact: exact?.[cell] ?? null,
      chances: run.exact?.outcomes[cell] ?? null,
    };
  };
  const toName = ({ kind, label }: Player): StrategyName => ({ kind, label });
  return {
    rules: run.rules,
    players: run.players.map(toName),
    dealers: run.dealers.map(toName),
    seats,
    counters: distinctStrategies(run.players).flatMap((one) =>
      one.kind === "counter" ? { label: one.label, base: toName(one.base), step: one.step } : [],
    ),
    rounds: sample?.rounds ?? 0,
    groupRounds: tally?.groupRounds ?? [],
    games,
    partial: run.command === "sweep" && (!run.complete || (run.shard?.count ?? 1) > 1),
    exact: exact !== undefined,
    paired: sample?.paired ?? false,
    cells: counts.map((_, cell) => cellFigures(cell)),
    verdict: { player, dealer, chase: playerReplies[run.dealers.findIndex(seesPlayer)] ?? null },
    playerReplies,
    dealerReplies,
    tolerance: (run.command === "sweep" && run.tolerance) || null,
    check:
      sample && exact && seats === 1
        ? selfCheck(wins.map((won, cell) => ({ wins: won, games, exact: at(exact, cell) })))
        : null,
    dealerEnds: run.exact?.dealerEnds ?? [],
  };
}

/**
 * Analyses a run. The files, the summary and the result all need the analysis, so it is cached. A page has its analysis
 * ready, and the mark lets the bundler leave this code out of it.
 */
export const analyseRun = /* @__PURE__ */ memoizeWeakly(computeAnalysis);

/** Gives the player's safest strategy, or the best reply to `chase` where that is the only dealer. */
export function playersChoice({ verdict }: Analysis): Choice | null {
  return verdict.player ?? verdict.chase;
}

/** Counts the rounds of the cell that played least. Cells differ only in a sweep that settles. */
export function fewestRounds({ cells }: Analysis): number {
  return cells.reduce((least, { rounds }) => Math.min(least, rounds), Infinity);
}
