import { checkSolvable } from "../solver/pile.ts";
import { SIGHTS, type Sight } from "../solver/policy.ts";
import type { GameProgress, WholeGame } from "../solver/whole-game.ts";
import { InputError, quote } from "../support/input-error.ts";
import { type RulesOption, readRules } from "./options/rules.ts";
import type { UserFiles } from "./options/user-files.ts";

/** Which game to solve. */
export interface GameOptions {
  readonly rules?: RulesOption;
  /** What the dealer learns of a hand that stood: `"nothing"` (the default), its `"count"` of cards or its `"total"`. */
  readonly dealerSees?: Sight;
  /** Is told how far the work has come, with the bounds so far, many times a second. */
  readonly onProgress?: (progress: GameProgress) => void;
}

/** @throws {InputError} For an option that is not allowed, or a carried pile. */
export function readGameOptions(options: GameOptions, files: UserFiles): Pick<WholeGame, "rules" | "dealerSees"> {
  const rules = readRules(options.rules, files);
  checkSolvable(rules);
  const given = options.dealerSees ?? "nothing";
  const dealerSees = SIGHTS.find((sight) => sight === given.trim().toLowerCase());
  if (dealerSees) return { rules, dealerSees };
  throw new InputError((named) => `${named("dealerSees")} must be nothing, count or total, not ${quote(given)}.`);
}
