/** The thirteen ranks, from the ace up. */
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"] as const;

/** A card's rank. */
export type Rank = (typeof RANKS)[number];

const RANK_PLACES = new Uint8Array(128);
for (const [place, rank] of RANKS.entries()) RANK_PLACES[rank.charCodeAt(0)] = place;

/** Gives a rank's place in {@link RANKS}, by its first sign. That is several times as quick as a search or a `Map`. */
export const rankIndex = (rank: Rank): number => RANK_PLACES[rank.charCodeAt(0)] ?? 0;

/** The four suits. They never affect a game. */
export const SUITS = ["♣", "♦", "♥", "♠"] as const;

/** A card's suit. */
export type Suit = (typeof SUITS)[number];

/** A playing card. It cannot be changed. */
export interface Card {
  readonly rank: Rank;
  readonly suit: Suit;
  /** Writes the card as it is printed, such as `10♥`. */
  toString(): string;
  /** Tells whether another card has the same rank and suit. */
  equals(other: Card): boolean;
}

interface CardConstructor {
  new (rank: Rank, suit: Suit): Card;
  readonly prototype: Card;
}

/**
 * Makes a card. This is a constructor function with prototype methods, where the game's other types are classes: the
 * course that the game comes from shows both ways of making objects. TypeScript needs the cast to allow `new` on it.
 * @throws {RangeError} If there is no such rank or suit.
 */
export const Card = function Card(this: { rank: Rank; suit: Suit }, rank: Rank, suit: Suit): void {
  if (!RANKS.includes(rank) || !SUITS.includes(suit)) throw new RangeError(`There is no card ${rank}${suit}.`);
  this.rank = rank;
  this.suit = suit;
  Object.freeze(this);
} as unknown as CardConstructor;

Card.prototype.toString = function (this: Card): string {
  return this.rank + this.suit;
};

Card.prototype.equals = function (this: Card, other: Card): boolean {
  return this.rank === other.rank && this.suit === other.suit;
};
