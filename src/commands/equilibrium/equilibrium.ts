import { type RulesOption, readRules } from "../../options/read-rules.ts";
import { NO_FILES, type UserFiles } from "../../options/user-files.ts";
import { checkSolvable } from "../../solver/pile.ts";
import { SIGHTS, type Sight } from "../../solver/policy.ts";
import { type GameProgress, solveWholeGame, type WholeGame } from "../../solver/whole-game.ts";
import { InputError, quote } from "../../support/input-error.ts";
import { TYPES, validateOptions } from "../../support/validate-options.ts";
import { type EquilibriumResult, equilibriumResult } from "./equilibrium-result.ts";

/** Which game to solve. */
export interface GameOptions {
  readonly rules?: RulesOption;
  /** What the dealer learns of a hand that stood: `"nothing"` (the default), its `"count"` of cards or its `"total"`. */
  readonly dealerSees?: Sight;
  /** Called many times a second with the progress and the bounds so far. */
  readonly onProgress?: (progress: GameProgress) => void;
}

/** Reads which game to solve. Throws an `InputError` for an option that is not allowed, or a carried pile. */
export function readGameOptions(options: GameOptions, files: UserFiles): Pick<WholeGame, "rules" | "dealerSees"> {
  const rules = readRules(options.rules, files);
  checkSolvable(rules);
  const given = options.dealerSees ?? "nothing";
  const dealerSees = SIGHTS.find((sight) => sight === given.trim().toLowerCase());
  if (dealerSees) return { rules, dealerSees };
  throw new InputError((named) => `${named("dealerSees")} must be nothing, count or total, not ${quote(given)}.`);
}

export const GAME_OPTIONS = { dealerSees: TYPES.text, rules: TYPES.rules, onProgress: TYPES.callback };

/**
 * Solves the whole game: its value with a proof, and a chart for each side with the rate that it guarantees.
 * @param options The rules, and what the dealer sees.
 * @returns The value, its bounds and the charts.
 * @throws {InputError} For an option that is not allowed, before any work.
 */
export async function equilibrium(options: GameOptions = {}): Promise<EquilibriumResult> {
  const { rules, dealerSees } = readGameOptions(validateOptions(options, GAME_OPTIONS), NO_FILES);
  return equilibriumResult(solveWholeGame(rules, dealerSees, options.onProgress));
}
