// Notices a program that sorts its hands. Its printout does not show which card was drawn last.

import { rankIndex } from "../../../game/card.ts";
import { getFacts } from "../../../game/facts.ts";
import { type Rules, TWENTY_ONE } from "../../../game/rules.ts";
import { cardName, type NamedCard } from "../../../notation/cards.ts";
import { sum } from "../../../support/numbers.ts";
import type { PrintedGame } from "../printouts/printed-game.ts";
import type { Finding } from "./findings.ts";

/** So many telling hands are all in one order by chance about once in 250 printouts, which are then only doubted. */
const FEWEST_HANDS = 8;

/** Tells whether a hand is in some order, or gives `undefined` if any order of its cards would be. */
type Order = (cards: readonly NamedCard[], rules: Rules) => boolean | undefined;

function rises(values: readonly number[]): boolean | undefined {
  if (new Set(values).size < 2) return undefined;
  return values.every((value, index) => value >= (values[index - 1] ?? value));
}

/** Aces are left out, since they may be sorted as low or as high. */
const ranksOf = (cards: readonly NamedCard[]): number[] =>
  cards.flatMap(({ rank }) => (rank === "A" ? [] : rankIndex(rank)));

const lowTotal = (cards: readonly NamedCard[], rules: Rules): number =>
  sum(cards.map(({ rank }) => getFacts(rules).worths[rank].value));

const ORDERS = {
  rising: (cards) => rises(ranksOf(cards)),
  falling: (cards) => rises(ranksOf(cards).reverse()),
  acesLast: (cards) => rises(cards.map(({ rank }) => Number(rank === "A"))),
  acesFirst: (cards) => rises(cards.map(({ rank }) => Number(rank !== "A"))),
  newestFirst(cards, rules) {
    const wasOpenWithout = cards.map((_, place) => lowTotal(cards.toSpliced(place, 1), rules) < TWENTY_ONE);
    return wasOpenWithout.includes(false) ? wasOpenWithout[0] : undefined;
  },
} satisfies Record<string, Order>;

/** Keeps the orders that every hand so far is in, with the different hands that tell for each. */
export class CardOrder {
  readonly #rules: Rules;
  readonly #possible = new Map<Order, Set<string>>(Object.values(ORDERS).map((order) => [order, new Set()]));

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  add(cards: readonly NamedCard[] = []): void {
    if (this.#possible.size === 0) return;
    for (const [order, hands] of this.#possible) {
      const fits = order(cards, this.#rules);
      if (fits === false) this.#possible.delete(order);
      else if (fits && hands.size < FEWEST_HANDS) hands.add(cards.map(cardName).join());
    }
  }

  /** Doubts that an ace was drawn too late while every ace so far stands last. Many programs move them there to count them. */
  doubtLateAce(finding: Finding, game: PrintedGame): Finding {
    if (finding.kind !== "overdrawn" || !this.#possible.has(ORDERS.acesLast)) return finding;
    const hand = [game.player, game.dealer].find((one) => one?.line === finding.line);
    if (hand?.cards.at(-1)?.rank !== "A" || (hand === game.dealer && game.player?.markedBust)) return finding;
    return {
      ...finding,
      kind: "unreadable",
      message: `the ace may have been moved to the end. If not, ${finding.message}`,
    };
  }

  /** Whether the cards seem to be printed in another order than they were drawn in. */
  get isRearranged(): boolean {
    return [...this.#possible.values()].some((hands) => hands.size >= FEWEST_HANDS);
  }
}
