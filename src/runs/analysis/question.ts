import type { Side } from "../../game/rules.ts";
import type { Grid } from "../../strategy/grid.ts";
import type { Player } from "../../strategy/line-up.ts";
import { seesPlayer } from "../../strategy/strategy.ts";
import { at } from "../../support/at.ts";

/** Which of a side's strategies has the best worst case? Against a single opponent, that is the best reply. */
export interface Question {
  readonly side: Side;
  /** The strategies to choose from, by their places in the side's list. */
  readonly candidates: readonly number[];
  /** The strategies that the other side may use. */
  readonly opponents: readonly number[];
}

/** The strategy of one side whose worst case is best. Strategies are given by their place in the side's list. */
export interface Choice {
  readonly side: Side;
  readonly strategy: number;
  /** The opponent that is its worst case. */
  readonly against: number;
  /** The cell in which the two meet. */
  readonly cell: number;
  /** The strategies that play alike, or whose exact worst case is the same. */
  readonly equal: readonly number[];
  /** The strategies that the simulation cannot show to be worse, the closest first. */
  readonly tooClose: readonly number[];
  /** In a race that is settled: the strategies that may be as good, or better by less than the tolerance. */
  readonly asGood: readonly number[];
  /** About the fewest games a seat that are likely to tell it from those too close to call. */
  readonly gamesToDecide: number | null;
}

/** All that a run is asked, or all that it answers. The dealer who sees the player's total has only a best reply. */
export interface QuestionSet<Item> {
  /** The player's safest strategy, against the dealers who do not see the player's total. */
  readonly player: Item | null;
  /** The safest of those dealers. */
  readonly dealer: Item | null;
  /** The player's best reply to each dealer. */
  readonly playerReplies: readonly Item[];
  /** The best reply to each player among the dealers who do not see the player's total. */
  readonly dealerReplies: readonly Item[];
}

/** Puts each question about a grid to `ask`. */
export function askAllQuestions<Item>(grid: Grid<Player>, ask: (question: Question) => Item): QuestionSet<Item> {
  const players = [...grid.players.keys()];
  const dealers = [...grid.dealers.keys()];
  const blind = dealers.filter((dealer) => !seesPlayer(at(grid.dealers, dealer)));
  const playerReplies = dealers.map((dealer) => ask({ side: "player", candidates: players, opponents: [dealer] }));
  if (blind.length === 0) return { player: null, dealer: null, playerReplies, dealerReplies: [] };
  return {
    player: ask({ side: "player", candidates: players, opponents: blind }),
    dealer: ask({ side: "dealer", candidates: blind, opponents: players }),
    playerReplies,
    dealerReplies: players.map((player) => ask({ side: "dealer", candidates: blind, opponents: [player] })),
  };
}

/** Finds the cell in which a side's strategy meets an opponent, in a grid with so many dealers. */
export function cellIndex(side: Side, own: number, opponent: number, dealers: number): number {
  return side === "player" ? own * dealers + opponent : opponent * dealers + own;
}

/** Exact figures closer than this differ by rounding alone. */
export const ROUNDING = 1e-13;

/** Finds the item with the highest score, or the first of several that differ by rounding alone. */
export function maxBy<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return items.reduce((best, item) => (score(item) > score(best) + ROUNDING ? item : best));
}
