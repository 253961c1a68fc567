import { max, min, probit } from "simple-statistics";
import { Z_95 } from "../support/interval.ts";
import { ALPHA, type Estimate, MIN_ROUNDS } from "./sample.ts";

/**
 * @param seats The win rates of two or more seats.
 * @param rounds The games that each has played.
 * @returns Whether the highest lies further above the lowest than chance explains, among so many pairs of seats.
 */
export function seatsDiffer(seats: readonly Estimate[], rounds: number): boolean {
  if (rounds < MIN_ROUNDS) return false;
  const rates = seats.map(({ value }) => value);
  const stdError = max(seats.map(({ low, high, stdError }) => Math.max(stdError, (high - low) / (2 * Z_95))));
  const orderedPairs = seats.length * (seats.length - 1);
  return max(rates) - min(rates) > -probit(ALPHA / orderedPairs) * Math.SQRT2 * stdError;
}
