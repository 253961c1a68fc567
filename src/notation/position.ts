import type { Rank } from "../game/card.ts";
import { getFacts, getSideFacts } from "../game/facts.ts";
import { type Rules, type Side, TWENTY_ONE } from "../game/rules.ts";
import { computeScore, getFinish, type Holding, NO_CARDS, withCard } from "../game/score.ts";
import { InputError } from "../support/input-error.ts";
import { pluralise, sum } from "../support/numbers.ts";
import { type CardList, checkPackHolds, type NamedCard, readCardNames } from "./cards.ts";

/** A side in the middle of a turn. */
export interface Position {
  readonly hand: readonly Rank[];
  /** Other cards that are known to be out of the pile. */
  readonly seen: readonly Rank[];
}

const toRanks = (cards: readonly NamedCard[]): Rank[] => cards.map((card) => card.rank);
const toHolding = (cards: readonly Rank[], rules: Rules): Holding =>
  cards.map((rank) => getFacts(rules).worths[rank]).reduce(withCard, NO_CARDS);

function checkOpen(hand: readonly Rank[], side: Side, rules: Rules): void {
  if (hand.length === 0)
    throw new InputError((named) => `${named("hand")} needs the cards that you hold, such as "7 8" or "A♠ 5♦".`);
  const score = computeScore(toHolding(hand, rules), side, rules);
  const over = (why: string): InputError => new InputError(`The hand ${hand.join(" ")} is already over: ${why}.`);
  if (hand.length > getSideFacts(rules, side).winningCards) throw over("a turn ends at the fifth card");
  switch (getFinish(score, side, rules)) {
    case "bust":
      throw over(`${score.total} is bust`);
    case "21":
      throw over("it makes 21, which wins at once");
    case "five_cards":
      throw over("five cards under 21 win");
  }
}

/**
 * Checks that the game cannot come to a reshuffle. Before its last card each side holds at most 20 points, so a pile
 * lasts if it has more than that above its bottom card.
 */
function checkPileLasts({ hand, seen }: Position, rules: Rules): void {
  const out = [...hand, ...seen];
  const left = getFacts(rules).kinds.flatMap(({ value, ranks, count }) =>
    Array<number>(count - out.filter((rank) => ranks.includes(rank)).length).fill(value),
  );
  if (sum(left) - Math.max(0, ...left) + toHolding(hand, rules).low > 2 * (TWENTY_ONE - 1)) return;
  throw new InputError(
    (named) =>
      `${named("seen")} leaves ${pluralise(left.length, "card")} of ${getFacts(rules).pack.length}, which may be too few to finish the game ` +
      "before the reshuffle. Name fewer cards.",
  );
}

/**
 * Reads the values of `--hand` and `--seen`.
 * Suits may be left out.
 * @throws {InputError} For a word that is not a card, more of a card than the pack holds, a hand that is over, or
 * so many cards seen that the game could come to the reshuffle.
 */
export function readPosition(hand: CardList, seen: CardList, rules: Rules, side: Side = "player"): Position {
  const held = readCardNames(hand);
  const others = readCardNames(seen);
  checkPackHolds([...held, ...others], rules);
  const position = { hand: toRanks(held), seen: toRanks(others) };
  checkOpen(position.hand, side, rules);
  checkPileLasts(position, rules);
  return position;
}

/**
 * Reads `--seen` where no hand is given.
 * @throws {InputError} As {@link readPosition} does.
 */
export function readSeen(list: CardList, rules: Rules): Rank[] {
  const cards = readCardNames(list);
  checkPackHolds(cards, rules);
  checkPileLasts({ hand: [], seen: toRanks(cards) }, rules);
  return toRanks(cards);
}
