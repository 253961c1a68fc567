import { RULE_NAMES } from "../../game/rules.ts";
import { csvText, type Files } from "../../notation/csv.ts";
import type { CellLabels, Uncertainty } from "../../runs/result/result-types.ts";
import { toUncertainty } from "../../runs/result/run-result.ts";
import { at } from "../../support/at.ts";
import { flagName } from "../../support/input-error.ts";
import type { ComparedRun, Comparison, FoundStrategy } from "./comparison.ts";

/** The columns that start each row of a comparison: the run's name and its settings. */
interface RunSettings {
  readonly run: string;
  readonly decks: number;
  readonly ace: number;
  /** The values of J, Q and K, such as `11,12,13`. With slashes, spreadsheets and DuckDB would take them for a date. */
  readonly courts: string;
  readonly ties: string;
  readonly five_cards: string;
  readonly dealer_min_cards: number;
  readonly carry_pile: boolean;
  readonly two_aces: string;
  readonly fixed_ace: boolean;
  readonly pack: number;
  readonly seats: number;
  /** The sweep's seed, or `null` for a solved grid. */
  readonly seed: number | null;
}

/** A row of `compare.csv`. A solved grid has no games and no errors, and its `win_rate` is the exact one. */
export interface ComparedCell extends RunSettings, CellLabels, Uncertainty {
  readonly games: number | null;
  readonly win_rate: number | null;
  readonly exact_win_rate: number | null;
}

/** A row of `verdicts.csv`. Each rate is the player's, in that side's worst case. An exact one has no interval. */
export interface ComparedVerdict extends RunSettings {
  /** The player's safest strategy. */
  readonly player: string | null;
  readonly player_win_rate: number | null;
  readonly player_ci_low: number | null;
  readonly player_ci_high: number | null;
  /** The dealer's safest strategy. */
  readonly dealer: string | null;
  readonly dealer_win_rate: number | null;
  readonly dealer_ci_low: number | null;
  readonly dealer_ci_high: number | null;
  /** Whether the choice of either strategy is too close to call. */
  readonly too_close_to_call: boolean;
  /** Whether the run is unfinished, or a shard. */
  readonly partial: boolean;
}

/** Some runs side by side. It is also the document that `compare --json` and a command with `--vary` print. */
export interface ComparisonResult {
  readonly command: "compare";
  /** Whether every run is finished, and none is a shard. */
  readonly complete: boolean;
  readonly verdicts: readonly ComparedVerdict[];
  readonly cells: readonly ComparedCell[];
}

function runSettings({ name, rules, seats, seed }: ComparedRun): RunSettings {
  const columns = RULE_NAMES.map((rule) => [
    flagName(rule).slice(2).replaceAll("-", "_"),
    Array.isArray(rules[rule]) ? String(rules[rule]) : rules[rule],
  ]);
  return { run: name, ...Object.fromEntries(columns), seats, seed };
}

function cellRows(entry: ComparedRun): ComparedCell[] {
  const { players, dealers, seed, seats } = entry;
  const settings = runSettings(entry);
  return entry.cells.map(({ rounds, estimate, exact }, cell) => ({
    ...settings,
    player: at(players, Math.floor(cell / dealers.length)).label,
    dealer: at(dealers, cell % dealers.length).label,
    games: seed === null ? null : rounds * seats,
    win_rate: seed === null ? exact : (estimate?.value ?? null),
    ...toUncertainty(estimate),
    exact_win_rate: exact,
  }));
}

function verdictRow(entry: ComparedRun): ComparedVerdict {
  const figures = (safest: FoundStrategy | null): [rate: number | null, low: number | null, high: number | null] => {
    const { exact = null, estimate } = entry.cells[safest?.cell ?? -1] ?? {};
    return exact === null && estimate ? [estimate.value, estimate.low, estimate.high] : [exact, null, null];
  };
  const [player_win_rate, player_ci_low, player_ci_high] = figures(entry.player);
  const [dealer_win_rate, dealer_ci_low, dealer_ci_high] = figures(entry.dealer);
  return {
    ...runSettings(entry),
    player: entry.player?.strategy.label ?? null,
    player_win_rate,
    player_ci_low,
    player_ci_high,
    dealer: entry.dealer?.strategy.label ?? null,
    dealer_win_rate,
    dealer_ci_low,
    dealer_ci_high,
    too_close_to_call: Boolean(entry.player?.open || entry.dealer?.open),
    partial: entry.partial,
  };
}

export function comparisonResult({ entries, missing }: Comparison): ComparisonResult {
  const complete = missing.length === 0 && !entries.some(({ partial }) => partial);
  return {
    command: "compare",
    complete,
    verdicts: entries.map(verdictRow),
    cells: entries.flatMap(cellRows),
  };
}

/** Writes a CSV file whose columns are the rows' fields. It goes a run at a time, so as never to hold every row. */
function sheetText(
  entries: readonly ComparedRun[],
  getRows: (entry: ComparedRun) => object[],
  locale: string | undefined,
): string {
  const texts = entries.map((entry) => {
    const rows = getRows(entry);
    const kinds = Object.keys(at(rows, 0)).map((name) => [name, /rate$|ci_|error/.test(name) ? "rate" : "label"]);
    return csvText({ name: entry.name, columns: Object.fromEntries(kinds), rows }, locale);
  });
  return texts.map((text, index) => (index === 0 ? text : text.slice(text.indexOf("\n") + 1))).join("");
}

/** Makes `compare.csv` and `verdicts.csv`, with a copy of each for each locale. */
export function comparisonSheets(entries: readonly ComparedRun[], locales: readonly string[]): Files {
  const sheets = Object.entries({
    compare: cellRows,
    verdicts: (entry: ComparedRun) => [verdictRow(entry)],
  });
  return Object.fromEntries(
    sheets.flatMap(([name, getRows]) =>
      [undefined, ...locales].map((locale) => [
        `${name}${locale ? `.${locale}` : ""}.csv`,
        sheetText(entries, getRows, locale),
      ]),
    ),
  );
}
