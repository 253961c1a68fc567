import type { Rules } from "../../../game/rules.ts";
import { gameText } from "../../../notation/printout.ts";
import type { ChartValue } from "../../../strategy/chart.ts";
import { at } from "../../../support/at.ts";
import type { HandAdvice } from "../../advise/advice-result.ts";
import { advise } from "../../advise/advise.ts";
import { play } from "../../play/play.ts";
import { playable } from "../my-chart.ts";

export function handOdds(
  rules: Rules,
  dealer: string,
  hand: readonly string[],
  seen: readonly string[],
): Promise<HandAdvice> {
  return advise({ rules, dealer, hand, seen });
}

/** Deals one game, and gives it as `play` prints it. */
export function deal(rules: Rules, dealer: string, mine: ChartValue | undefined): string {
  return gameText(at(play({ rules, dealer, player: playable(mine, rules) }).games, 0), 1);
}
