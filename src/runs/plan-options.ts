import { parseSeats } from "../game/seat-limit.ts";
import { parseGames } from "../notation/games.ts";
import { type LineUpOption, readLineUps } from "../options/read-line-ups.ts";
import { type RulesOption, readRules } from "../options/read-rules.ts";
import { readStrategies, refuseCounter, type StrategyList } from "../options/read-strategies.ts";
import type { UserFiles } from "../options/user-files.ts";
import { checkSize, MAX_SHARDS, type Plan, playsAlone, type Seating, type Shard } from "../simulation/plan.ts";
import { stageEnd } from "../simulation/stages.ts";
import type { SeatStrategy } from "../strategy/counter.ts";
import { cellCount, type Grid } from "../strategy/grid.ts";
import { hasCounter } from "../strategy/line-up.ts";
import { InputError, quote } from "../support/input-error.ts";
import { parseSeed } from "../support/random.ts";
import { TYPES } from "../support/validate-options.ts";
import { gamesForPrecision, parseTolerance } from "./precision.ts";

/** The thresholds that are tried unless others are named. No two cards make less than 4. */
export const DEFAULT_STRATEGIES = "4-21";

/** Which strategies meet, and under which rules. */
export interface GridOptions {
  /** The player's strategies, such as `15`, `"8,12-18"` or `[15, "mine.csv", chart]`. The default is `"4-21"`. */
  readonly player?: StrategyList;
  /** The dealer's strategies, which may include `"chase"`. The default is `"4-21"`. */
  readonly dealer?: StrategyList;
  /** House rules, or the path of a rules file or a `run.json`. */
  readonly rules?: RulesOption;
}

/** Reads the rules and both sides' strategies. Throws an `InputError` for any that is not allowed. */
export function readGrid(options: GridOptions, files: UserFiles): Grid<SeatStrategy> {
  const rules = readRules(options.rules, files);
  const players = readStrategies(options.player ?? DEFAULT_STRATEGIES, "player", rules, files);
  const dealers = readStrategies(options.dealer ?? DEFAULT_STRATEGIES, "dealer", rules, files).map(refuseCounter);
  return Object.freeze({ rules, players, dealers });
}

/** The games for each seat in each cell, unless another number or a precision is asked for. */
export const DEFAULT_GAMES = "10M";

/** What a sweep is to play. */
export interface PlanOptions extends GridOptions {
  /** The games that each seat plays in each cell, such as `1e6` or `"2.5G"`. The default is 10 million. */
  readonly games?: number | string;
  /** In place of `games`: how far each interval may reach to either side, such as `0.0001` or `"0.01%"`. */
  readonly precision?: number | string;
  /**
   * In place of `games`: play each cell only until the answers are known to be best to within this tolerance, which is
   * written like `precision`. With `true` it is 0.02%. That is the default for a grid of over 20 cells with several seats or
   * a carried pile, unless `games`, `precision` or `shard` is given.
   */
  readonly settle?: boolean | number | string;
  /** The seats at the table. The default is 1. */
  readonly seats?: number | string;
  /** In place of `player` and `seats`: a strategy for each seat, or a list of such line-ups for the rows of the grid. */
  readonly lineup?: LineUpOption | readonly LineUpOption[];
  /** A whole number from 0 to 2^53 − 1. Without it one is drawn. */
  readonly seed?: number | string;
  /** The share of the sweep to play, such as `"2/8"`. It needs `seed`. */
  readonly shard?: string;
}

const NOT_WITH_SETTLE = {
  games: "it finds out as it goes how many games each cell needs",
  precision: "it plays only the cells that matter to its own tolerance",
  shard: "each stage needs the counts of all the games before it",
} as const;

/** Each cell of a table needs games of its own, so a grid of more cells than this is slow to play in full. */
export const MOST_FIXED_CELLS = 20;

function settlesByDefault({ games, precision, shard }: PlanOptions, table: Seating): boolean {
  const hasLength = [games, precision, shard].some((option) => option !== undefined);
  return !hasLength && !playsAlone(table) && cellCount(table) > MOST_FIXED_CELLS;
}

function checkSettling(options: PlanOptions): void {
  for (const [option, why] of Object.entries(NOT_WITH_SETTLE)) {
    if (options[option as keyof PlanOptions] === undefined) continue;
    throw new InputError((named) => `${named("settle")} does not go with ${named(option)}: ${why}.`);
  }
}

function parseShard({ shard, seed }: PlanOptions): Shard | null {
  if (shard === undefined) return null;
  const [index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(shard)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count || count > MAX_SHARDS) {
    throw new InputError(
      (named) =>
        `${named("shard")} must be i/n, such as 2/8, with i from 1 to n and n up to ${MAX_SHARDS}, not ${quote(shard)}.`,
    );
  }
  if (seed === undefined) {
    throw new InputError(
      (named) => `${named("shard")} needs ${named("seed")}, the same for every shard, so that they can merge.`,
    );
  }
  return Object.freeze({ index, count });
}

/** Reads who sits at the table, and under which rules. Throws an `InputError` for any option that is not allowed. */
export function readSeating(options: GridOptions & Pick<PlanOptions, "seats" | "lineup">, files: UserFiles): Seating {
  const { lineup } = options;
  const grid = readGrid(options, files);
  const seating =
    lineup === undefined
      ? { seats: parseSeats(options.seats, grid.rules) }
      : readLineUps({ ...options, lineup }, grid.rules, files);
  const table = { ...grid, ...seating };
  if (playsAlone(table) && hasCounter(table.players)) {
    throw new InputError(
      (named) =>
        `A lone player on a fresh pile has no earlier cards to count. Add ${named("seats")} or ${named("carryPile")}, or leave +count out.`,
    );
  }
  return table;
}

/** Turns a sweep's options into a checked and frozen plan. Throws an `InputError` for any that is not allowed. */
export function readPlan(options: PlanOptions, files: UserFiles): Plan {
  const table = readSeating(options, files);
  checkSize(table, table.seats);
  const { games, precision, settle = settlesByDefault(options, table) } = options;
  if (settle !== false) {
    checkSettling(options);
    const tolerance = parseTolerance(settle);
    return Object.freeze({
      ...table,
      games: stageEnd(table, 0),
      seed: parseSeed(options.seed),
      shard: null,
      tolerance,
    });
  }
  if (games !== undefined && precision !== undefined) {
    throw new InputError(
      (named) => `Give ${named("games")} or ${named("precision")}, not both: a precision works out the games.`,
    );
  }
  return Object.freeze({
    ...table,
    games: precision === undefined ? parseGames(games ?? DEFAULT_GAMES) : gamesForPrecision(precision, table),
    seed: parseSeed(options.seed),
    shard: parseShard(options),
  });
}

export const GRID_OPTIONS = { player: TYPES.strategies, dealer: TYPES.strategies, rules: TYPES.rules };

export const PLAN_OPTIONS = {
  ...GRID_OPTIONS,
  seats: TYPES.number,
  lineup: TYPES.list,
  games: TYPES.number,
  seed: TYPES.number,
  precision: TYPES.number,
  settle: [...TYPES.number, "boolean"],
  shard: TYPES.text,
};
