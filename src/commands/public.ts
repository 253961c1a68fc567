// What both entry points of the library export beside their functions.

export type { Finding, FindingKind } from "../analysis/audit/findings.ts";
export type { Action } from "../game/game.ts";
export type { Outcome } from "../game/outcome.ts";
export type { Rules } from "../game/rules.ts";
export type { Score } from "../game/score.ts";
export type { PlayedGame, PlayedHand } from "../notation/printout.ts";
export type { ChartAdvice, HandAdvice } from "../report/advice/documents.ts";
export type { CheckedFile, CheckResult } from "../report/check/documents.ts";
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
} from "../report/documents/result-types.ts";
export type { EquilibriumResult } from "../report/equilibrium/documents.ts";
export type { ChartValue } from "../strategy/chart.ts";
export { InputError } from "../support/input-error.ts";
export type { LineUpOption } from "./options/line-ups.ts";
export type { StrategyOption } from "./options/strategies.ts";
export type { StandsFunction } from "./options/strategy-values.ts";
export type { PlayOptions, PlayResult } from "./play.ts";
