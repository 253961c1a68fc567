/** The chance of one of the ways in which a dealer's hand ends. */
export interface DealerEnd {
  /** A total (21 too), or a finish with no total. */
  readonly endsOn: number | "bust" | "five_cards";
  readonly probability: number;
}

/** A grid's exact figures, for one seat and a fresh pile. */
export interface Exact {
  /** For each cell, the probability of each outcome. */
  readonly outcomes: readonly (readonly number[])[];
  /** For each dealer, how a hand drawn from a full pile ends. It is empty for a dealer who sees the player's total. */
  readonly dealerEnds: readonly (readonly DealerEnd[])[];
}
