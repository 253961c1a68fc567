// What both entry points of the library export beside their functions.

export type { ChartAdvice, HandAdvice } from "./commands/advise/advice-result.ts";
export type { Finding, FindingKind } from "./commands/check/audit/findings.ts";
export type { UnreadableOutline } from "./commands/check/audit/unreadable.ts";
export type { CheckedFile, CheckResult } from "./commands/check/check-result.ts";
export type { EquilibriumResult } from "./commands/equilibrium/equilibrium-result.ts";
export type { EveningResult, EveningRow } from "./commands/evening/evening-result.ts";
export type { PlayOptions, PlayResult } from "./commands/play/play.ts";
export type { Action } from "./game/game.ts";
export type { Outcome } from "./game/outcome.ts";
export type { Rules } from "./game/rules.ts";
export type { Score } from "./game/score.ts";
export type { PlayedGame, PlayedHand } from "./notation/printout.ts";
export type { LineUpOption } from "./options/read-line-ups.ts";
export type { StrategyOption } from "./options/read-strategies.ts";
export type { StandsFunction } from "./options/strategy-values.ts";
export type {
  Contender,
  DealerEnding,
  ExactCell,
  SeatRate,
  SolveChoice,
  SolveResult,
  SweepCell,
  SweepChoice,
  SweepResult,
  Verdict,
} from "./runs/result/result-types.ts";
export type { Pays } from "./solver/payouts.ts";
export type { ChartValue } from "./strategy/chart.ts";
export { InputError } from "./support/input-error.ts";
