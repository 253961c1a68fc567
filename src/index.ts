// The library. Each function does what the command of its name does, and returns what that prints under `--json`.

export { type AdviseOptions, advise } from "./commands/advise/advise.node.ts";
export { type CheckedFiles, type CheckOptions, check } from "./commands/check/check.node.ts";
export { type CompareOptions, compare } from "./commands/compare/compare.node.ts";
export type { ComparedCell, ComparedVerdict, ComparisonResult } from "./commands/compare/comparison-result.ts";
export { type EquilibriumOptions, equilibrium } from "./commands/equilibrium/equilibrium.node.ts";
export { type EveningOptions, evening } from "./commands/evening/evening.node.ts";
export { type LabOptions, type LabResult, lab } from "./commands/lab/lab.node.ts";
export { play } from "./commands/play/play.node.ts";
export { report, resume, solve, sweep } from "./commands/sweep/library.node.ts";
export { type MergeOptions, merge } from "./commands/sweep/merge.node.ts";
export type { ReportOptions, ResumeOptions } from "./commands/sweep/resume.node.ts";
export type { VaryOptions } from "./commands/sweep/study.ts";
export type { SolveOptions, SweepOptions } from "./commands/sweep/sweep.node.ts";
export type { NoticeOptions } from "./node/local-files.ts";
export * from "./public-types.ts";
export type { InFolder } from "./runs/write-run.node.ts";
