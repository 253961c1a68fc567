import { max, probit } from "simple-statistics";

/** The chance that a faultless sweep fails its check, however many cells it has. */
export const FALSE_ALARMS = 1e-4;

/** How far a simulation lies from the exact figures. */
export interface SelfCheck {
  /** Each cell's distance from its exact figure, in standard errors, negative if it won too few. */
  readonly deviations: readonly number[];
  /** The largest of them, without its sign. */
  readonly largest: number;
  /** The most that chance explains among so many cells. */
  readonly limit: number;
  readonly passed: boolean;
}

/** Computes the signed root of the likelihood ratio: the usual z score in a long run, and near normal in a short one. */
function deviation(wins: number, games: number, exact: number): number {
  const term = (seen: number, expected: number): number =>
    seen === 0 ? 0 : seen * Math.log1p((seen - expected) / Math.max(expected, Number.EPSILON));
  const deviance = 2 * (term(wins, games * exact) + term(games - wins, games - games * exact));
  return Math.sign(wins - games * exact) * Math.sqrt(Math.max(0, deviance));
}

/**
 * Judges independent games against their exact odds. Bonferroni's bound holds although the cells share their deals.
 * Every cell must have played at least one game.
 */
export function selfCheck(cells: readonly { wins: number; games: number; exact: number }[]): SelfCheck {
  const deviations = cells.map(({ wins, games, exact }) => deviation(wins, games, exact));
  const largest = max(deviations.map(Math.abs));
  const limit = -probit(FALSE_ALARMS / 2 / cells.length);
  return { deviations, largest, limit, passed: largest <= limit };
}
