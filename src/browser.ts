// The library without Node: the functions and options of index.ts, less those that need files.

export { type AdviceOptions as AdviseOptions, advise } from "./commands/advise/advise.ts";
export { type CheckOptions, check, type PrintoutText } from "./commands/check/check.ts";
export { equilibrium, type GameOptions as EquilibriumOptions } from "./commands/equilibrium/equilibrium.ts";
export { type EveningOptions, evening } from "./commands/evening/evening.browser.ts";
export { play } from "./commands/play/play.ts";
export { type SolveOptions, type SweepOptions, solve, sweep } from "./commands/sweep/sweep.browser.ts";
export * from "./public-types.ts";
