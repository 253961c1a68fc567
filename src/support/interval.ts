import { probit } from "simple-statistics";

/** How many standard errors a 95% interval reaches to each side. */
export const Z_95 = probit(0.975);

/** The ends of a 95% confidence interval. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

/**
 * Wilson's score interval, which stays inside 0 to 1 and keeps a width at rates of 0 and 1.
 * @param rate The share of successes.
 * @param trials The number of independent trials, or an effective number.
 * @param z How many standard errors to reach.
 * @returns The interval for the true rate.
 */
export function wilson(rate: number, trials: number, z: number = Z_95): Interval {
  const pull = (z * z) / trials;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = (z * Math.sqrt((rate * (1 - rate) + pull / 4) / trials)) / (1 + pull);
  return { low: rate === 0 ? 0 : centre - reach, high: rate === 1 ? 1 : centre + reach };
}
