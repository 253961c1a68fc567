import { type Rules, type Side, TWENTY_ONE } from "../../../game/rules.ts";
import { getChoices } from "../../../strategy/chart.ts";
import { CHASE, type Strategy, stands, threshold } from "../../../strategy/strategy.ts";
import type { PrintedChoice } from "./judge.ts";

/** A choice in a printout. */
interface ChoiceSeen {
  readonly total: number;
  readonly line: number;
}

/** What one side's choices show. */
export interface SidePlay {
  /** Every threshold that would have made all the choices, and none if no threshold would. */
  readonly thresholds: readonly number[];
  /** Whether the choices are those of `chase`. Never for the player. */
  readonly chases: boolean;
  readonly highest_hit: ChoiceSeen | null;
  readonly lowest_stand: ChoiceSeen | null;
}

/** Narrows down the strategies that fit a side's choices. */
export class ThresholdFit {
  readonly #side: Side;
  readonly #rules: Rules;
  #hit: PrintedChoice | undefined;
  #stand: PrintedChoice | undefined;
  #chases: boolean;

  constructor(side: Side, rules: Rules) {
    this.#side = side;
    this.#rules = rules;
    this.#chases = side === "dealer";
  }

  /** Notes a choice. A dealer's may depend on the total on which the player stood. */
  add(choice: PrintedChoice, playerTotal: number): void {
    const { score, action } = choice;
    if (action === "hit" && score.total > (this.#hit?.score.total ?? 0)) this.#hit = choice;
    if (action === "stand" && score.total < (this.#stand?.score.total ?? TWENTY_ONE)) this.#stand = choice;
    this.#chases &&= stands(CHASE, score, this.#side, this.#rules, playerTotal) === (action === "stand");
  }

  get play(): SidePlay {
    const seen = (choice: PrintedChoice | undefined): ChoiceSeen | null =>
      choice ? { total: choice.score.total, line: choice.line } : null;
    const hit = seen(this.#hit);
    const stand = seen(this.#stand);
    const thresholds = Array.from({ length: TWENTY_ONE }, (_, index) => index + 1).filter(
      (total) => total > (hit?.total ?? 0) && total <= (stand?.total ?? TWENTY_ONE),
    );
    return { thresholds, chases: this.#chases && (hit ?? stand) !== null, highest_hit: hit, lowest_stand: stand };
  }
}

/** Gives the strategy that a side plays by, if all that fit its choices play alike. */
export function onlyStrategy({ thresholds, chases }: SidePlay, side: Side, rules: Rules): Strategy | undefined {
  const lowest = thresholds[0];
  const highest = thresholds.at(-1);
  if (lowest === undefined || highest === undefined) return chases ? CHASE : undefined;
  const differ = getChoices(side, rules).some(({ total }) => total >= lowest && total < highest);
  return differ || chases ? undefined : threshold(highest);
}
