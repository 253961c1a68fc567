import { houseRule, RULE_NAMES, type Rules } from "../../game/rules.ts";
import { capitalise } from "../../output/naming.ts";
import { CarriedPileError } from "../../solver/pile.ts";
import { errorMessage, InputError } from "../../support/input-error.ts";

/** Why there is no answer, as plain data that can leave a worker. */
export interface Problem {
  /** The error's message, with the lab's fields in place of the command line's flags. */
  readonly message: string;
  /** The first option that the message names, if any. */
  readonly option?: string;
}

/** An answer, or why there is none. While it is being worked out it has neither. */
export interface Answer<Value> {
  readonly value?: Value;
  readonly problem?: Problem;
}

/** What the lab calls the options that are no house rules. */
export const FIELDS = {
  seats: "Seats",
  games: "Games for each seat",
  settle: "Or settle to within, in %",
  seed: "Seed",
  hand: "My cards",
  seen: "Seen",
  player: "Player",
} as const;

/** Gives the label of a house rule's field. */
export const ruleLabel = (name: keyof Rules): string => capitalise(houseRule(name).label);

function fieldName(option: string): string {
  const rule = RULE_NAMES.find((name) => name === option);
  return `“${rule ? ruleLabel(rule) : (FIELDS[option as keyof typeof FIELDS] ?? option)}”`;
}

export function toProblem(error: unknown): Problem {
  if (!(error instanceof InputError)) return { message: `Something went wrong: ${errorMessage(error)}` };
  const options: string[] = [];
  const reworded = error instanceof CarriedPileError ? new CarriedPileError("Simulate, under Odds") : error;
  const message = reworded.messageWith((option) => {
    options.push(option);
    return fieldName(option);
  });
  return { message, option: options[0] };
}

export function attempt<Value>(work: () => Value): Answer<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { problem: toProblem(error) };
  }
}
