// What follows from the rules for cards and hands. The table, the kernel and the solver all read these same facts.

import { at } from "../support/at.ts";
import { Card, RANKS, type Rank, rankIndex, SUITS } from "./card.ts";
import { DEFAULT_RULES, FIVE_CARDS, type Rules, type Side } from "./rules.ts";

/** What a card adds to a hand. */
export interface CardValue {
  /** The card's value. An ace that may count low has its low value. */
  readonly value: number;
  readonly ace: boolean;
}

/** The cards of a pack that play alike: one rank, or several of equal value. */
interface CardKind extends CardValue {
  readonly ranks: readonly Rank[];
  /** How many the pack holds. */
  readonly count: number;
}

/** What differs between the player and the dealer. */
interface SideFacts {
  /** The fewest cards on which the side may stand. The kernel takes the player's to be 2. */
  readonly fewestCards: number;
  /** The number of cards that wins under 21, or `Infinity` if none does. */
  readonly winningCards: number;
  /** Whether two aces and nothing else are 21. */
  readonly twoAces: boolean;
}

/** The pack, the values of its cards, and what each side may do. */
export interface Facts extends Readonly<Record<Side, SideFacts>> {
  /** The ranks in the pack, from the ace up. */
  readonly ranks: readonly Rank[];
  readonly worths: Readonly<Record<Rank, CardValue>>;
  /** Looks up `worths` faster: an object's keys that are digits are slow to look up. */
  worthOf(rank: Rank): CardValue;
  /** The aces, and then the other kinds from the lowest value up. */
  readonly kinds: readonly CardKind[];
  /** Every card in play, in order. */
  readonly pack: readonly Card[];
  /** What an ace gains by counting high. It is 0 if an ace has one value, and then no hand is soft. */
  readonly aceBonus: number;
  /** What a card adds to the count: 1 if its value is above the median of the pack's, −1 if below, and else 0. */
  readonly countValues: Readonly<Record<Rank, number>>;
}

function deriveFacts(rules: Required<Rules>): Facts {
  // A short deck leaves out the lowest number cards.
  const ranks = RANKS.toSpliced(RANKS.indexOf("2"), RANKS.length - rules.pack / SUITS.length);
  const lowAce = rules.fixedAce ? rules.ace : 1;
  const cardValue = (rank: Rank, index: number): CardValue => ({
    value: rank === "A" ? lowAce : (rules.courts[index - RANKS.indexOf("J")] ?? index + 1),
    ace: rank === "A",
  });
  const worths = Object.fromEntries(RANKS.map((rank, index) => [rank, cardValue(rank, index)])) as Facts["worths"];
  const byRank = RANKS.map((rank) => worths[rank]);
  const toKind = (worth: CardValue): CardKind => {
    const alike = ranks.filter((rank) => worths[rank].value === worth.value && worths[rank].ace === worth.ace);
    return { ...worth, ranks: alike, count: alike.length * SUITS.length * rules.decks };
  };
  const values = new Set(ranks.filter((rank) => rank !== "A").map((rank) => worths[rank].value));
  const deck = SUITS.flatMap((suit) => ranks.map((rank) => new Card(rank, suit)));
  const holdsFor = (who: Side | "both" | "none", side: Side): boolean => who === side || who === "both";
  const factsFor = (side: Side): SideFacts => ({
    fewestCards: side === "player" ? 2 : rules.dealerMinCards,
    winningCards: holdsFor(rules.fiveCards, side) ? FIVE_CARDS : Number.POSITIVE_INFINITY,
    twoAces: holdsFor(rules.twoAces, side),
  });
  const sorted = deck.map(({ rank }) => worths[rank].value).sort((a, b) => a - b);
  const median = (at(sorted, deck.length / 2 - 1) + at(sorted, deck.length / 2)) / 2;
  return {
    countValues: Object.fromEntries(
      RANKS.map((rank) => [rank, Math.sign(worths[rank].value - median)]),
    ) as Facts["countValues"],
    ranks,
    worths,
    worthOf: (rank) => byRank[rankIndex(rank)] ?? worths[rank],
    kinds: [worths.A, ...[...values].sort((a, b) => a - b).map((value) => ({ value, ace: false }))].map(toKind),
    pack: Array.from({ length: rules.decks }, () => deck).flat(),
    aceBonus: rules.ace - lowAce,
    player: factsFor("player"),
    dealer: factsFor("dealer"),
  };
}

const cache = new WeakMap<Rules, { readonly rules: Rules; readonly facts: Facts }>();
let last: ReturnType<typeof cache.get>;

/** Gives what follows from some rules. The facts are worked out once for each set of rules. */
export function getFacts(rules: Rules): Facts {
  // The readable game asks several times for each card.
  if (rules === last?.rules) return last.facts;
  last = cache.get(rules) ?? { rules, facts: deriveFacts({ ...DEFAULT_RULES, ...rules }) };
  if (!cache.has(rules)) cache.set(rules, last);
  return last.facts;
}

/** Gives the facts of one side. A choice between two fields is quicker than a field looked up by its name. */
export function getSideFacts(rules: Rules, side: Side): SideFacts {
  const facts = getFacts(rules);
  return side === "player" ? facts.player : facts.dealer;
}
