/** The total that wins at once, and that no hand may pass. */
export const TWENTY_ONE = 21;

/** The number of cards that wins under 21, for a side that has the five-card win. */
export const FIVE_CARDS = 5;

/** One of the two parties to a game. */
export type Side = "player" | "dealer";

/** A checked and frozen set of house rules. */
export interface Rules {
  /** How many decks of 52 make the pack, 1 to 8. */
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
}

/** The rules that hold unless a house rule says otherwise. */
export const DEFAULT_RULES: Rules = Object.freeze({
  decks: 1,
  ace: 14,
  courts: Object.freeze([11, 12, 13] as const),
  ties: "dealer",
  fiveCards: "player",
  dealerMinCards: 2,
  carryPile: false,
});

/** All that the rules and the strategies need to know of a hand. */
export interface Score {
  /** The best total: not over 21 if that can be helped. */
  readonly total: number;
  /** Whether an ace counts high. */
  readonly soft: boolean;
  /** The number of cards held. */
  readonly cards: number;
}

/** The ways in which a hand ends with no choice left. */
export type Finish = "bust" | "21" | "five_cards";

/**
 * Scores a hand. Two high aces always pass 21, so at most one counts high.
 * @param lowTotal The sum of the cards with every ace as 1.
 * @param hasAce Whether there is an ace among them.
 * @param cards The number of cards.
 * @param rules The rules in force.
 * @returns The hand's score.
 */
export function scoreOf(lowTotal: number, hasAce: boolean, cards: number, rules: Rules): Score {
  const highTotal = lowTotal + rules.ace - 1;
  const soft = hasAce && highTotal <= TWENTY_ONE;
  return { total: soft ? highTotal : lowTotal, soft, cards };
}

/**
 * @param side Whose hand it is.
 * @param rules The rules in force.
 * @returns Whether five cards under 21 win for that side.
 */
export function winsOnFiveCards(side: Side, rules: Rules): boolean {
  return rules.fiveCards === side || rules.fiveCards === "both";
}

/**
 * @param side Whose hand it is.
 * @param rules The rules in force.
 * @returns The fewest cards on which that side may stand.
 */
export function fewestCards(side: Side, rules: Rules): number {
  return side === "player" ? 2 : rules.dealerMinCards;
}

/**
 * @param score A hand's score.
 * @param side Whose hand it is.
 * @param rules The rules in force.
 * @returns How the hand has ended, or `undefined` if it may still draw. Five cards that make 21 count as 21.
 */
export function finishOf(score: Score, side: Side, rules: Rules): Finish | undefined {
  if (score.total > TWENTY_ONE) return "bust";
  if (score.total === TWENTY_ONE) return "21";
  return score.cards === FIVE_CARDS && winsOnFiveCards(side, rules) ? "five_cards" : undefined;
}
