// The names of the files that each kind of result has in a folder. No file with another name is ever touched.

import { isLocale } from "../notation/csv.ts";
import { COPIES_FOLDER } from "../output/chart-copies.ts";
import { RUN_FILE } from "../record/run-json.ts";
import { STUDY_FILE } from "../record/study.ts";

export const PAGE_FILE = "report.html";
export const PARTIAL_FILE = "PARTIAL.txt";
export const LAB_FILE = "lab.html";

/** The subfolders that results have files in. */
export const SUBFOLDERS = ["charts", COPIES_FOLDER];

/** One kind of result. Kinds that have a {@link PAGE_FILE} replace each other. */
export interface Output {
  readonly names: readonly string[];
  /** Among the names, the strategy charts that people edit and play by. Only a result of the same kind replaces them. */
  readonly savedCharts?: readonly string[];
  /** Among the names, the file that all the others can be made from. */
  readonly record?: string;
}

const plots = (...names: string[]): string[] =>
  names.flatMap((name) => [`charts/${name}.svg`, `charts/${name}.vl.json`]);

const ANY_RUN = [
  RUN_FILE,
  PAGE_FILE,
  ...plots("heatmap", "worst-case", "column", "row", "losses", "endings", "contenders", "dealer"),
];
const COMPARISON = [PAGE_FILE, "compare.csv", "verdicts.csv", ...plots("compare", "every-seat")];
const EQUILIBRIUM_CHARTS = ["player-chart.csv", "dealer-chart.csv"];

export const OUTPUTS = {
  sweep: {
    names: [
      ...ANY_RUN,
      PARTIAL_FILE,
      "sweep.csv",
      "contenders.csv",
      "seats.csv",
      ...plots("convergence", "accuracy", "seats"),
    ],
    record: RUN_FILE,
  },
  solve: { names: [...ANY_RUN, "exact.csv", "dealer.csv"], record: RUN_FILE },
  study: { names: [STUDY_FILE, ...COMPARISON], record: STUDY_FILE },
  compare: { names: COMPARISON },
  advise: { names: [PAGE_FILE, "best-chart.csv"], savedCharts: ["best-chart.csv"] },
  equilibrium: { names: [PAGE_FILE, "equilibrium.csv", ...EQUILIBRIUM_CHARTS], savedCharts: EQUILIBRIUM_CHARTS },
  evening: { names: [PAGE_FILE, "evening.csv", ...plots("evenings", "gains")] },
  check: { names: ["check.csv"] },
  lab: { names: [LAB_FILE] },
  kwatro: { names: [PAGE_FILE, "lines.csv", "odds.csv", ...plots("kinds", "odds")] },
} satisfies Record<string, Output>;

export type OutputName = keyof typeof OUTPUTS;

export const ALL_OUTPUTS: readonly Output[] = Object.values(OUTPUTS);

/** The locales to add copies of the CSV files for. */
export type Locales = readonly (string | undefined)[];

/** Adds the names of a locale's copies of the CSV files, such as `sweep.sv.csv`. */
export function withLocaleCopies(names: readonly string[], locale: string | undefined): string[] {
  const sheets = locale === undefined ? [] : names.filter((name) => name.endsWith(".csv"));
  return [...names, ...sheets.map((name) => name.replace(/csv$/, `${locale}.csv`))];
}

/** Splits `sweep.sv.csv` into `sweep.csv` and `sv`. `sweep.bak.csv` is no copy: we would write Bashkir as `ba`. */
export function splitLocale(name: string): { readonly original: string; readonly locale?: string } {
  const [, sheet, locale = ""] = /^([^./]+)\.([^.]+)\.csv$/.exec(name) ?? [];
  const isCopy = sheet !== undefined && isLocale(locale) && Intl.getCanonicalLocales(locale)[0] === locale;
  return isCopy ? { original: `${sheet}.csv`, locale } : { original: name };
}

/** Tells whether a kind of result may have a file of this name. A run also has copies of its strategy charts. */
export function isListed({ names, record }: Output, name: string): boolean {
  const isChartCopy = record === RUN_FILE && name.startsWith(`${COPIES_FOLDER}/`) && name.endsWith(".csv");
  return isChartCopy || names.includes(splitLocale(name).original);
}
