import { InputError } from "../support/input-error.ts";
import { counted, sum } from "../support/numbers.ts";
import { checkPackHolds, type NamedCard, readCardNames } from "./card-names.ts";
import { kindsOf, packSize } from "./pack.ts";
import { lowValue, type Rank } from "./rank.ts";
import { FIVE_CARDS, finishOf, type Rules, scoreOf, TWENTY_ONE, winsOnFiveCards } from "./rules.ts";

/** A player in the middle of a turn. */
export interface Position {
  readonly hand: readonly Rank[];
  /** Other cards that are known to be out of the pile. */
  readonly seen: readonly Rank[];
}

const ranksOf = (cards: readonly NamedCard[]): Rank[] => cards.map((card) => card.rank);
const pointsOf = (cards: readonly Rank[], rules: Rules): number => sum(cards.map((rank) => lowValue(rank, rules)));

function checkOpen(hand: readonly Rank[], rules: Rules): void {
  if (hand.length === 0) throw new InputError('--hand needs the cards that you hold, such as "7 8" or "A♠ 5♦".');
  const score = scoreOf(pointsOf(hand, rules), hand.includes("A"), hand.length, rules);
  const over = (why: string): InputError => new InputError(`The hand ${hand.join(" ")} is already over: ${why}.`);
  if (hand.length > FIVE_CARDS && winsOnFiveCards("player", rules)) throw over("a turn ends at the fifth card");
  switch (finishOf(score, "player", rules)) {
    case "bust":
      throw over(`${score.total} is bust`);
    case "21":
      throw over("it makes 21, which wins at once");
    case "five_cards":
      throw over("five cards under 21 win");
  }
}

/** Before a game's last card each side holds at most 20 points, so a pile with more above its bottom card lasts. */
function checkPileLasts({ hand, seen }: Position, rules: Rules): void {
  const out = [...hand, ...seen];
  const left = kindsOf(rules).flatMap(({ value, ranks, count }) =>
    Array<number>(count - out.filter((rank) => ranks.includes(rank)).length).fill(value),
  );
  if (sum(left.slice(0, -1)) + pointsOf(hand, rules) > 2 * (TWENTY_ONE - 1)) return;
  throw new InputError(
    `--seen leaves ${counted(left.length, "card")} of ${packSize(rules)}, which may be too few to finish the game ` +
      "before the reshuffle. Name fewer.",
  );
}

/**
 * Reads the values of `--hand` and `--seen`.
 * @param hand The player's cards. Suits may be left out.
 * @param seen Other cards that are out of the pile.
 * @param rules The rules in force.
 * @returns The position.
 * @throws {InputError} For a word that is no card, more of a card than the pack holds, a hand that is already over, or
 * so many cards seen that the game could come to the reshuffle.
 */
export function readPosition(hand: string, seen: string, rules: Rules): Position {
  const [held, others] = [readCardNames(hand), readCardNames(seen)];
  checkPackHolds([...held, ...others], rules);
  const position = { hand: ranksOf(held), seen: ranksOf(others) };
  checkOpen(position.hand, rules);
  checkPileLasts(position, rules);
  return position;
}
