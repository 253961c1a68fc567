/** The four suits. They never affect a game. */
export const SUITS = ["♣", "♦", "♥", "♠"] as const;

/** A card's suit. */
export type Suit = (typeof SUITS)[number];
