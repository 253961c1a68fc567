import { type CardValue, getFacts, getSideFacts } from "./facts.ts";
import { type Rules, type Side, TWENTY_ONE } from "./rules.ts";

/** All that the rules need to know of a hand's cards. */
export interface Holding {
  /** The sum of the cards, with no ace counted high that may count low. */
  readonly low: number;
  readonly aces: number;
  /** The number of cards held. */
  readonly cards: number;
}

/** All that a strategy knows of a hand. */
export interface Score {
  /** The best total: not over 21 if that can be helped. */
  readonly total: number;
  /** Whether an ace counts high and could count low. */
  readonly soft: boolean;
  /** The number of cards held. */
  readonly cards: number;
}

/** A hand's total and whether it is soft, which name its row in a chart. */
export type HandTotal = Pick<Score, "total" | "soft">;

/** The ways in which a hand ends with no choice left. */
export type Finish = "bust" | "21" | "five_cards";

/** The empty hand. */
export const NO_CARDS: Holding = { low: 0, aces: 0, cards: 0 };

/** Adds one card to a holding. */
export function withCard(holding: Holding, card: CardValue): Holding {
  return { low: holding.low + card.value, aces: holding.aces + Number(card.ace), cards: holding.cards + 1 };
}

/** Scores a hand. Two high aces always pass 21, so at most one counts high. */
export function computeScore({ low, aces, cards }: Holding, side: Side, rules: Rules): Score {
  const facts = getFacts(rules);
  if (aces === 2 && cards === 2 && facts[side].twoAces) return { total: TWENTY_ONE, soft: false, cards };
  const soft = aces > 0 && facts.aceBonus > 0 && low + facts.aceBonus <= TWENTY_ONE;
  return { total: soft ? low + facts.aceBonus : low, soft, cards };
}

/** Tells how a hand has ended, or gives `undefined` if it may still draw. Five cards that make 21 count as 21. */
export function getFinish(score: Score, side: Side, rules: Rules): Finish | undefined {
  if (score.total > TWENTY_ONE) return "bust";
  if (score.total === TWENTY_ONE) return "21";
  return score.cards === getSideFacts(rules, side).winningCards ? "five_cards" : undefined;
}
