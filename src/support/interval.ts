import { bisect, probit } from "simple-statistics";

/** How many standard errors a 95% interval reaches to each side. */
export const Z_95 = probit(0.975);

/** The ends of a 95% confidence interval. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** Gives the standard error that an interval's width stands for. Unlike a rate's own, it is not 0 at rates of 0 and 1. */
export const stdErrorOf = ({ low, high }: Interval): number => (high - low) / (2 * Z_95);

/**
 * Computes Wilson's score interval, which stays inside 0 to 1 and keeps a width at rates of 0 and 1.
 * @param trials The number of independent trials, or an effective number.
 * @param z How many standard errors the interval reaches to each side.
 */
export function wilson(rate: number, trials: number, z: number = Z_95): Interval {
  const pull = (z * z) / trials;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = (z * Math.sqrt((rate * (1 - rate) + pull / 4) / trials)) / (1 + pull);
  return { low: rate === 0 ? 0 : centre - reach, high: rate === 1 ? 1 : centre + reach };
}

/** Computes the chance that |T| is below √freedom · tan(angle), by Abramowitz and Stegun's series 26.7.3 and 26.7.4. */
function chanceWithin(angle: number, freedom: number): number {
  const odd = freedom % 2;
  let series = 0;
  let term = odd ? Math.cos(angle) : 1;
  for (let power = odd; power <= freedom - 2; power += 2) {
    series += term;
    term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2);
  }
  return odd ? (2 / Math.PI) * (angle + Math.sin(angle) * series) : Math.sin(angle) * series;
}

/**
 * Computes how many standard errors an interval reaches to each side, by Student's t. That takes the place of the
 * normal quantile when the standard error is itself estimated from few values.
 * @param risk The chance of lying further out, on either side: 0.05 for a 95% interval.
 * @param freedom The degrees of freedom, a whole number from 1.
 */
export function studentT(risk: number, freedom: number): number {
  const angle = bisect((guess) => chanceWithin(guess, freedom) - (1 - risk), 0, Math.PI / 2, 100, 1e-14);
  return Math.sqrt(freedom) * Math.tan(angle);
}

/** A simulated figure, with its standard error and its confidence interval. */
export interface Estimate extends Interval {
  readonly value: number;
  readonly stdError: number;
}
