// Every file that a command writes in a folder, with the mark by which it is known again. A new file needs a line here,
// or else it is taken for the user's. A mark must go on fitting what earlier versions wrote.

import { OUTCOMES } from "../game/outcome.ts";
import type { SweepRun } from "../record/run.ts";
import { type PlotName, RUN_PLOTS } from "../report/plots/run-plots.ts";
import { playsAlone } from "../simulation/plan.ts";
import { roundsDone } from "../simulation/tally.ts";
import type { Grid } from "../strategy/grid.ts";

export const RUN_FILE = "run.json";
export const STUDY_FILE = "study.json";
export const PAGE_FILE = "report.html";
export const LAB_FILE = "lab.html";
export const PARTIAL_FILE = "PARTIAL.txt";

/** Files by their paths in the folder, each with a pattern that the start of its text fits. */
type Signatures = Readonly<Record<string, RegExp>>;

/** A CSV file is known by its whole header, in any locale, and with any quotes that a spreadsheet has added. */
const csvSignature = (columns: string): RegExp =>
  new RegExp(`^\ufeff?"?${columns.replaceAll(",", '"?[,;]"?')}"?(\r?\n|$)`);

/** Release 0.1.0 named no generator, but its pages all have this icon and title. */
const PAGE_SIGNATURE =
  /<meta name="generator" content="tjugoett\b|<link rel="icon" href="data:,">\n<title>(Partial: )?(Tjugoett|Kwatro)\b/;

/** A plot is known by Vega's opening together with the colour of our ink. */
const plotSignatures = (...names: string[]): Signatures =>
  Object.fromEntries(
    names.flatMap((name) => [
      [`charts/${name}.svg`, /^<svg [^>]* class="marks".*"#1d2126"/s],
      [`charts/${name}.vl.json`, /^\{"\$schema":"https:\/\/vega\.github\.io\/.*"#1d2126"/s],
    ]),
  );

const CHART_SIGNATURE = csvSignature("hand(,\\d+(-\\d+|\\+)? cards)+");

const RATE = "games,wins,win_rate,std_error,ci_low,ci_high";

/** A later house rule adds a column. */
const SETTINGS = "run,decks,ace,courts(,\\w+)+,seats,seed";

/** The files of the commands that keep a `run.json`. */
const RUN_SIGNATURES: Signatures = {
  [RUN_FILE]: /^\{\s*"format":\s*\d+,\s*"(command|version)":/,
  [PAGE_FILE]: PAGE_SIGNATURE,
  [PARTIAL_FILE]: /^The results in this folder \(DIR\) are partial\./,
  "sweep.csv": csvSignature(`player,dealer,${RATE},exact_win_rate,${OUTCOMES}`),
  "contenders.csv": csvSignature("player,dealer,best,gap,std_error,ci_low,ci_high"),
  "seats.csv": csvSignature(`player,dealer,seat,${RATE}(,strategy)?`),
  "exact.csv": csvSignature(`player,dealer,win_rate,${OUTCOMES}`),
  "dealer.csv": csvSignature("dealer,ends_on,probability"),
  ...plotSignatures(...Object.keys(RUN_PLOTS)),
};

/** The files of each command that keeps none. */
const COMMAND_MARKS = {
  advise: { [PAGE_FILE]: PAGE_SIGNATURE, "best-chart.csv": CHART_SIGNATURE },
  equilibrium: {
    [PAGE_FILE]: PAGE_SIGNATURE,
    "player-chart.csv": CHART_SIGNATURE,
    "dealer-chart.csv": CHART_SIGNATURE,
    "equilibrium.csv": csvSignature("side,sees,hand,total,soft,cards,stand_chance"),
  },
  check: {
    "check.csv": csvSignature(
      "file,games,findings,total,overdrawn,underdrawn,winner,repeated_card,unreadable,explained_by,player,dealer,win_rate,exact_win_rate,shuffle,remark",
    ),
  },
  kwatro: {
    [PAGE_FILE]: PAGE_SIGNATURE,
    "lines.csv": csvSignature("card1,card2,card3,card4,vorm,kleur,getal"),
    "odds.csv": csvSignature("cards,chance,ci_low,ci_high"),
    ...plotSignatures("kinds", "odds"),
  },
  compare: {
    [PAGE_FILE]: PAGE_SIGNATURE,
    "compare.csv": csvSignature(`${SETTINGS},player,dealer,games,win_rate,std_error,ci_low,ci_high,exact_win_rate`),
    "verdicts.csv": csvSignature(`${SETTINGS},player,player_win_rate(,\\w+)+`),
    ...plotSignatures("compare"),
  },
  study: { [STUDY_FILE]: /^\{"format":\d+,"command":"(sweep|solve)","version":/ },
  lab: { [LAB_FILE]: PAGE_SIGNATURE },
} satisfies Record<string, Signatures>;

/** Charts that people edit and play by. One stays in a folder until another takes its place. */
export const EDITABLE_CHARTS: readonly string[] = ["best-chart.csv", "player-chart.csv", "dealer-chart.csv"];

/** Charts with names that a user might well choose, and the file of ours beside which alone they count as ours. */
export const COMPANION_FILES: Readonly<Record<string, string>> = {
  "player-chart.csv": "equilibrium.csv",
  "dealer-chart.csv": "equilibrium.csv",
};

/** The marks that a file of this name may have, if it is ours. */
export function signaturesFor(name: string): RegExp[] {
  return [RUN_SIGNATURES, ...Object.values<Signatures>(COMMAND_MARKS)].flatMap((marks) =>
    Object.hasOwn(marks, name) ? (marks[name] ?? []) : [],
  );
}

/** Whether a run may have a file of this name. */
export function isRunFile(name: string): boolean {
  return Object.hasOwn(RUN_SIGNATURES, name);
}

/** The locales to add copies of the CSV files for. */
export type Locales = readonly (string | undefined)[];

function withLocaleCopies(names: readonly string[], locales: Locales): string[] {
  const sheets = names.filter((name) => name.endsWith(".csv"));
  return [
    ...names,
    ...locales.flatMap((locale) => (locale ? sheets.map((name) => name.replace(/csv$/, `${locale}.csv`)) : [])),
  ];
}

/** The files that a command with no `run.json` writes. */
export function commandFileNames(command: keyof typeof COMMAND_MARKS, ...locales: Locales): string[] {
  return withLocaleCopies(Object.keys(COMMAND_MARKS[command]), locales);
}

/** As much of a run as is known before the work. */
export type RunOutline = SweepRun | (Grid & { readonly command: "solve" });

/** The files that a run has, or may have by the time it is finished. The copies of its charts are not among them. */
export function runFileNames(run: RunOutline, ...locales: Locales): string[] {
  const sweep = run.command === "sweep" ? run : undefined;
  const hasSeats = sweep !== undefined && sweep.seats > 1;
  const isDrawn: Record<PlotName, boolean> = {
    heatmap: true,
    column: run.players.length > 1,
    contenders: run.players.length > 1,
    row: run.dealers.length > 1,
    accuracy: sweep !== undefined && playsAlone(sweep),
    seats: hasSeats,
    dealer: !sweep || (sweep.exact !== null && roundsDone(sweep) === 0),
  };
  const names = [
    RUN_FILE,
    PAGE_FILE,
    ...(sweep ? ["sweep.csv", "contenders.csv"] : ["exact.csv", "dealer.csv"]),
    ...(hasSeats ? ["seats.csv"] : []),
    ...(sweep && (!sweep.complete || sweep.shard) ? [PARTIAL_FILE] : []),
    ...Object.entries(isDrawn).flatMap(([name, drawn]) => (drawn ? Object.keys(plotSignatures(name)) : [])),
  ];
  return withLocaleCopies(names, locales);
}
