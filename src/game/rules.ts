/** The total that wins at once, and that no hand may pass. */
export const TWENTY_ONE = 21;

/** The number of cards that wins under 21, for a side that has the five-card win. */
export const FIVE_CARDS = 5;

/** One of the two parties to a game. */
export type Side = "player" | "dealer";

/** A set of house rules. One that is left out has its default, and a result always gives them all. */
export interface Rules {
  /** How many decks make the pack, 1 to 8. */
  readonly decks: number;
  /** What an ace is worth when it counts high. */
  readonly ace: 11 | 14;
  /** What jack, queen and king are worth, each 1 to 13. */
  readonly courts: readonly [number, number, number];
  /** Who wins on equal totals. */
  readonly ties: Side;
  /** Who wins with five cards under 21. */
  readonly fiveCards: Side | "both" | "none";
  /** How many cards the dealer must take before standing. */
  readonly dealerMinCards: 1 | 2;
  /** Whether pile and discards carry over from round to round. */
  readonly carryPile: boolean;
  /** For whom two aces and nothing else are 21. */
  readonly twoAces?: Side | "both" | "none";
  /** Whether an ace always counts high. */
  readonly fixedAce?: boolean;
  /** The cards in a deck: 36 has no 2 to 5, and 32 no 2 to 6. */
  readonly pack?: 52 | 36 | 32;
}

/** The rules that hold unless a house rule says otherwise. */
export const DEFAULT_RULES: Required<Rules> = Object.freeze({
  decks: 1,
  ace: 14,
  courts: Object.freeze([11, 12, 13] as const),
  ties: "dealer",
  fiveCards: "player",
  dealerMinCards: 2,
  carryPile: false,
  twoAces: "none",
  fixedAce: false,
  pack: 52,
});
