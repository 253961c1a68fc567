import type { Outcome } from "../../game/outcome.ts";
import type { Rules } from "../../game/rules.ts";
import type { DealerEnd } from "../../solver/dealers.ts";

/** The labels of a cell's two strategies. */
export interface CellLabels {
  readonly player: string;
  readonly dealer: string;
}

/** A standard error and a 95% interval. Like every estimate, they are `null` until a game is played. */
export interface Uncertainty {
  readonly std_error: number | null;
  readonly ci_low: number | null;
  readonly ci_high: number | null;
}

/** The player's simulated wins. */
export interface SimulatedRate extends Uncertainty {
  readonly games: number;
  readonly wins: number;
  readonly win_rate: number | null;
}

/** A row of `sweep.csv`: a cell over all its seats, with a count for each outcome. */
export interface SweepCell extends CellLabels, SimulatedRate, Readonly<Record<Outcome, number>> {
  /** The exact win rate, which is known for one seat on fresh piles unless the rules make solving slow. */
  readonly exact_win_rate: number | null;
}

/** A row of `contenders.csv`. */
export interface Contender extends CellLabels, Uncertainty {
  /** The best reply to this dealer: by the exact figures where they are known. */
  readonly best: string | null;
  /** The simulated win rate of `best` minus this player's. */
  readonly gap: number | null;
}

/** A row of `seats.csv`. */
export interface SeatRate extends CellLabels, SimulatedRate {
  /** The seat's number, from 1, in the order of play. */
  readonly seat: number;
  /** In a sweep of line-ups, the label of the seat's strategy. */
  readonly strategy?: string;
  /** The seat's games during which the pile was reshuffled, or `null` if the run did not count them in all its games. */
  readonly reshuffles: number | null;
}

/** A row of `exact.csv`: a cell with the probability of each outcome. */
export interface ExactCell extends CellLabels, Readonly<Record<Outcome, number>> {
  readonly win_rate: number;
}

/** A row of `dealer.csv`: one way in which a dealer's hand from a full pile ends. */
export interface DealerEnding {
  readonly dealer: string;
  readonly ends_on: DealerEnd["endsOn"];
  readonly probability: number;
}

/** A side's best strategy, and the cell that is its worst case. Every rate is the player's. */
export interface SolveChoice extends CellLabels {
  /** The strategy chosen: the cell's `player` or its `dealer`. */
  readonly strategy: string;
  readonly win_rate: number;
  /** The strategies that play alike, or whose exact worst case is the same. */
  readonly equal: readonly string[];
}

/** A side's best strategy in a sweep, the cell that is its worst case, and how sure the choice is. */
export interface SweepChoice extends Omit<SolveChoice, "win_rate">, SimulatedRate {
  /** The exact win rate. If it is known, the choice was made by the exact figures. */
  readonly exact_win_rate: number | null;
  /** The strategies that the run cannot show to be worse, the closest first. Unless it is empty, the choice is open. */
  readonly too_close_to_call: readonly string[];
  /** With `settle`: the strategies that may be as good, or better by less than the tolerance. */
  readonly within_tolerance: readonly string[];
  /** About the smallest `games` that is likely to decide an open choice. It takes more if the true gap is smaller. */
  readonly games_to_settle: number | null;
}

/** Each side's safest strategy. A part is `null` if the grid has no such dealer, or if nothing is known yet. */
export interface Verdict<Safest> {
  /** The player's safest strategy against all the dealers but `chase`. */
  readonly player: Safest | null;
  /** The safest of those dealers. */
  readonly dealer: Safest | null;
  /** The player's best reply to `chase`. */
  readonly chase: Safest | null;
}

/** What a sweep found. It is also the document that `sweep --json` prints. */
export interface SweepResult {
  readonly command: "sweep";
  /** The version of the package that played it. */
  readonly version: string;
  readonly rules: Rules;
  readonly seed: number;
  readonly seats: number;
  /** The games asked of each seat in each cell, over all shards, or with `settle` of the longest cell. */
  readonly games: number;
  /** The share of the sweep that this is, if it is a shard. */
  readonly shard: { readonly index: number; readonly count: number } | null;
  /** Whether all its games are played. A complete shard is still only a share of its sweep. */
  readonly complete: boolean;
  /** Whether the sweep was asked to `settle`, and has finished. */
  readonly settled: boolean;
  /** The tolerance of `settle`, as a fraction. */
  readonly tolerance: number | null;
  readonly verdict: Verdict<SweepChoice>;
  /** The player's best reply to each dealer. */
  readonly best_replies: readonly SweepChoice[];
  /** The furthest that a cell lies from its exact figure, and the most that chance explains, in standard errors. */
  readonly self_check: { readonly largest_deviation: number; readonly limit: number; readonly passed: boolean } | null;
  /** Whether there were enough blocks to pair the gaps. If not, a round of games that share a pile counts as one game. */
  readonly paired: boolean;
  readonly cells: readonly SweepCell[];
  readonly contenders: readonly Contender[];
  /** Each seat's win rate in each cell. Empty with one seat. */
  readonly by_seat: readonly SeatRate[];
  /** How much more each counter wins than `base`, the same strategy with no count, where the grid has both. */
  readonly counting_gains: readonly (CellLabels & Uncertainty & { readonly base: string; readonly gain: number })[];
}

/** A grid's exact figures. It is also the document that `solve --json` prints. */
export interface SolveResult {
  readonly command: "solve";
  /** The version of the package that solved it. */
  readonly version: string;
  readonly rules: Rules;
  readonly complete: true;
  readonly verdict: Verdict<SolveChoice>;
  /** The player's best reply to each dealer. */
  readonly best_replies: readonly SolveChoice[];
  readonly cells: readonly ExactCell[];
  readonly dealer_endings: readonly DealerEnding[];
}
