import type { CardList } from "../notation/cards.ts";
import { readPosition } from "../notation/position.ts";
import type { ChartAdvice, HandAdvice, Opponent } from "../report/advice/documents.ts";
import { chartAdvice, handAdvice } from "../report/advice/documents.ts";
import { bestPlay, handOdds } from "../solver/advice.ts";
import { checkSolvable } from "../solver/pile.ts";
import { InputError } from "../support/input-error.ts";
import type { RulesOption } from "./options/rules.ts";
import { rulesOf } from "./options/rules.ts";
import type { StrategyOption } from "./options/strategies.ts";
import { readStrategy } from "./options/strategies.ts";
import type { UserFiles } from "./options/user-files.ts";

/** The dealer that advice is for unless another is named: the safest threshold under the default rules. */
export const DEFAULT_DEALER = 16;

/** What to advise on. */
export interface AdviceOptions {
  /** The dealer's strategy. The default is 16. */
  readonly dealer?: StrategyOption;
  readonly rules?: RulesOption;
  /** The cards held, such as `"A 5"`. With them the advice is on that hand, and without them it is a chart. */
  readonly hand?: CardList;
  /** Other cards that are out of the pile. */
  readonly seen?: CardList;
}

/** @throws {InputError} For an option that is not allowed, or a carried pile. */
export function opponentOf(options: AdviceOptions, files: UserFiles): Opponent {
  const rules = rulesOf(options.rules, files);
  checkSolvable(rules);
  const dealer = readStrategy(options.dealer ?? DEFAULT_DEALER, "dealer", rules, files);
  if (options.seen !== undefined && options.hand === undefined) {
    throw new InputError((named) => `${named("seen")} needs a hand to advise on: give ${named("hand")} too.`);
  }
  return { rules, dealer };
}

export function adviseOnHand(opponent: Opponent, hand: CardList, seen: CardList = ""): HandAdvice {
  const position = readPosition(hand, seen, opponent.rules);
  return handAdvice(opponent, position, handOdds(position.hand, position.seen, opponent.dealer, opponent.rules));
}

export function adviseOnChart(opponent: Opponent): ChartAdvice {
  return chartAdvice(opponent, bestPlay(opponent.dealer, opponent.rules), { chart_file: null, folder: null });
}
