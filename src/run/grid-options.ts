import { type RulesOption, rulesOf } from "../files/rules-file.ts";
import { readStrategies, type StrategyList } from "../files/strategies.ts";
import type { Grid } from "../game/grid.ts";

/** The thresholds that are tried unless others are named. No two cards make less than 4. */
export const DEFAULT_STRATEGIES = "4-21";

/** Which strategies meet, and under which rules. */
export interface GridOptions {
  /** The player's strategies, such as `15`, `"8,12-18"` or `[15, "mine.csv"]`. The default is `"4-21"`. */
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
export function gridOf(options: GridOptions): Grid {
  const rules = rulesOf(options.rules);
  const players = readStrategies(options.player ?? DEFAULT_STRATEGIES, "player", rules);
  const dealers = readStrategies(options.dealer ?? DEFAULT_STRATEGIES, "dealer", rules);
  return Object.freeze({ rules, players, dealers });
}
