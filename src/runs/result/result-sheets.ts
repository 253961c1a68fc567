import { OUTCOMES } from "../../game/outcome.ts";
import { type ColumnKind, csvFiles, type Files } from "../../notation/csv.ts";
import type { SolveResult, SweepResult } from "./result-types.ts";

const LABELS = { player: "label", dealer: "label" } as const;
const UNCERTAINTY = { std_error: "rate", ci_low: "rate", ci_high: "rate" } as const;
const RATE = { games: "count", wins: "count", win_rate: "rate", ...UNCERTAINTY } as const;

const outcomesAs = (kind: ColumnKind): object => Object.fromEntries(OUTCOMES.map((outcome) => [outcome, kind]));

function sweepSheets({ cells, contenders, by_seat }: SweepResult, locale?: string): Files {
  const sweep = { ...LABELS, ...RATE, exact_win_rate: "rate", ...outcomesAs("count") } as const;
  const gaps = { ...LABELS, best: "label", gap: "rate", ...UNCERTAINTY } as const;
  const seats = {
    ...LABELS,
    seat: "count",
    ...RATE,
    ...(by_seat[0]?.strategy !== undefined && ({ strategy: "label" } as const)),
    reshuffles: "count",
  } as const;
  return {
    ...csvFiles({ name: "sweep", columns: sweep, rows: cells }, locale),
    ...csvFiles({ name: "contenders", columns: gaps, rows: contenders }, locale),
    ...(by_seat.length > 0 && csvFiles({ name: "seats", columns: seats, rows: by_seat }, locale)),
  };
}

function solveSheets({ cells, dealer_endings }: SolveResult, locale?: string): Files {
  const exact = { ...LABELS, win_rate: "rate", ...outcomesAs("rate") } as const;
  const dealer = { dealer: "label", ends_on: "label", probability: "rate" } as const;
  return {
    ...csvFiles({ name: "exact", columns: exact, rows: cells }, locale),
    ...csvFiles({ name: "dealer", columns: dealer, rows: dealer_endings }, locale),
  };
}

/** Makes a run's CSV files, and a copy of each for `locale` if one is given. */
export function resultSheets(result: SweepResult | SolveResult, locale?: string): Files {
  return result.command === "sweep" ? sweepSheets(result, locale) : solveSheets(result, locale);
}
