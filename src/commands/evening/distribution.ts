/** A double holds every whole number of so many digits. */
const ALL_DIGITS = 15;

const FEWEST_DIGITS = 3;

/** Numbers the amounts that have no more significant digits than `top` has zeros. Any other is rounded away from 0. */
function toBin(amount: number, top: number): number {
  let size = Math.abs(amount);
  let skipped = 0;
  for (; size > top; skipped += top - top / 10) size = Math.ceil(size / 10);
  return amount < 0 ? -(size + skipped) : size + skipped;
}

function fromBin(bin: number, top: number): number {
  let size = Math.abs(bin);
  let scale = 1;
  for (; size > top; scale *= 10) size -= top - top / 10;
  return bin < 0 ? -size * scale : size * scale;
}

/**
 * Counts how often each whole amount has come. If the amounts spread over more bins than it has room for, it keeps fewer of
 * their digits, but at least three. Its mean and its spread are never rounded.
 */
export class Distribution {
  readonly #mostBins: number;
  #digits = ALL_DIGITS;
  #least = Number.POSITIVE_INFINITY;
  #most = Number.NEGATIVE_INFINITY;
  /** The counts, from the bin of the least amount to that of the most. */
  #counts = new Uint32Array(0);
  #count = 0;
  #sum = 0n;
  /** The sum of the squares of the amounts' distances from the first, which loses no digits to a mean that is far from 0. */
  #squares = 0;
  #first: number | undefined;

  constructor(mostBins: number) {
    this.#mostBins = mostBins;
  }

  /** The digits that the amounts were rounded to, or `null` if all are exact. */
  get digits(): number | null {
    return Math.max(-this.#least, this.#most) > 10 ** this.#digits ? this.#digits : null;
  }

  get mean(): number {
    return Number(this.#sum) / this.#count;
  }

  /** The standard deviation, once there are two amounts. */
  get spread(): number | null {
    const distance = Number(this.#sum - BigInt(this.#first ?? 0) * BigInt(this.#count));
    const variance = (this.#squares - distance ** 2 / this.#count) / (this.#count - 1);
    return this.#count > 1 ? Math.sqrt(Math.max(0, variance)) : null;
  }

  /** Adds a block's amounts, whose sum must be exact in a double. */
  add(amounts: Float64Array): void {
    this.#first ??= amounts[0] ?? 0;
    const first = this.#first;
    let least = this.#least;
    let most = this.#most;
    let sum = 0;
    let squares = 0;
    for (let index = 0; index < amounts.length; index++) {
      const amount = amounts[index] ?? 0;
      if (amount < least) least = amount;
      if (amount > most) most = amount;
      sum += amount;
      squares += (amount - first) * (amount - first);
    }
    this.#count += amounts.length;
    this.#sum += BigInt(sum);
    this.#squares += squares;
    if (least < this.#least || most > this.#most) this.#widen(least, most);
    const counts = this.#counts;
    const top = 10 ** this.#digits;
    const start = toBin(least, top);
    for (let index = 0; index < amounts.length; index++) {
      const place = toBin(amounts[index] ?? 0, top) - start;
      counts[place] = (counts[place] ?? 0) + 1;
    }
  }

  /** Lists each amount that has come, the least first, with its count. */
  *entries(): Generator<readonly [amount: number, count: number]> {
    const top = 10 ** this.#digits;
    const start = this.#counts.length > 0 ? toBin(this.#least, top) : 0;
    for (let place = 0; place < this.#counts.length; place++) {
      const count = this.#counts[place] ?? 0;
      if (count > 0) yield [fromBin(start + place, top), count];
    }
  }

  /** Finds the least amount that so many per cent of all do not exceed. */
  percentile(percent: number): number {
    let seen = 0;
    for (const [amount, count] of this.entries()) {
      seen += count;
      if (100 * seen >= percent * this.#count) return amount;
    }
    return this.#most;
  }

  share(holds: (amount: number) => boolean): number {
    let seen = 0;
    for (const [amount, count] of this.entries()) if (holds(amount)) seen += count;
    return seen / this.#count;
  }

  #widen(least: number, most: number): void {
    const binsWith = (digits: number): number => toBin(most, 10 ** digits) - toBin(least, 10 ** digits) + 1;
    let digits = this.#digits;
    while (digits > FEWEST_DIGITS && binsWith(digits) > this.#mostBins) digits--;
    const top = 10 ** digits;
    const counts = new Uint32Array(binsWith(digits));
    const start = toBin(least, top);
    if (digits === this.#digits && this.#counts.length > 0) counts.set(this.#counts, toBin(this.#least, top) - start);
    else {
      for (const [amount, count] of this.entries()) {
        const place = toBin(amount, top) - start;
        counts[place] = (counts[place] ?? 0) + count;
      }
    }
    this.#counts = counts;
    this.#digits = digits;
    this.#least = least;
    this.#most = most;
  }
}
