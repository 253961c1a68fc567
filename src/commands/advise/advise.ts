import type { CardList } from "../../notation/cards.ts";
import { readPosition, readSeen } from "../../notation/position.ts";
import { type PaysOption, readPays } from "../../options/read-pays.ts";
import { type RulesOption, readRules } from "../../options/read-rules.ts";
import { readStrategy, refuseCounter, type StrategyOption } from "../../options/read-strategies.ts";
import { NO_FILES, type UserFiles } from "../../options/user-files.ts";
import { bestPlay, computeGuarantee, handOdds, type Matchup } from "../../solver/advice.ts";
import { checkSolvable } from "../../solver/pile.ts";
import { type OnProgress, stepProgress } from "../../solver/progress.ts";
import { neverStands } from "../../strategy/plays-alike.ts";
import { InputError, quote } from "../../support/input-error.ts";
import { TYPES, validateOptions } from "../../support/validate-options.ts";
import { type ChartAdvice, chartAdvice, type HandAdvice, handAdvice } from "./advice-result.ts";

/** The dealer that advice is for unless another is named: the safest threshold under the default rules. */
export const DEFAULT_DEALER = 16;

/** What to advise on. */
export interface AdviceOptions {
  /** The dealer's strategy, to advise the player. The default is 16. */
  readonly dealer?: StrategyOption;
  /** The player's strategy, to advise the dealer instead. It does not go with `dealer`. */
  readonly player?: StrategyOption;
  readonly rules?: RulesOption;
  /** The cards held, such as `"A 5"`. With them the advice is on that hand, and without them it is a chart. */
  readonly hand?: CardList;
  /** Other cards that are out of the pile, and in neither hand. Without `hand`, the chart is for the pile that is left. */
  readonly seen?: CardList;
  /** What a stake of 1 wins, such as `"natural=2,tie=0"`. The advice is then for the most money, not the most wins. */
  readonly pays?: PaysOption;
}

/**
 * Reads which side is advised, against whom, under which rules and for what payouts.
 * @throws {InputError} For an option that is not allowed, or a carried pile.
 */
export function readMatchup(options: AdviceOptions, files: UserFiles): Matchup {
  const { player, dealer } = options;
  if (player !== undefined && dealer !== undefined) {
    throw new InputError(
      (named) =>
        `${named("player")} does not go with ${named("dealer")}. Name only your opponent: ${named("dealer")} advises the player, and ${named("player")} the dealer.`,
    );
  }
  const rules = readRules(options.rules, files);
  checkSolvable(rules);
  const pays = options.pays === undefined ? undefined : readPays(options.pays, rules);
  const isForChart = options.seen !== undefined && options.hand === undefined;
  if (isForChart && player !== undefined) {
    throw new InputError(
      (named) => `With ${named("player")}, ${named("seen")} needs a hand to advise on: give ${named("hand")} too.`,
    );
  }
  if (player === undefined) {
    const opponent = refuseCounter(readStrategy(dealer ?? DEFAULT_DEALER, "dealer", rules, files));
    return { side: "player", opponent, rules, pays, ...(isForChart && { seen: readSeen(options.seen ?? "", rules) }) };
  }
  const opponent = refuseCounter(readStrategy(player, "player", rules, files));
  if (!neverStands(opponent, rules)) return { side: "dealer", opponent, rules, pays };
  throw new InputError(
    (named) =>
      `${named("player")} ${quote(opponent.label)} draws until the game is decided, so the dealer never plays and needs no advice.`,
  );
}

/**
 * Says whether to stand or to hit on one hand.
 * @throws {InputError} For cards that cannot be read, or that no game comes to.
 */
export function adviseOnHand(
  matchup: Matchup,
  hand: CardList,
  seen: CardList = "",
  onProgress?: OnProgress,
): HandAdvice {
  const position = readPosition(hand, seen, matchup.rules, matchup.side);
  const odds = handOdds({ ...matchup, seen: position.seen }, position.hand, onProgress);
  if (odds) return handAdvice(matchup, position, odds);
  const or = matchup.side === "dealer" ? ", or this player cannot have stood with the cards that are left" : "";
  throw new InputError(
    `No game comes to the hand ${position.hand.join(" ")}: in whatever order its cards are dealt, it makes 21 before the last one${or}.`,
  );
}

/** Finds the best chart, and its guarantee, which is the last quarter of the work. */
export function adviseOnChart(matchup: Matchup, onProgress?: OnProgress): ChartAdvice {
  const play = bestPlay(matchup, stepProgress(onProgress, 0, 4 / 3));
  return chartAdvice(matchup, play, computeGuarantee(play.chart, matchup, stepProgress(onProgress, 3, 4)));
}

export const ADVICE_OPTIONS = {
  dealer: TYPES.strategy,
  player: TYPES.strategy,
  hand: TYPES.list,
  seen: TYPES.list,
  pays: ["string", "object"],
  rules: TYPES.rules,
};

/**
 * Finds the best chart against a dealer or a `player`, or with `hand` the exact odds of standing and of hitting.
 * @param options What to advise on.
 * @returns The advice.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export function advise(options: AdviceOptions & { readonly hand: CardList }): Promise<HandAdvice>;
export function advise(options?: AdviceOptions & { readonly hand?: undefined }): Promise<ChartAdvice>;
export function advise(options?: AdviceOptions): Promise<ChartAdvice | HandAdvice>;
export async function advise(options: AdviceOptions = {}): Promise<ChartAdvice | HandAdvice> {
  const matchup = readMatchup(validateOptions(options, ADVICE_OPTIONS), NO_FILES);
  return options.hand === undefined ? adviseOnChart(matchup) : adviseOnHand(matchup, options.hand, options.seen);
}
