import type { Grid } from "../../strategy/grid.ts";
import { type RulesOption, readRules } from "./rules.ts";
import { readStrategies, type StrategyList } from "./strategies.ts";
import type { UserFiles } from "./user-files.ts";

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

/**
 * @param options What was asked for.
 * @returns The grid.
 * @throws {InputError} For a rule, a strategy or a file that is not allowed.
 */
export function readGrid(options: GridOptions, files: UserFiles): Grid {
  const rules = readRules(options.rules, files);
  const players = readStrategies(options.player ?? DEFAULT_STRATEGIES, "player", rules, files);
  const dealers = readStrategies(options.dealer ?? DEFAULT_STRATEGIES, "dealer", rules, files);
  return Object.freeze({ rules, players, dealers });
}
